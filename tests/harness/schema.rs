//! Writes the JSON Schema of weapon files from the table of settings, and checks it for drift.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};
use scattershot::internal::{
    ANGLES, ASPECTS, AT, CAPS, EXPONENTS, FAN_KEYS, Field, LENGTHS, PER, PERCENT, PROFILES, Range,
    SCALES, SECOND, SPREAD_KEYS, Setting, TIMES, Unit, is_minus, is_space,
};
use scattershot::weapon::{FILE_VERSION, MAX_CURVE_KEYS, Pattern, Settings, Weapon};
use scattershot::{Fan, Spread};
use serde_json::{Map, Value, json};
use xtask::{files, process, workspace};

use crate::{scratch, weapon_files};

const PATH: &str = "schema/weapon.schema.json";
const DIGITS: &str = r"([0-9]+\.?[0-9]*|\.[0-9]+)";

/// By its shortest digits, which are those that a person would type.
fn float(number: f32) -> Value {
    number.to_string().parse().unwrap()
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// The reader takes a number in quotes too. A pattern cannot check its range.
fn or_quoted(number: Value) -> Value {
    json!({ "anyOf": [number, reference("quoted_number")] })
}

fn between(min: f32, max: f32) -> Value {
    // A program that works in doubles writes all the digits of a limit.
    let digits = |limit: f32| [float(limit).as_f64().unwrap(), limit.into()];
    let ([a, b], [c, d]) = (digits(min), digits(max));
    or_quoted(json!({ "type": "number", "minimum": a.min(b), "maximum": c.max(d) }))
}

fn number(range: Range) -> Value {
    match range {
        Range::UpTo(max) | Range::ZeroOr(_, max) => between(0.0, max),
        Range::Within(min, max) => between(min, max),
    }
}

fn whole([min, max]: [u32; 2]) -> Value {
    or_quoted(json!({ "type": "integer", "minimum": min, "maximum": max }))
}

/// One of `words`, or its index. An editor suggests the `usual` values.
fn choice(usual: Value, words: &[&str]) -> Value {
    let in_any_case = json!({ "type": "string", "pattern": all_of(&any_of(words)) });
    json!({ "anyOf": [usual, in_any_case, whole([0, words.len() as u32 - 1])] })
}

/// The characters that pass a test, for a class of a pattern.
fn class(passes: fn(char) -> bool) -> String {
    let codes: Vec<_> = ('\0'..='\u{ffff}').filter(|&it| passes(it)).map(u32::from).collect();
    let runs = codes.chunk_by(|code, next| code + 1 == *next).map(|run| match run {
        [first, .., last] => format!(r"\u{first:04x}-\u{last:04x}"),
        _ => format!(r"\u{:04x}", run[0]),
    });
    runs.collect()
}

/// Any of `words`. A schema's patterns have no flag to ignore case.
fn any_of(words: &[&str]) -> String {
    let either_case = |letter: char| match letter.is_ascii_alphabetic() {
        true => format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase()),
        false => letter.into(),
    };
    let words = words.iter().map(|word| word.chars().map(either_case).collect::<String>());
    format!("({})", Vec::from_iter(words).join("|"))
}

/// The pattern of a whole string. `~` in `parts` is any space or none.
fn all_of(parts: &str) -> String {
    format!("^~({parts})~$").replace('~', &format!("[{}]*", class(is_space)))
}

fn signed(digits: &str) -> String {
    format!("([+{}]~)?{digits}([eE][-+]?[0-9]+)?", class(is_minus))
}

fn text(parts: &str, examples: &[&str]) -> Value {
    let message = format!("Write it as in \"{}\".", examples.join("\" or \""));
    json!({ "type": "string", "pattern": all_of(parts), "patternErrorMessage": message, "examples": examples })
}

