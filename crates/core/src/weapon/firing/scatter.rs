//! How a spread scatters shots and pellets in 3D, and a fan in 2D.

use super::layout::{EVEN, LEVEL, Spacing, Strata, TABLE, UPRIGHT};
use super::offsets::Offsets;
use super::view;
use crate::math::backend::{Backend, scalar::Scalar};
use crate::math::elementary::at_most;
use crate::math::memory::{Output, Plain};
use crate::math::{Bits, Lanes, Select, Word, circle};
use crate::sample::{Batch, Source, drive};
use crate::spread::through;
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::tunable::Tunable;
use crate::{Aim, Direction2, Direction3, Error, Fan, MIN_SCALE, Spread};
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

    /// The offset that its profile draws at another scale.
    #[doc(hidden)]
    fn drawn<F: Lanes>(&self, size: Offset, word: Word<F>) -> [F; 2];
    /// An aim, turned by angles or else by an offset.
    #[doc(hidden)]
    fn turned(aim: &Self::Aim, by: Offset, is_angles: bool) -> Self::Aim;
    /// An aim whose axes are at right angles again, so that turn after turn cannot skew it.
    #[doc(hidden)]
    fn squared_up(aim: &Self::Aim) -> Result<Self::Aim, Error>;
    /// The word for place `rank` of an even pattern, from the shot's word and the pellet's own.
    #[doc(hidden)]
    fn even<F: Lanes>(strata: Strata, rank: F::Bits, shot: u32, own: Word<F>) -> Word<F>;
    #[doc(hidden)]
    fn one_pellet(volley: &Volley<'_, Self>, index: usize, word: u64) -> Self::Direction;
    /// Not generic, so the vector code is compiled once, here.
    #[doc(hidden)]
    fn all_pellets(volley: &Volley<'_, Self>, words: Source<'_>, out: &Output<'_, Self::Direction>);
    /// The directions through some offsets. Likewise.
    #[doc(hidden)]
    fn all_through(aim: &Self::Aim, offsets: &Offsets, out: &Output<'_, Self::Direction>);
}

/// All that the pellets' kernel reads.
pub struct Volley<'a, S: Scatter> {
    pub(super) pattern: u32,
    /// The first pellet that the pattern places: 1 after a centre pellet, or else 0.
    pub(super) first: u32,
    pub(super) strata: Strata,
    pub(super) spread: &'a S,
    pub(super) table: &'a [S::Output],
    pub(super) spacing: &'a Spacing,
    pub(super) aim: &'a S::Aim,
    pub(super) pattern_word: u32,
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
        let index = B::halves(backend.words(|lane| lane as u64)).low + start as u32;
        let is_centre = index.less_than(index.splat(self.first));
        let mut offsets = match self.spacing.size.is_zero() {
            true => [backend.floats(|_| 0.0); 2],
            false => self.spread.drawn(self.spacing.size, self.word(index, self.pattern_word, own)),
        };
        for (axis, offset) in offsets.iter_mut().enumerate() {
            if self.pattern == TABLE {
                let entries = backend.floats(
                    #[inline(always)]
                    |lane| self.entry(start.wrapping_add(lane))[axis],
                );
                *offset = self.spaced(entries, axis) + *offset;
            }
            *offset = is_centre.select(offset.splat(0.0), *offset) + self.centre[axis];
        }
        offsets
    }

    /// What a pellet draws its own spread from.
    #[inline(always)]
    pub(super) fn word<F: Lanes>(
        &self,
        index: F::Bits,
        pattern_word: u32,
        own: Word<F>,
    ) -> Word<F> {
        match self.pattern {
            EVEN => S::even(self.strata, index - self.first, pattern_word, own),
            _ => own,
        }
    }

    /// Where an entry of the table is in this shot, along one axis.
    #[inline(always)]
    pub(super) fn spaced<F: Lanes>(&self, entry: F, axis: usize) -> F {
        entry * self.spacing.gain.pair()[axis] + self.spacing.shift.pair()[axis]
    }

    /// A pellet's entry of the table, or zero if it has none.
    #[inline(always)]
    pub(super) fn entry(&self, pellet: usize) -> [f32; 2] {
        let entry = self.table.get(pellet.wrapping_sub(self.first as usize));
        entry.map_or([0.0; 2], |&entry| S::to_pair(entry))
    }
}

