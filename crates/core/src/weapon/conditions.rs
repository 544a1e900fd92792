//! What the game says of a shot's circumstances.

use super::offset::{MAX_OFFSET, checked_factor, checked_size};
use super::{MAX_MULTIPLIER, MAX_TERMS};
use crate::Error;
use crate::error::check;

/// Stance, movement, grips and perks, for one shot, reading or disturbance. The default changes
/// nothing.
///
/// Bloom and the terms add as squares, the multiplier scales the result, and `flat` comes last:
///
/// ```text
/// size = spread x sqrt(bloom^2 + terms^2) x multiplier + flat
/// ```
///
/// Conditions count as having held since the state last changed. To change them in mid-recovery
/// without a jump, see [`Weapon::disturb`](super::Weapon::disturb).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Conditions {
    /// A factor on the spreads, from 0 to 1000.
    pub multiplier: f32,
    /// Added to the shared error's size on each axis, which stops at zero. It is an offset, from
    /// -pi to pi. A spread of no size becomes a uniform disc or fan.
    pub flat: f32,
    /// A factor on each kick and its noise, from 0 to 1000.
    pub recoil: f32,
    /// A factor on how fast heat and lingering terms fall, from 0 to 1000. Delays stay as they are.
    pub recovery: f32,
    /// The same, for the recoil and the place in the list of kicks.
    pub recoil_recovery: f32,
    /// Such as for driving and for turning a turret, each from -1000 to 1000. They are on the scale
    /// of bloom, and [linger](super::Bloom::term_half_life_us) if the weapon says so.
    pub terms: [f32; MAX_TERMS],
}

impl Default for Conditions {
    #[inline]
    fn default() -> Self {
        Self::multiplier(1.0)
    }
}

impl Conditions {
    /// Only a multiplier, as [`Weapon::fire`](super::Weapon::fire) takes.
    #[inline]
    pub const fn multiplier(multiplier: f32) -> Self {
        let terms = [0.0; _];
        Self { multiplier, flat: 0.0, recoil: 1.0, recovery: 1.0, recoil_recovery: 1.0, terms }
    }

    /// The conditions as a weapon uses them.
    #[inline(always)]
    pub(super) fn checked(&self) -> Result<Self, Error> {
        let mut checked = Self {
            multiplier: checked_multiplier(self.multiplier)?,
            flat: checked_size("flat", self.flat, MAX_OFFSET)?,
            recoil: checked_factor("recoil", self.recoil, MAX_MULTIPLIER)?,
            recovery: checked_factor("recovery", self.recovery, MAX_MULTIPLIER)?,
            recoil_recovery: checked_factor(
                "recoil_recovery",
                self.recoil_recovery,
                MAX_MULTIPLIER,
            )?,
            terms: self.terms,
        };
        for term in &mut checked.terms {
            *term = checked_size("terms", *term, MAX_MULTIPLIER)?;
        }
        Ok(checked)
    }

    #[inline(always)]
    pub(super) fn squares(&self) -> f32 {
        let [a, b, c, d] = self.terms;
        (a * a + b * b) + (c * c + d * d)
    }
}

#[inline(always)]
pub fn checked_multiplier(multiplier: f32) -> Result<f32, Error> {
    check::up_to("multiplier", multiplier, MAX_MULTIPLIER)
}