fn spellings<T>(units: &[(&[&'static str], T)]) -> Vec<&'static str> {
    units.iter().flat_map(|(spellings, _)| *spellings).copied().collect()
}

fn quantity(spellings: &[&str]) -> String {
    format!(r"{}~{}\.?", signed(DIGITS), any_of(spellings))
}

fn or_zero(schema: Value) -> Value {
    json!({ "anyOf": [schema, reference("zero")] })
}

fn object(properties: impl IntoIterator<Item = (impl Into<String>, Value)>) -> Value {
    let properties: Map<_, _> =
        properties.into_iter().map(|(key, value)| (key.into(), value)).collect();
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn with(mut schema: Value, more: Value) -> Value {
    // Draft 7 ignores whatever stands beside a reference.
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    schema.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    schema
}

fn with_one_key(object: Value) -> Value {
    with(object, json!({ "minProperties": 1, "maxProperties": 1 }))
}

fn pair(first: Value, second: Value) -> Value {
    json!({ "type": "array", "items": [first, second], "minItems": 2, "maxItems": 2 })
}

fn terms() -> Value {
    let [time, angle, length] =
        [spellings(TIMES), spellings(ANGLES), spellings(LENGTHS)].map(|it| quantity(&it));
    let (extent, percentage) =
        (format!("{angle}|{length}~{}~{length}", any_of(AT)), quantity(PERCENT));
    let share = format!("{percentage}~{}~({extent})", any_of(&["within"]));
    let speed = format!(r"{angle}~{}~{}\.?", any_of(PER), any_of(SECOND));
    let quoted = |digits| json!({ "type": "string", "pattern": all_of(&signed(digits)) });
    let by_unit = ["radians", "degrees", "mrad", "moa"]
        .map(|unit| (unit, or_quoted(json!({ "type": "number" }))));
    let [angle_2d, extent_2d] = ["angle", "extent"]
        .map(|name| json!({ "anyOf": [reference(name), with_one_key(object(by_unit.clone()))] }));
    json!({
        "time": or_zero(text(&time, &["150 ms", "0.15 s"])),
        "angle": or_zero(text(&angle, &["2.5 deg", "4 mrad", "1.5 MOA"])),
        "extent": or_zero(text(&extent, &["2.5 deg", "4 mrad", "12 cm at 50 m"])),
        "share": text(&share, &["80% within 12 cm at 50 m", "95% within 2 deg"]),
        "percentage": text(&percentage, &["25%"]),
        "speed": text(&speed, &["30 deg/s"]),
        "quoted_number": quoted(DIGITS),
        "zero": { "anyOf": [{ "const": 0 }, quoted(r"(0+\.?0*|\.0+)")] },
        "angle_2d": angle_2d,
        "extent_2d": extent_2d,
    })
}

/// A number in `unit`, or any other way to say the same.
fn measure(range: Range, unit: Unit, is_2d: bool) -> Value {
    let term = match unit {
        Unit::Offset if is_2d => "extent_2d",
        Unit::Offset => "extent",
        Unit::OffsetPerSecond => "speed",
        Unit::Factor | Unit::Heat => "percentage",
        _ => return number(range),
    };
    json!({ "anyOf": [number(range), reference(term)] })
}

fn profile(keys: &[&str; 8], is_2d: bool) -> Value {
    let angle = reference(if is_2d { "angle_2d" } else { "angle" });
    let size = if is_2d { reference("extent_2d") } else { measure(SCALES, Unit::Offset, false) };
    let radii = json!({ "type": "array", "items": number(SCALES), "minItems": 2, "maxItems": Spread::MAX_CURVE_RADII });
    let describe = |key: &str| {
        let (schema, help) = match key {
            "half_angle" => (angle.clone(), "From the aim to the rim, or the middle of a side."),
            "full_angle" => (angle.clone(), "From rim to rim."),
            "holds" => {
                (reference("share"), "A share of the shots, and how near the aim they land.")
            }
            "aspect" => (number(ASPECTS), "Width over height. A size is that of the longer axis."),
            "max_sigmas" => (number(CAPS), "Where the Gaussian is cut off."),
            "exponent" => {
                (number(EXPONENTS), "0.5 is even by area, 1 even by radius, and 0 a ring.")
            }
            "radii" => {
                (radii.clone(), "The radii at equal steps in the share of shots, times the scale.")
            }
            "half_width" => (size.clone(), "From the aim to the left and right sides."),
            "half_height" => (size.clone(), "From the aim to the top and bottom."),
            _ if key.ends_with("_x") => (size.clone(), "The size to the right."),
            _ if key.ends_with("_y") => (size.clone(), "The size upward."),
            _ => (size.clone(), "The size, from the aim."),
        };
        with(schema, json!({ "description": help }))
    };
    let given = |keys: &[&'_ str]| {
        keys.iter().filter(|key| !key.is_empty()).map(|&key| key.to_owned()).collect::<Vec<_>>()
    };
    let [.., x, y, aspect, shape] = *keys;
    let mut rules = json!({
        "oneOf": Vec::from_iter(given(&keys[..5]).iter().map(|key| json!({ "required": [key] }))),
        "required": given(&[shape]),
    });
    if !is_2d {
        rules["dependencies"] =
            json!({ x: { "required": [y], "not": { "required": [aspect] } }, y: [x] });
    }
    with(object(given(keys).iter().map(|key| (key, describe(key)))), rules)
}

fn spread(profiles: &[[&str; 8]], is_2d: bool) -> Value {
    let by_name = PROFILES.iter().zip(profiles).map(|(&name, keys)| (name, profile(keys, is_2d)));
    json!({ "anyOf": [reference("share"), with_one_key(object(by_name)), reference("zero")] })
}

fn entry_in_3d() -> Value {
    let limit = std::f32::consts::PI;
    let offset = |min| json!({ "anyOf": [between(min, limit), reference("extent")] });
    let angle =
        with(reference("angle"), json!({ "description": "From straight up, toward the right." }));
    let polar = with(
        object([("angle", angle), ("size", offset(0.0))]),
        json!({ "required": ["angle", "size"] }),
    );
    json!({ "anyOf": [pair(offset(-limit), offset(-limit)), polar] })
}

/// Each key of a setting, with its schema.
fn keys_of(setting: Setting, is_2d: bool) -> Vec<(&'static str, Value)> {
    let default = Weapon::<Spread>::new(&Settings::default()).unwrap();
    let (unit, in_space) = (setting.unit(), |name: &str| {
        reference(&format!("{name}_{}", if is_2d { "2d" } else { "3d" }))
    });
    let mut extra = json!({ "description": setting.help() });
    let schema = match setting.field(&mut Settings::<Spread>::default()) {
        Field::Number(_, range) => measure(range, unit, is_2d),
        Field::Whole(_, limits) => whole(limits),
        Field::Flag(_) => choice(json!({ "type": "boolean" }), &["false", "true"]),
        Field::Pattern(_) => choice(json!({ "enum": Pattern::NAMES }), Pattern::NAMES),
        Field::Scatter(_) => return vec![(setting.key(), with(in_space("spread"), extra))],
        Field::Offsets(_, max) => {
            json!({ "type": "array", "maxItems": max, "items": in_space(if is_2d { "extent" } else { "entry" }) })
        }
        Field::Curve(_, range) => {
            let key =
                pair(measure(Range::UpTo(1.0), Unit::Heat, is_2d), measure(range, unit, is_2d));
            json!({ "type": "array", "maxItems": MAX_CURVE_KEYS, "items": key })
        }
    };
    extra["default"] = default.get(setting.path()).unwrap().to_string().parse().unwrap();
    if unit != Unit::Microseconds {
        return vec![(setting.key(), with(schema, extra))];
    }
    let in_us = json!({ "description": format!("{} In microseconds.", setting.help()) });
    let either = json!({ "anyOf": [schema, reference("time")] });
    vec![
        (setting.key_without_unit(), with(reference("time"), extra)),
        (setting.key(), with(either, in_us)),
    ]
}

fn weapon(is_2d: bool) -> Value {
    let members = |group: &'static str| {
        let settings = Setting::ALL.iter().filter(move |setting| setting.group() == group);
        settings.flat_map(move |&setting| keys_of(setting, is_2d))
    };
    let groups =
        Setting::ALL.iter().map(|setting| setting.group()).filter(|group| !group.is_empty());
    let lines = json!({ "type": ["string", "array"], "items": { "type": "string" } });
    let header = [
        ("$schema", json!({ "type": "string" })),
        ("version", with(whole([1, FILE_VERSION]), json!({ "description": "Of the format." }))),
        (
            "dimensions",
            with(
                whole([2, 3]),
                json!({ "default": 3, "description": "2 for a weapon in a plane." }),
            ),
        ),
        (
            "name",
            json!({ "type": "string", "description": "For people. It is no part of the hash." }),
        ),
        (
            "notes",
            with(
                lines,
                json!({ "description": "Text, or a list of lines. It is no part of the hash." }),
            ),
        ),
    ];
    assert_eq!(header.each_ref().map(|(key, _)| *key), scattershot::internal::HEADER);
    object(
        header
            .into_iter()
            .chain(members(""))
            .chain(groups.map(|group| (group, object(members(group))))),
    )
}

fn schema() -> Value {
    let spaces = json!({
        "spread_3d": spread(&SPREAD_KEYS, false),
        "spread_2d": spread(&FAN_KEYS, true),
        "entry_3d": entry_in_3d(),
        "weapon_2d": weapon(true),
    });
    let two = json!({ "anyOf": [{ "const": 2 }, { "type": "string", "pattern": all_of(&signed(r"0*\.?0*20*\.?0*")) }] });
    let says_2d = json!({ "properties": { "dimensions": two }, "required": ["dimensions"] });
    // With neither key, as serde writes a file, only the forms of its values show the space.
    let has_either =
        json!({ "anyOf": [{ "required": ["version"] }, { "required": ["dimensions"] }] });
    let looks_2d = with(reference("weapon_2d"), json!({ "not": has_either }));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written from the table of settings: UPDATE_GOLDEN=1 cargo test -p scattershot-tests schema",
        "title": "A Scattershot weapon",
        "type": "object",
        "if": { "anyOf": [says_2d, looks_2d] },
        "then": reference("weapon_2d"),
        "else": weapon(false),
        "definitions": with(terms(), spaces),
    })
}

/// With `UPDATE_GOLDEN=1`, this rewrites the file instead.
#[test]
fn the_schema_is_what_the_table_gives() -> Result<()> {
    let path = workspace::root().join(PATH);
    if env::var_os("UPDATE_GOLDEN").is_some() {
        return files::write(&path, format!("{:#}\n", schema()));
    }
    let is_current = files::read_text(&path)?.replace('\r', "") == format!("{:#}\n", schema());
    ensure!(
        is_current,
        "{PATH} is out of date: run `UPDATE_GOLDEN=1 cargo test -p scattershot-tests schema`"
    );
    Ok(())
}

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

#[test]
#[ignore = "needs Debian's python3-jsonschema"]
fn a_validator_takes_what_the_reader_takes_and_refuses_what_it_refuses() -> Result<()> {
    let mut texts = Vec::new();
    for (_, text) in weapon_files::examples()? {
        texts.extend([weapon_files::written(&text)?, text]);
    }
    let record = workspace::root().join("crates/core/tests/frozen/files-1.txt");
    let stored = files::read_text(&record)?;
    texts.extend(stored.lines().filter_map(|line| Some(line[line.find('{')?..].to_owned())));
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
        r#""version": 2"#,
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

    let list = scratch("schema")?.join("files.json");
    files::write(&list, json!(texts).to_string())?;
    let mut python = Command::new("/usr/bin/python3");
    python.args(["-c", VALIDATE]).arg(workspace::root().join(PATH)).arg(list);
    let verdicts: Vec<bool> = serde_json::from_str(&process::output(&mut python)?)?;
    assert_eq!(verdicts.len(), texts.len());
    for (text, &is_valid) in texts.iter().zip(&verdicts) {
        let loads =
            Weapon::<Spread>::from_json(text).is_ok() || Weapon::<Fan>::from_json(text).is_ok();
        assert_eq!(is_valid, loads, "{text}");
    }
    let taken = verdicts.iter().filter(|&&is_valid| is_valid).count();
    assert!(taken > 150 && texts.len() - taken > 300, "{taken} of {}", texts.len());
    Ok(())
}
