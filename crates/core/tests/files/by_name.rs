//! Listing, getting and setting by name.

use super::weapon;
use scattershot::weapon::{SettingInfo, SettingKind, Weapon};
use scattershot::{Cause, Fan};

#[test]
fn a_row_of_a_spreadsheet_is_the_file_with_those_values_in_any_order() {
    let mut row = [
        ("bloom.min_scale", "2"),
        ("bloom.max_scale", " 3.0\r\n"),
        ("bloom.cool_delay", "120 ms"),
        ("recoil.recover_us", "\"0.5 s\""),
        ("recoil.limit", ""),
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
    assert_eq!(with_kicks.edited([("kicks", "")]).unwrap(), gun);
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
        "`bloom` is unknown; expected one of `spread`, `pellet_spread`, `bloom.*`",
    );
    refusal(
        &[("bloom.cool", "1 s"), ("bloom.cool_us", "")],
        Cause::Conflict,
        "`bloom.cool_us` is given twice",
    );
    refusal(
        &[("bloom.cool", ""), ("bloom.cool_us", "1")],
        Cause::Conflict,
        "`bloom.cool_us` is given twice",
    );
    refusal(
        &[("bloom.min_scale", "2")],
        Cause::OutOfOrder,
        "`bloom.max_scale` is 1, but must be at least",
    );
    assert_eq!(gun.get("bloom").err().map(|error| error.cause()), Some(Cause::UnknownName));
    assert_eq!(gun.get_number("kicks").map_err(|error| error.cause()), Err(Cause::WrongKind));
}

#[test]
fn each_listed_number_takes_both_ends_of_its_range_and_nothing_beyond() {
    let gun: Weapon =
        weapon(r#""bloom": {"min_scale": 0, "max_scale": 1000, "term_half_life": "1 s"}"#);
    let is_number = |info: &SettingInfo| info.max_count == 0 && info.kind != SettingKind::Spread;
    for SettingInfo { name, help, min, max, .. } in SettingInfo::all().filter(is_number) {
        assert!(help.to_bytes()[0].is_ascii_uppercase() && help.to_bytes().ends_with(b"."));
        let name = name.to_str().unwrap();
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
