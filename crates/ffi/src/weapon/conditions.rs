//! Conditions and disturbances.

use crate::geometry::points::sct_vec2;
use crate::plumbing::marked::Marked;
use crate::plumbing::opaque::holds;
use scattershot::weapon::{self, Conditions, Disturbance};
use scattershot::{Angle, Fan};

/// How many terms conditions have.
pub const SCT_MAX_TERMS: usize = 4;
const _: () = assert!(SCT_MAX_TERMS == weapon::MAX_TERMS);

/// Stance, movement, grips and perks, for one shot, reading or disturbance, in 3D or 2D. Start from
/// `sct_conditions_default`. Any others fail with `SCT_ERROR_NOT_FROM_DEFAULT`.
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
    /// of bloom, and linger if the weapon has a `bloom.term_half_life_us`.
    pub terms: [f32; SCT_MAX_TERMS],
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    pub mark_: u32,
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
}

/// `sct_disturbance` for a 2D game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[allow(missing_docs, reason = "the fields are those above")]
pub struct sct_disturbance2 {
    pub heat: f32,
    pub min_heat: f32,
    pub kick_rad: f32,
}

/// Conditions that change nothing: each factor is 1, and the rest are 0.
#[unsafe(no_mangle)]
pub extern "C" fn sct_conditions_default() -> sct_conditions {
    Marked::new(Conditions::default()).into()
}

holds!(sct_conditions, Marked<Conditions>);

impl From<sct_disturbance> for Disturbance {
    fn from(c: sct_disturbance) -> Self {
        let mut core = Self::default();
        (core.heat, core.min_heat, core.kick) = (c.heat, c.min_heat, c.kick.into());
        core
    }
}

impl From<sct_disturbance2> for Disturbance<Fan> {
    fn from(c: sct_disturbance2) -> Self {
        let mut core = Self::default();
        (core.heat, core.min_heat, core.kick) =
            (c.heat, c.min_heat, Angle::from_radians(c.kick_rad));
        core
    }
}
