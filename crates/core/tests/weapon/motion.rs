//! Recoil that rises, returns and rewinds at rates of its own.

use super::support::*;
use scattershot::weapon::{Recoil, State, Weapon};
use scattershot::{Angle, Fan};
use std::f64::consts::LN_2;

fn gun(kicks: &[f32], tune: impl FnOnce(&mut Recoil)) -> Weapon<Fan> {
    let kicks: Vec<_> = kicks.iter().copied().map(Angle::from_radians).collect();
    build(|settings| {
        settings.kicks = &kicks;
        tune(&mut settings.recoil);
    })
}

fn recoil(gun: &Weapon<Fan>, state: &State, time_us: i64) -> f32 {
    gun.read(state, time_us, 1.0).unwrap().recoil.radians()
}

/// What a shot at each time adds at once.
fn kicks_at(gun: &Weapon<Fan>, times_ms: impl IntoIterator<Item = i64>) -> Vec<i32> {
    let mut state = State::default();
    let kick = |time_ms| {
        let before = recoil(gun, &state, time_ms * MS);
        fire(gun, &mut state, time_ms * MS, 0);
        ((recoil(gun, &state, time_ms * MS) - before) * 1000.0).round() as i32
    };
    times_ms.into_iter().map(kick).collect()
}

#[test]
fn one_kick_follows_its_equations_whichever_rates_are_on_and_where_they_are_equal() {
    let rate =
        |half_life_us| if half_life_us == 0 { 0.0 } else { LN_2 * 1e6 / f64::from(half_life_us) };
    for rise_us in [0, 20_000, 100_000, 100_001] {
        for (return_us, speed) in [(100_000, 0.0), (100_000, 0.3), (0, 0.3), (30_000, 5.0)] {
            let gun = gun(&[0.2], |recoil| {
                (recoil.rise_half_life_us, recoil.recover_half_life_us) = (rise_us, return_us);
                (recoil.recover_speed, recoil.recover_delay_us) = (speed, 50_000);
            });
            let mut state = State::default();
            fire(&gun, &mut state, 0, 0);
            let (mut offset, mut pending) = if rise_us == 0 { (0.2, 0.0) } else { (0.0, 0.2) };
            for time_us in 0..1_000_000 {
                if time_us % 10_000 == 0 {
                    let found = recoil(&gun, &state, time_us);
                    assert!((f64::from(found) - offset).abs() < 1e-5, "{gun:?}: {found}, {offset}");
                }
                let arriving = pending * rate(rise_us) * 1e-6;
                let back = if time_us < 50_000 {
                    0.0
                } else {
                    offset * rate(return_us) + f64::from(speed)
                };
                (offset, pending) =
                    (f64::max(0.0, offset + arriving - back * 1e-6), pending - arriving);
            }
            assert_eq!(recoil(&gun, &state, 60_000 * MS), 0.0);
        }
    }
}

#[test]
fn a_rising_kick_still_fades_on_time() {
    let gun = gun(&[0.2], |recoil| recoil.rise_half_life_us = 150_000);
    let mut state = State::default();
    fire(&gun, &mut state, 0, 0);
    let found = [0, 150, 300, 450].map(|ms| recoil(&gun, &state, ms * MS).into());
    assert_near(found, [0.0, 0.1, 0.15 / 2.0, 0.0]);
}

#[test]
fn the_place_rewinds_from_past_the_end_of_the_list() {
    let list = [0.001, 0.002, 0.003, 0.004];
    let steady = gun(&list, |recoil| {
        (recoil.repeat_last, recoil.rewind_delay_us, recoil.rewind_speed) = (2, 100_000, 10.0);
    });
    // Seven shots, then 5.5 places back, 0.6 back, and all the way.
    let times = [0, 100, 200, 300, 400, 500, 600, 1250, 1410, 9000];
    assert_eq!(kicks_at(&steady, times), [1, 2, 3, 4, 3, 4, 3, 2, 2, 1]);

    let halving = gun(&list, |recoil| recoil.rewind_half_life_us = 1_000_000);
    assert_eq!(kicks_at(&halving, [0, 0, 0, 0, 0, 1000]), [1, 2, 3, 4, 4, 3]);
}

#[test]
fn a_spray_that_never_rewinds_keeps_its_loop_for_ever() {
    let gun = gun(&[0.009, 0.001, 0.002, -0.003], |recoil| {
        (recoil.repeat_last, recoil.rewind_speed) = (3, 1.0);
    });
    let kicks = kicks_at(&gun, std::iter::repeat_n(0, 70_000));
    assert!(kicks[1..].chunks(3).all(|round| round == [1, 2, -3]));
}

#[test]
fn with_no_rewinding_the_list_starts_again_when_the_fade_would_have_ended() {
    let gun = gun(&[0.001, 0.002], |recoil| recoil.recover_half_life_us = 1_000_000);
    assert_eq!(kicks_at(&gun, [0, 449, 899]), [1, 2, 1]);
}
