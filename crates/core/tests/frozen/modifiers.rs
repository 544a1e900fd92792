//! The shots of version 2 files, under inputs and events.

use scattershot::weapon::{Scatter, State, Weapon};
use scattershot::{Direction2, Fan, Spread, Vector2};

use super::digest::{Fields, assert_recorded, digest};
use super::{aim, key};

const MODIFIERS: &str = r#""rate": "640 rpm",
    "modifiers": {
        "air": { "set": { "recoil.limit": "9 deg", "spread": "3 deg" }, "times": { "recoil.recover_half_life": 3 } },
        "crouch": { "unless": "air", "times": { "spread": 0.6, "kicks": 0.5, "rate": 1.1 } },
        "sights": { "blend": "200 ms", "set": { "spread": "0.2 deg", "recoil.limit": "1 deg" }, "plus": { "pellets.count": -2 } },
        "speed": { "input": [[1.5, 0], [6, 1]], "blend": "90 ms", "plus": { "spread": "2 deg", "bloom.term": 0.7 } },
        "sprint": { "reads": "speed", "input": [[4, 0], [5, 1]], "times": { "pellet_spread": 1.3 } },
        "spray": { "when": "crouch", "stacks": [[1, 0], [9, 4]], "times": { "kick_noise": 1.2, "bloom.cool_half_life": 1.1 } }
    }"#;
const SPREADS: &str = r#""spread": { "capped": { "full_angle": "2 deg", "max_sigmas": 3 } },
    "pellet_spread": "95% within 1 deg", "pellets": { "count": 7, "pattern": "even" },
    "kick_noise": { "triangular": { "half_angle": "0.2 deg" } }"#;

/// Each is a name, and the members that differ.
const TUNINGS: [(&str, &str); 3] = [
    (
        "heat",
        r#""bloom": { "max_scale": 3, "heat_per_shot": "20%", "cool_half_life": "250 ms", "term_half_life": "0.3 s" },
        "recoil": { "limit_x": "0.7 deg", "recover_half_life": "0.2 s", "flip_chance": 0.3, "length_limit": "3 deg" },
        "events": { "land": { "heat": "14%", "min_heat": 0.3 } }"#,
    ),
    (
        "sizes",
        r#""bloom": { "max_size": "5 deg", "size_per_shot": "0.7 deg", "floor": "0.1 deg", "cool_half_life": "8 /s" },
        "recoil": { "recover_half_life": "0.2 s", "rise_half_life": "30 ms", "stays": "25%", "rewind_speed": 9 },
        "events": { "land": { "size": "1 deg" } }"#,
    ),
    (
        "recoil on the plane",
        r#""recoil_angles": false, "bloom": { "cool_half_life": "1 s" },
        "recoil": { "recover_half_life": "0.2 s", "stays": 0.5 }, "events": { "land": {} }"#,
    ),
];

fn weapon<S: Scatter>(kicks: &str, tuning: &str) -> Weapon<S> {
    Weapon::from_json(format!(r#"{{ "version": 2, {kicks}, {SPREADS}, {MODIFIERS}, {tuning} }}"#))
        .unwrap()
}

fn in_3d(tuning: &str) -> Weapon<Spread> {
    weapon(r#""kicks": [["0.3 deg", "0.8 deg"], ["0.5 deg", "1.1 deg"]]"#, tuning)
}

fn in_2d(tuning: &str) -> Weapon<Fan> {
    weapon(r#""dimensions": 2, "kicks": ["0.3 deg", "0.5 deg"]"#, tuning)
}

/// Four seconds at 50 ticks a second, with the trigger held for three ticks in four. Gives the
/// fields of each shot's time and pellets and of each tick's view.
fn play<S: Scatter<Aim: Fields, Direction: Fields>>(
    weapon: &Weapon<S>,
    mut aim: S::Aim,
) -> Vec<u32> {
    let (mut state, mut seen, mut shots) = (State::default(), Vec::new(), 0);
    for tick in 0..200 {
        let (now, is_on) = (tick * 20_000, |period: i64| (tick / period % 2) as f32);
        let speed = (tick % 37) as f32 * 0.25;
        for (name, value) in
            [("air", is_on(61)), ("crouch", is_on(29)), ("sights", is_on(13)), ("speed", speed)]
        {
            weapon.set_input(&mut state, now, name, value).unwrap();
        }
        if tick % 61 == 0 {
            weapon.event(&mut state, now, "land").unwrap();
        }
        let due = weapon.next_shot_us(&state, now).unwrap();
        if due < now + 20_000 && tick % 100 < 75 {
            let shot = weapon.fire(&mut state, &aim, due, 1.0, key(shots)).unwrap();
            seen.push(due as u32);
            seen.extend(
                (0..shot.pellet_count()).flat_map(|it| weapon.pellet(&shot, it).unwrap().fields()),
            );
            (aim, shots) = (weapon.turned(&aim, shot.aim_change()).unwrap(), shots + 1);
        }
        seen.extend(weapon.view(&aim, &weapon.read(&state, now + 19_999, 1.0).unwrap()).fields());
    }
    seen
}

/// It has a side, a count of shots, and each kind of input and blend.
pub fn state_with_inputs() -> State {
    let weapon = in_3d(TUNINGS[0].1);
    let mut state = State::default();
    for shot in 0..5 {
        _ = weapon
            .fire(&mut state, &aim(), 5_000_000 + 90_000 * shot, 1.0, key(shot as u64))
            .unwrap();
    }
    for (name, value) in [("crouch", 1.0), ("sights", 1.0), ("speed", 3.2)] {
        weapon.set_input(&mut state, 5_400_000, name, value).unwrap();
    }
    weapon.set_input(&mut state, 5_410_000, "crouch", 0.5).unwrap();
    state
}

#[test]
fn shots_under_modifiers_are_as_recorded() {
    let facing = Direction2::new(Vector2::<f32>::new(-3.0, 4.0)).unwrap();
    let lines = TUNINGS.into_iter().flat_map(|(name, tuning)| {
        [
            (format!("3D, {name}"), digest(play(&in_3d(tuning), aim()))),
            (format!("2D, {name}"), digest(play(&in_2d(tuning), facing))),
        ]
    });
    assert_recorded(&Vec::from_iter(lines), include_str!("modifiers-1.txt"));
}
