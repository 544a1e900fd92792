//! Which files `check` reads, and how it shows their errors.

use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use crate::{Folder, in_examples};

const GOOD: &str = r#"{ "version": 2, "rate": "600 rpm", "spread": "80% within 1 deg" }"#;

#[test]
fn it_is_quiet_about_the_examples_together_and_one_by_one() {
    in_examples("check --strict weapons counter-strike netcode cover").is_quiet();
    for name in ["gun", "automatic", "rifle", "ak47", "single", "pistol", "deagle"] {
        in_examples(&format!("check --strict counter-strike/{name}.json")).is_quiet();
    }
}

#[test]
fn an_error_has_its_place_its_line_and_the_key_that_was_meant() {
    let text = "\u{feff}{\r\n\t\"name\": \"銃\", \"bloom\": { \"max_scael\": 3 }\r\n}\r\n";
    let messages = Folder::with(&[("guns/a.json", text)]).run("check guns").messages;
    let lines: Vec<_> = messages.lines().collect();
    assert!(
        lines[0].starts_with("guns/a.json:2:26: error: `bloom.max_scael` is unknown"),
        "{messages}"
    );
    let rest = [
        r#"    2 |   "name": "銃", "bloom": { "max_scael": 3 }"#,
        r#"      |                            ^"#,
        r#"      = help: did you mean `max_scale`?"#,
        r#"Checked 1 file: 1 with errors, 0 with warnings."#,
    ];
    assert_eq!(lines[1..], rest);
}

