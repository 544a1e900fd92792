//! Only differences between shot times matter.

use scattershot::weapon::{Reading, State, Weapon};
use scattershot::{Aim, Cause, Direction3, Keyed};

use super::support::*;

/// A burst, two shots at one time, a part recovery and a full one.
const SHOT_TIMES: [i64; 8] = [0, 90_001, 180_002, 180_002, 400_000, 777_777, 3_000_000, 3_100_000];

/// Plays the shots from `start`, reading the weapon every `frame_us` between them.
fn play(start: i64, frame_us: usize) -> (Vec<Direction3>, Reading, State) {
    let (weapon, mut state) = (Weapon::new(&busy()).unwrap(), State::default());
    let (mut pellets, mut last) = (Vec::new(), start);
    for (number, time_us) in (0..).zip(SHOT_TIMES.map(|time| start + time)) {
        for frame in (last..time_us).step_by(frame_us) {
            assert!(weapon.read(&state, frame, 1.0).unwrap().heat <= 1.0);
        }
        pellets.extend(fire(&weapon, &mut state, time_us, number));
        last = time_us;
    }
    (pellets, weapon.read(&state, last + 250 * MS, 1.0).unwrap(), state)
}

#[test]
fn the_frame_rate_changes_nothing() {
    let [slow, usual, fast] = [20, 60, 240].map(|hertz| play(0, 1_000_000 / hertz));
    assert!(slow == usual && usual == fast);
}

#[test]
fn an_old_match_behaves_like_a_new_one() {
    let (pellets, reading, _) = play(0, 50_000);
    assert!(reading.heat > 0.0 && reading.recoil.length() > 0.0);
    let month = 31 * 24 * 3600 * 1000 * MS;
    for start in [month, (1 << 32) - 100_000, -200_000, i64::MIN, i64::MAX - 4000 * MS] {
        let old = play(start, 50_000);
        assert!(old.0 == pellets && old.1 == reading, "from {start}");
    }
}

#[test]
fn a_new_state_and_one_left_for_ages_are_both_rested() {
    let (weapon, mut state) = (Weapon::new(&busy()).unwrap(), State::default());
    let rested = weapon.read(&state, 0, 1.0).unwrap();
    for time_us in [i64::MIN, -1, 1, i64::MAX] {
        assert_eq!(weapon.read(&state, time_us, 1.0), Ok(rested));
    }
    assert_eq!(state.last_shot_us(), None);
    fire(&weapon, &mut state, i64::MIN, 0);
    assert_eq!(state.last_shot_us(), Some(i64::MIN));
    for time_us in [i64::MIN + (1 << 32), 0, i64::MAX] {
        assert_eq!(weapon.read(&state, time_us, 1.0), Ok(rested));
    }
}

#[test]
fn a_reading_may_lag_the_last_shot_by_a_second_and_no_more() {
    let (weapon, mut state) = (Weapon::new(&busy()).unwrap(), State::default());
    fire(&weapon, &mut state, 5000 * MS, 0);
    let just_after = weapon.read(&state, 5000 * MS, 1.0).unwrap();
    assert_eq!(just_after.heat, 0.3);
    for time_us in [5000 * MS - 1, 4000 * MS] {
        assert_eq!(weapon.read(&state, time_us, 1.0), Ok(just_after));
    }
    let (aim, usual, steady, mut rng) = Default::default();
    for time_us in [4000 * MS - 1, 0, i64::MIN] {
        assert_refused(weapon.read(&state, time_us, 1.0), "time_us", Cause::TimeRunsBackward);
        let trials =
            weapon.fill_trials::<Keyed>(&state, &aim, time_us, &usual, &steady, &mut rng, &mut []);
        assert_refused(trials, "time_us", Cause::TimeRunsBackward);
    }
}

#[test]
fn a_state_that_was_saved_at_an_hour_goes_on_at_a_minute() {
    let (saved_at, loaded_at) = (3_600_000 * MS, 60_000 * MS);
    let (weapon, mut original) = (Weapon::new(&busy()).unwrap(), State::default());
    fire(&weapon, &mut original, saved_at - 200 * MS, 0);
    let mut bytes = [0; scattershot::MAX_SAVED_BYTES];
    original.save(&mut bytes).unwrap();

    let mut loaded = State::load(&bytes).unwrap();
    assert!(weapon.read(&loaded, loaded_at, 1.0).unwrap_err().to_string().contains("change_clock"));
    loaded.change_clock(saved_at, loaded_at).unwrap();
    assert_eq!(loaded.last_shot_us(), Some(loaded_at - 200 * MS));
    for (number, time) in (1..).zip(SHOT_TIMES) {
        let (old, new) = (saved_at + time, loaded_at + time);
        assert_eq!(weapon.read(&loaded, new, 1.0), weapon.read(&original, old, 1.0));
        assert_eq!(
            fire(&weapon, &mut loaded, new, number),
            fire(&weapon, &mut original, old, number)
        );
    }
}

#[test]
fn a_change_of_clock_leaves_a_rested_state_alone_and_so_does_a_refused_one() {
    let (weapon, mut state) = (Weapon::new(&busy()).unwrap(), State::default());
    state.change_clock(i64::MIN, i64::MAX).unwrap();
    assert_eq!(state, State::default());
    fire(&weapon, &mut state, 5000 * MS, 0);
    let before = state;
    for (old, new, argument, cause) in [
        // The two times, the wrong way round.
        (0, 5000 * MS, "old_time_us", Cause::TimeRunsBackward),
        (5000 * MS + 1, i64::MIN, "new_time_us", Cause::TooSmall),
        (5000 * MS - 1, i64::MAX, "new_time_us", Cause::TooLarge),
    ] {
        assert_refused(state.change_clock(old, new), argument, cause);
        assert_eq!(state, before);
    }
}

#[test]
fn a_refused_shot_changes_nothing() {
    let (weapon, mut state) = (Weapon::new(&busy()).unwrap(), State::default());
    fire(&weapon, &mut state, 5000, 0);
    let before = state;
    for (time_us, multiplier, argument, cause) in [
        (4999, 1.0, "time_us", Cause::TimeRunsBackward),
        (i64::MIN, 1.0, "time_us", Cause::TimeRunsBackward),
        (6000, f32::NAN, "multiplier", Cause::NotANumber),
        (6000, f32::INFINITY, "multiplier", Cause::Infinite),
        (6000, -1.0, "multiplier", Cause::Negative),
        (6000, 1000.1, "multiplier", Cause::TooLarge),
    ] {
        let shot = weapon.fire(&mut state, &Aim::default(), time_us, multiplier, key(1));
        assert_refused(shot, argument, cause);
        assert_eq!(state, before);
    }
}

#[test]
fn rollback_is_a_copy() {
    const { assert!(size_of::<State>() <= 256) };
    let (weapon, mut state) = (Weapon::new(&busy()).unwrap(), State::default());
    fire(&weapon, &mut state, 0, 0);
    let (mut server, snapshot) = (state, state);

    fire(&weapon, &mut state, 100 * MS, 1);
    let truth = fire(&weapon, &mut server, 200 * MS, 2);
    assert_ne!(fire(&weapon, &mut state, 200 * MS, 2), truth);

    state = snapshot;
    assert_eq!(fire(&weapon, &mut state, 200 * MS, 2), truth);
    assert_eq!(state, server);
}
