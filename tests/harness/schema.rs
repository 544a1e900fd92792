//! Writes the JSON Schema of weapon files from the table of settings, and checks it for drift.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};
use scattershot::internal::{
    ANGLES, ASPECTS, CAPS, EXPONENTS, FAN_KEYS, Field, LENGTHS, PROFILES, Range, SCALES,
    SPREAD_KEYS, Setting, TIMES, Unit,
};
use scattershot::weapon::{FILE_VERSION, MAX_CURVE_KEYS, Pattern, Settings, Weapon};
use scattershot::{Fan, Spread};
use serde_json::{Map, Value, json};
use xtask::{files, process, workspace};

use crate::{scratch, weapon_files};

const PATH: &str = "schema/weapon.schema.json";
const NUMBER: &str = r"[-+−]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*";

/// By its shortest digits, which are those that a person would type.
fn float(number: f32) -> Value {
    number.to_string().parse().unwrap()
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn number(range: Range) -> Value {
    let (min, max) = match range {
        Range::UpTo(max) | Range::ZeroOr(_, max) => (0.0, max),
        Range::Within(min, max) => (min, max),
    };
    json!({ "type": "number", "minimum": float(min), "maximum": float(max) })
}

fn text(pattern: &str, examples: &[&str]) -> Value {
    let message = format!("Write it as in \"{}\".", examples.join("\" or \""));
    let pattern = format!(r"^\s*({pattern})\s*$");
    json!({ "type": "string", "pattern": pattern, "patternErrorMessage": message, "examples": examples })
}

fn quantity<T>(units: &[(&[&str], T)]) -> String {
    let spellings = units.iter().flat_map(|(spellings, _)| *spellings);
    let mut in_either_case: Vec<_> =
        spellings.flat_map(|&unit| [unit.into(), unit.to_lowercase()]).collect();
    in_either_case.dedup();
    format!("{NUMBER}({})", in_either_case.join("|"))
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
    let (angle, length) = (quantity(ANGLES), quantity(LENGTHS));
    let extent = format!(r"{angle}|{length}\s+at\s*{length}");
    let by_unit =
        ["radians", "degrees", "mrad", "moa"].map(|unit| (unit, json!({ "type": "number" })));
    let [angle_2d, extent_2d] = ["angle", "extent"]
        .map(|name| json!({ "anyOf": [reference(name), with_one_key(object(by_unit.clone()))] }));
    json!({
        "time": text(&quantity(TIMES), &["150 ms", "0.15 s"]),
        "angle": text(&angle, &["2.5 deg", "4 mrad", "1.5 MOA"]),
        "extent": text(&extent, &["2.5 deg", "4 mrad", "12 cm at 50 m"]),
        "share": text(&format!(r"{NUMBER}%\s*within\s*({extent})"), &["80% within 12 cm at 50 m", "95% within 2 deg"]),
        "percentage": text(&format!("{NUMBER}%"), &["25%"]),
        "speed": text(&format!(r"{angle}\s*/s"), &["30 deg/s"]),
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
            "half_angle" => (angle.clone(), "From the aim to the rim."),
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
    json!({ "anyOf": [reference("share"), with_one_key(object(by_name))] })
}

fn entry_in_3d() -> Value {
    let limit = float(std::f32::consts::PI).as_f64().unwrap();
    let offset = |min: f64| json!({ "anyOf": [{ "type": "number", "minimum": min, "maximum": limit }, reference("extent")] });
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
        Field::Whole(_, [min, max]) => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Field::Flag(_) => json!({ "type": "boolean" }),
        Field::Pattern(_) => json!({ "enum": Pattern::NAMES }),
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
    let with_unit = json!({ "anyOf": [reference("time"), { "const": 0 }] });
    vec![(setting.key_without_unit(), with(with_unit, extra)), (setting.key(), with(schema, in_us))]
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
        (
            "version",
            json!({ "type": "integer", "minimum": 1, "maximum": FILE_VERSION, "description": "Of the format." }),
        ),
        (
            "dimensions",
            json!({ "enum": [2, 3], "default": 3, "description": "2 for a weapon in a plane." }),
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
    });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written from the table of settings: UPDATE_GOLDEN=1 cargo test -p scattershot-tests schema",
        "title": "A Scattershot weapon",
        "type": "object",
        "if": { "properties": { "dimensions": { "const": 2 } }, "required": ["dimensions"] },
        "then": weapon(true),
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

#[test]
#[ignore = "needs Debian's python3-jsonschema"]
fn a_validator_takes_what_the_reader_takes_and_refuses_what_it_refuses() -> Result<()> {
    let mut texts = Vec::new();
    for (_, text) in weapon_files::examples()? {
        texts.extend([weapon_files::written(&text)?, text]);
    }
    let in_3d = [
        r#""spread": {"curve": {"scale": 1, "radii": [0, 1], "aspect": 2}}"#,
        r#""spread": {"gaussian": {"sigma_x": 1, "sigma_y": "1 moa"}}"#,
        r#""recoil": {"recover_speed": "30 deg/s", "recover_us": 5, "recover_delay": 0}"#,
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
    let in_2d = [r#""kicks": [{"moa": 1}]"#, r#""kicks": [[0, 1]]"#, r#""kicks": [1]"#];
    texts.extend(in_3d.map(|member| format!("{{{member}}}")));
    texts.extend(in_2d.map(|member| format!(r#"{{"dimensions": 2, {member}}}"#)));

    let (folder, mut verdicts) = (scratch("schema")?, [0; 2]);
    for text in texts {
        let loads = match text.contains("dimensions") {
            true => Weapon::<Fan>::from_json(&text).is_ok(),
            false => Weapon::<Spread>::from_json(&text).is_ok(),
        };
        files::write(&folder.join("weapon.json"), &text)?;
        let mut validator = Command::new("/usr/bin/jsonschema");
        validator
            .arg("--instance")
            .arg(folder.join("weapon.json"))
            .arg(workspace::root().join(PATH));
        let verdict = process::output(&mut validator);
        assert_eq!(verdict.is_ok(), loads, "{text}\n{verdict:?}");
        verdicts[usize::from(loads)] += 1;
    }
    assert_eq!(verdicts, [17, 18]);
    Ok(())
}
