//! All that differs between a 3D weapon and a 2D one.

use super::file::Written;
use super::hasher::Hasher;
use super::offset::bounded;
use super::pellets::Strata;
use super::shot::Volley;
use crate::math::backend::{
    Backend,
    scalar::{Scalar, Wrapping},
};
use crate::math::elementary::at_least;
use crate::math::memory::{Output, Plain};
use crate::math::{Bits, Lanes, Word, circle};
use crate::sample::{Batch, Source, drive};
use crate::spread::{Cap, Profile, through};
use crate::{Aim, Angle, Direction2, Direction3, Fan, MAX_SCALE, Sampler, Spread, Vector2};
use core::f32::consts::PI;
use core::fmt::Debug;

/// The kind of spread that a weapon uses: [`Spread`] in 3D, [`Fan`] in 2D. The trait is sealed.
///
/// Its [`Sampler::Output`] is the weapon's offset from the aim: a [`Vector2`] or an [`Angle`].
pub trait Scatter:
    Sampler<Words = [u64; 1], Output: Debug + PartialEq + 'static>
    + Copy
    + Debug
    + Default
    + PartialEq
    + Written
{
    /// Where the weapon points: an [`Aim`] or a [`Direction2`].
    type Aim: Copy + Debug + PartialEq;
    /// Where a pellet goes: a [`Direction3`] or a [`Direction2`].
    type Direction: Plain;

    /// What follows an offset's name, for each of its numbers.
    #[doc(hidden)]
    const AXES: &[&str];

    #[doc(hidden)]
    fn to_pair(offset: Self::Output) -> [f32; 2];
    #[doc(hidden)]
    fn from_pair(pair: [f32; 2]) -> Self::Output;
    /// `scaled`, plus a flat amount. A size that leaves its range stops at the top, or becomes zero.
    #[doc(hidden)]
    fn bloomed(&self, factor: f32, flat: f32) -> Self;
    /// Itself, or if it has no size, the uniform one with none.
    #[doc(hidden)]
    fn or_uniform(&self) -> &Self;
    /// With no spread the shape changes nothing, so it is left out.
    #[doc(hidden)]
    fn hash_into(&self, hasher: &mut Hasher);
    /// Whether it has any size. A rifle's pellet has no spread, and many weapons have no noise.
    #[doc(hidden)]
    fn scatters(&self) -> bool;
    /// The offset that [`bloomed`](Self::bloomed) would draw.
    #[doc(hidden)]
    fn bloomed_offset<F: Lanes>(&self, factor: f32, flat: f32, word: Word<F>) -> [F; 2];
    /// The unscaled radius that holds a share `bits / 2^32`. A fan has none, and gives 0.
    #[doc(hidden)]
    fn profile_radius(&self, _bits: u32) -> f32 {
        0.0
    }
    /// The word for place `rank` of an even pattern, from the shot's word and the pellet's own.
    #[doc(hidden)]
    fn even<F: Lanes>(strata: Strata, rank: F::Bits, shot: u32, own: Word<F>) -> Word<F>;
    #[doc(hidden)]
    fn one_pellet(volley: &Volley<'_, Self>, index: usize, word: u64) -> Self::Direction;
    /// Not generic, so the vector code is compiled once, here.
    #[doc(hidden)]
    fn all_pellets(volley: &Volley<'_, Self>, words: Source<'_>, out: &Output<'_, Self::Direction>);
}

#[inline(always)]
fn resized(size: f32, factor: f32, flat: f32, limit: f32) -> f32 {
    bounded(if flat == 0.0 { size * factor } else { at_least(size * factor + flat, 0.0) }, limit)
}

impl Scatter for Spread {
    type Aim = Aim;
    type Direction = Direction3;
    const AXES: &[&str] = &[".x", ".y"];

    #[inline(always)]
    fn to_pair(offset: Vector2) -> [f32; 2] {
        offset.to_array()
    }

    #[inline]
    fn from_pair(pair: [f32; 2]) -> Vector2 {
        pair.into()
    }

    #[inline(always)]
    fn bloomed(&self, factor: f32, flat: f32) -> Self {
        let [x, y] = self.scale;
        let scale = [resized(x, factor, flat, MAX_SCALE), resized(y, factor, flat, MAX_SCALE)];
        Self { scale, ..*self }
    }

    #[inline(always)]
    fn or_uniform(&self) -> &Self {
        if self.scatters() { self } else { &Self { scale: [0.0; 2], profile: Profile::DISC } }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.integers([3]);
        hasher.floats(self.scale);
        if self.scale != [0.0; 2] {
            hasher.profile(self);
        }
    }

    #[inline(always)]
    fn bloomed_offset<F: Lanes>(&self, factor: f32, flat: f32, word: Word<F>) -> [F; 2] {
        let radius: F = self.profile.radius(word.low);
        circle::on_ellipse(word.high, radius, radius.splat_each(self.bloomed(factor, flat).scale))
    }

    #[inline(always)]
    fn scatters(&self) -> bool {
        self.scale[0].to_bits() | self.scale[1].to_bits() != 0
    }

    fn profile_radius(&self, bits: u32) -> f32 {
        self.profile.radius(Wrapping(bits))
    }

    /// A sunflower: one pellet in each ring of equal probability, each a golden angle on from the
    /// last. The shot's word turns the whole, which makes every angle uniform.
    #[inline(always)]
    fn even<F: Lanes>(strata: Strata, rank: F::Bits, shot: u32, own: Word<F>) -> Word<F> {
        Word { low: strata.place(rank, own.low), high: rank * strata.turn + shot }
    }

    #[inline]
    fn one_pellet(volley: &Volley<'_, Self>, index: usize, word: u64) -> Direction3 {
        Plain::from_lanes(volley.batch(Scalar, index, [word.into()], []))
    }

    fn all_pellets(volley: &Volley<'_, Self>, words: Source<'_>, out: &Output<'_, Direction3>) {
        drive(volley, words, out);
    }
}

impl Batch<1, 3> for Volley<'_, Spread> {
    #[inline(always)]
    fn batch<B: Backend>(
        &self,
        backend: B,
        start: usize,
        [word]: [Word<B::Floats>; 1],
        []: [B::Floats; 0],
    ) -> [B::Floats; 3] {
        through(self.aim(), self.offsets(backend, start, word), true)
    }
}

impl Scatter for Fan {
    type Aim = Direction2;
    type Direction = Direction2;
    const AXES: &[&str] = &[""];

    #[inline(always)]
    fn to_pair(offset: Angle) -> [f32; 2] {
        [offset.radians(), 0.0]
    }

    #[inline]
    fn from_pair([radians, _]: [f32; 2]) -> Angle {
        Angle::from_radians(radians)
    }

    #[inline(always)]
    fn bloomed(&self, factor: f32, flat: f32) -> Self {
        Self { scale: resized(self.scale, factor, flat, PI), ..*self }
    }

    #[inline(always)]
    fn or_uniform(&self) -> &Self {
        if self.scatters() { self } else { &Self { scale: 0.0, gaussian: 0, cap: Cap::UNUSED } }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.integers([2, self.scale.to_bits()]);
        if self.scale != 0.0 {
            hasher.integers([self.gaussian, self.cap.max_sigmas.to_bits()]);
        }
    }

    #[inline(always)]
    fn bloomed_offset<F: Lanes>(&self, factor: f32, flat: f32, word: Word<F>) -> [F; 2] {
        let radians = self.unscaled_angle(word) * self.bloomed(factor, flat).scale;
        [radians, radians.splat(0.0)]
    }

    #[inline(always)]
    fn scatters(&self) -> bool {
        self.scale.to_bits() != 0
    }

    /// A comb, shifted as a whole. On a line, jitter for each pellet would let neighbours touch.
    #[inline(always)]
    fn even<F: Lanes>(strata: Strata, rank: F::Bits, shot: u32, own: Word<F>) -> Word<F> {
        Word { high: strata.place(rank, rank.splat(shot)), ..own }
    }

    #[inline]
    fn one_pellet(volley: &Volley<'_, Self>, index: usize, word: u64) -> Direction2 {
        Plain::from_lanes(volley.batch(Scalar, index, [word.into()], []))
    }

    fn all_pellets(volley: &Volley<'_, Self>, words: Source<'_>, out: &Output<'_, Direction2>) {
        drive(volley, words, out);
    }
}

impl Batch<1, 2> for Volley<'_, Fan> {
    #[inline(always)]
    fn batch<B: Backend>(
        &self,
        backend: B,
        start: usize,
        [word]: [Word<B::Floats>; 1],
        []: [B::Floats; 0],
    ) -> [B::Floats; 2] {
        let [radians, _] = self.offsets(backend, start, word);
        circle::turned(radians.splat_each(self.aim().to_array()), radians)
    }
}