/// A scale that has left its range stops at the top, or becomes zero.
#[inline(always)]
pub fn resized<S: Tunable>(size: Offset) -> Offset {
    size.map(|axis| if axis >= MIN_SCALE { at_most(axis, S::MAX_SIZE) } else { 0.0 })
}

impl Scatter for Spread {
    type Aim = Aim;
    type Direction = Direction3;

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn drawn<F: Lanes>(&self, size: Offset, word: Word<F>) -> [F; 2] {
        self.offset_at_size(size.pair(), word)
    }

    #[inline(always)]
    fn turned(aim: &Aim, by: Offset, is_angles: bool) -> Aim {
        view::turned(aim, by, is_angles)
    }

    fn squared_up(aim: &Aim) -> Result<Aim, Error> {
        Aim::from_axes(aim.forward().to_vector(), aim.right().to_vector(), aim.up().to_vector())
    }

    /// A sunflower: one pellet in each ring of equal probability, each a golden angle on from the
    /// last. The shot's word turns the whole, which makes every angle uniform. In a square the
    /// rings are rows, and the angle is x.
    #[inline(always)]
    fn even<F: Lanes>(strata: Strata, rank: F::Bits, shot: u32, own: Word<F>) -> Word<F> {
        match strata.turn {
            LEVEL => Fan::even(strata, rank, shot, own),
            UPRIGHT => Word { low: Fan::even(strata, rank, shot, own).high, ..own },
            turn => Word { low: strata.place(rank, own.low), high: rank * turn + shot },
        }
    }

    #[inline]
    fn one_pellet(volley: &Volley<'_, Self>, index: usize, word: u64) -> Direction3 {
        Plain::from_lanes(volley.batch(Scalar, index, [word.into()], []))
    }

    fn all_pellets(volley: &Volley<'_, Self>, words: Source<'_>, out: &Output<'_, Direction3>) {
        drive(volley, words, out);
    }

    fn all_through(aim: &Self::Aim, offsets: &Offsets, out: &Output<'_, Direction3>) {
        offsets.write_directions::<Self, 3>(aim, out);
    }
}

impl Pointing<3> for Spread {
    #[inline(always)]
    fn direction<F: Lanes>(aim: &Aim, offset: [F; 2]) -> [F; 3] {
        through(aim, offset, true)
    }
}

impl Scatter for Fan {
    type Aim = Direction2;
    type Direction = Direction2;

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn drawn<F: Lanes>(&self, size: Offset, word: Word<F>) -> [F; 2] {
        let radians = self.offset_at_size(size.x, word);
        [radians, radians.splat(0.0)]
    }

    #[inline]
    fn turned(aim: &Direction2, by: Offset, _: bool) -> Direction2 {
        Direction2::from_unit(circle::turned(aim.to_array(), by.x))
    }

    fn squared_up(aim: &Direction2) -> Result<Direction2, Error> {
        Ok(*aim)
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

    fn all_through(aim: &Self::Aim, offsets: &Offsets, out: &Output<'_, Direction2>) {
        offsets.write_directions::<Self, 2>(aim, out);
    }
}

impl Pointing<2> for Fan {
    #[inline(always)]
    fn direction<F: Lanes>(aim: &Direction2, [radians, _]: [F; 2]) -> [F; 2] {
        circle::turned(radians.splat_each(aim.to_array()), radians)
    }
}

/// A space of `N` dimensions.
pub trait Pointing<const N: usize>: Scatter {
    /// Through an offset from the aim.
    fn direction<F: Lanes>(aim: &Self::Aim, offset: [F; 2]) -> [F; N];
}

impl<S: Pointing<N>, const N: usize> Batch<1, N> for Volley<'_, S> {
    #[inline(always)]
    fn batch<B: Backend>(
        &self,
        backend: B,
        start: usize,
        [word]: [Word<B::Floats>; 1],
        []: [B::Floats; 0],
    ) -> [B::Floats; N] {
        S::direction(self.aim, self.offsets(backend, start, word))
    }
}
