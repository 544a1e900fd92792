//! What the game says of a shot's circumstances.

use super::limits::{Limit, checked};
use crate::Error;
use crate::error::check;
use crate::weapon::settings::bloom::MAX_MULTIPLIER;
use crate::weapon::settings::offset::MAX_OFFSET;

/// How many [`terms`](Conditions::terms) conditions have.
pub const MAX_TERMS: usize = 4;

const TERM: Limit = Limit::either_way("terms", MAX_MULTIPLIER);
const LIMITS: [Limit; 8] = [
    Limit::either_way("flat", MAX_OFFSET),
    Limit::up_to("recoil", MAX_MULTIPLIER),
    Limit::up_to("recovery", MAX_MULTIPLIER),
    Limit::up_to("recoil_recovery", MAX_MULTIPLIER),
    TERM,
    TERM,
    TERM,
    TERM,
];

/// Stance, movement, grips and perks, for one shot, reading or disturbance. The default changes
/// nothing.
///
/// Bloom and the terms add as squares, the multiplier scales the result, and `flat` comes last:
///
/// ```text
/// size = spread x sqrt(bloom^2 + terms^2) x multiplier + flat
/// ```
///
/// A number below 1e-12 in size, other than the multiplier, counts as zero.
///
/// Conditions count as having held since the state last changed. To change them in mid-recovery
/// without a jump, see [`Weapon::disturb`](crate::weapon::Weapon::disturb).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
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
    /// of bloom, and [linger](crate::weapon::Bloom::term_half_life_us) if the weapon says so.
    pub terms: [f32; MAX_TERMS],
}

impl Default for Conditions {
    #[inline]
    fn default() -> Self {
        Self::multiplier(1.0)
    }
}

impl Conditions {
    /// Only a multiplier, as [`Weapon::fire`](crate::weapon::Weapon::fire) takes.
    #[inline]
    pub const fn multiplier(multiplier: f32) -> Self {
        let terms = [0.0; _];
        Self { multiplier, flat: 0.0, recoil: 1.0, recovery: 1.0, recoil_recovery: 1.0, terms }
    }

    /// The conditions as a weapon uses them. The numbers go through one test, side by side.
    #[inline(always)]
    pub(super) fn checked(&self) -> Result<Self, Error> {
        let multiplier = check::up_to("multiplier", self.multiplier, MAX_MULTIPLIER)?;
        let Self { flat, recoil, recovery, recoil_recovery, terms: [a, b, c, d], .. } = *self;
        let numbers = checked([flat, recoil, recovery, recoil_recovery, a, b, c, d], &LIMITS)?;
        let [flat, recoil, recovery, recoil_recovery, terms @ ..] = numbers;
        Ok(Self { multiplier, flat, recoil, recovery, recoil_recovery, terms })
    }

    #[inline(always)]
    pub(super) fn squares(&self) -> f32 {
        let [a, b, c, d] = self.terms;
        (a * a + b * b) + (c * c + d * d)
    }
}
