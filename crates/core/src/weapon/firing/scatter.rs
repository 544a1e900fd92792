//! How a spread scatters shots and pellets in 3D, and a fan in 2D.

use super::layout::{EVEN, Layout, Strata, TABLE};
use crate::math::backend::{Backend, scalar::Scalar};
use crate::math::elementary::at_least;
use crate::math::memory::{Output, Plain};
use crate::math::{Bits, Lanes, Select, Word, circle};
use crate::sample::{Batch, Source, drive};
use crate::spread::{Profile, through};
use crate::weapon::settings::offset::bounded;
use crate::weapon::settings::pellets::MAX_PELLETS;
use crate::weapon::settings::tunable::Tunable;
use crate::{Aim, Direction2, Direction3, Fan, MAX_SCALE, Spread};
use core::f32::consts::PI;
use core::fmt::Debug;

/// The kind of spread that a weapon uses: [`Spread`] in 3D, [`Fan`] in 2D. The trait is sealed.
///
/// Each is a [`Sampler`](crate::Sampler), whose `Output` is the weapon's offset from the aim: a
/// [`Vector2`](crate::Vector2) or an [`Angle`](crate::Angle).
pub trait Scatter: Tunable {
    /// Where the weapon points: an [`Aim`] or a [`Direction2`].
    type Aim: Copy + Debug + PartialEq;
    /// Where a pellet goes: a [`Direction3`] or a [`Direction2`].
    type Direction: Plain;

    /// `scaled`, plus a flat amount. A size that leaves its range stops at the top, or becomes
    /// zero.
    #[doc(hidden)]
    fn bloomed(&self, factor: f32, flat: f32) -> Self;
    /// Itself, or if it has no size, the uniform one with none.
    #[doc(hidden)]
    fn or_uniform(&self) -> &Self;
    /// Whether it has any size. A rifle's pellet has no spread, and many weapons have no noise.
    #[doc(hidden)]
    fn scatters(&self) -> bool;
    /// The offset that [`bloomed`](Self::bloomed) would draw.
    #[doc(hidden)]
    fn bloomed_offset<F: Lanes>(&self, factor: f32, flat: f32, word: Word<F>) -> [F; 2];
    /// The word for place `rank` of an even pattern, from the shot's word and the pellet's own.
    #[doc(hidden)]
    fn even<F: Lanes>(strata: Strata, rank: F::Bits, shot: u32, own: Word<F>) -> Word<F>;
    #[doc(hidden)]
    fn one_pellet(volley: &Volley<'_, Self>, index: usize, word: u64) -> Self::Direction;
    /// Not generic, so the vector code is compiled once, here.
    #[doc(hidden)]
    fn all_pellets(volley: &Volley<'_, Self>, words: Source<'_>, out: &Output<'_, Self::Direction>);
}

/// All that the pellets' kernel reads.
pub struct Volley<'a, S: Scatter> {
    pub(super) layout: &'a Layout<S>,
    pub(super) aim: &'a S::Aim,
    pub(super) pattern_word: u32,
    pub(super) pellet_scale: f32,
    pub(super) centre: [f32; 2],
}

impl<S: Scatter> Volley<'_, S> {
    /// The offsets from the aim of one register of pellets, from the pellet `start`.
    #[inline(always)]
    fn offsets<B: Backend>(
        &self,
        backend: B,
        start: usize,
        own: Word<B::Floats>,
    ) -> [B::Floats; 2] {
        let Self { layout, pattern_word, pellet_scale, centre, .. } = *self;
        let index = B::halves(backend.words(|lane| lane as u64)).low + start as u32;
        let is_centre = index.less_than(index.splat(layout.first));
        let word = match layout.pattern {
            EVEN => S::even(layout.strata, index - layout.first, pattern_word, own),
            _ => own,
        };
        let mut offsets = match layout.spread.scatters() {
            true => layout.spread.bloomed_offset(pellet_scale, 0.0, word),
            false => [backend.floats(|_| 0.0); 2],
        };
        for (axis, offset) in offsets.iter_mut().enumerate() {
            if layout.pattern == TABLE {
                let entries = backend.floats(
                    #[inline(always)]
                    |lane| S::to_pair(layout.table[start.wrapping_add(lane) % MAX_PELLETS])[axis],
                );
                *offset = entries * pellet_scale + *offset;
            }
            *offset = is_centre.select(offset.splat(0.0), *offset) + centre[axis];
        }
        offsets
    }
}

#[inline(always)]
fn resized(size: f32, factor: f32, flat: f32, limit: f32) -> f32 {
    bounded(if flat == 0.0 { size * factor } else { at_least(size * factor + flat, 0.0) }, limit)
}

impl Scatter for Spread {
    type Aim = Aim;
    type Direction = Direction3;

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

    #[inline(always)]
    fn bloomed_offset<F: Lanes>(&self, factor: f32, flat: f32, word: Word<F>) -> [F; 2] {
        self.offset_at_size(self.bloomed(factor, flat).scale, word)
    }

    #[inline(always)]
    fn scatters(&self) -> bool {
        self.scale[0].to_bits() | self.scale[1].to_bits() != 0
    }

    /// A sunflower: one pellet in each ring of equal probability, each a golden angle on from the
    /// last. The shot's word turns the whole, which makes every angle uniform. In a square the
    /// rings are rows, and the angle is x.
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
        through(self.aim, self.offsets(backend, start, word), true)
    }
}

impl Scatter for Fan {
    type Aim = Direction2;
    type Direction = Direction2;

    #[inline(always)]
    fn bloomed(&self, factor: f32, flat: f32) -> Self {
        Self { scale: resized(self.scale, factor, flat, PI), ..*self }
    }

    #[inline(always)]
    fn or_uniform(&self) -> &Self {
        if self.scatters() { self } else { &Self::NONE }
    }

    #[inline(always)]
    fn bloomed_offset<F: Lanes>(&self, factor: f32, flat: f32, word: Word<F>) -> [F; 2] {
        let radians = self.offset_at_size(self.bloomed(factor, flat).scale, word);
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
        circle::turned(radians.splat_each(self.aim.to_array()), radians)
    }
}
