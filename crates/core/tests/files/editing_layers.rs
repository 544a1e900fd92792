//! Changing the text of a version 2 file: modifiers, events, children and attachments.

use super::editing::{Changes, edit, get};
use scattershot::weapon::{Weapon, WeaponFile};
use scattershot::{Cause, Fan};

const FILE: &str = r#"{
  "version": 2,
  "spread": "80% within 1 deg",
  "kicks": [["0.1 deg", "1 deg"]],
  "modifiers": {
    "crouch": { "times": { "recoil.limit_y": 0.5 } },
    "set": { "by_shots": [[0, 1]], "plus": { "bloom.cool": "5 ms", "kicks": [0, "1 deg"] } },
    "xray": { "set": { "spread": { "gaussian": { "sigma": "2 deg" } } } }
  },
  "events": { "land": { "heat": "14%" } },
  "game": { "sound": "ak47", "drops": [1] }
}"#;

#[track_caller]
fn check(change: (&str, &str), before: &str, after: &str) {
    assert!(FILE.contains(before), "{before}");
    assert_eq!(edit(FILE, &[change]).unwrap(), FILE.replacen(before, after, 1));
}

#[track_caller]
fn assert_refused(text: &str, changes: Changes, words: &str) {
    let message = edit(text, changes).unwrap_err().to_string();
    assert!(message.contains(words), "{changes:?} gives {message}");
}

