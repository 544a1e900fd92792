//! Conditions, disturbances, and changes in mid-recovery.

use super::recipes;
use crate::weapon::support::*;
use scattershot::weapon::{Conditions, Disturbance, HeatCurve, Settings, State, Weapon};
use scattershot::{Aim, Cause, Spread, Vector2};

fn under(tune: impl FnOnce(&mut Conditions)) -> Conditions {
    let mut conditions = Conditions::default();
    tune(&mut conditions);
    conditions
}

fn disturb(gun: &Weapon, state: &mut State, time_us: i64, tune: impl FnOnce(&mut Disturbance)) {
    let mut disturbance = Disturbance::default();
    tune(&mut disturbance);
    gun.disturb(state, time_us, &Conditions::default(), &disturbance).unwrap();
}

fn after_a_burst(gun: &Weapon) -> State {
    let mut state = State::default();
    (0..3).for_each(|number| _ = fire(gun, &mut state, (number - 2) * 100 * MS, number as u64));
    state
}

/// The size, the heat and the recoil.
fn figures(gun: &Weapon, state: &State, time_us: i64, conditions: &Conditions) -> [f32; 4] {
    let reading = gun.read_with(state, time_us, conditions).unwrap();
    [reading.spread.scale().x, reading.heat, reading.recoil.x, reading.recoil.y]
}

fn guns() -> [Weapon; 6] {
    let mut rising = busy();
    (rising.recoil.rise_half_life_us, rising.recoil.rewind_speed) = (80_000, 3.0);
    let [plain, rising] = [busy(), rising].map(|settings| Weapon::new(&settings).unwrap());
    let mut smooth = busy();
    (smooth.recoil.rise_half_life_us, smooth.recoil.recover_half_life_us) = (80_000, 200_000);
    smooth.bloom.cool_half_life_us = 70_000;
    [
        plain,
        rising,
        Weapon::new(&smooth).unwrap(),
        recipes::heat_rifle(),
        recipes::tank(),
        build(|s| {
            (s.spread, s.bloom.scale_curve) =
                (round(0.02), HeatCurve::new(&[[0.0, 1.0], [0.7, 2.5]]));
            (s.bloom.heat_per_shot, s.bloom.cool_delay_us, s.bloom.cool_us) = (0.3, 0, 875_000);
        }),
    ]
}

#[test]
fn the_size_follows_the_formula_and_only_the_shared_error_takes_the_flat_amount() {
    let gun: Weapon = build(|s| {
        (s.spread, s.pellet_spread) = (Spread::gaussian(0.01, 0.02).unwrap(), round(0.001));
        (s.bloom.min_scale, s.bloom.max_scale) = (2.0, 2.0);
    });
    let conditions =
        under(|c| (c.terms, c.multiplier, c.flat) = ([1.0, -2.0, 0.0, 4.0], 0.5, -0.03));
    let reading = gun.read_with(&State::default(), 0, &conditions).unwrap();
    assert_near([0.0, 0.02], reading.spread.scale().to_array());
    assert_near([0.0025, 2.5], [reading.pellet_spread.scale().x, reading.pellet_scale]);
}

#[test]
fn a_shot_scatters_as_its_reading_says() {
    let conditions =
        under(|c| (c.terms[1], c.multiplier, c.flat, c.recovery) = (3.0, 0.7, 0.02, 1.5));
    let on_one_plane = recipes::tactical_rifle().edited([("recoil_angles", "false")]).unwrap();
    for gun in [on_one_plane, recipes::tank(), build(|_| {})] {
        let state = after_a_burst(&gun);
        let reading = gun.read_with(&state, 90 * MS, &conditions).unwrap();
        let twin: Weapon =
            build(|s| (s.spread, s.pellet_spread) = (reading.spread, reading.pellet_spread));
        for number in 0..20 {
            let shot =
                gun.fire_with(&mut { state }, &Aim::default(), 90 * MS, &conditions, key(number));
            let [x, y] = offset(gun.pellet(&shot.unwrap(), 0).unwrap());
            let [dx, dy] = offset(first_shot(&twin, number)[0]);
            assert_near([x - dx, y - dy], reading.recoil.to_array());
        }
    }
}

