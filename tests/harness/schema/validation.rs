//! A validator's verdicts by the schema, against the reader's.

use std::process::Command;

use anyhow::Result;
use scattershot::internal::{ANGLES, LENGTHS, PERCENT, Setting, TIMES, Unit};
use scattershot::weapon::Weapon;
use scattershot::{Cause, Fan, Spread};
use serde_json::json;
use xtask::{files, process, weapon_samples, workspace};

use super::parts::{spellings, with};
use super::{PATH, values};
use crate::{scratch, weapon_files};

/// Each word of each table, in places where it belongs and where it does not.
fn each_spelling() -> impl Iterator<Item = String> {
    let tables = [spellings(ANGLES), spellings(LENGTHS), spellings(TIMES), PERCENT.to_vec()];
    tables.concat().into_iter().flat_map(|unit| {
        let loud = unit.to_ascii_uppercase();
        [
            format!(r#""bloom": {{"cool": "0.5{unit}"}}"#),
            format!(r#""bloom": {{"heat_per_shot": ".5 {loud}"}}"#),
            format!(r#""recoil": {{"limit": "+0.5\u00a0{loud}."}}"#),
            format!(r#""recoil": {{"recover_speed": "1 {unit} per sec"}}"#),
            format!(r#""recoil": {{"recover_speed": "1 deg/{loud}"}}"#),
            format!(r#""spread": " 80% Within 1 {unit} @ 50 {loud} ""#),
        ]
    })
}

/// Prints whether the schema in its first argument takes each file in the list in its second.
const VALIDATE: &str = "
import json, jsonschema, sys
schema, texts = (json.load(open(path, encoding='utf-8')) for path in sys.argv[1:])
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
print(json.dumps([validator.is_valid(json.loads(text)) for text in texts]))
";

fn validated(texts: &[String], folder: &str) -> Result<Vec<bool>> {
    let list = scratch(folder)?.join("files.json");
    files::write(&list, json!(texts).to_string())?;
    let mut python = Command::new("/usr/bin/python3");
    python.args(["-c", VALIDATE]).arg(workspace::root().join(PATH)).arg(list);
    let verdicts: Vec<bool> = serde_json::from_str(&process::output(&mut python)?)?;
    assert_eq!(verdicts.len(), texts.len());
    Ok(verdicts)
}

/// Why the reader refuses a text, in the space that it is for.
fn refusal(text: &str) -> Option<Cause> {
    let in_3d = Weapon::<Spread>::from_json(text).err()?.cause();
    let in_2d = Weapon::<Fan>::from_json(text).err()?.cause();
    Some(if in_3d == Cause::WrongKind { in_2d } else { in_3d })
}

const IN_VERSION_2: [&str; 24] = [
    r#""game": {"a": [1]}, "allow": ["bloom.cool", "pellets.count"]"#,
    r#""modifiers": {"a": {}, "à b-2_": null, "c": {"when": ["a"], "unless": "a", "blend": null}}"#,
    r#""modifiers": {"a": {"input": [[-1, 0], ["2", "50%"]]}, "b": {"reads": "a", "stacks": [[0, 9]]}}"#,
    r#""events": {"a": {"heat": "-5%", "min_heat": 1, "kick": [0, "1 deg"], "size": 0}, "b": null}"#,
    r#""spread": {"box": {"half_angle": "1 deg"}, "scale_per": {"full_angle": 2}}"#,
    r#""spread": {"scale_per": {"full_angle": 2}}"#,
    r#""spread": {"uniform": {"radius": 0.1}}"#,
    r#""kicks": ["1 deg"]"#,
    r#""game": 5"#,
    r#""extends": "/a.json""#,
    r#""allow": ["sprad"]"#,
    r#""bloom": null"#,
    r#""modifiers": {"a.b": {}}"#,
    r#""modifiers": {" a": {}}"#,
    r#""modifiers": {"a": {"time": {}}}"#,
    r#""modifiers": {"a": {"times": null}}"#,
    r#""modifiers": {"a": {"blend": 5}}"#,
    r#""modifiers": {"a": {"input": []}}"#,
    r#""modifiers": {"a": {"by_shots": [[0, 2]]}}"#,
    r#""modifiers": {"a": {"by_shots": [[0, 1]], "stacks": [[0, 1]]}}"#,
    r#""modifiers": {"a": {}, "b": {"reads": ["a"]}}"#,
    r#""modifiers": {"a": {"set": {"recoil.limit_y": 0}}}"#,
    r#""events": {"a": {"heat": 14}}"#,
    r#""times": {"rate.x": 2}"#,
];

#[test]
#[ignore = "needs Debian's python3-jsonschema"]
fn a_validator_takes_what_the_reader_takes_and_refuses_what_it_refuses() -> Result<()> {
    let mut texts = weapon_samples::of_every_version()?;
    texts.retain(|text| refusal(text).is_none());
    texts.extend(texts.iter().map(|text| weapon_files::written(text)).collect::<Result<Vec<_>>>()?);
    texts.extend(each_spelling().map(|member| format!("{{{member}}}")));
    let in_3d = [
        r#""spread": {"curve": {"scale": 1, "radii": [0, 1], "aspect": 2}}"#,
        r#""spread": {"gaussian": {"sigma_x": 1, "sigma_y": "1 moa"}}"#,
        r#""recoil": {"recover_speed": "30 deg/s", "recover_us": 5, "recover_delay": 0}"#,
        r#""bloom": {"cool": "150 MS", "cool_delay_us": "1 s", "exact_after": "0.0"}"#,
        r#""pellets": {"pattern": "Even", "count": "8", "centre": "TRUE", "keep_size": 0}"#,
        r#""spread": 0, "kicks": [{"angle": 0, "size": "1"}, ["– 1°", 3.1415927410125732]]"#,
        r#""spread": {"capped": {"half_angle": 0, "max_sigmas": "3", "aspect": "2"}}"#,
        r#""kicks": [{"radians": 0.1}]"#,
        r#""version": 1, "kicks": [{"radians": 0.1}]"#,
        r#""dimensions": "2", "kicks": [[0, 1]]"#,
        r#""bloom": {"cool": "150"}"#,
        r#""pellets": {"pattern": "odd"}"#,
        r#""recoil": {"limit": "2 mil"}"#,
        r#""kiks": []"#,
        r#""version": 3"#,
        r#""rate": "600 rpm""#,
        r#""modifiers": {}"#,
        r#""bloom": {"cool": null}"#,
        r#""spread": {"box": {"half_angle": "1 deg"}}"#,
        r#""bloom": {"heat_per_shot": 1.08}"#,
        r#""bloom": {"cool": 150}"#,
        r#""bloom": {"cool": "150 m"}"#,
        r#""bloom": {"scale_curve": [[2, 1]]}"#,
        r#""pellets": {"center": true}"#,
        r#""pellets": {"count": 257}"#,
        r#""spread": "80% within 12 cm""#,
        r#""spread": {"capped": {"sigma": 1}}"#,
        r#""spread": {"gaussian": {"sigma_x": 1}}"#,
        r#""spread": {"uniform": {"half_angle": 2}}"#,
        r#""spread": {"uniform": {"radius": 1, "full_angle": "2 deg"}}"#,
        r#""kicks": [[0, 1, 2]]"#,
        r#""kicks": [{"angle": "1 deg"}]"#,
    ];
    let in_2d = [r#""kicks": [{"moa": "1"}, 0]"#, r#""kicks": [[0, 1]]"#, r#""kicks": [1]"#];
    texts.extend(in_3d.map(|member| format!("{{{member}}}")));
    texts.extend(in_2d.map(|member| format!(r#"{{"dimensions": 2, {member}}}"#)));

    texts.extend(IN_VERSION_2.map(|member| format!(r#"{{"version": 2, {member}}}"#)));

    let verdicts = validated(&texts, "schema")?;
    for (text, &is_valid) in texts.iter().zip(&verdicts) {
        assert_eq!(is_valid, refusal(text).is_none(), "{text}");
    }
    let taken = verdicts.iter().filter(|&&is_valid| is_valid).count();
    assert!(taken > 150 && texts.len() - taken > 300, "{taken} of {}", texts.len());
    Ok(())
}

/// A pattern knows no ranges, and a schema no rules between settings. The forms must all agree.
#[test]
#[ignore = "needs Debian's python3-jsonschema"]
fn a_validator_knows_the_forms_of_each_setting_and_change() -> Result<()> {
    let values = json!([
        null,
        0,
        0.5,
        2,
        true,
        "+10%",
        "-1 deg",
        "1 deg/s",
        "20 ms",
        "60 rpm",
        "8 /s",
        "80% within 1 deg",
        ["1 deg"],
        [0, "1 deg"],
        [[0, "1 deg"]],
        [[0, 1], [1, 1]],
    ]);
    let paths = Setting::ALL.iter().flat_map(|&it| values::paths(it)).map(|(path, _)| path);
    let mut texts = Vec::new();
    for path in paths.chain(["spread.x", "kicks.y"]) {
        for (index, value) in values.as_array().unwrap().iter().enumerate() {
            let plain = match path.split_once('.') {
                Some((group, key)) => json!({ group: { key: value } }),
                None => json!({ path: value }),
            };
            let changes = ["set", "times", "plus"].map(|kind| json!({ kind: { path: value } }));
            let files = changes.iter().map(|it| json!({ "modifiers": { "a": it } }));
            // Only offsets differ between the spaces.
            let has_offsets =
                Setting::named(path.as_bytes()).is_ok_and(|it| it.unit() == Unit::Offset);
            let spaces = if has_offsets { 2..=3 } else { 2 + index % 2..=2 + index % 2 };
            for file in files.chain([plain, changes[0].clone()]) {
                let headers = spaces.clone().map(|it| json!({ "version": 2, "dimensions": it }));
                texts.extend(headers.map(|header| with(header, file.clone()).to_string()));
            }
        }
    }
    let verdicts = validated(&texts, "schema_forms")?;
    let is_wrong = |&(text, &is_valid): &(&String, &bool)| match refusal(text) {
        None => !is_valid,
        Some(cause) => {
            is_valid && matches!(cause, Cause::Malformed | Cause::UnknownName | Cause::WrongKind)
        }
    };
    let wrong: Vec<_> = texts.iter().zip(&verdicts).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{} of {}: {wrong:#?}", wrong.len(), texts.len());
    Ok(())
}

#[test]
#[ignore = "needs Debian's python3-jsonschema"]
fn a_child_may_be_for_either_space() -> Result<()> {
    let child = |kicks| format!(r#"{{"version": 2, "extends": "../a.json", "kicks": {kicks}}}"#);
    let texts = [r#"["1 deg"]"#, r#"[[0, "1 deg"]]"#, "[1]"].map(child);
    assert_eq!(validated(&texts, "schema_children")?, [true, true, false]);
    Ok(())
}
