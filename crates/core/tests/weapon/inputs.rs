//! Inputs and events, and what a state keeps of them.

use super::support::{MS, assert_near, assert_refused, file, fire, key, with_inputs};
use scattershot::weapon::{MAX_MODIFIERS, State, Weapon};
use scattershot::{Aim, Cause, MAX_SAVED_BYTES};

fn carbine() -> Weapon {
    file(
        r#""rate": "600 rpm", "spread": "80% within 1 deg", "kicks": [["0.3 deg", "1 deg"]],
        "bloom": { "max_scale": 3, "heat_per_shot": "20%", "cool_half_life": "250 ms" },
        "recoil": { "recover_half_life": "300 ms", "flip_chance": 0.2 },
        "modifiers": {
            "sights": { "blend": "200 ms", "times": { "spread": 0.25 }, "set": { "recoil.limit_y": "2 deg" } },
            "speed": { "input": [[1.5, 0], [6, 1]], "blend": "50 ms", "plus": { "spread": "2 deg" } },
            "winded": { "times": { "bloom.cool_half_life": 4, "recoil.recover_half_life": 2 } }
        },
        "events": { "land": { "heat": "14%", "kick": [0, "-1 deg"] }, "draw": { "min_heat": 0.5 } }"#,
    )
}

fn after_a_burst(weapon: &Weapon) -> State {
    let mut state = State::default();
    (0..4).for_each(|shot| _ = fire(weapon, &mut state, shot as i64 * 100 * MS, shot));
    state
}

#[test]
fn a_blend_moves_at_a_steady_pace_and_can_turn_back() {
    let (weapon, mut state) = (carbine(), State::default());
    let weight = |state: &State, ms| weapon.weight(state, ms * MS, "sights").unwrap();
    weapon.set_input(&mut state, 1000 * MS, "sights", 1.0).unwrap();
    assert_eq!(
        [900, 1000, 1050, 1200, 9000].map(|ms| weight(&state, ms)),
        [0.0, 0.0, 0.25, 1.0, 1.0]
    );

    // Neither a shot nor another input disturbs it.
    fire(&weapon, &mut state, 1020 * MS, 0);
    weapon.set_input(&mut state, 1070 * MS, "winded", 1.0).unwrap();
    weapon.set_input(&mut state, 1150 * MS, "sights", 0.25).unwrap();
    assert_eq!([1150, 1200, 1250, 1300].map(|ms| weight(&state, ms)), [0.75, 0.5, 0.25, 0.25]);
}

#[test]
fn an_input_that_changes_no_rate_changes_no_bit_of_heat_or_recoil() {
    let weapon = carbine();
    let (left_alone, mut busy) = (after_a_burst(&weapon), after_a_burst(&weapon));
    for tick in 0..500 {
        let time_us = 300 * MS + tick * 1777;
        weapon.set_input(&mut busy, time_us, "speed", (tick % 13) as f32 * 0.5).unwrap();
        weapon.set_input(&mut busy, time_us, "sights", (tick / 50 % 2) as f32).unwrap();
        let [a, b] = [left_alone, busy].map(|it| weapon.read(&it, time_us + 99, 1.0).unwrap());
        assert_eq!((a.heat, a.recoil), (b.heat, b.recoil));
    }
    assert_eq!(busy.last_shot_us(), Some(300 * MS));

    let before = busy;
    weapon.set_input(&mut busy, 5000 * MS, "winded", 0.0).unwrap();
    assert_eq!(busy, before);
}

#[test]
fn a_new_rate_acts_only_from_its_own_moment() {
    let weapon = carbine();
    let mut state = after_a_burst(&weapon);
    let before = weapon.read(&state, 700 * MS, 1.0).unwrap();
    weapon.set_input(&mut state, 700 * MS, "winded", 1.0).unwrap();
    let [then, later] = [700, 1300].map(|ms| weapon.read(&state, ms * MS, 1.0).unwrap());
    assert_eq!((then.heat, then.recoil), (before.heat, before.recoil));
    let expected = [before.heat * 0.5_f32.powf(0.6), before.recoil.y * 0.5];
    assert_near([later.heat.into(), later.recoil.y.into()], expected);
}

#[test]
fn a_limit_that_changes_while_a_kick_rises_makes_no_jump() {
    let weapon: Weapon = file(
        r#""kicks": [[0, "8 deg"]], "recoil": { "rise_half_life": "100 ms", "recover_delay": "9 s" },
        "modifiers": { "sights": { "set": { "recoil.limit_y": "3 deg" } } }"#,
    );
    let mut state = State::default();
    let degrees = |state: &State, ms| {
        f64::from(weapon.read(state, ms * MS, 1.0).unwrap().recoil.y).to_degrees() / 100.0
    };
    fire(&weapon, &mut state, 0, 0);
    weapon.set_input(&mut state, 100 * MS, "sights", 1.0).unwrap();
    assert_near([100, 200].map(|ms| degrees(&state, ms)), [0.04, 0.04]);
    weapon.set_input(&mut state, 200 * MS, "sights", 0.0).unwrap();
    assert_near([200, 300].map(|ms| degrees(&state, ms)), [0.04, 0.05]);
}

