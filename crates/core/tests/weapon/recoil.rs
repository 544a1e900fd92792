//! Kicks, their noise and their recovery.

use scattershot::weapon::{MAX_KICKS, Settings, State, Weapon};
use scattershot::{Aim, Angle, Direction3, Fan, Handedness, Vector2};

use super::support::*;
use crate::support::statistics::{kolmogorov_smirnov, rayleigh_cdf};

fn kicking<'a>(kicks: &'a [Vector2], tune: impl FnOnce(&mut Settings<'a>)) -> Weapon {
    build(|settings| {
        settings.kicks = kicks;
        (settings.recoil.recover_delay_us, settings.recoil.recover_us) = (100_000, 400_000);
        tune(settings);
    })
}

fn recoil(weapon: &Weapon, state: &State, time_us: i64) -> Vector2 {
    weapon.read(state, time_us, 1.0).unwrap().recoil
}

/// Which of `count` kicks, numbered from 1, the shot at each time takes. 0 is none.
fn kicks_at(count: usize, repeat_last: u32, times: impl IntoIterator<Item = i64>) -> Vec<usize> {
    let kicks: Vec<_> = (1..=count).map(|n| Vector2::new(n as f32 / 1048576.0, 0.0)).collect();
    let weapon = kicking(&kicks, |settings| settings.recoil.repeat_last = repeat_last);
    let mut state = State::default();
    let kick_at = |time_us| {
        let before = recoil(&weapon, &state, time_us);
        fire(&weapon, &mut state, time_us, 0);
        ((recoil(&weapon, &state, time_us) - before).x * 1048576.0).round() as usize
    };
    times.into_iter().map(kick_at).collect()
}

#[test]
fn each_shot_goes_where_the_kicks_before_it_add_up_to() {
    let (rifle, mut state, mut sum) = (kicking(&KICKS, |_| {}), State::default(), Vector2::ZERO);
    for (number, kick) in (0..).zip(KICKS) {
        let time_us = number * 100 * MS;
        assert_near(offset(fire(&rifle, &mut state, time_us, number as u64)[0]), sum.to_array());
        sum += kick;
        assert_eq!(recoil(&rifle, &state, time_us), sum);
    }
}

#[test]
fn a_kick_to_the_right_goes_right_in_every_engine() {
    use Direction3 as D;
    // Each engine's own forward, up and right.
    for (engine, handedness, forward, up, right) in [
        ("Unreal", Handedness::Left, D::X, D::Z, D::Y),
        ("Unity", Handedness::Left, D::Z, D::Y, D::X),
        ("Godot", Handedness::Right, D::NEG_Z, D::Y, D::X),
        ("Bevy", Handedness::Right, D::NEG_Z, D::Y, D::X),
    ] {
        let kick = Vector2::new(0.1, 0.05);
        let rifle = kicking(&[kick], |_| {});
        let built = Aim::along(forward, up.into(), handedness).unwrap();
        let from_axes = Aim::from_axes(forward.into(), right.into(), up.into()).unwrap();
        for aim in [built, from_axes, Aim::unpack(built.pack())] {
            let mut state = State::default();
            fire(&rifle, &mut state, 0, 0);
            let shot = rifle.fire(&mut state, &aim, 0, 1.0, key(1)).unwrap();
            let bullet = rifle.pellet(&shot, 0).unwrap();
            let crossing = [right, up].map(|axis| bullet.dot(axis) / bullet.dot(forward));
            assert!((Vector2::from(crossing) - kick).length() < 1e-6, "{engine}: {bullet:?}");
        }
    }
}

#[test]
fn a_positive_kick_in_2d_turns_from_x_toward_y() {
    let kicks = [Angle::from_radians(0.1)];
    let pistol: Weapon<Fan> = build(|settings| settings.kicks = &kicks);
    let mut state = State::default();
    let headings = [0, 1, 2].map(|number| heading(fire(&pistol, &mut state, 0, number)[0]));
    assert_near(headings, [0.0, 0.1, 0.2]);
    assert_near([pistol.read(&state, 0, 1.0).unwrap().recoil.radians().into()], [0.3]);
}

#[test]
fn past_the_end_the_last_kicks_repeat() {
    assert_eq!(kicks_at(3, 0, [0; 7]), [1, 2, 3, 0, 0, 0, 0]);
    assert_eq!(kicks_at(3, 1, [0; 7]), [1, 2, 3, 3, 3, 3, 3]);
    assert_eq!(kicks_at(3, 2, [0; 7]), [1, 2, 3, 2, 3, 2, 3]);
    assert_eq!(kicks_at(3, u32::MAX, [0; 7]), [1, 2, 3, 1, 2, 3, 1]);
    assert_eq!(kicks_at(0, 1, [0; 2]), [0, 0]);
    assert_eq!(kicks_at(MAX_KICKS, 0, [0; 130])[126..], [127, 128, 0, 0]);
    assert_eq!(kicks_at(MAX_KICKS, 2, [0; 130])[126..], [127, 128, 127, 128]);
}

#[test]
fn the_list_starts_again_only_once_the_recovery_is_over() {
    assert_eq!(kicks_at(3, 1, [0, 500 * MS - 1, 1000 * MS - 1, 1000 * MS]), [1, 2, 1, 2]);
}

#[test]
fn recovery_is_a_straight_line_to_exactly_zero_and_never_overshoots() {
    let kick = Vector2::new(-0.3, 0.7);
    let (rifle, mut state) = (kicking(&[kick], |_| {}), State::default());
    fire(&rifle, &mut state, 0, 0);
    let at = |ms| recoil(&rifle, &state, ms * MS);
    assert_eq!([0, 100, 300, 500].map(at), [kick, kick, kick * 0.5, Vector2::ZERO]);

    let mut last = kick;
    for time_us in 0..600 * MS {
        let now = recoil(&rifle, &state, time_us);
        assert!((last.x..=0.0).contains(&now.x) && (0.0..=last.y).contains(&now.y), "{time_us}");
        assert_eq!(now == Vector2::ZERO, time_us >= 500 * MS);
        last = now;
    }
}

#[test]
fn an_endless_spray_stops_at_the_limit() {
    let rifle = kicking(&KICKS, |settings| settings.recoil.limit = 0.25);
    let mut state = State::default();
    (0..100_000).for_each(|number| _ = fire(&rifle, &mut state, number as i64, number));
    assert_eq!(recoil(&rifle, &state, 0), Vector2::new(-0.25, 0.25));
}

#[test]
fn noise_scatters_about_the_kick_and_ignores_the_multiplier() {
    let rifle = kicking(&KICKS, |settings| settings.kick_noise = round(0.004));
    let radii: Vec<f64> = (0..50_000)
        .map(|number| {
            let mut state = State::default();
            _ = rifle.fire(&mut state, &Aim::default(), 0, 3.0, key(number)).unwrap();
            (recoil(&rifle, &state, 0) - KICKS[0]).length().into()
        })
        .collect();
    let fit = |sigma: f64| kolmogorov_smirnov(radii.iter().map(|r| r / sigma), rayleigh_cdf);
    fit(0.004).assert_accepts("the noise");
    fit(0.0042).assert_rejects("5% more noise");
}
