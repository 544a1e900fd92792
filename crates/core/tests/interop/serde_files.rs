//! The reader and serde take each other's text.

use crate::files::round_trip::{Random, random_weapon};
use scattershot::weapon::{Scatter, Weapon};
use scattershot::{Fan, Spread};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

fn assert_they_agree<S: Random>()
where
    Weapon<S>: Serialize + DeserializeOwned,
{
    for weapon in (0..100).map(random_weapon::<S>) {
        let (theirs, ours) =
            (serde_json::to_string_pretty(&weapon).unwrap(), weapon.to_json().to_string());
        for text in [theirs, ours] {
            assert_eq!(Weapon::<S>::from_json(&text).expect(&text).hash(), weapon.hash());
            assert_eq!(
                serde_json::from_str::<Weapon<S>>(&text).expect(&text).hash(),
                weapon.hash()
            );
        }
    }
}

#[test]
fn each_reads_what_either_writes() {
    assert_they_agree::<Spread>();
    assert_they_agree::<Fan>();
}

#[test]
fn what_serde_writes_for_one_space_is_refused_for_the_other() {
    for index in 0..100 {
        let in_2d = serde_json::to_string(&random_weapon::<Fan>(index)).unwrap();
        let in_3d = serde_json::to_string(&random_weapon::<Spread>(index)).unwrap();
        for error in [
            Weapon::<Spread>::from_json(in_2d).unwrap_err(),
            Weapon::<Fan>::from_json(in_3d).unwrap_err(),
        ] {
            assert_eq!(error.cause(), scattershot::Cause::WrongKind, "{error}");
        }
    }
}

