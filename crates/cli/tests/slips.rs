//! Files that load, and are probably not what was meant.

use crate::Folder;

/// The keys of a version 1 file, the piece to blame, and some of the warning.
pub const OF_VERSION_1: &[[&str; 3]] = &[
    [r#""kicks": [{"angle": "5 deg", "size": 1}]"#, "1}", "1 with no unit, which is 45 deg"],
    [r#""spread": {"uniform": {"radius": 2.5}}"#, "2.5", "which is 68 deg"],
    [r#""recoil": {"recover_speed": 30}"#, "30", "which is 1719 deg/s"],
    [r#""recoil": {"limit": 3}"#, "3}", "write \"3 deg\""],
    [r#""spread": "80% within 1 deg", "pellets": {"count": 8}"#, "8}", "share one ray"],
    [
        r#""pellet_spread": "80% within 1 deg", "pellets": {"centre": true}"#,
        "true",
        "the only pellet",
    ],
    [r#""bloom": {"max_scale": 3}"#, "3}", "gives no bloom"],
    [r#""recoil": {"recover_speed": 0}"#, "0}", "the usual fade"],
    [r#""recoil": {"rewind_delay": "1 s"}"#, "\"1 s", "does nothing without"],
    [r#""pellet_table": [[0, 0]], "pellets": {"pattern": "even"}"#, "[[", "is ignored"],
    [r#""bloom": {"cool": "500 ms", "cool_half_life": "1 s"}"#, "\"500", "takes its place"],
    [r#""bloom": {"heat_per_shot": 1, "cooling_curve": [[0, 1], [1, 0]]}"#, "[[", "hot for ever"],
    [r#""bloom": {"cool_delay_us": 150}"#, "150", "write \"150 ms\""],
];

/// The same in version 2, with the setting to allow.
const OF_VERSION_2: &[[&str; 4]] = &[
    [
        r#""rate": "400 rpm", "kicks": [[0, "1 deg"]], "recoil": {"recover_delay": "150 ms"}"#,
        "\"150",
        "give 200 ms",
        "recoil.recover_delay",
    ],
    [r#""rate": "60 rpm", "kicks": [[0, "1 deg"], [0, "2 deg"]]"#, "[[", "only the first", "kicks"],
    [r#""recoil": {"flip_chance": 0}"#, "0}", "turns it off", "recoil.flip_chance"],
    [
        r#""dimensions": 2, "recoil": {"limit_y": "1 deg"}"#,
        "\"1 deg",
        "nothing in 2D",
        "recoil.limit_y",
    ],
    [
        r#""spread": 0, "modifiers": {"a": {"times": {"kicks": 0.5}}}"#,
        "0.5",
        "nothing changes",
        "kicks",
    ],
    [
        r#""spread": 0, "modifiers": {"a": {"times": {"kicks.y": 0.5}}}"#,
        "0.5",
        "nothing changes",
        "kicks",
    ],
    [
        r#""spread": 0, "modifiers": {"a": {"set": {"pellets.count": 8}}}"#,
        "8",
        "share one ray",
        "pellets.count",
    ],
];

#[track_caller]
fn assert_warns(text: &str, piece: &str, warning: &str) {
    let folder = Folder::with(&[("a.json", text)]);
    let place = format!("a.json:1:{}: warning: ", text.rfind(piece).unwrap() + 1);
    folder.run("check a.json").says(0, &[&place, warning, "0 with errors, 1 with warnings"]);
    let strict = folder.run("check --strict a.json");
    assert_eq!(strict.says(1, &[]).messages.matches(": warning:").count(), 1, "{strict:?}");
}

#[test]
fn each_slip_of_version_1_is_a_warning() {
    for [keys, piece, warning] in OF_VERSION_1 {
        assert_warns(&format!(r#"{{"version": 1, {keys}}}"#), piece, warning);
    }
}

#[test]
fn each_doubt_of_version_2_is_a_warning_unless_it_is_allowed() {
    for [keys, piece, warning, setting] in OF_VERSION_2 {
        assert_warns(&format!(r#"{{"version": 2, {keys}}}"#), piece, warning);
        let meant = format!(r#"{{"version": 2, {keys}, "allow": ["{setting}"]}}"#);
        Folder::with(&[("a.json", &meant)]).run("check --strict a.json").is_quiet();
    }
}

#[test]
fn their_sound_neighbours_get_none() {
    for keys in [
        r#""version": 1, "kicks": [[0.002, 0.02]], "recoil": {"limit": 0.3, "recover_speed": 0.5}"#,
        r#""version": 1, "spread": {"curve": {"scale": 0.01, "radii": [0, 2, 3]}}"#,
        r#""version": 1, "kicks": [["30 deg", "45 deg"]], "bloom": {"cool_delay": "0.15 ms"}"#,
        r#""version": 2, "rate": "400 rpm", "kicks": [[0, "1 deg"], [0, "2 deg"]]"#,
        r#""version": 2, "rate": "400 rpm", "recoil": {"recover_delay": "150 ms"}"#,
        r#""version": 2, "kick_noise": "80% within 1 deg", "modifiers": {"a": {"times": {"kicks": 2}}}"#,
        r#""version": 2, "spread": 0, "modifiers": {"a": {"times": {"spread": 2}}, "b": {"plus": {"spread.x": "1 deg"}}}"#,
        r#""version": 2, "times": {"kicks": 2}"#,
        r#""version": 2, "kicks": [[0, "1 deg"]], "times": {"kicks": 0}"#,
        r#""version": 2, "spread": "80% within 1 deg", "times": {"spread": "0%"}"#,
    ] {
        Folder::with(&[("a.json", &format!("{{{keys}}}"))]).run("check --strict a.json").is_quiet();
    }
}

#[test]
fn a_file_with_no_rate_is_judged_at_the_games() {
    let folder = Folder::with(&[("a.json", r#"{"kicks": [[0, 0.01]]}"#)]);
    folder.run("check --strict a.json --rate 600").is_quiet();
    folder
        .run("check a.json --rate 400~rpm")
        .says(0, &["`recoil.recover_delay` is 150 ms, and shots are 150"]);
}
