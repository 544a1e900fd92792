//! What version 2 refuses, and what version 1 still takes.

#![allow(clippy::result_large_err, reason = "a file error holds its message")]

use scattershot::weapon::{FileError, Weapon};

fn load(version: u32, members: &str) -> Result<Weapon, FileError> {
    Weapon::from_json(format!(r#"{{ "version": {version}, {members} }}"#))
}

#[track_caller]
fn assert_says(members: &str, words: &str) {
    let message = load(2, members).expect_err(members).to_string();
    assert!(message.contains(words), "{members} gives {message}");
}

#[test]
fn files_that_cannot_be_meant_load_only_in_version_1() {
    let table = r#""pellet_spread": "80% within 1 deg", "pellet_table": [[0, "1 deg"]]"#;
    for (members, words) in [
        (
            r#""kicks": [{ "angle": "10 deg", "size": 1 }]"#,
            "`kicks[0].size` is 1, but must be an angle",
        ),
        (r#""spread": { "uniform": { "radius": 2.5 } }"#, "must be an angle"),
        (r#""recoil": { "limit": 0.1 }"#, "must be an angle"),
        (r#""recoil": { "recover_speed": 30 }"#, "must be a speed with its unit"),
        (r#""recoil": { "recover_speed": 0 }"#, "the usual fade returns all"),
        (&format!(r#"{table}, "pellets": {{ "pattern": "even" }}"#), "`pellet_table` is ignored"),
        (
            r#""bloom": { "cool": "500 ms", "cool_half_life": "1 s" }"#,
            "takes the place of `bloom.cool`",
        ),
    ] {
        assert!(load(1, members).is_ok(), "{members}");
        assert_says(members, words);
    }
}

#[test]
fn a_slip_that_is_meant_can_be_allowed_and_is_written_so() {
    for (members, setting) in [
        (r#""spread": "80% within 1 deg", "pellets": { "count": 8 }"#, "pellets.count"),
        (r#""pellet_spread": "80% within 1 deg", "pellets": { "centre": true }"#, "pellets.centre"),
        (r#""bloom": { "max_scale": 3 }"#, "bloom.max_scale"),
        (r#""bloom": { "scale_curve": [[0, 1], [1, 2]] }"#, "bloom.scale_curve"),
        (r#""bloom": { "cooling_curve": [[0, 1], [1, 0]] }"#, "bloom.cooling_curve"),
        (r#""recoil": { "rewind_delay": "1 s" }"#, "recoil.rewind_delay"),
        (
            r#""recoil": { "recover": "1 s", "recover_half_life": "1 s", "rewind_speed": 1 }"#,
            "recoil.recover",
        ),
    ] {
        assert!(load(1, members).is_ok(), "{members}");
        assert_says(members, &format!("`{setting}` "));
        let allowed = load(2, &format!(r#"{members}, "allow": ["{setting}"]"#)).unwrap();
        assert_eq!(Weapon::from_json(allowed.to_json().to_string()).unwrap(), allowed);
    }
    assert_says(r#""recoil": { "limit_x": 0 }"#, "`recoil.limit_x` is 0, which turns it off");
    assert!(load(2, r#""bloom": { "max_scale": 3 }, "events": { "land": { "heat": 1 } }"#).is_ok());
}

#[test]
fn what_version_2_adds_needs_it() {
    let keys: Vec<_> = (0..9).map(|key| format!("[0.{key}, 1]")).collect();
    for members in [
        r#""rate": "600 rpm""#,
        r#""modifiers": {}"#,
        r#""game": {}"#,
        r#""recoil": { "limit_x": "1 deg" }"#,
        r#""spread": { "box": { "half_angle": "1 deg" } }"#,
        &format!(r#""bloom": {{ "heat_per_shot_curve": [{}] }}"#, keys.join(",")),
    ] {
        assert!(load(2, members).is_ok(), "{members}");
        assert!(load(1, members).unwrap_err().to_string().ends_with(r#"needs "version": 2"#));
    }
}

#[test]
fn a_bad_modifier_or_event_says_what_to_do() {
    let many: Vec<_> = (0..33).map(|index| format!(r#""m{index}": {{}}"#)).collect();
    for (modifiers, words) in [
        (r#""a": { "time": {} }"#, "`modifiers.a.time` is unknown; expected one of `set`, `times`"),
        (r#""a": { "times": { "sprad": 1 } }"#, "`modifiers.a.times.sprad` is unknown"),
        (r#""a": { "times": { "spread": "+10%" } }"#, "must be a factor"),
        (r#""a": { "times": { "spread": "1 deg" } }"#, "must be a factor"),
        (r#""a": { "times": { "kicks": 2, "kicks.x": 2 } }"#, "is given twice"),
        (r#""a": { "times": { "rate.x": 2 } }"#, "names an axis"),
        (r#""a": { "plus": { "spread": 2 } }"#, "must be an angle"),
        (r#""a": { "plus": { "kicks": "1 deg" } }"#, "[right, up]"),
        (r#""a": { "plus": { "rate": "10 ms" } }"#, "shots to add"),
        (r#""a": { "plus": { "bloom.cool": 50 } }"#, "a time with its unit"),
        (r#""a": { "set": { "pellets.centre": true } }"#, "is no number"),
        (r#""a": { "set": { "kicks": [[0, 0], [0, 0]] } }"#, "one value for all its entries"),
        (
            r#""a": { "set": { "spread": { "uniform": { "radius": "1 deg" } } } }"#,
            "cannot change the profile",
        ),
        (r#""a": { "set": { "recoil.limit_y": 0 } }"#, "cannot turn it off"),
        (r#""a": { "set": { "bloom.floor": "1 deg" } }"#, "`bloom.max_size` is needed"),
        (r#""a": { "times": { "bloom.cool": 2 } }"#, "another setting does its job"),
        (r#""a": { "blend": 200 }"#, "a time with its unit"),
        (r#""a": { "blend": "2 s", "by_shots": [[0, 1]] }"#, "`modifiers.a.blend` does nothing"),
        (r#""a": { "input": [[0, 1.5], [1, 6]] }"#, "from 1e-12 to 1"),
        (r#""a": { "input": [[2, 0], [1, 1]] }"#, "above that of the key before"),
        (r#""a": { "by_shots": [[0, 1]], "stacks": [[0, 1]] }"#, "is given twice"),
        (r#""a": { "when": "b" }"#, "the name of another modifier"),
        (r#""a": { "when": "b" }, "b": { "when": "a" }"#, "has a `when` itself"),
        (r#""a": { "reads": "b" }, "b": { "by_shots": [[0, 1]] }"#, "takes no input"),
        (r#""a": { "blend": "1 s" }, "a": {}"#, "`modifiers.a` is given twice"),
        (r#""a": { "times": {}, "times": {} }"#, "`modifiers.a.times` is given twice"),
        (r#""a.b": {}"#, "needs a name of 1 to 31 bytes"),
        (&many.join(","), "at most 32"),
    ] {
        let base = r#""spread": "80% within 1 deg", "bloom": { "cool_half_life": "1 s" }"#;
        assert_says(&format!(r#"{base}, "modifiers": {{ {modifiers} }}"#), words);
    }
    assert_says(r#""events": { "land": { "heat": 14 } }"#, "from -1 to 1");
    assert_says(r#""events": { "land": { "size": "1 deg" } }"#, "`bloom.max_size` is needed");
    assert_says(r#""rate": 600"#, "such as \"600 rpm\"");
}

#[test]
fn a_half_life_can_be_given_by_its_decay() {
    let half_life = |text: &str| {
        let weapon = load(2, &format!(r#""bloom": {{ "cool_half_life": "{text}" }}"#)).unwrap();
        weapon.get_number("bloom.cool_half_life_us").unwrap()
    };
    assert_eq!(
        ["25% left after 1 s", "10% left after 0.368 s", "8 /s"].map(half_life),
        [500_000.0, 110_779.0, 86_643.0]
    );
    assert_says(r#""bloom": { "cool_half_life": "100% left after 1 s" }"#, "a time");
}