#[test]
fn serde_takes_a_designer_s_terms_in_any_text_format() {
    let json = format!(
        r#"{{"name": "a \"b\"\n", "notes": [{}], "spread": "80% within 2°", "bloom": {{"cool": "1 s"}}}}"#,
        vec![format!("\"{}\"", "long ".repeat(50)); 1000].join(",")
    );
    let expected = Weapon::<Spread>::from_json(&json).unwrap();
    assert_eq!(serde_json::from_str::<Weapon>(&json).unwrap(), expected);
    let toml = "\"$schema\" = ''\nspread = '80% within 2 deg'\n[bloom]\ncool = '1 s'";
    assert_eq!(toml::from_str::<Weapon>(toml).unwrap(), expected);

    let error =
        serde_json::from_str::<Weapon>(r#"{"version": 1, "bloom": {"cool": 5}}"#).unwrap_err();
    assert!(error.to_string().starts_with("`bloom.cool` is 5, but must be a time"), "{error}");
}

pub fn assert_any_order_loads<S: Scatter>(members: &mut [&str])
where
    Weapon<S>: DeserializeOwned,
{
    #[derive(serde::Deserialize)]
    #[serde(tag = "kind")]
    enum Item<W> {
        Gun { weapon: W },
    }

    let expected = Weapon::<S>::from_json(format!("{{{}}}", members.join(","))).unwrap();
    for _ in 0..members.len() {
        members.rotate_left(1);
        let text = format!("{{{}}}", members.join(", "));
        let sorted: serde_json::Value = serde_json::from_str(&text).unwrap();
        let tagged = format!(r#"{{"kind": "Gun", "weapon": {text}}}"#);
        let Item::Gun { weapon: buffered } = serde_json::from_str(&tagged).unwrap();
        let in_toml = format!("gun = {}", text.replace(':', " ="));
        let mut guns: BTreeMap<String, _> = toml::from_str(&in_toml).unwrap();
        let loaded: [Weapon<S>; 7] = [
            serde_json::from_str(&text).unwrap(),
            serde_json::from_str(&sorted.to_string()).unwrap(),
            serde_yaml_ng::from_str(&serde_yaml_ng::to_string(&sorted).unwrap()).unwrap(),
            serde_yaml_ng::from_str(&text).unwrap(),
            serde_json::from_value(sorted).unwrap(),
            guns.remove("gun").unwrap(),
            buffered,
        ];
        assert_eq!(loaded.map(|weapon| weapon.hash()), [expected.hash(); 7], "{text}");
    }
}

#[test]
fn the_order_of_keys_does_not_matter_and_no_header_is_needed() {
    let mut in_3d = [
        r#""spread": "80% within 3 inches at 100 yards""#,
        r#""kick_noise": {"uniform": {"half_angle": "1 mrad"}}"#,
        r#""bloom": {"cool": "1 s", "max_scale": "300%"}"#,
        r#""kicks": [{"angle": 0, "size": "1 deg"}]"#,
        r#""pellets": {"pattern": "Even", "count": 8}"#,
    ];
    assert_any_order_loads::<Spread>(&mut in_3d);
    assert_any_order_loads::<Spread>(&mut [&in_3d[..], &[r#""version": 1"#]].concat());
    assert_any_order_loads::<Fan>(&mut [
        r#""version": 1"#,
        r#""kicks": ["1 deg", 0, {"moa": 3}]"#,
        r#""dimensions": 2"#,
        r#""bloom": {"cool": "1 s"}"#,
    ]);
}

#[test]
fn a_header_is_checked_wherever_it_is() {
    for (member, words) in [(r#""version": 3"#, "a newer one"), (r#""dimensions": 2"#, "a 2D")] {
        let text = format!(r#"{{"kicks": [], {member}}}"#);
        let error = serde_json::from_str::<Weapon>(&text).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

/// These write an enum in a syntax of their own.
#[test]
fn ron_and_yaml_read_what_they_write() {
    fn assert_round_trips<S: Random>()
    where
        Weapon<S>: Serialize + DeserializeOwned,
    {
        for weapon in (0..100).map(random_weapon::<S>) {
            let (ron, yaml) = (ron::to_string(&weapon), serde_yaml_ng::to_string(&weapon));
            let loaded: [Weapon<S>; 3] = [
                ron::from_str(&ron.unwrap()).unwrap(),
                serde_yaml_ng::from_str(&yaml.unwrap()).unwrap(),
                serde_json::from_value(serde_json::to_value(weapon).unwrap()).unwrap(),
            ];
            assert_eq!(loaded.map(|it| it.hash()), [weapon.hash(); 3]);
        }
    }
    assert_round_trips::<Spread>();
    assert_round_trips::<Fan>();

    let file = r#"{"kicks": ["2 deg"], "pellets": {"pattern": "even"}, "spread": "80% within 2°"}"#;
    let ron =
        r#"(kicks: [degrees(2)], pellets: (pattern: even), name: "", spread: "80% within 2°")"#;
    assert_eq!(ron::from_str::<Weapon<Fan>>(ron).unwrap(), Weapon::from_json(file).unwrap());
}

/// This is how serde_json shows a number with its feature `arbitrary_precision`.
#[test]
fn a_number_may_come_as_its_digits() {
    let text = r#"{"kicks": [[0, {"$serde_json::private::Number": "0.25"}]]}"#;
    let expected = Weapon::from_json(r#"{"kicks": [[0, 0.25]]}"#).unwrap();
    assert_eq!(serde_json::from_str::<Weapon>(text).unwrap(), expected);
}

#[test]
fn serde_too_uses_a_table_that_comes_with_no_pattern() {
    let text = r#"{"pellet_table": [[0, 0.1], [0.1, 0]]}"#;
    let weapon: Weapon = serde_json::from_str(text).unwrap();
    assert_eq!((weapon.pellet_count(), weapon), (2, Weapon::from_json(text).unwrap()));
}

#[test]
fn serde_refuses_a_file_in_the_readers_own_words() {
    let long = "x".repeat(300);
    for member in [
        r#""version": 3"#,
        r#""dimensions": 2"#,
        r#""name": "b""#,
        r#""$schema": 5"#,
        r#""kiks": []"#,
        r#""rate": "600 rpm""#,
        r#""modifiers": {}"#,
        r#""kicks": [[0, 0.1]], "version": 2"#,
        r#""bloom": {"max_scale": 2}, "version": 2"#,
        r#""bloom": {"cool": "500 ms", "cool_half_life": "1 s"}, "version": 2"#,
        r#""version": 2, "extends": "rifles.json""#,
        r#""version": 2, "game": 5"#,
        r#""version": 2, "rate": "60 rpm", "set": {"rate": "90 rpm"}"#,
        r#""version": 2, "modifiers": {"a": {"times": {"spread": -1}}}"#,
        r#""version": 2, "modifiers": {"a": {"when": "b"}}"#,
        r#""version": 2, "events": {"a": {}, "a": {}}"#,
        r#""bloom": {"cool_us": 1, "cool": "1 s"}"#,
        r#""bloom": {"max_scael": 2}"#,
        r#""bloom": {"heat_per_shot": "120%"}"#,
        r#""bloom": {"heat_per_shot": -0.5}"#,
        r#""bloom": {"scale_curve": [[0, 1], [null, 2]]}"#,
        r#""pellets": {"pattern": "odd"}"#,
        r#""pellets": {"count": 1.5}"#,
        r#""kicks": [[0, 0.1], {"angle": "5 deg", "size": "2 miles"}]"#,
        r#""pellet_table": [[0, true]]"#,
        r#""spread": {"uniform": {"radius": 1, "half_angle": "1 deg"}}"#,
        r#""spread": {"curve": {"scale": 1, "radii": [0, "far"]}}"#,
        &format!(r#""spread": "{long}""#),
        &format!(r#""{long}": 1"#),
    ] {
        let text = format!(r#"{{"name": "a", {member}}}"#);
        let ours = Weapon::<Spread>::from_json(&text).unwrap_err();
        let theirs = serde_json::from_str::<Weapon>(&text).unwrap_err().to_string();
        assert!(theirs.starts_with(ours.detail()), "{theirs}\n{ours}");
    }
    let error = serde_json::from_str::<Weapon<Fan>>(r#"{"version": 1}"#).unwrap_err();
    assert!(error.to_string().starts_with("the file is for a 3D weapon"), "{error}");
}

#[test]
fn serde_refuses_what_no_setting_can_hold() {
    let (kicks, deep) = (vec!["[0, 0]"; 129].join(","), "[".repeat(100) + &"]".repeat(100));
    for (member, words) in [
        (format!(r#""kicks": [{kicks}]"#), "at most 128 entries for `kicks`"),
        (format!(r#""spread": {deep}"#), "longer than any setting takes"),
        (format!(r#""modifiers": {deep}"#), "over 16 deep"),
        (format!(r#""events": "{}""#, "x".repeat(1 << 15)), "at most 32 KB"),
        (r#""bloom": 5"#.into(), "an object for `bloom`"),
    ] {
        let text = format!(r#"{{"version": 1, {member}}}"#);
        let error = serde_json::from_str::<Weapon>(&text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let error = toml::from_str::<Weapon>("\"$schema\" = ''\n[bloom]\nmax_scale = nan").unwrap_err();
    assert!(
        error.to_string().contains("`bloom.max_scale` is NaN, but must be a number"),
        "{error}"
    );
}

/// The longest lists, with the longest entries, fit no buffer of a few kilobytes.
#[test]
fn serde_reads_a_file_of_any_length() {
    let entry =
        format!(r#"{{"angle": "{0} deg", "size": "{0} mrad"}}"#, format!("1.{}", "0".repeat(100)));
    let [kicks, table] = [128, 256].map(|count| vec![&*entry; count].join(","));
    let text = format!(r#"{{"version": 1, "kicks": [{kicks}], "pellet_table": [{table}]}}"#);
    assert_eq!(serde_json::from_str::<Weapon>(&text).unwrap(), Weapon::from_json(&text).unwrap());
}
