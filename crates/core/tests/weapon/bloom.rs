//! Heat, the multiplier and the exact first shot.

use scattershot::weapon::{Settings, State, Weapon};
use scattershot::{Aim, Direction3, Fan, Spread};

use super::support::*;

/// From 0.5 to 2.5 in four shots. Full heat holds for 100 ms, then cools in 400.
fn blooming(tune: impl FnOnce(&mut Settings)) -> Weapon {
    build(|settings| {
        settings.spread = round(0.01);
        (settings.bloom.min_scale, settings.bloom.max_scale) = (0.5, 2.5);
        settings.bloom.heat_per_shot = 0.25;
        (settings.bloom.cool_delay_us, settings.bloom.cool_us) = (100_000, 400_000);
        tune(settings);
    })
}

fn after_shots(weapon: &Weapon, count: u64) -> State {
    let mut state = State::default();
    (0..count).for_each(|number| _ = fire(weapon, &mut state, 0, number));
    state
}

fn pellets(weapon: &Weapon, mut state: State, time_us: i64, multiplier: f32) -> Vec<Direction3> {
    let shot = weapon.fire(&mut state, &Aim::default(), time_us, multiplier, key(0)).unwrap();
    all_pellets(weapon, &shot)
}

#[test]
fn heat_takes_the_spread_from_its_minimum_to_its_maximum_and_no_further() {
    let rifle = blooming(|_| {});
    for (shots, scale) in [(0, 0.5), (1, 1.0), (2, 1.5), (3, 2.0), (4, 2.5), (1000, 2.5)] {
        let reading = rifle.read(&after_shots(&rifle, shots), 0, 1.0).unwrap();
        assert_eq!(reading.heat, (shots as f32 * 0.25).min(1.0));
        assert_eq!(reading.spread, round(0.01).scaled(scale).unwrap());
    }
}

#[test]
fn heat_holds_for_the_delay_then_falls_steadily_to_exactly_zero() {
    let rifle = blooming(|_| {});
    let heat = |shots, time_us| rifle.read(&after_shots(&rifle, shots), time_us, 1.0).unwrap().heat;
    let times = [0, 100, 200, 300, 500, 9000].map(|ms| ms * MS);
    assert_eq!(times.map(|time| heat(4, time)), [1.0, 1.0, 0.75, 0.5, 0.0, 0.0]);
    assert_eq!(times.map(|time| heat(2, time)), [0.5, 0.5, 0.25, 0.0, 0.0, 0.0]);
    assert!(heat(4, 100 * MS + 1) < 1.0 && heat(4, 500 * MS - 1) > 0.0);

    let mut state = after_shots(&rifle, 4);
    fire(&rifle, &mut state, 300 * MS, 0);
    assert_eq!(rifle.read(&state, 400 * MS, 1.0).unwrap().heat, 0.75);
}

#[test]
fn with_no_cooling_time_heat_goes_when_the_delay_ends() {
    let rifle = blooming(|settings| settings.bloom.cool_us = 0);
    let heat = |time_us| rifle.read(&after_shots(&rifle, 4), time_us, 1.0).unwrap().heat;
    assert_eq!([100 * MS - 1, 100 * MS].map(heat), [1.0, 0.0]);
}

#[test]
fn a_shot_takes_bloom_times_the_multiplier_from_before_its_own_heat() {
    let with_pellets = |settings: &mut Settings, scale| {
        (settings.pellet_spread, settings.pellets.count) = (round(0.05).scaled(scale).unwrap(), 4);
    };
    for (keep_size, pellet_scale) in [(false, 3.0), (true, 1.0)] {
        let weapon = blooming(|settings| {
            with_pellets(settings, 1.0);
            settings.pellets.keep_size = keep_size;
        });
        let steady = build(|settings| {
            with_pellets(settings, pellet_scale);
            settings.spread = round(0.01).scaled(3.0).unwrap();
        });
        let state = after_shots(&weapon, 2);
        assert_eq!(pellets(&weapon, state, 0, 2.0), first_shot(&steady, 0));
        let reading = weapon.read(&state, 0, 2.0).unwrap();
        assert_eq!(reading.pellet_scale, pellet_scale);
        assert_eq!(reading.pellet_spread, round(0.05).scaled(pellet_scale).unwrap());
    }
}

#[test]
fn a_multiplier_that_fades_to_nothing_gives_the_aim() {
    let rifle = blooming(|_| {});
    for multiplier in [1e-11, 1e-30, 1e-44, 0.0, -0.0] {
        assert_eq!(pellets(&rifle, State::default(), 0, multiplier), [Aim::default().forward()]);
    }
}

#[test]
fn a_first_shot_is_exact_after_a_rest_and_under_the_multiplier_s_limit() {
    let rifle = blooming(|settings| {
        (settings.bloom.exact_after_us, settings.bloom.exact_max_multiplier) = (800_000, 1.5);
    });
    let is_exact = |rifle: &Weapon, shots, time_us, multiplier| {
        let state = after_shots(rifle, shots);
        let is_exact = pellets(rifle, state, time_us, multiplier) == [Aim::default().forward()];
        let spread = rifle.read(&state, time_us, multiplier).unwrap().spread;
        assert_eq!(spread == Spread::default(), is_exact);
        is_exact
    };
    assert!(is_exact(&rifle, 0, 0, 1.0) && is_exact(&rifle, 1, 800 * MS, 1.5));
    assert!(!is_exact(&rifle, 1, 0, 1.0) && !is_exact(&rifle, 1, 800 * MS - 1, 1.0));
    assert!(!is_exact(&rifle, 0, 0, 1.6));
    assert!(!is_exact(&blooming(|_| {}), 0, 0, 1.0));
}

#[test]
fn an_exact_shot_keeps_its_pattern() {
    let mut settings = busy();
    settings.bloom.exact_after_us = 1;
    let exact = first_shot(&Weapon::new(&settings).unwrap(), 0);
    (settings.bloom.exact_after_us, settings.spread) = (0, Spread::default());
    assert_eq!(exact, first_shot(&Weapon::new(&settings).unwrap(), 0));
    assert_ne!(exact[0], exact[1]);
}

#[test]
fn a_fan_blooms_as_far_as_the_whole_circle() {
    let pistol: Weapon<Fan> = build(|settings| {
        settings.spread = uniform_fan(0.5);
        (settings.bloom.max_scale, settings.bloom.heat_per_shot) = (2.0, 1.0);
    });
    let mut state = State::default();
    fire(&pistol, &mut state, 0, 0);
    let spread = |multiplier| pistol.read(&state, 0, multiplier).unwrap().spread;
    assert_eq!([1.0, 100.0].map(spread), [1.0, std::f32::consts::PI].map(uniform_fan));
}
