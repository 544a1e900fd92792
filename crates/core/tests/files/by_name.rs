//! Listing, getting and setting by name.

use super::weapon;
use scattershot::internal::Setting;
use scattershot::weapon::{SettingInfo, SettingKind, Weapon};
use scattershot::{Cause, Fan};

#[test]
fn a_row_of_a_spreadsheet_is_the_file_with_those_values_in_any_order() {
    let mut row = [
        ("bloom.min_scale", "2"),
        ("bloom.max_scale", " 3.0\r\n"),
        ("bloom.cool_delay", "120 ms"),
        ("recoil.recover_us", "\"0.5 s\""),
        ("recoil.limit", "null"),
        ("pellets.centre", "TRUE"),
        ("spread", "80% within 12 cm at 50 m"),
        ("pellet_table", "[[0, 0.1]]"),
    ];
    let expected: Weapon = weapon(
        r#""bloom": {"min_scale": 2, "max_scale": 3, "cool_delay_us": 120000}, "recoil": {"recover_us": 500000},
        "pellets": {"centre": true}, "spread": "80% within 12 cm at 50 m", "pellet_table": [[0, 0.1]]"#,
    );
    for _ in 0..row.len() {
        assert_eq!(weapon(r#""recoil": {"limit": 0.5}"#).edited(row).unwrap(), expected);
        row.rotate_left(1);
    }
}

#[test]
fn a_change_leaves_the_rest_alone_and_kicks_added_later_still_repeat() {
    let gun: Weapon<Fan> = weapon(r#""bloom": {"max_scale": 3}"#);
    let with_kicks = gun.edited([("kicks", r#"["1 deg"]"#)]).unwrap();
    assert_eq!(with_kicks, weapon(r#""bloom": {"max_scale": 3}, "kicks": ["1 deg"]"#));
    assert_eq!(with_kicks.get_number("recoil.repeat_last"), Ok(1.0));
    assert_eq!(with_kicks.edited([("kicks", "null")]).unwrap(), gun);
}

#[test]
fn a_bad_change_is_explained_by_its_name() {
    let gun: Weapon = weapon("");
    let refusal = |changes: &[(&str, &str)], cause, message: &str| {
        let error = gun.edited(changes.iter().copied()).unwrap_err();
        assert!(error.message().starts_with(message), "{error}");
        assert_eq!((error.cause(), error.line()), (cause, None));
    };
    refusal(
        &[("bloom.heat_per_shot", "1.08")],
        Cause::TooLarge,
        "`bloom.heat_per_shot` is 1.08, but must be 0, or",
    );
    refusal(
        &[("bloom.cool", "150")],
        Cause::Malformed,
        "`bloom.cool` is 150, but must be a time with its unit",
    );
    refusal(
        &[("kicks", "[[0, 1], [2]]")],
        Cause::Malformed,
        "`kicks[1]` is [2], but must be [right, up]",
    );
    refusal(&[("kicks", "[[0, 1],]")], Cause::Malformed, "`kicks`: JSON allows no comma");
    refusal(
        &[("pellets.center", "1")],
        Cause::UnknownName,
        "`pellets.center` is unknown; expected one of `count`",
    );
    refusal(
        &[("bloom", "{}")],
        Cause::UnknownName,
        "`bloom` is unknown; expected one of `spread`, `pellet_spread`, `rate`, `bloom.*`",
    );
    refusal(
        &[("bloom.cool", "1 s"), ("bloom.cool_us", "null")],
        Cause::Conflict,
        "`bloom.cool_us` is given twice",
    );
    refusal(
        &[("bloom.cool", "null"), ("bloom.cool_us", "1")],
        Cause::Conflict,
        "`bloom.cool_us` is given twice",
    );
    refusal(
        &[("bloom.min_scale", "2")],
        Cause::OutOfOrder,
        "`bloom.max_scale` is 1, but must be at least",
    );
    assert_eq!(gun.get("bloom").err().map(|error| error.cause()), Some(Cause::UnknownName));
    let error = gun.get_number("spread").unwrap_err();
    assert_eq!(error.cause(), Cause::WrongKind);
    assert!(error.to_string().contains("the setting is not a single number"), "{error}");
}

fn tuned() -> Weapon {
    weapon(r#""bloom": {"max_scale": 3, "heat_per_shot": 0.2, "cool": "1 s"}, "kicks": [[0, 1]]"#)
}

#[test]
fn a_blank_cell_under_a_name_that_no_file_could_hold_is_refused() {
    let weapon: Weapon = Weapon::from_json(r#"{ "version": 2 }"#).unwrap();
    let too_long = format!("events.{}.heat", "a".repeat(129));
    for name in [b"modifiers.vis\xe9e.blend", too_long.as_bytes()] {
        assert_eq!(weapon.edited([(name, "")]).unwrap_err().cause(), Cause::UnknownName);
    }
    assert_eq!(weapon.edited([("modifiers.visée.blend", "")]).unwrap(), weapon);
}

#[test]
fn a_blank_cell_keeps_the_value_and_null_gives_the_default() {
    let (gun, names) = (tuned(), || SettingInfo::all().map(|info| info.name.to_bytes()));
    for blank in ["", " ", "\r", "\u{a0}", r#""""#, "\" \"\r\n"] {
        assert_eq!(gun.edited(names().chain([&b""[..]]).map(|name| (name, blank))).unwrap(), gun);
    }
    assert_eq!(gun.edited(names().map(|name| (name, " null\r"))).unwrap(), weapon(""));

    // A sheet may have a column for each name of a time.
    let either = gun.edited([("bloom.cool_us", ""), ("bloom.cool", "2 s")]).unwrap();
    assert_eq!(either.get_number("bloom.cool"), Ok(2e6));
    for change in [("bloom.col", ""), ("", "2"), ("bloom.cool", "NULL")] {
        assert!(gun.edited([change]).is_err(), "{change:?}");
    }
}

#[test]
fn a_change_that_reads_as_relative_is_refused_though_a_file_takes_a_plus() {
    let refuse = |name, value| {
        let error = tuned().edited([(name, value)]).expect_err(value);
        assert!(error.message().contains("must be the new value itself"), "{error}");
    };
    for value in ["+10%", "-10%", "−10 %", "-0%", "+0.1", " \"+10%\"", "+= 1", "*2", "x2", "/2"] {
        refuse("bloom.heat_per_shot", value);
    }
    refuse("pellets.count", "+1");
    refuse("bloom.cool", "+50 ms");
    refuse("recoil.limit", "+1 deg");
    refuse("spread", "+10% within 1 deg");

    assert_eq!(tuned().edited([("kicks", r#"[["-0 deg", "+1"]]"#)]).unwrap(), tuned());
    let stored: Weapon = weapon(r#""bloom": {"heat_per_shot": "+10%"}"#);
    assert_eq!(stored, weapon(r#""bloom": {"heat_per_shot": 0.1}"#));
}

#[test]
fn cells_as_a_spreadsheet_saves_them() {
    let read = |name, value| tuned().edited([(name, value)]).map_err(|error| error.to_string());
    for (name, value, expected) in [
        ("\u{feff}bloom.max_scale", "4\r", 4.0),
        (" bloom.max_scale\u{a0}\r", "\"450.00%\"", 4.5),
        ("bloom.cool_us", "1.5E+05", 150e3),
        ("bloom.cool_us", "150000.000", 150e3),
        ("bloom.cool_us", "0.000", 0.0),
        ("pellets.count", "8.000", 8.0),
        ("pellets.keep_size", "TRUE\r", 1.0),
    ] {
        assert_eq!(read(name, value).unwrap().get_number(name), Ok(expected), "{name} = {value}");
    }
    for (name, value, says) in [
        ("bloom.max_scale", "3,5", "a decimal point for a decimal comma"),
        ("bloom.cool_us", "\"150,000\"", "no separator for thousands"),
        ("bloom.cool_us", "150.000", "the point may mark thousands"),
        ("bloom.cool_us", "150 000", "whole microseconds"),
        ("bloom.max_scale", "#N/A", "must be a number"),
    ] {
        let error = read(name, value).unwrap_err();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn a_conflict_with_the_weapons_own_value_says_how_to_clear_it() {
    assert_eq!(
        tuned().edited([("bloom.cool_half_life", "1 s")]).unwrap_err().message(),
        "`bloom.cool_half_life` takes the place of `bloom.cool`, so set only one of them; change \
         the other to null"
    );
    assert!(tuned().edited([("bloom.cool_half_life", "1 s"), ("bloom.cool", "null")]).is_ok());
}

#[test]
fn each_listed_number_takes_both_ends_of_its_range_and_nothing_beyond() {
    let gun: Weapon =
        weapon(r#""bloom": {"min_scale": 0, "max_scale": 1000, "term_half_life": "1 s"}"#);
    let is_number = |info: &SettingInfo| info.max_count == 0 && info.kind != SettingKind::Spread;
    for SettingInfo { name, help, min, max, .. } in SettingInfo::all().filter(is_number) {
        assert!(help.to_bytes()[0].is_ascii_uppercase() && help.to_bytes().ends_with(b"."));
        let name = name.to_str().unwrap();
        let in_sizes = Setting::named(name.as_bytes()).unwrap().is_bloom_size();
        let gun = if in_sizes {
            weapon(r#""name": "Sized""#).edited([("bloom.max_size", "1")]).unwrap()
        } else {
            gun
        };
        let set = |value: f64| gun.edited([(name, value.to_string())]).map_err(|it| it.cause());
        assert!(set(max + 1.0).is_err() && set(min - 1.0).is_err(), "{name}");
        for end in [min, max] {
            // A weapon cuts the loop to its kicks, and a table needs its entries.
            if !matches!((name, end), ("recoil.repeat_last", _) | ("pellets.pattern", 2.0)) {
                assert_eq!(set(end).unwrap().get_number(name), Ok(end), "{name}");
            }
        }
    }
}
