//! How a shot's pellets are laid out about its centre.

use super::scatter::{Scatter, Volley, resized};
use super::weapon::Weapon;
use crate::Spread;
use crate::math::backend::scalar::Wrapping;
use crate::math::{Bits, two_to};
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::store::Shelf;
use crate::weapon::settings::tunable::Either;
use crate::weapon::settings::tuning::Tuning;

pub const EVEN: u32 = Pattern::Even as u32;
pub const TABLE: u32 = Pattern::Table as u32;

/// What bloom, modifiers and conditions make of one shot's pellets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Spacing {
    pub count: u32,
    /// The scale of each pellet's own spread.
    pub size: Offset,
    /// An entry of the table is multiplied by the first, and then moved by the second.
    pub gain: Offset,
    pub shift: Offset,
}

impl<S: Scatter> Weapon<S> {
    #[inline(always)]
    pub(super) fn spacing(&self, tuning: &Tuning, scale: f32) -> Spacing {
        let (own, table) = (&tuning.pellet_spread, &tuning.pellet_table);
        Spacing {
            count: tuning.pellets.count,
            size: resized::<S>(own.gain * scale + own.shift),
            gain: table.gain * scale,
            shift: table.shift * scale,
        }
    }

    /// The pellets of a shot whose centre is on the aim.
    #[inline(always)]
    pub(super) fn volley<'a>(&'a self, spacing: &'a Spacing, aim: &'a S::Aim) -> Volley<'a, S> {
        let (pellets, count) = (self.tuning.pellets, spacing.count);
        Volley {
            pattern: pellets.pattern,
            first: pellets.centre,
            strata: if count == pellets.count { self.strata } else { self.strata_for(count) },
            spread: &self.pellet_spread,
            table: self.store.all(Shelf::PelletTable),
            spacing,
            aim,
            pattern_word: 0,
            centre: [0.0; 2],
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn strata_for(&self, count: u32) -> Strata {
        let parts = count.saturating_sub(self.tuning.pellets.centre);
        Strata::new(parts).suited_to(self.pellet_spread.either())
    }
}

/// In turns of 2^32.
const GOLDEN_ANGLE: u32 = 0x61c8_8647;
/// In place of a turn: the pellets lie near a line, and make a comb along it as they do in 2D.
pub const LEVEL: u32 = 0;
pub const UPRIGHT: u32 = 1;

/// The range of a `u32`, cut into equal parts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    /// a square that is as thin, either way up.
    fn suited_to(self, spread: Either<'_>) -> Self {
        let Either::Spread(spread) = spread else { return self };
        let (half_step, share) = (self.step / 2, self.step as f32 * two_to(-32));
        let [width, height] = spread.scale;
        let turn = if spread.profile.square().is_none() {
            let (inner, outer) = (radius(spread, half_step), radius(spread, !half_step));
            if outer - inner < 2.0 * share * outer { self.step } else { GOLDEN_ANGLE }
        } else if 3.0 * height < share * width {
            LEVEL
        } else if 3.0 * width < share * height {
            UPRIGHT
        } else {
            GOLDEN_ANGLE
        };
        Self { turn, ..self }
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
