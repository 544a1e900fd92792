//! The figures that each game's rule gives, worked out apart from the references.

use super::recipes::{self, Stance, TANK_SIGMA};
use crate::weapon::support::{MS, build, heated, key, uniform_fan};
use scattershot::weapon::{Conditions, Disturbance, HeatCurve, Reading, Scatter, State, Weapon};
use scattershot::{Fan, Spread, Vector2};

const MOVING: Stance = Stance { moving: true, crouching: false };

/// What a shot at each time sees.
fn seen<S: Scatter<Aim: Default>>(
    weapon: &Weapon<S>,
    conditions: &Conditions,
    times_ms: impl IntoIterator<Item = i64>,
) -> Vec<Reading<S>> {
    let (mut state, aim) = (State::default(), S::Aim::default());
    let see_and_fire = |time_ms| {
        let reading = weapon.read_with(&state, time_ms * MS, conditions).unwrap();
        _ = weapon.fire_with(&mut state, &aim, time_ms * MS, conditions, key(0)).unwrap();
        reading
    };
    times_ms.into_iter().map(see_and_fire).collect()
}

fn spray<S: Scatter<Aim: Default>>(
    weapon: &Weapon<S>,
    shots: i64,
    interval_ms: i64,
) -> Vec<Reading<S>> {
    seen(weapon, &Conditions::default(), (0..shots).map(|shot| shot * interval_ms))
}

fn flat_degrees(degrees: f32) -> Conditions {
    let mut conditions = Conditions::default();
    conditions.flat = degrees.to_radians();
    conditions
}

/// To the three or four digits that the figures have.
#[track_caller]
fn assert_figure(found: f32, expected: f32) {
    assert!((found - expected).abs() <= 0.002 * expected.abs(), "{found} is not {expected}");
}

#[test]
fn tactical_rifle() {
    let rifle = recipes::tactical_rifle();
    let running =
        seen(&rifle, &recipes::tactical_conditions(MOVING), (0..11).map(|shot| shot * 100));
    let bursts =
        seen(&rifle, &Conditions::default(), (0..30).map(|shot| shot * 100 + shot / 10 * 300));
    let mut landed = State::default();
    rifle.disturb(&mut landed, 0, &Conditions::default(), &recipes::landing()).unwrap();
    for (reading, [x, y], error) in [
        (spray(&rifle, 5, 100)[4], [1.4, 101.6], 14.65),
        (spray(&rifle, 10, 100)[9], [-69.7, 144.4], 15.35),
        (spray(&rifle, 30, 100)[29], [84.8, 116.6], 15.38),
        (running[10], [-43.0, 151.0], 190.4),
        (bursts[29], [59.3, 118.3], 15.35),
        (spray(&rifle, 10, 200)[9], [4.3, 24.5], 9.54),
        (rifle.read(&landed, 200 * MS, 1.0).unwrap(), [0.0, 0.0], 46.7),
    ] {
        let recoil = reading.recoil * 1000.0;
        assert!((recoil.x - x).hypot(recoil.y - y) < 3.0, "{recoil:?} is not {x}, {y}");
        assert_figure(reading.spread.scale().x * 1000.0, error);
        assert_eq!(reading.pellet_spread.scale().x, 0.0006);
    }
}

#[test]
fn heat_rifle() {
    let readings = spray(&recipes::heat_rifle(), 11, 120);
    for (reading, degrees) in readings[6..].iter().zip([3.375, 4.193, 5.922, 7.911, 10.0]) {
        assert_figure(reading.spread.scale().x / readings[0].spread.scale().x * 2.5, degrees);
    }
}

#[test]
fn tank() {
    let (tank, turning, still) =
        (recipes::tank(), recipes::tank_conditions(MOVING), Conditions::default());
    let scale = |state: &State, time_ms, conditions| {
        tank.read_with(state, time_ms * MS, conditions).unwrap().spread.scale().x / TANK_SIGMA
    };
    let mut state = State::default();
    assert_figure(scale(&state, 0, &turning), 5.37);
    tank.disturb(&mut state, 0, &turning, &Disturbance::default()).unwrap();
    assert_figure(scale(&state, 2000, &still), 3.45);
    assert_eq!(scale(&state, 8000, &still), 1.0);
    assert_figure(seen(&tank, &turning, [0, 0, 0])[2].spread.scale().x / TANK_SIGMA, 6.70);
}