#[test]
fn weapons_with_one_hash_take_a_flat_amount_alike() {
    let shapes = [Spread::default(), Spread::capped(0.0, 0.0, 2.0).unwrap()];
    let [first, second] = shapes.map(|spread| build(|s: &mut Settings<'_>| s.spread = spread));
    assert_eq!(first.hash(), second.hash());
    for gun in [first, second] {
        let reading = gun.read_with(&State::default(), 0, &under(|c| c.flat = 0.05)).unwrap();
        assert_eq!(Ok(reading.spread), Spread::power(0.05, 0.05, 0.5));
    }
}

#[test]
fn an_exact_shot_still_takes_terms_and_a_flat_amount_and_waits_after_heat_is_added() {
    let gun: Weapon = build(|s| (s.spread, s.bloom.exact_after_us) = (round(0.01), 500_000));
    let (mut state, still) = (State::default(), Conditions::default());
    let size = |state: &State, ms, conditions: &_| figures(&gun, state, ms * MS, conditions)[0];
    assert_near([0.025], [size(&state, 0, &under(|c| (c.terms[0], c.flat) = (2.0, 0.005)))]);
    disturb(&gun, &mut state, 0, |d| d.kick.y = 0.1);
    assert_eq!(size(&state, 0, &still), 0.0);
    disturb(&gun, &mut state, 0, |d| d.heat = 0.1);
    disturb(&gun, &mut state, 300 * MS, |d| d.heat = -1.0);
    assert_eq!([499, 500].map(|ms| size(&state, ms, &still)), [0.01, 0.0]);
}

#[test]
fn a_factor_on_recovery_scales_the_time_after_the_delay() {
    let [plain, _, _, heat_rifle, ..] = guns();
    for gun in [plain, heat_rifle] {
        let state = after_a_burst(&gun);
        for (factor, ms) in [(2.0, 100), (0.5, 25), (0.0, 0), (1000.0, 50_000)] {
            let paced = under(|c| (c.recovery, c.recoil_recovery) = (factor, factor));
            let expected = figures(&gun, &state, (150 + ms) * MS, &Conditions::default());
            assert_near(expected.map(f64::from), figures(&gun, &state, 200 * MS, &paced));
        }
    }
}

#[test]
fn a_disturbance_adds_heat_raises_it_and_kicks_and_each_restarts_only_its_own_delay() {
    let gun = Weapon::new(&busy()).unwrap();
    let (mut state, still) = (State::default(), Conditions::default());
    let seen = |state: &State, ms| {
        <[f32; 3]>::try_from(&figures(&gun, state, ms * MS, &still)[1..]).unwrap()
    };
    disturb(&gun, &mut state, 0, |d| (d.heat, d.min_heat) = (0.2, 0.5));
    disturb(&gun, &mut state, 100 * MS, |d| {
        (d.min_heat, d.kick) = (0.4, Vector2::new(0.03, -0.06))
    });
    assert_near([0.3, 0.03, -0.06], seen(&state, 250));
    disturb(&gun, &mut state, 350 * MS, |d| d.heat = 2.0 / 3.0);
    assert_near([0.1 + 2.0 / 3.0, 0.01, -0.02], seen(&state, 450));
    assert_eq!((state.last_change_us(), state.last_shot_us()), (Some(350 * MS), None));

    fire(&gun, &mut state, 400 * MS, 0);
    disturb(&gun, &mut state, 1 << 60, |_| {});
    assert_eq!((state.last_change_us(), state.last_shot_us()), (Some(1 << 60), Some(400 * MS)));
}

#[test]
fn empty_disturbances_change_nothing_but_rounding_however_many_there_are() {
    let still = Conditions::default();
    for gun in guns() {
        let untouched = after_a_burst(&gun);
        for interval_ms in [7, 110, 290] {
            let mut state = untouched;
            for time_us in (0..1500).step_by(interval_ms).map(|ms| ms * MS) {
                disturb(&gun, &mut state, time_us, |_| {});
                let [mut found, mut expected] = [state, untouched];
                // The next shot shows the place in the list.
                for state in [&mut found, &mut expected] {
                    fire(&gun, state, time_us + MS, 9);
                }
                let [found, expected] =
                    [found, expected].map(|state| figures(&gun, &state, time_us + 99 * MS, &still));
                assert!(
                    found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5),
                    "{found:?} {expected:?}"
                );
            }
        }
    }
}

#[test]
fn after_an_empty_disturbance_no_change_of_weapon_or_pace_makes_heat_or_recoil_jump() {
    let hurried = under(|c| (c.recovery, c.recoil_recovery) = (3.0, 3.0));
    for old in guns() {
        for (new, time_us) in
            guns().into_iter().zip([100 * MS, 200 * MS, 400 * MS].into_iter().cycle())
        {
            let mut state = after_a_burst(&old);
            let before = figures(&old, &state, time_us, &Conditions::default());
            disturb(&old, &mut state, time_us, |_| {});
            let after = figures(&new, &state, time_us + 1, &hurried);
            assert!(
                (1..4).all(|index| (before[index] - after[index]).abs() < 1e-4),
                "{before:?} {after:?}"
            );
        }
    }
}

#[test]
fn a_refused_call_names_its_number_and_changes_nothing() {
    type Field<T> = fn(&mut T) -> &mut f32;
    let (gun, aim, still) = (recipes::tactical_rifle(), Aim::default(), Conditions::default());
    let (mut state, nothing) = (after_a_burst(&gun), Disturbance::default());
    disturb(&gun, &mut state, 10, |_| {});
    let before = state;
    let bad_values = |max: f32, may_be_negative| {
        let below = if may_be_negative {
            (-max.next_up(), Cause::TooLarge)
        } else {
            (-1e-40, Cause::Negative)
        };
        [
            (f32::NAN, Cause::NotANumber),
            (f32::NEG_INFINITY, Cause::Infinite),
            (max.next_up(), Cause::TooLarge),
            below,
        ]
    };
    let pi = std::f32::consts::PI;

    let conditions: [(_, Field<Conditions>, _, _); 6] = [
        ("multiplier", |c| &mut c.multiplier, 1000.0, false),
        ("flat", |c| &mut c.flat, pi, true),
        ("recoil", |c| &mut c.recoil, 1000.0, false),
        ("recovery", |c| &mut c.recovery, 1000.0, false),
        ("recoil_recovery", |c| &mut c.recoil_recovery, 1000.0, false),
        ("terms", |c| &mut c.terms[3], 1000.0, true),
    ];
    for (name, field, max, may_be_negative) in conditions {
        for good in [max, -0.0] {
            assert!(gun.read_with(&state, 10, &under(|c| *field(c) = good)).is_ok());
        }
        for (value, cause) in bad_values(max, may_be_negative) {
            let bad = under(|c| *field(c) = value);
            assert_refused(gun.read_with(&state, 10, &bad), name, cause);
            assert_refused(gun.fire_with(&mut state, &aim, 10, &bad, key(0)), name, cause);
            assert_refused(gun.disturb(&mut state, 10, &bad, &nothing), name, cause);
        }
    }
    let disturbances: [(_, Field<Disturbance>, _, _); 3] = [
        ("heat", |d| &mut d.heat, 1.0, true),
        ("min_heat", |d| &mut d.min_heat, 1.0, false),
        ("kick", |d| &mut d.kick.y, pi, true),
    ];
    for (name, field, max, may_be_negative) in disturbances {
        for (value, cause) in bad_values(max, may_be_negative) {
            let mut bad = nothing;
            *field(&mut bad) = value;
            assert_refused(gun.disturb(&mut state, 10, &still, &bad), name, cause);
        }
    }
    assert_refused(
        gun.disturb(&mut state, 9, &still, &nothing),
        "time_us",
        Cause::TimeRunsBackward,
    );
    assert_refused(gun.fire(&mut state, &aim, 9, 1.0, key(0)), "time_us", Cause::TimeRunsBackward);
    assert_eq!(state, before);
}
