//! Conditions and disturbances.

use crate::geometry::points::sct_vec2;
use crate::status::{Failure, SCT_ERROR_NEWER};
use scattershot::weapon::{self, Conditions, Disturbance};
use scattershot::{Angle, Fan};

/// How many terms conditions have.
pub const SCT_MAX_TERMS: usize = 4;
const _: () = assert!(SCT_MAX_TERMS == weapon::MAX_TERMS);

/// Stance, movement, grips and perks, for one shot, reading or disturbance, in 3D or 2D. Start from
/// `sct_conditions_default`: zero-filled, they would mean no spread, recoil or recovery.
///
///     size = spread x sqrt(bloom^2 + terms^2) x multiplier + flat
///
/// They count as having held since the state last changed. To change them in mid-recovery without
/// a jump, see `sct_weapon_disturb`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_conditions {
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
    /// of bloom, and linger if the weapon has a `bloom_term_half_life_us`.
    pub terms: [f32; SCT_MAX_TERMS],
    /// Leave it zero. Anything else fails with `SCT_ERROR_NEWER`.
    pub reserved_: [u32; 7],
}

/// Landing, being hit, turning or drawing the weapon. Zero-filled, it adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_disturbance {
    /// Added to the heat, which stays within 0 to 1. From -1 to 1.
    pub heat: f32,
    /// The heat is then raised to at least this, from 0 to 1.
    pub min_heat: f32,
    /// Added to the recoil as a shot's kick would be, with no noise and no step along the list.
    /// Each number is from -pi to pi.
    pub kick: sct_vec2,
    /// Leave it zero. Anything else fails with `SCT_ERROR_NEWER`.
    pub reserved_: [u32; 8],
}

/// `sct_disturbance` for a 2D game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[allow(missing_docs, reason = "the fields are those above")]
pub struct sct_disturbance2 {
    pub heat: f32,
    pub min_heat: f32,
    pub kick_rad: f32,
    pub reserved_: [u32; 9],
}

/// Conditions that change nothing: each factor is 1, and the rest are 0.
#[unsafe(no_mangle)]
pub extern "C" fn sct_conditions_default() -> sct_conditions {
    let Conditions { multiplier, flat, recoil, recovery, recoil_recovery, terms, .. } =
        Conditions::default();
    sct_conditions { multiplier, flat, recoil, recovery, recoil_recovery, terms, reserved_: [0; _] }
}

#[inline(always)]
fn check_unused(reserved: &[u32]) -> Result<(), Failure> {
    let bits = reserved.iter().fold(0, |bits, word| bits | word);
    if bits == 0 { Ok(()) } else { Err(Failure(SCT_ERROR_NEWER)) }
}

impl TryFrom<sct_conditions> for Conditions {
    type Error = Failure;

    #[inline(always)]
    fn try_from(c: sct_conditions) -> Result<Self, Failure> {
        let mut core = Self::multiplier(c.multiplier);
        (core.flat, core.recoil, core.terms) = (c.flat, c.recoil, c.terms);
        (core.recovery, core.recoil_recovery) = (c.recovery, c.recoil_recovery);
        check_unused(&c.reserved_).map(|()| core)
    }
}

impl TryFrom<sct_disturbance> for Disturbance {
    type Error = Failure;

    fn try_from(c: sct_disturbance) -> Result<Self, Failure> {
        let mut core = Self::default();
        (core.heat, core.min_heat, core.kick) = (c.heat, c.min_heat, c.kick.into());
        check_unused(&c.reserved_).map(|()| core)
    }
}

impl TryFrom<sct_disturbance2> for Disturbance<Fan> {
    type Error = Failure;

    fn try_from(c: sct_disturbance2) -> Result<Self, Failure> {
        let mut core = Self::default();
        (core.heat, core.min_heat, core.kick) =
            (c.heat, c.min_heat, Angle::from_radians(c.kick_rad));
        check_unused(&c.reserved_).map(|()| core)
    }
}