#[test]
fn the_text_and_the_weapon_take_the_same_names() {
    for (change @ (name, value), before, after) in [
        (("modifiers.crouch.times.recoil.limit_y", "0.25"), "0.5", "0.25"),
        (("modifiers.crouch.times.kicks.x", "2"), "0.5", r#"0.5, "kicks.x": 2"#),
        (("modifiers.crouch.unless", "xray"), "0.5 }", r#"0.5 }, "unless": "xray""#),
        (("modifiers.set.plus.bloom.cool_us", "-6 ms"), "5 ms", "-6 ms"),
        (("modifiers.set.plus.bloom.cool_us", "7"), r#"cool": "5 ms""#, r#"cool_us": 7"#),
        (("modifiers.set.stacks", "[[0, 9]]"), r#"by_shots": [[0, 1"#, r#"stacks": [[0, 9"#),
        (("events.land.heat", "+20%"), "14%", "+20%"),
        (
            ("plus.kicks.y", "+1 deg"),
            "[1] }",
            "[1] },\n  \"plus\": {\n    \"kicks.y\": \"+1 deg\"\n  }",
        ),
        // A game may still give the input, and report the event.
        (
            ("modifiers.crouch.times.recoil.limit_y", "null"),
            r#"{ "times": { "recoil.limit_y": 0.5 } }"#,
            "{}",
        ),
        (("events.land.heat", "null"), r#"{ "heat": "14%" }"#, "{}"),
        (("modifiers.crouch.plus.rate", ""), "", ""),
    ] {
        check(change, before, after);
        let by_name = <Weapon>::from_json(FILE).unwrap().edited([change]).unwrap();
        assert_eq!(
            Weapon::from_json(edit(FILE, &[change]).unwrap()).unwrap(),
            by_name,
            "{name} = {value}"
        );
    }
}

#[test]
fn a_text_also_has_parts_of_values_and_the_games_own_data() {
    check(("modifiers.xray.set.spread.gaussian.sigma", "3 deg"), "2 deg", "3 deg");
    check(("modifiers.set.plus.kicks[0]", "+2 mrad"), "[0, \"1 deg\"]", r#"["+2 mrad", "1 deg"]"#);
    check(("game.sound", "5"), "\"ak47\"", "5");
    check(("game.sound", "x-ray"), "ak47", "x-ray");
    check(("game.drops[0]", "null"), "[1]", "[]");
    check(("game.ammo.size", "30"), "[1]", r#"[1], "ammo": { "size": 30 }"#);
    check(("game.damage", ""), "", "");
    check(("events.land", "null"), "\n  \"events\": { \"land\": { \"heat\": \"14%\" } },", "");
    for (name, value) in [
        ("modifiers.crouch.times.recoil.limit_y", "0.5"),
        ("modifiers.set.plus.bloom.cool_us", "\"5 ms\""),
        ("modifiers.set.stacks", "[[0, 1]]"),
        ("game.drops[0]", "1"),
        ("modifiers.air.times.spread", ""),
        ("times.kicks.x", ""),
        ("game.damage", ""),
    ] {
        assert_eq!(get(FILE, name).unwrap(), value, "{name}");
    }
}

#[test]
fn a_bad_change_is_explained() {
    for name in ["modifiers.crouch.time", "times.sprad", "events.land.times.spread"] {
        assert_eq!(get(FILE, name).unwrap_err().cause(), Cause::UnknownName);
        for value in ["", "null", "1"] {
            let by_name = <Weapon>::from_json(FILE).unwrap().edited([(name, value)]);
            let causes = [edit(FILE, &[(name, value)]).unwrap_err(), by_name.unwrap_err()];
            assert_eq!(causes.map(|it| it.cause()), [Cause::UnknownName; 2], "{name} = {value}");
        }
    }
    for name in ["set.bloom.heat_per_shot", "modifiers.crouch.set.bloom.heat_per_shot"] {
        assert_refused(FILE, &[(name, "+10%")], "no sign or operator");
        assert!(<Weapon>::from_json(FILE).unwrap().edited([(name, "+10%")]).is_err());
    }
    assert_refused(FILE, &[("times.bloom.cool", "2"), ("times.bloom.cool_us", "2")], "twice");
    assert_refused(FILE, &[("modifiers.set.plus.kicks.x", "1 deg")], "or else `.x` and `.y`");
    assert_refused(FILE, &[("modifiers.crouch.when", "air")], "the name of another modifier");
    assert_refused(FILE, &[("bloom.max_scale", "2"), ("events", "null")], "gives no bloom");
    assert_refused(FILE, &[(&format!("game.{}", "a".repeat(129)), "1")], "not the name of a value");
}

#[test]
fn a_version_1_text_takes_a_new_key_only_with_the_new_version() {
    for change in [("rate", "600 rpm"), ("modifiers.a.times.spread", "2"), ("extends", "a.json")] {
        for text in ["{}", r#"{ "version": 1 }"#] {
            assert_refused(text, &[change], r#"needs "version": 2"#);
            assert!(edit(text, &[change, ("version", "2")]).is_ok());
        }
    }
}

#[test]
fn a_child_or_an_attachment_is_checked_as_far_as_it_can_be() {
    let child = r#"{ "version": 2, "extends": "rifles.json" }"#;
    let attachment = r#"{ "version": 2, "modifiers": { "a": { "when": "sights" } } }"#;
    for text in [child, attachment] {
        for change in [
            ("modifiers.grip.unless", "air"),
            ("bloom.floor", "1 deg"),
            ("bloom.min_scale", "2"),
            ("pellets.count", "8"),
            ("extends", "..\\xm8.json"),
        ] {
            assert!(edit(text, &[change]).is_ok(), "{change:?}");
        }
        assert_refused(text, &[("times.spread", "-1")], "`times.spread` is -1");
        assert_refused(text, &[("recoil.limit", "2")], "must be an angle");
        assert_refused(text, &[("bloom.scale_curve", "[[1, 1], [0, 1]]")], "`bloom.scale_curve[1]");
        assert_refused(
            text,
            &[("bloom.cool", "1 s"), ("bloom.cool_half_life", "1 s")],
            "the place of",
        );
        assert_refused(text, &[("extends", "/rifles.json")], "from this file's folder");
    }
    assert_refused(
        child,
        &[("extends", "null"), ("bloom.floor", "1 deg")],
        "`bloom.max_size` is needed",
    );
    let in_2d = WeaponFile::<Fan>::new(child).unwrap();
    assert!(in_2d.edited([("kicks", r#"["1 deg"]"#)], &mut [0; 99]).is_ok());
}

#[test]
fn what_a_file_makes_of_its_pellets_is_not_stated_again() {
    let text =
        r#"{ "version": 2, "pellet_spread": "80% within 1 deg", "plus": { "pellets.count": 7 } }"#;
    for change in [("rate", "60 rpm"), ("pellets.pattern", "even")] {
        assert_eq!(<Weapon>::from_json(edit(text, &[change]).unwrap()).unwrap().pellet_count(), 8);
    }
}

#[test]
fn a_weapon_gives_its_modifiers_and_events_by_name() {
    let weapon = <Weapon>::from_json(FILE).unwrap();
    for (name, value) in [
        ("modifiers.crouch", r#"{ "times": { "recoil.limit_y": 0.5 } }"#),
        ("modifiers.set.plus.bloom.cool_us", "\"5 ms\""),
        ("modifiers.set.plus.kicks", r#"["0 deg", "1 deg"]"#),
        ("modifiers.set.plus.kicks.y", r#""1 deg""#),
        ("modifiers.set.stacks", "[[0, 1]]"),
        ("modifiers.set.blend", ""),
        ("modifiers.crouch.times.spread", ""),
        ("events", r#"{ "land": { "heat": 0.14 } }"#),
    ] {
        assert_eq!(weapon.get(name).unwrap().to_string(), value, "{name}");
    }
    for name in ["modifiers.air", "modifiers.crouch.time", "events.crouch", "times.spread", "game"]
    {
        assert_eq!(weapon.get(name).err().map(|it| it.cause()), Some(Cause::UnknownName), "{name}");
    }
}