#[test]
fn an_input_after_hours_of_rest_is_on_time() {
    let (weapon, hours_us) = (carbine(), 3 * 3_600_000 * MS);
    let mut state = after_a_burst(&weapon);
    weapon.set_input(&mut state, hours_us, "sights", 1.0).unwrap();
    assert_eq!((state.last_change_us(), state.last_shot_us()), (Some(hours_us), Some(300 * MS)));
    state.change_clock(hours_us, -5).unwrap();
    assert_eq!(weapon.weight(&state, 100 * MS - 5, "sights"), Ok(0.5));
}

#[test]
fn events_add_heat_and_kicks() {
    let (weapon, mut state) = (carbine(), State::default());
    assert!(weapon.events().eq([c"draw", c"land"]));
    for name in ["land", "draw", "land"] {
        weapon.event(&mut state, 0, name).unwrap();
    }
    let reading = weapon.read(&state, 0, 1.0).unwrap();
    assert_near([reading.heat.into(), reading.recoil.y.into()], [0.64, -2_f32.to_radians()]);
}

#[test]
fn a_refused_call_changes_nothing() {
    let weapon = carbine();
    let mut state = after_a_burst(&weapon);
    weapon.set_input(&mut state, 400 * MS, "sights", 1.0).unwrap();
    let (before, now) = (state, 400 * MS);
    for (time_us, name, value, argument, cause) in [
        (now, "Sights", 1.0, "name", Cause::UnknownName),
        (now, "land", 1.0, "name", Cause::UnknownName),
        (now - 1, "sights", 0.0, "time_us", Cause::TimeRunsBackward),
        (now, "sights", 1.5, "value", Cause::TooLarge),
        (now, "sights", -0.5, "value", Cause::Negative),
        (now, "speed", 2e9, "value", Cause::TooLarge),
        (now, "speed", f32::NAN, "value", Cause::NotANumber),
    ] {
        assert_refused(weapon.set_input(&mut state, time_us, name, value), argument, cause);
    }
    assert_refused(weapon.event(&mut state, now, "sights"), "name", Cause::UnknownName);
    assert_refused(weapon.event(&mut state, now - 1, "land"), "time_us", Cause::TimeRunsBackward);
    let early = weapon.fire(&mut state, &Aim::default(), now - 1, 1.0, key(0));
    assert_refused(early, "time_us", Cause::TimeRunsBackward);
    assert_eq!(state, before);
}

#[test]
fn every_modifier_can_blend_at_once() {
    let names: Vec<_> =
        (0..MAX_MODIFIERS).map(|index| format!("an attachment number {index}")).collect();
    let changes = r#""blend": "100 ms", "times": { "spread": 1.01, "kicks": 0.9 }, "plus": { "rate": "1 rpm" }"#;
    let all: Vec<_> = names.iter().map(|name| format!(r#""{name}": {{ {changes} }}"#)).collect();
    let weapon: Weapon =
        file(&format!(r#""spread": "80% within 1 deg", "modifiers": {{ {} }}"#, all.join(",")));
    let mut state =
        with_inputs(&weapon, &names.iter().map(|name| (name.as_str(), 1.0)).collect::<Vec<_>>());
    let size = |state: &State, ms| weapon.read(state, ms * MS, 1.0).unwrap().spread.scale().x;
    let growth = [50, 100].map(|ms| f64::from(size(&state, ms) / size(&state, 0)) / 10.0);
    assert_near(growth, [1.005_f32.powi(32) / 10.0, 1.01_f32.powi(32) / 10.0]);

    // The state is full, so a part-way input has no room for its blend until one has finished.
    assert_refused(
        weapon.set_input(&mut state, 50 * MS, &names[0], 0.25),
        "state",
        Cause::TooLarge,
    );
    weapon.set_input(&mut state, 50 * MS, &names[1], 0.0).unwrap();
    weapon.set_input(&mut state, 100 * MS, &names[0], 0.25).unwrap();
}

#[test]
fn inputs_outlast_a_reload_that_adds_and_removes_modifiers() {
    let declaring = |names: &str| -> Weapon {
        let all: Vec<_> = names.split(' ').map(|name| format!(r#""{name}": {{}}"#)).collect();
        file(&format!(r#""modifiers": {{ {} }}"#, all.join(",")))
    };
    let state = with_inputs(
        &declaring("crouch grip sights"),
        &[("crouch", 1.0), ("grip", 0.5), ("sights", 0.25)],
    );
    let reloaded = declaring("air sights bipod crouch prone lean");
    let weights = ["air", "bipod", "crouch", "lean", "prone", "sights"]
        .map(|it| reloaded.weight(&state, 0, it));
    assert_eq!(weights.map(Result::unwrap), [0.0, 0.0, 1.0, 0.0, 0.0, 0.25]);
}

#[test]
fn a_saved_state_keeps_its_inputs_and_its_blends() {
    let weapon = carbine();
    let mut state = after_a_burst(&weapon);
    weapon.set_input(&mut state, 310 * MS, "sights", 1.0).unwrap();
    weapon.set_input(&mut state, 320 * MS, "speed", 3.25).unwrap();
    let mut bytes = [0; MAX_SAVED_BYTES];
    assert_eq!(state.save(&mut bytes), Ok(272));
    assert_eq!(State::load(&bytes), Ok(state));
    assert_refused(state.save(&mut [0; 271]), "bytes", Cause::TooShort);
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes;
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(State::load(&damaged).is_err());
    }
}
