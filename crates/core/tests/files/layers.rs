//! Parents, attachments and rows.

#![allow(clippy::result_large_err, reason = "a file error holds its message")]

use scattershot::weapon::{FileError, Lineage, Weapon, WeaponFile};
use scattershot::{Cause, Fan};

const RIFLES: &str = r#"{
  "version": 2,
  "rate": "600 rpm",
  "spread": { "capped": { "half_angle": "1 deg", "max_sigmas": 3 } },
  "bloom": { "max_scale": 3, "heat_per_shot": "20%", "cool": "1 s" },
  "kicks": [["0.1 deg", "0.8 deg"]],
  "modifiers": {
    "crouch": { "times": { "spread": 0.6, "kicks": 0.5 } },
    "speed": { "input": [[1.5, 0], [6, 1]], "plus": { "spread": "2 deg" } }
  },
  "events": { "land": { "heat": "14%" } },
  "game": { "damage": 31, "sound": "crack\tloud" }
}"#;

fn text(members: &str) -> String {
    format!(r#"{{ "version": 2, {members} }}"#)
}

fn child(members: &str) -> Result<Weapon, FileError> {
    let text = text(&format!(r#""extends": "../rifles.json", {members}"#));
    Weapon::from_files(
        "guns\\army/ak.json",
        [("./guns/rifles.json", RIFLES), ("guns/army/ak.json", &text)],
    )
}

/// The parent, with one piece of its text replaced.
fn flat(old: &str, new: &str) -> Weapon {
    assert!(RIFLES.contains(old));
    Weapon::from_json(RIFLES.replace(old, new)).unwrap()
}

#[test]
fn a_child_is_its_parent_with_its_own_values_put_in() {
    for (members, old, new) in [
        (r#""game": { "damage": 1 }"#, "31", "7"),
        (r#""rate": "300 rpm""#, "600", "300"),
        (r#""set": { "rate": "300 rpm" }"#, "600", "300"),
        (r#""times": { "rate": 2 }, "plus": { "rate": "-900 rpm" }"#, "600", "300"),
        (r#""times": { "kicks.y": 2 }"#, "0.8", "1.6"),
        (r#""set": { "kicks.x": 0 }"#, r#""0.1 deg""#, "0"),
        (r#""bloom": { "cool_half_life": "1 s" }"#, "cool", "cool_half_life"),
        (r#""bloom": { "cool": null }"#, r#", "cool": "1 s""#, ""),
        (
            r#""spread": "95% within 1 deg""#,
            r#"{ "capped": { "half_angle": "1 deg", "max_sigmas": 3 } }"#,
            r#""95% within 1 deg""#,
        ),
        (r#""modifiers": { "crouch": { "times": { "spread": 0.7 } } }"#, "0.6", "0.7"),
        (
            r#""modifiers": { "crouch": { "times": { "kicks.x": 2 } } }"#,
            r#""kicks": 0.5"#,
            r#""kicks.y": 0.5, "kicks.x": 2"#,
        ),
        (r#""modifiers": { "crouch": { "times": { "kicks": null } } }"#, r#", "kicks": 0.5"#, ""),
        (r#""modifiers": { "crouch": null }"#, r#" "times": { "spread": 0.6, "kicks": 0.5 } "#, ""),
        (
            r#""modifiers": { "speed": { "input": [[0, 0], [2, 0.5], [3, 1]] } }"#,
            "[1.5, 0], [6, 1]",
            "[0, 0], [2, 0.5], [3, 1]",
        ),
        (
            r#""modifiers": { "air": { "unless": "speed" } }"#,
            r#""crouch": {"#,
            r#""air": { "unless": "speed" }, "crouch": {"#,
        ),
        (
            r#""events": { "land": { "kick": [0, "1 deg"] } }"#,
            r#""14%""#,
            r#""14%", "kick": [0, "1 deg"]"#,
        ),
    ] {
        assert_eq!(child(members).unwrap(), flat(old, new), "{members}");
    }
    assert_ne!(flat("0.6", "0.7"), flat("31", "7"));
}

#[test]
fn a_layer_adds_in_the_terms_of_the_spread() {
    let rim = |weapon: Weapon| weapon.settings().spread.radius(1.0).unwrap().atan().to_degrees();
    assert!((rim(child(r#""plus": { "spread": "1 deg" }"#).unwrap()) - 2.0).abs() < 1e-3);
    assert!((rim(child(r#""set": { "spread": "5 deg" }"#).unwrap()) - 5.0).abs() < 1e-5);
    let written: Weapon = Weapon::from_json(flat("31", "7").to_json().to_string()).unwrap();
    assert!((rim(written.edited([("plus.spread", "1 deg")]).unwrap()) - 2.0).abs() < 1e-3);
}

#[test]
fn a_version_1_parent_keeps_its_recoil_on_the_plane() {
    let old = r#"{ "version": 1, "kicks": [[0, 0.5]] }"#;
    let new = text(r#""extends": "old.json""#);
    let weapon: Weapon =
        Weapon::from_files("new.json", [("old.json", old), ("new.json", &new)]).unwrap();
    assert_eq!(weapon, Weapon::from_json(old).unwrap());
}

#[test]
fn a_child_takes_its_dimensions_and_its_game_block_from_its_parent() {
    let (parent, child) =
        (text(r#""dimensions": 2"#), text(r#""extends": "a", "game": { "mag": 30 }"#));
    assert!(Weapon::<Fan>::from_files("b", [("a", &parent), ("b", &child)]).is_ok());
    assert_eq!(
        <Weapon>::from_files("b", [("a", &parent), ("b", &child)]).unwrap_err().file(),
        Some(0)
    );

    let lineage = Lineage::new("b", [("a", RIFLES), ("b", &child)]).unwrap();
    let get = |name| lineage.get(name).map(|it| it.to_string()).map_err(|it| it.cause());
    assert_eq!(
        ["game.mag", "game.damage", "game.sound", "name"].map(|it| get(it).unwrap()),
        ["30", "31", "crack\tloud", ""]
    );
    assert_eq!(get("game.damge"), Err(Cause::UnknownName));

    let number = |name| lineage.get_number(name).map_err(|it| (it.cause(), it.file()));
    assert_eq!(["game.mag", "game.damage"].map(number), [Ok(30.0), Ok(31.0)]);
    assert_eq!(["game.damge", "name"].map(number), [Err((Cause::UnknownName, None)); 2]);
    assert_eq!(["game.sound", "rate"].map(number), [Err((Cause::Malformed, Some(0))); 2]);
}

#[test]
fn a_parent_is_found_from_the_folder_of_its_child() {
    for (name, extends, parent) in [
        ("ak.json", "rifles.json", "rifles.json"),
        ("/data/guns/ak.json", "../base/./all.json", "/data/base/all.json"),
        ("C:\\game\\ak.json", "shared\\\\rifles.json", "C:/game/shared/rifles.json"),
        ("../guns/ak.json", "../../x.json", "../../x.json"),
    ] {
        let text = text(&format!(r#""extends": "{extends}""#));
        assert_eq!(
            <WeaponFile>::new(&text).unwrap().parent(name).unwrap().unwrap().to_string(),
            parent
        );
        assert!(<Weapon>::from_files(name, [(parent, RIFLES), (name, &text)]).is_ok());
    }
    assert!(<WeaponFile>::new(RIFLES).unwrap().parent("a").unwrap().is_none());
}

#[test]
fn an_error_names_the_file_that_it_is_in() {
    let refusal = |files: &[(&str, &str)]| {
        let error = <Weapon>::from_files("a", files.iter().copied()).unwrap_err();
        (error.cause(), error.file(), error.to_string())
    };
    let extending = |name: &str| text(&format!(r#""extends": "{name}""#));
    let [a, b] = ["b", "a"].map(extending);
    let says = |cause, file, message: &str| (cause, file, message.to_string());
    assert_eq!(
        refusal(&[("b", &b)]),
        says(Cause::MissingFile, None, "`a` is not among the files given")
    );
    assert_eq!(
        refusal(&[("a", &a)]),
        says(Cause::MissingFile, Some(0), "a: line 1, column 28: it extends `b`, which is missing")
    );
    assert_eq!(
        refusal(&[("a", &a), ("b", &b)]),
        says(
            Cause::Conflict,
            Some(1),
            "b: line 1, column 28: it extends `a`, which leads back to this file, in a loop"
        )
    );
    let bad = RIFLES.replace("0.6", "-1");
    assert!(
        refusal(&[("a", &a), ("b", &bad)])
            .2
            .starts_with("b: line 8, column 38: `modifiers.crouch.times.spread` is -1")
    );
    let cold =
        text(r#""extends": "b", "bloom": { "heat_per_shot": 0 }, "events": { "land": null }"#);
    assert!(
        refusal(&[("a", &cold), ("b", RIFLES)])
            .2
            .starts_with("b: line 5, column 27: `bloom.max_scale` gives no bloom")
    );
    assert_eq!(refusal(&[("a", &extending("/etc/b"))]).0, Cause::Malformed);
    assert_eq!(<Weapon>::from_json(&a).unwrap_err().cause(), Cause::MissingFile);

    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    let mut texts: Vec<_> = names[1..].iter().map(|name| extending(name)).collect();
    texts.push(RIFLES.into());
    let chain = || names.into_iter().zip(&texts);
    assert!(<Weapon>::from_files("b", chain()).is_ok());
    assert_eq!(<Weapon>::from_files("a", chain()).unwrap_err().cause(), Cause::TooLarge);
}

#[test]
fn attachments_combine_in_any_order_and_rows_do_the_same() {
    let rifle = flat("31", "7");
    let texts = [
        r#""times": { "kicks": 0.7, "bloom.max_scale": 1.1 }"#,
        r#""times": { "kicks.x": 0.3, "bloom.max_scale": 0.9 }, "plus": { "bloom.max_scale": 1 }"#,
        r#""times": { "kicks": 1.3 }, "recoil": { "limit_y": "3 deg" }"#,
        r#""modifiers": { "scope": { "blend": "0.3 s", "unless": "speed", "times": { "spread": 0.1 } } }"#,
    ]
    .map(text);
    let laid =
        |order: [usize; 4]| rifle.layered(order.map(|index| ("part", &texts[index]))).unwrap();
    let all = laid([0, 1, 2, 3]);
    assert!([[3, 2, 1, 0], [1, 3, 0, 2], [2, 0, 3, 1]].into_iter().all(|order| laid(order) == all));
    assert!((all.get_number("bloom.max_scale").unwrap() - 3.97).abs() < 1e-6);

    let row = [
        ("plus.bloom.max_scale", "+1"),
        ("times.bloom.max_scale", "90%"),
        ("times.kicks.x", "0.3"),
        ("modifiers.scope.times.spread", "0.1"),
        ("modifiers.scope.unless", "speed"),
        ("modifiers.scope.blend", "0.3 s"),
        ("events.land.kick", ""),
    ];
    let two = rifle.layered([("a", &texts[1]), ("b", &texts[3])]).unwrap();
    assert_eq!(rifle.edited(row).unwrap(), two);
    assert_eq!(rifle.edited(row.into_iter().rev()).unwrap(), two);

    let twice = rifle.layered([("a", &texts[2]), ("b", &texts[2])]).unwrap_err();
    assert_eq!((twice.cause(), twice.file()), (Cause::Conflict, Some(1)));
    assert_eq!(rifle.layered([("a", &texts[0]); 17]).unwrap_err().cause(), Cause::TooLarge);
    assert_eq!(rifle.edited([("times.spread", "+10%")]).unwrap_err().cause(), Cause::Malformed);
}

#[test]
fn a_layer_answers_only_for_its_own_slips() {
    let old: Weapon =
        Weapon::from_json(r#"{ "version": 1, "bloom": { "max_scale": 3 } }"#).unwrap();
    assert!(old.layered([("a", &text(r#""rate": "60 rpm""#))]).is_ok());
    assert!(old.layered([("a", &text(r#""pellets": { "count": 8 }"#))]).is_err());
}

#[test]
fn attachments_that_disagree_are_refused_in_either_order() {
    let crouch = |factor| {
        text(&format!(r#""modifiers": {{ "crouch": {{ "times": {{ "kicks": {factor} }} }} }}"#))
    };
    let old = r#"{ "version": 1, "bloom": { "cool": "500 ms" } }"#.to_string();
    for [a, b] in
        [["null", "2"].map(crouch), [old, text(r#""bloom": { "cool_half_life": "1 s" }"#)]]
    {
        for layers in [[("a", &a), ("b", &b)], [("b", &b), ("a", &a)]] {
            assert_eq!(flat("31", "7").layered(layers).unwrap_err().cause(), Cause::Conflict);
        }
    }
}

#[test]
fn a_modifiers_whole_spread_never_takes_on_another_profile() {
    let (gaussian, uniform) =
        (r#"{ "gaussian": { "sigma": "1 deg" } }"#, r#"{ "uniform": { "radius": "1 deg" } }"#);
    let modifier =
        |spread| format!(r#""modifiers": {{ "a": {{ "set": {{ "spread": {spread} }} }} }}"#);
    let weapon = <Weapon>::from_json(text(&modifier(gaussian))).unwrap();
    assert_eq!(weapon.edited([("spread", "null")]).unwrap(), weapon);
    let error = weapon.edited([("spread", uniform)]).unwrap_err();
    assert!(error.message().starts_with("`modifiers.a.set` has a whole spread"), "{error}");

    let spread = format!(r#""spread": {uniform}"#);
    assert!(weapon.layered([("b", &text(&spread))]).is_err());
    let both = text(&format!("{spread}, {}", modifier(uniform)));
    assert_eq!(weapon.layered([("b", &both)]).unwrap(), Weapon::from_json(both).unwrap());
}

#[test]
fn a_name_of_any_length_is_refused_at_once() {
    let (name, text) = ("a/".repeat(500_000), text(r#""extends": "b""#));
    let refusal = <WeaponFile>::new(&text).unwrap().parent(&name).err();
    assert_eq!(refusal.map(|it| it.cause()), Some(Cause::TooLarge));
}

#[test]
fn a_childs_value_displaces_its_replacement_even_at_the_default() {
    let parent = text(r#""bloom": { "cool_half_life": "1 s" }"#);
    let own = r#""bloom": { "cool": "500 ms" }"#;
    let child = text(&format!(r#""extends": "a", {own}"#));
    let loaded: Weapon = Weapon::from_files("b", [("a", &parent), ("b", &child)]).unwrap();
    assert_eq!(loaded, Weapon::from_json(text(own)).unwrap());
}
