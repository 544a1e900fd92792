//! Changing a file's text.

#![allow(clippy::result_large_err, reason = "a file error holds its message")]

use scattershot::weapon::{FileError, Weapon, WeaponFile};
use scattershot::{Cause, Fan, Spread};

/// As Notepad saves one.
const FILE: &str = "\u{feff}{\r
\t\"name\" : \"R\\u00e9\",\r
\t\"spre\\u0061d\": \"80 % Within 4.5in at 55 YD\",\r
\t\"bloom\":{\"max_scale\":\"250%\",\"heat_per_shot\":0.20,\"cool\":\"0.4 s\"},\r
\t\"kicks\": [[0, \"1 deg\"], { \"size\": 1e-2, \"angle\": \"5 deg\" }],\r
\t\"recoil\": {\r
\t\t\"recover_us\": 300000\r
\t}\r
}\r
";

pub type Changes<'c> = &'c [(&'c str, &'c str)];

pub fn edit(text: &str, changes: Changes) -> Result<String, FileError> {
    let file: WeaponFile = WeaponFile::new(text)?;
    file.edited(changes.iter().copied(), &mut [0; 4096]).map(str::to_owned)
}

pub fn get(text: &str, name: &str) -> Result<String, FileError> {
    Ok(WeaponFile::<Spread>::new(text)?.get(name)?.to_string())
}

/// The changes turn `before` into `after`, and touch nothing else.
#[track_caller]
fn check(changes: Changes, before: &str, after: &str) {
    assert!(FILE.contains(before), "{before}");
    assert_eq!(edit(FILE, changes).unwrap(), FILE.replacen(before, after, 1));
}

#[track_caller]
fn check_refused(changes: Changes, cause: Cause, part: &str) {
    let error = edit(FILE, changes).unwrap_err();
    assert!(error.cause() == cause && error.message().contains(part), "{error:?}");
}

#[test]
fn a_value_is_replaced_and_all_else_stays() {
    check(&[], "", "");
    check(&[("bloom.max_scale", " ")], "", "");
    check(&[("bloom.heat_per_shot", "0.3")], "0.20", "0.3");
    check(&[("bloom.heat_per_shot", ".3")], "0.20", "\".3\"");
    check(&[(" spread ", "95% within 2°")], "80 % Within 4.5in at 55 YD", "95% within 2°");
    check(&[("kicks[1].size", "2 deg")], "1e-2", "\"2 deg\"");
    check(&[("kicks[0]", "[0,0]")], "[0, \"1 deg\"]", "[0,0]");
}

#[test]
fn a_time_keeps_one_key_which_suits_its_value() {
    check(&[("bloom.cool_us", "2 s")], "0.4 s", "2 s");
    check(&[("bloom.cool_us", "5000")], "\"cool\":\"0.4 s\"", "\"cool_us\":5000");
    check(&[("recoil.recover", "2 s")], "300000", "\"2 s\"");
    check(&[("bloom.cool_delay_us", "2 s")], "\"0.4 s\"", "\"0.4 s\",\"cool_delay\":\"2 s\"");
    check_refused(&[("recoil.recover", "200")], Cause::Malformed, "a time with its unit");
    check_refused(&[("bloom.cool", "1 s"), ("bloom.cool_us", "1")], Cause::Conflict, "twice");
}

#[test]
fn a_bare_number_does_not_replace_one_with_a_unit() {
    let message = "`bloom.max_scale` is 300, but needs a unit, since the file has \"250%\"";
    check_refused(&[("bloom.max_scale", "300")], Cause::Malformed, message);
    check_refused(&[("kicks[0][1]", "\"2\"")], Cause::Malformed, "needs a unit");
    check(&[("kicks[0][1]", "0")], "\"1 deg\"", "0");
}

#[test]
fn no_part_of_a_value_takes_a_relative_change() {
    for relative in ["+10%", "\"+1 deg\"", "x2", " *2"] {
        check_refused(&[("kicks[1].angle", relative)], Cause::Malformed, "no sign or operator");
    }
    check(&[("kicks[1].angle", "-7 deg")], "5 deg", "-7 deg");
    check(&[("name", "+1")], "R\\u00e9", "+1");
}

