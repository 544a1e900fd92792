//! The rate of fire.

use super::support::{MS, assert_refused, file, fire, with_inputs};
use scattershot::weapon::{State, Weapon};
use scattershot::{Cause, Spread};

fn gun(rate: &str) -> Weapon {
    file(&format!(
        r#""rate": "{rate}", "spread": "80% within 1 deg", "kicks": [[0, "10 mrad"]],
        "bloom": {{ "max_scale": 3, "heat_per_shot": "2%" }},
        "modifiers": {{ "frenzy": {{ "times": {{ "rate": 2 }} }}, "speed": {{ "input": [[0, 0], [9, 1]] }} }}"#
    ))
}

#[test]
fn a_rate_has_many_spellings() {
    for rate in ["600 RPM", "10 /s", "10 per second", "10 Hz", "100 ms", "600 rounds per minute"] {
        assert_eq!(gun(rate), gun("600 rpm"), "{rate}");
    }
}

#[test]
fn the_next_shot_is_due_an_interval_after_the_last() {
    let weapon = gun("95.5 ms");
    let mut state = State::default();
    assert_eq!(weapon.next_shot_us(&state, i64::MIN), Ok(i64::MIN));
    fire(&weapon, &mut state, 1000, 0);
    assert_eq!(
        [0, 96_500, 99_000].map(|from| weapon.next_shot_us(&state, from).unwrap()),
        [96_500, 96_500, 99_000]
    );
    weapon.set_input(&mut state, 2000, "frenzy", 1.0).unwrap();
    assert_eq!(weapon.next_shot_us(&state, 2000), Ok(48_750));
    fire(&weapon, &mut state, i64::MAX - 1, 0);
    assert_eq!(weapon.next_shot_us(&state, i64::MAX - 1), Ok(i64::MAX));
    assert_refused(
        file::<Spread>(r#""name": "Knife""#).next_shot_us(&state, i64::MAX),
        "rate",
        Cause::NoRate,
    );
}

#[test]
fn shots_that_are_fired_when_due_are_the_same_at_any_tick_rate() {
    let weapon = gun("900 rpm");
    let spray = |tick_us: i64| {
        let (mut state, mut shots) = (with_inputs(&weapon, &[]), Vec::new());
        for now in (0..2000 * MS).step_by(tick_us as usize) {
            weapon.set_input(&mut state, now, "speed", (now % 7) as f32).unwrap();
            while let Ok(due) = weapon.next_shot_us(&state, now)
                && due < now + tick_us
            {
                shots.push((due, fire(&weapon, &mut state, due, shots.len() as u64)));
            }
        }
        shots[..30].to_vec()
    };
    assert_eq!(spray(16_667)[29].0, 29 * 66_667);
    assert!([6944, 33_333, 100_000].into_iter().all(|tick_us| spray(tick_us) == spray(16_667)));
}

/// A game that fires on the first tick that is due is up to a tick late with each shot.
#[test]
fn the_defaults_do_not_depend_on_the_tick() {
    let thirtieth = |weapon: &Weapon, tick_us: i64| {
        let (mut state, mut now) = (State::default(), 0);
        for shot in 0..29 {
            fire(weapon, &mut state, now, shot);
            now = (weapon.next_shot_us(&state, now).unwrap() as u64)
                .next_multiple_of(tick_us as u64) as i64;
        }
        let reading = weapon.read(&state, now, 1.0).unwrap();
        (reading.recoil, reading.heat)
    };
    let depends = |weapon: Weapon| {
        [6944, 33_333].iter().any(|&it| thirtieth(&weapon, it) != thirtieth(&weapon, 16_667))
    };
    for rpm in [40, 90, 133, 134, 200, 300, 400, 600, 1200] {
        assert!(!depends(gun(&format!("{rpm} rpm"))), "{rpm}");
        assert_eq!(
            gun("600 rpm").edited([("rate", rpm.to_string())]).unwrap(),
            gun(&format!("{rpm} rpm"))
        );
    }
    assert!(depends(gun("400 rpm").edited([("recoil.recover_delay", "150 ms")]).unwrap()));
}
