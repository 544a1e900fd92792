//! How a shot's pellets are laid out about its centre.

use crate::Spread;
use crate::math::backend::scalar::Wrapping;
use crate::math::{Bits, two_to};
use crate::weapon::settings::offset::copy_list;
use crate::weapon::settings::pellets::{MAX_PELLETS, Pattern, Pellets};
use crate::weapon::settings::tunable::{Either, Tunable};

pub const EVEN: u32 = Pattern::Even as u32;
pub const TABLE: u32 = Pattern::Table as u32;

/// A weapon's pellets, checked. Plain data, because C may hand back any bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Layout<S: Tunable> {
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

impl<S: Tunable> Layout<S> {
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
        self.strata = Strata::new(count - self.first).suited_to(spread.either());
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
    /// in a band narrower than about a third of their spacing take equal steps. So do those of
    /// a square that is as flat.
    fn suited_to(self, spread: Either<'_>) -> Self {
        let Either::Spread(spread) = spread else { return self };
        let (half_step, share) = (self.step / 2, self.step as f32 * two_to(-32));
        let is_ring = if spread.profile.square().is_some() {
            3.0 * spread.scale[1] < share * spread.scale[0]
        } else {
            let (inner, outer) = (radius(spread, half_step), radius(spread, !half_step));
            outer - inner < 2.0 * share * outer
        };
        Self { turn: if is_ring { self.step } else { GOLDEN_ANGLE }, ..self }
    }

    /// The point `jitter / 2^32` of the way along part `rank`.
    #[inline(always)]
    pub fn place<B: Bits>(self, rank: B, jitter: B) -> B {
        rank * self.step + jitter.mul_high(self.width)
    }
}

/// The unscaled radius that holds a share `bits / 2^32`. Inlined, two of these become one vector
/// division, whose spare lanes raise an exception.
#[inline(never)]
fn radius(spread: &Spread, bits: u32) -> f32 {
    spread.profile.radius(Wrapping(bits))
}
