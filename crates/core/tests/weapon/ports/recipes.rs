//! Weapons from shipped games, as the manual's recipes set them up.

use scattershot::weapon::{Conditions, Disturbance, HeatCurve, Settings, Weapon};
use scattershot::{Spread, Vector2};

/// The tactical rifle's kicks, in degrees to the right of straight up.
pub const KICK_DEGREES: [f64; 16] =
    [0., 10., -10., 5., 20., 25., -30., -45., -50., 20., 55., 60., 45., 10., -40., -60.];

/// What the player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    /// Running, or turning a turret.
    pub moving: bool,
    pub crouching: bool,
}

fn even_in_radius(radius: f32) -> Spread {
    Spread::power(radius, radius, 1.0).unwrap()
}

/// Heat is the penalty in radians, so the scale at full heat is (6.41 + 1000) / 6.41.
pub fn tactical_rifle() -> Weapon {
    let kicks: [Vector2; 16] = std::array::from_fn(|k| {
        let size = 1.05 / 4.5 * f64::min(1.0, 0.7 + 0.1 * k as f64);
        let (sin, cos) = KICK_DEGREES[k].to_radians().sin_cos();
        Vector2::new((size * sin) as f32, (size * cos) as f32)
    });
    let mut settings = Settings::default();
    settings.spread = even_in_radius(0.00641);
    settings.pellet_spread = even_in_radius(0.0006);
    settings.pellets.keep_size = true;
    settings.bloom.max_scale = 157.006;
    settings.bloom.heat_per_shot = 0.0078;
    settings.bloom.cool_delay_us = 0;
    settings.bloom.cool_half_life_us = 110_779;
    settings.kicks = &kicks;
    settings.recoil.repeat_last = 8;
    settings.recoil.rise_half_life_us = 154_033;
    settings.recoil.recover_delay_us = 0;
    settings.recoil.recover_half_life_us = 86_643;
    settings.recoil.recover_speed = 0.63;
    settings.recoil.rewind_delay_us = 110_000;
    settings.recoil.rewind_half_life_us = 150_515;
    Weapon::new(&settings).unwrap()
}

pub fn tactical_conditions(stance: Stance) -> Conditions {
    let mut conditions = Conditions::default();
    if stance.crouching {
        (conditions.flat, conditions.recovery) = (-0.0016, 0.368 / 0.305);
    }
    if stance.moving {
        conditions.flat += 0.17506;
    }
    conditions
}

pub fn landing() -> Disturbance {
    let mut landing = Disturbance::default();
    landing.heat = 0.14076;
    landing
}

/// Heat is a tenth of the game's.
pub fn heat_rifle() -> Weapon {
    let mut settings = Settings::default();
    settings.spread = even_in_radius(1.25_f64.to_radians().tan() as f32);
    settings.bloom.scale_curve = HeatCurve::new(&[[0.0, 1.0], [0.5, 1.4], [1.0, 4.0]]);
    settings.bloom.heat_per_shot_curve = HeatCurve::new(&[[0.0, 0.05], [1.0, 0.2]]);
    settings.bloom.cooling_curve = HeatCurve::new(&[[0.0, 0.6], [1.0, 0.2]]);
    Weapon::new(&settings).unwrap()
}

pub const TANK_SIGMA: f32 = 0.0018;

pub fn tank() -> Weapon {
    let mut settings = Settings::default();
    settings.spread = Spread::capped(TANK_SIGMA, TANK_SIGMA, 2.0).unwrap();
    settings.bloom.shot_term = 4.0;
    settings.bloom.term_half_life_us = 3_119_162;
    Weapon::new(&settings).unwrap()
}

pub fn tank_conditions(stance: Stance) -> Conditions {
    let mut conditions = Conditions::default();
    conditions.terms[0] = if stance.moving { 5.28 } else { 0.0 };
    conditions
}

/// Full heat is an extra of 0.042, which is one shot above the top of the curve.
pub fn machine_gun() -> Weapon {
    let mut settings = Settings::default();
    settings.spread = Spread::power(0.02, 0.02, 0.5).unwrap();
    settings.bloom.scale_curve = HeatCurve::new(&[[0.0, 1.0], [0.714286, 2.5]]);
    settings.bloom.heat_per_shot = 0.285714;
    settings.bloom.cool_delay_us = 0;
    settings.bloom.cool_us = 875_000;
    Weapon::new(&settings).unwrap()
}