#[test]
fn what_is_added_follows_the_layout() {
    check(&[("recoil.limit", "9 deg")], "300000", "300000,\r\n\t\t\"limit\": \"9 deg\"");
    check(&[("kicks[2]", "[0, 0]")], " }]", " }, [0, 0]]");
    check(
        &[("pellets.count", "3"), ("version", "1"), ("pellets.centre", "true")],
        "\t}\r\n",
        "\t},\r\n\t\"pellets\": {\r\n\t\t\"count\": 3,\r\n\t\t\"centre\": true\r\n\t},\r\n\t\"version\": 1\r\n",
    );
    check(
        &[("kick_noise", "{\n  \"gaussian\": { \"sigma\": \"1 deg\" }\n}")],
        "\t}\r\n",
        "\t},\r\n\t\"kick_noise\": {\r\n\t\t\"gaussian\": { \"sigma\": \"1 deg\" }\r\n\t}\r\n",
    );
    let change = &[("bloom.max_scale", "2")];
    for (before, after) in [
        ("{}\n", "{\n  \"bloom\": {\n    \"max_scale\": 2\n  }\n}\n"),
        (r#"{"name":"a"}"#, r#"{"name":"a", "bloom":{ "max_scale": 2 }}"#),
        (
            "{\n        \"bloom\": {}\n    }",
            "{\n        \"bloom\": {\n            \"max_scale\": 2\n        }\n    }",
        ),
    ] {
        assert_eq!(edit(before, change).unwrap(), after);
    }
}

#[test]
fn a_long_list_goes_one_entry_to_a_line() {
    let kicks = ["[0, \"1 deg\"]"; 20];
    let lines = format!("[\r\n\t\t{}\r\n\t]", kicks.join(",\r\n\t\t"));
    let at_once = edit(FILE, &[("kicks", &format!("[{}]", kicks.join(",")))]).unwrap();
    assert_eq!(at_once, FILE.replace(&get(FILE, "kicks").unwrap(), &lines));

    let start = edit(FILE, &[("kicks[1]", "null")]).unwrap();
    let add = |text: String, index| edit(&text, &[(&format!("kicks[{index}]"), kicks[0])]).unwrap();
    assert_eq!((1..20).fold(start, add), at_once);
}

#[test]
fn a_key_is_removed_with_whatever_it_leaves_empty() {
    check(&[("bloom.max_scale", "null")], "\"max_scale\":\"250%\",", "");
    check(&[("bloom.cool_us", "null")], ",\"cool\":\"0.4 s\"", "");
    check(&[("kicks[0]", "null")], "[0, \"1 deg\"], ", "");
    check(&[("pellets.count", "null"), ("notes", "")], "", "");
    let recoil = ",\r\n\t\"recoil\": {\r\n\t\t\"recover_us\": 300000\r\n\t}";
    check(&[("recoil.recover", "null")], recoil, "");
    check(&[("recoil", "null")], recoil, "");
    let swap = [("recoil.recover", "null"), ("recoil.repeat_last", "0")];
    check(&swap, "\"recover_us\": 300000", "\"repeat_last\": 0");
    assert_eq!(edit(" { \"name\": \"a\" } ", &[("name", "")]).unwrap(), " {} ");
}

#[test]
fn the_name_and_notes_stay_text() {
    assert_eq!(get(FILE, "name").unwrap(), "Ré");
    let long = "x".repeat(1000);
    let odd = ["null", "7", " {", "[1]", "\"a\"", "\\u0041", "\u{feff}銃\0\u{1f}\t", "a\n\nb\n"];
    for text in odd.into_iter().chain([&*long]) {
        for key in ["name", "notes"] {
            let edited = edit(FILE, &[(key, text)]).unwrap();
            assert_eq!(get(&edited, key).unwrap(), text);
            assert_eq!(<Weapon>::from_json(edited).unwrap(), Weapon::from_json(FILE).unwrap());
        }
    }
    check(
        &[("notes", "a\r\nb")],
        "\t}\r\n",
        "\t},\r\n\t\"notes\": [\r\n\t\t\"a\",\r\n\t\t\"b\"\r\n\t]\r\n",
    );
    assert_eq!(get(r#"{ "name": "\ud83d\udd2b \udd2b" }"#, "name").unwrap(), "🔫 \u{fffd}");
}

#[test]
fn a_value_is_read_as_it_is_written() {
    for (name, value) in [
        ("bloom.heat_per_shot", "0.20"),
        ("bloom.cool_us", "\"0.4 s\""),
        ("recoil.recover", "300000"),
        ("kicks[1].angle", "\"5 deg\""),
        ("pellets.count", ""),
        ("version", ""),
    ] {
        assert_eq!(get(FILE, name).unwrap(), value, "{name}");
    }
    for name in ["", "nmae", "bloom.", "bloom.max", "kicks[2]", "kicks[x]", "spread.gaussian"] {
        assert_eq!(get(FILE, name).unwrap_err().cause(), Cause::UnknownName, "{name}");
    }
}

#[test]
fn the_pellets_are_those_that_edited_gives() {
    let stated = r#"{ "pellets": { "count": 9, "pattern": "even", "centre": true } }"#;
    let implied = r#"{ "pellet_table": [[0, 0], [0, 0.1], [0, 0.2]] }"#;
    let table = ("pellet_table", "[[0, 0.1], [0.1, 0]]");
    let (even, reset) = (("pellets.pattern", "even"), ("pellets.pattern", "null"));
    for text in [stated, implied, "{}"] {
        for changes in [&[table][..], &[even], &[table, even], &[reset], &[table, reset]] {
            let expected = <Weapon>::from_json(text).unwrap().edited(changes.iter().copied());
            let found = Weapon::from_json(edit(text, changes).unwrap());
            assert_eq!(found.unwrap(), expected.unwrap(), "{text} {changes:?}");
        }
    }
}

#[test]
fn a_change_within_the_table_is_like_giving_it_whole() {
    let unread = r#"{ "pellets": { "count": 9, "pattern": "even" } }"#;
    let counted = r#"{ "pellets": { "count": 2 }, "pellet_table": [[0, 1], [1, 0]] }"#;
    for (text, part, whole) in [
        (unread, ("pellet_table[0]", "[0, 1]"), "[[0, 1]]"),
        (counted, ("pellet_table[2]", "[1, 1]"), "[[0, 1], [1, 0], [1, 1]]"),
        (counted, ("pellet_table[0]", "null"), "[[1, 0]]"),
        (counted, ("pellet_table[1][1]", "2"), "[[0, 1], [1, 2]]"),
    ] {
        let expected = <Weapon>::from_json(text).unwrap().edited([("pellet_table", whole)]);
        assert_eq!(Weapon::from_json(edit(text, &[part]).unwrap()).unwrap(), expected.unwrap());
    }
}

#[test]
fn a_bad_change_is_explained() {
    check_refused(&[("bloom.min_scale", "3")], Cause::OutOfOrder, "`bloom.max_scale` is 2.5");
    check_refused(&[("bloom.max_scael", "3")], Cause::UnknownName, "expected one of `min_scale`");
    check_refused(&[("bloom.max_scael", "null")], Cause::UnknownName, "is not a setting");
    check_refused(&[("kicks[3]", "[0, 0]")], Cause::UnknownName, "has 2 entries");
    check_refused(&[("spread.gaussian.aspect", "2")], Cause::UnknownName, "the file has \"80 %");
    check_refused(&[("kicks", "[]"), ("kicks[0]", "null")], Cause::Conflict, "whole or in part");
    check_refused(&[("kicks[0]", "[0, 0]], \"name\": [")], Cause::Malformed, "the end of the text");
    check_refused(&[("version", "1, \"notes\": \"a\"")], Cause::Malformed, "`version`");
    check_refused(&[(&"a.".repeat(100_000), "1")], Cause::UnknownName, "not the name of a value");
    check_refused(&[("", "1")], Cause::UnknownName, "is unknown");
    check_refused(&[("notes", &"x".repeat(5000))], Cause::TooShort, "bytes of room");
    check_refused(&[("notes", &"\"".repeat(600_000))], Cause::TooLarge, "limit of 1 MB");
    assert_eq!(edit("{\n,", &[]).unwrap_err().line(), Some(2));
    assert_eq!(edit("[]", &[]).unwrap_err().cause(), Cause::Malformed);
}

#[test]
fn an_edit_may_mend_a_file_which_must_then_load_in_its_own_space() {
    let broken = r#"{ "colour": "red", "bloom": { "heat_per_shot": 2 } }"#;
    let mended = edit(broken, &[("colour", "null"), ("bloom.heat_per_shot", "1")]);
    assert_eq!(mended.unwrap(), r#"{ "bloom": { "heat_per_shot": 1 } }"#);

    let flat = r#"{ "version": 1, "dimensions": 2 }"#;
    let change = [("recoil.repeat_last", "0")];
    assert!(WeaponFile::<Fan>::new(flat).unwrap().edited(change, &mut [0; 99]).is_ok());
    assert_eq!(edit(flat, &change).unwrap_err().cause(), Cause::WrongKind);
}