#[test]
fn suggestions_suit_their_places() {
    for (keys, help) in [
        (r#""sprad": 0"#, "did you mean `spread`?"),
        (r#""Fire Rate": 0"#, "did you mean `rate`?"),
        (r#""rpm": 600"#, "did you mean `rate`?"),
        (r#""recoil": {"limitY": 0}"#, "did you mean `limit_y`?"),
        (r#""pellets": {"center": true}"#, "did you mean `centre`?"),
        (r#""pellets": {"pattern": "evn"}"#, "did you mean `even`?"),
        (r#""spread": {"gausian": {}}"#, "did you mean `gaussian`?"),
        (r#""max_scale": 3"#, r#"Write it as "bloom": { "max_scale": ... }"#),
        (r#""bloom.cool": "1 s""#, r#"Write it as "bloom": { "cool": ... }"#),
        (r#""recoil": {"kicks": []}"#, "did you mean `kicks`? It goes at the top"),
        (r#""times": {"max_scale": 2}"#, "did you mean `bloom.max_scale`?\n"),
        (r#""times": {"recoil": {"limit": 2}}"#, r#"whole path as one key, such as "recoil."#),
        (r#""modifiers": {"a": {"set": {"bloom": {"floor": 0}}}}"#, "whole path as one key"),
        (r#""modifiers": {"air": {}, "a": {"when": "ari"}}"#, "did you mean `air`?"),
        (r#""modifiers": {"a": {"blnd": "1 s"}}"#, "did you mean `blend`?"),
        (r#""damage": 31"#, "goes under `game`"),
    ] {
        let folder = Folder::with(&[("a.json", &format!(r#"{{"version": 2, {keys}}}"#))]);
        folder.run("check a.json").says(1, &[help]);
    }
    for keys in [r#""bloom": {"zzz": 1}"#, r#""rate": "fast""#, r#""rate": 0, "rate": 0"#] {
        let folder = Folder::with(&[("a.json", &format!(r#"{{"version": 2, {keys}}}"#))]);
        let outcome = folder.run("check a.json");
        assert!(!outcome.says(1, &[]).messages.contains("help:"), "{outcome:?}");
    }
}

#[test]
fn a_bracket_that_is_missing_is_blamed_where_it_was_opened() {
    for (text, place) in [
        ("{\n  \"bloom\": {\n    \"cool\": 0,\n\n  \"notes\": \"}\"\n}\n", "2:12"),
        ("{\n\t\"kicks\": [[0, 0]],\n\t\"bloom\": { \"cool\": 0,\n\t\"name\": \"\"\n}", "3:11"),
        ("{\n  \"name\": \"{\",\n  \"bloom\": {\n    \"cool\": 0\n}\n", "3:12"),
        // This one was cut short.
        ("{\n  \"bloom\": {\n    \"cool\": 0\n  }\n", "5:1"),
        ("{\n\"pellets\": {\"pattern\": \"table\"}}", "2:24"),
    ] {
        Folder::with(&[("a.json", text)])
            .run("check a.json")
            .says(1, &[&format!("a.json:{place}: error")]);
    }
}

#[test]
fn every_bad_file_is_reported_and_a_parents_error_only_once() {
    let child = r#"{"version": 2, "extends": "../all.json"}"#;
    let folder = Folder::with(&[
        ("all.json", r#"{"version": 2, "rate": 600}"#),
        ("guns/a.json", child),
        ("guns/b.JSON", child),
        ("guns/good.json", GOOD),
        ("guns/deep/loop.json", r#"{"version": 2, "extends": "loop.json"}"#),
        ("guns/orphan.json", r#"{"version": 2, "extends": "none.json"}"#),
        ("guns/.hidden/a.json", "{"),
        ("guns/weapon.schema.json", "{"),
        ("guns/notes.txt", "{"),
    ]);
    let outcome = folder.run("check guns ./guns/a.json nowhere.json");
    outcome.says(
        1,
        &[
            "all.json:1:24: error: `rate` is 600",
            "note: met in loading guns/a.json, guns/b.JSON\n",
            "guns/deep/loop.json:1:27: error: it extends `loop.json`, which leads back",
            "guns/orphan.json:1:27: error: it extends `none.json`, which is missing",
            "nowhere.json: error: there is no such file",
            "Checked 6 files: 5 with errors",
        ],
    );
    assert_eq!(outcome.messages.matches(": error:").count(), 4);
}

#[test]
fn a_file_that_makes_no_weapon_is_good_only_if_it_serves_one() {
    let parent = r#"{"version": 2, "pellets": {"count": 8}}"#;
    let attachment = r#"{"version": 2, "modifiers": {"a": {"when": "crouch"}}}"#;
    let folder =
        Folder::with(&[("all.json", parent), ("grip.json", attachment), ("good.json", GOOD)]);
    folder.run("check all.json grip.json").says(1, &["share one ray", "`modifiers.a.when`"]);

    let child = r#"{"version": 2, "extends": "all.json", "pellet_spread": "90% within 2 deg",
        "modifiers": {"crouch": {}}}"#;
    folder.write("child.json", child);
    for words in
        ["check .", "check all.json", "check grip.json", "check child.json --with grip.json"]
    {
        folder.run(words).is_quiet();
    }
    folder
        .run("check good.json --with grip.json")
        .says(1, &["grip.json:1:44: error", "loading good.json"]);
    folder.write("all.json", parent.replace("count", "cuont"));
    folder.run("check all.json").says(1, &["all.json:1:28: error", "did you mean `count`?"]);
}

#[test]
fn each_space_is_read_as_a_game_would_read_it() {
    let folder = Folder::with(&[
        ("flat.json", r#"{"version": 2, "dimensions": 2, "kicks": ["1 deg"]}"#),
        ("child.json", r#"{"version": 2, "extends": "flat.json", "kicks": ["2 deg"]}"#),
        ("serde.json", r#"{"kicks": [{"radians": 0.01}]}"#),
    ]);
    folder.run("check .").is_quiet();
    folder.write("mixed.json", r#"{"dimensions": 2, "kicks": [[0, 0]]}"#);
    folder.run("check .").says(1, &["mixed.json:1:29: error: `kicks[0]` is for a 3D weapon"]);
}

#[test]
fn watching_checks_again_on_each_save_of_a_file_a_parent_or_a_new_file() {
    let folder = Folder::with(&[("guns/a.json", GOOD)]);
    let (reader, writer) = io::pipe().unwrap();
    let mut command = folder.command("check guns --watch");
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let says = |text: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok())
            .any(|it| it.contains(text))
    };
    let after = |name: &str, text: &str, message: &str| {
        folder.write(name, text);
        says(message)
    };
    let steps = [
        says("1 file: all is well"),
        after("guns/a.json", "{,}", "guns/a.json:1:2: error"),
        after("guns/a.json", r#"{"version": 2, "extends": "../all.json"}"#, "which is missing"),
        after("all.json", GOOD, "1 file: all is well"),
        after("guns/b.json", GOOD, "2 files: all is well"),
        after("all.json", "[]", "all.json:1:1: error"),
    ];
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(steps, [true; 6]);
}
