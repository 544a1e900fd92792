//! How a shot's pellets are laid out about its centre.

use super::offset::copy_list;
use super::{MAX_PELLETS, Scatter};
use crate::math::{Bits, two_to};

/// How pellets share out [`pellet_spread`](super::Settings::pellet_spread). The numbers are the C library's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Each pellet is drawn by itself, so there are clumps and gaps.
    #[default]
    Independent = 0,
    /// The pellets cover the profile evenly: a sunflower in 3D, a comb in 2D. Each shot is turned
    /// and jittered, so that the pellets of many shots together follow the profile.
    Even = 1,
    /// Each pellet takes its offset from [`pellet_table`](super::Settings::pellet_table), with the
    /// spread as jitter.
    Table = 2,
}

impl Pattern {
    /// Every pattern, each at the index of its number.
    #[doc(hidden)]
    pub const ALL: &[Self] = &[Self::Independent, Self::Even, Self::Table];
    /// What files call them, in the same order.
    #[doc(hidden)]
    pub const NAMES: &[&str; 3] = &["independent", "even", "table"];
}

pub const EVEN: u32 = Pattern::Even as u32;
pub const TABLE: u32 = Pattern::Table as u32;

/// The pellets of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pellets {
    /// From 1, the default, to [`MAX_PELLETS`]. A centre pellet counts.
    pub count: u32,
    /// Independent by default.
    pub pattern: Pattern,
    /// Whether pellet 0 goes through the shot's centre, leaving the others to the pattern.
    pub centre: bool,
    /// Whether the pattern keeps its size, so that bloom and the multiplier scale only the shared
    /// error. By default they scale both.
    pub keep_size: bool,
}

impl Default for Pellets {
    fn default() -> Self {
        Self { count: 1, pattern: Pattern::Independent, centre: false, keep_size: false }
    }
}

/// A weapon's pellets, checked. Plain data, because C may hand back any bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Layout<S: Scatter> {
    pub count: u32,
    pub pattern: u32,
    /// The first pellet that the pattern places: 1 after a centre pellet, or else 0.
    pub first: u32,
    pub keep_size: u32,
    pub strata: Strata,
    pub spread: S,
    /// By pellet, so a centre pellet has an entry of zero.
    pub table: [S::Output; MAX_PELLETS],
}

impl<S: Scatter> Layout<S> {
    #[inline(always)]
    pub fn blank() -> Self {
        Self {
            count: 1,
            pattern: 0,
            first: 0,
            keep_size: 0,
            strata: Strata::new(1),
            spread: S::default(),
            table: [S::Output::default(); MAX_PELLETS],
        }
    }

    /// From settings that have been checked.
    #[inline]
    pub fn build(&mut self, pellets: Pellets, table: &[S::Output], spread: &S) {
        let Pellets { count, pattern, centre, keep_size } = pellets;
        copy_list::<S>(table, &mut self.table[usize::from(centre)..]);
        self.count = count;
        self.pattern = pattern as u32;
        self.first = centre.into();
        self.keep_size = keep_size.into();
        self.strata = Strata::new(count - self.first).suited_to(spread);
        self.spread = *spread;
    }

    /// The factor on the pellets' spread and table, when the shared error's is `bloomed`.
    #[inline(always)]
    pub fn scale(&self, bloomed: f32) -> f32 {
        if self.keep_size == 0 { bloomed } else { 1.0 }
    }

    /// What [`build`](Self::build) took: the pellets and their table.
    pub fn settings(&self) -> (Pellets, &[S::Output]) {
        let (pattern, table) = match self.pattern {
            EVEN => (Pattern::Even, None),
            TABLE => (Pattern::Table, self.table.get(self.first as usize..self.count as usize)),
            _ => (Pattern::Independent, None),
        };
        let (centre, keep_size) = (self.first != 0, self.keep_size != 0);
        (Pellets { count: self.count, pattern, centre, keep_size }, table.unwrap_or_default())
    }
}

/// In turns of 2^32.
const GOLDEN_ANGLE: u32 = 0x61c8_8647;

/// The range of a `u32`, cut into equal parts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Strata {
    step: u32,
    /// The step and the division's remainder, so that the last part reaches a Gaussian's far tail.
    /// Neighbours then overlap by 2^-24 of the range at most.
    width: u32,
    /// From one pellet to the next in 3D, in turns of 2^32.
    pub turn: u32,
}

impl Strata {
    fn new(parts: u32) -> Self {
        let step = u32::MAX.checked_div(parts).unwrap_or(0);
        Self { step, width: u32::MAX - step * parts.saturating_sub(1), turn: GOLDEN_ANGLE }
    }

    /// The golden angle fills an area, but leaves uneven gaps round a circle. So pellets that lie
    /// in a band narrower than about a third of their spacing take equal steps.
    fn suited_to(self, spread: &impl Scatter) -> Self {
        let (half_step, share) = (self.step / 2, self.step as f32 * two_to(-32));
        let (inner, outer) = (spread.profile_radius(half_step), spread.profile_radius(!half_step));
        let is_ring = outer - inner < 2.0 * share * outer;
        Self { turn: if is_ring { self.step } else { GOLDEN_ANGLE }, ..self }
    }

    /// The point `jitter / 2^32` of the way along part `rank`.
    #[inline(always)]
    pub fn place<B: Bits>(self, rank: B, jitter: B) -> B {
        rank * self.step + jitter.mul_high(self.width)
    }
}