#[test]
fn machine_gun() {
    assert_figure(spray(&recipes::machine_gun(), 30, 100)[29].spread.scale().x, 0.05);
}

#[test]
fn a_gun_can_tighten_under_fire() {
    let gun = build::<Fan>(|settings| {
        settings.spread = uniform_fan(10_f32.to_radians());
        settings.bloom.scale_curve = HeatCurve::new(&[[0.0, 1.0], [1.0, 0.2]]);
        settings.bloom.heat_per_shot = 0.25;
    });
    for (reading, degrees) in spray(&gun, 6, 100).iter().zip([10.0, 8.0, 6.0, 4.0, 2.0, 2.0]) {
        assert_figure(reading.spread.scale().degrees(), degrees);
    }
}

#[test]
fn a_flat_amount_widens_a_perfect_gun_and_narrows_a_wide_one_as_far_as_zero() {
    let degrees = |gun: &Weapon<Fan>, flat| {
        seen(gun, &flat_degrees(flat), [0, 0])[1].spread.scale().degrees()
    };
    assert_figure(degrees(&build(|_| {}), 3.0), 3.0);
    let wide = build(|settings| {
        settings.spread = uniform_fan(24_f32.to_radians());
        (settings.bloom.max_scale, settings.bloom.heat_per_shot) = (45.0 / 24.0, 1.0);
    });
    assert_figure(degrees(&wide, -20.0), 25.0);
    assert_eq!(degrees(&wide, -60.0), 0.0);
}

#[test]
fn crouching_can_halve_the_kick() {
    let kicks = [Vector2::new(0.0, 0.01)];
    let gun = build::<Spread>(|settings| settings.kicks = &kicks);
    let mut crouching = Conditions::default();
    crouching.recoil = 0.5;
    assert_figure(seen(&gun, &crouching, [0; 11])[10].recoil.y, 0.05);
}

#[test]
fn heat_can_fall_in_proportion_and_then_steadily() {
    let gun = build::<Spread>(|settings| {
        settings.bloom.cooling_curve = HeatCurve::new(&[[0.5, 0.5], [1.0, 1.0]]);
        settings.bloom.cool_delay_us = 0;
    });
    let after_300_ms = |heat| gun.read(&heated(&gun, heat), 300 * MS, 1.0).unwrap().heat;
    assert_figure(after_300_ms(1.0), 0.741);
    assert!(after_300_ms(0.15) < 1e-6);
    assert_eq!(after_300_ms(0.149), 0.0);
}

#[test]
fn a_change_of_mode_applies_from_the_last_change_and_an_empty_disturbance_is_one() {
    let [slow, quick] =
        [1_000_000, 200_000].map(|us| build::<Spread>(|settings| settings.bloom.cool_us = us));
    let (mut state, time_us) = (heated(&slow, 1.0), (150 + 200) * MS);
    assert_eq!(quick.read(&state, time_us, 1.0).unwrap().heat, 0.0);

    slow.disturb(&mut state, time_us, &Conditions::default(), &Disturbance::default()).unwrap();
    assert_figure(quick.read(&state, time_us, 1.0).unwrap().heat, 0.8);
    assert_figure(quick.read(&state, time_us + 100 * MS, 1.0).unwrap().heat, 0.3);
}

#[test]
fn a_limit_on_length_keeps_the_direction() {
    let kicks = [Vector2::new(0.003, 0.016)];
    let gun =
        build::<Spread>(|settings| (settings.kicks, settings.recoil.length_limit) = (&kicks, 0.15));
    let recoil = spray(&gun, 31, 100)[30].recoil;
    assert_figure(recoil.x, 0.0276);
    assert_figure(recoil.x.hypot(recoil.y), 0.15);
}
