//! What the settings need of a spread in 3D, or a fan in 2D.

use crate::{Angle, Fan, Sampler, Spread, Vector2};
use core::fmt::Debug;

/// What the numbers of an offset mean: lengths on a plane, or radians. Each is its dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// For a [`Fan`].
    Two = 2,
    /// For a [`Spread`].
    Three = 3,
}

impl Space {
    /// What follows an offset's name, for each of its numbers.
    pub const fn axes(self) -> &'static [&'static str] {
        match self {
            Self::Two => &[""],
            Self::Three => &[".x", ".y"],
        }
    }
}

/// A [`Tunable`] as the type that it is.
pub enum Either<'s> {
    Spread(&'s Spread),
    Fan(&'s Fan),
}

/// A [`Spread`] or a [`Fan`]. Its [`Sampler::Output`] is a weapon's offset from the aim.
pub trait Tunable:
    Sampler<Words = [u64; 1], Output: Debug + PartialEq + 'static> + Copy + Debug + Default + PartialEq
{
    const SPACE: Space;

    /// In 2D the second number is zero.
    fn to_pair(offset: Self::Output) -> [f32; 2];
    fn from_pair(pair: [f32; 2]) -> Self::Output;
    fn either(&self) -> Either<'_>;
    /// Runs whichever of the two makes this type.
    fn make<E>(
        spread: impl FnOnce() -> Result<Spread, E>,
        fan: impl FnOnce() -> Result<Fan, E>,
    ) -> Result<Self, E>;
}

impl Tunable for Spread {
    const SPACE: Space = Space::Three;

    #[inline(always)]
    fn to_pair(offset: Vector2) -> [f32; 2] {
        offset.to_array()
    }

    #[inline]
    fn from_pair(pair: [f32; 2]) -> Vector2 {
        pair.into()
    }

    #[inline]
    fn either(&self) -> Either<'_> {
        Either::Spread(self)
    }

    fn make<E>(
        spread: impl FnOnce() -> Result<Self, E>,
        _: impl FnOnce() -> Result<Fan, E>,
    ) -> Result<Self, E> {
        spread()
    }
}

impl Tunable for Fan {
    const SPACE: Space = Space::Two;

    #[inline(always)]
    fn to_pair(offset: Angle) -> [f32; 2] {
        [offset.radians(), 0.0]
    }

    #[inline]
    fn from_pair([radians, _]: [f32; 2]) -> Angle {
        Angle::from_radians(radians)
    }

    #[inline]
    fn either(&self) -> Either<'_> {
        Either::Fan(self)
    }

    fn make<E>(
        _: impl FnOnce() -> Result<Spread, E>,
        fan: impl FnOnce() -> Result<Self, E>,
    ) -> Result<Self, E> {
        fan()
    }
}
