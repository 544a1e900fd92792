//! What the settings need of a spread in 3D, or a fan in 2D.

use super::offset::Offset;
use crate::math::memory::Record;
use crate::spread::Profile;
use crate::{Angle, Fan, MAX_SCALE, Sampler, Spread, Vector2};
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
    Sampler<Words = [u64; 1], Output: Debug + PartialEq + Record + 'static>
    + Copy
    + Debug
    + Default
    + PartialEq
    + 'static
{
    const SPACE: Space;
    /// The largest scale.
    const MAX_SIZE: f32;
    /// The uniform one, with no size.
    const UNIFORM: &'static Self;

    /// Its scale on each axis. In 2D both are the same.
    fn size(&self) -> Offset;
    /// The same profile, with a scale that is in range.
    fn sized(&self, size: Offset) -> Self;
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
    const MAX_SIZE: f32 = MAX_SCALE;
    const UNIFORM: &Self = &Self { scale: [0.0; 2], profile: Profile::DISC };

    #[inline(always)]
    fn size(&self) -> Offset {
        Offset::of(self.scale)
    }

    #[inline(always)]
    fn sized(&self, size: Offset) -> Self {
        Self { scale: size.pair(), ..*self }
    }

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
    const MAX_SIZE: f32 = core::f32::consts::PI;
    const UNIFORM: &Self = &Self::NONE;

    #[inline(always)]
    fn size(&self) -> Offset {
        Offset::splat(self.scale)
    }

    #[inline(always)]
    fn sized(&self, size: Offset) -> Self {
        Self { scale: size.x, ..*self }
    }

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
