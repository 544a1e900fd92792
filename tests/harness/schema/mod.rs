//! Writes the JSON Schema of weapon files from the table of settings, and checks it for drift.

mod parts;
mod sections;
mod validation;
mod values;

use std::env;

use anyhow::{Result, ensure};
use scattershot::Spread;
use scattershot::internal::{HEADER, SECTIONS, Setting};
use scattershot::weapon::{FILE_VERSION, Weapon};
use serde_json::{Value, json};
use xtask::{files, workspace};

use parts::*;
use values::Dialect;

const PATH: &str = "schema/weapon.schema.json";

/// Each key of a setting, with its schema.
fn keys_of(setting: Setting, dialect: Dialect) -> impl Iterator<Item = (&'static str, Value)> {
    values::paths(setting).map(move |(_, in_us)| {
        let form = values::value(setting, in_us, dialect);
        let form = if dialect.version == 1 { form } else { or_null(form) };
        if in_us {
            return (
                setting.key(),
                described(form, &format!("{} In microseconds.", setting.help())),
            );
        }
        let mut form = described(form, setting.help());
        if !Setting::SPREADS.contains(&setting) {
            let plain = format!(r#"{{ "version": {} }}"#, dialect.version);
            let plain = Weapon::<Spread>::from_json(plain).unwrap();
            form["default"] = plain.get(setting.path()).unwrap().to_string().parse().unwrap();
        }
        (setting.key_without_unit(), form)
    })
}

fn weapon(dialect: Dialect) -> Value {
    let is_latest = dialect.version == FILE_VERSION;
    let members = |group: &'static str| {
        let is_there =
            move |it: &&Setting| it.group() == group && (is_latest || it.is_in_version_1());
        Setting::ALL.iter().filter(is_there).flat_map(move |&setting| keys_of(setting, dialect))
    };
    let groups =
        Setting::ALL.iter().map(|setting| setting.group()).filter(|group| !group.is_empty());
    let lines = json!({ "type": ["string", "array"], "items": { "type": "string" } });
    let header = [
        ("$schema", json!({ "type": "string" })),
        ("version", described(whole([1, FILE_VERSION]), "Of the format.")),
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
    assert_eq!(header.each_ref().map(|(key, _)| *key), HEADER);
    let sections = SECTIONS.into_iter().filter(|_| is_latest);
    object(
        (header.into_iter().chain(members("")))
            .chain(groups.map(|group| (group, object(members(group)))))
            .chain(sections.map(|key| (key, sections::section(key, dialect)))),
    )
}

fn says_two(key: &str) -> Value {
    let quoted = json!({ "type": "string", "pattern": all_of(&signed(r"0*\.?0*20*\.?0*")) });
    json!({ "properties": { key: either([json!({ "const": 2 }), quoted]) }, "required": [key] })
}

fn in_either_space(version: u32) -> Value {
    let [in_3d, in_2d] = [false, true].map(|is_2d| Dialect { is_2d, version }.reference("weapon"));
    let has = |key| json!({ "required": [key] });
    // Only the forms of its values show the space of a child, or of a file as serde writes it.
    let is_open = if version == 1 { json!({ "not": has("version") }) } else { has("extends") };
    let looks_2d =
        json!({ "allOf": [is_open, { "not": either([has("dimensions"), in_3d.clone()]) }, in_2d] });
    json!({ "if": either([says_two("dimensions"), looks_2d]), "then": in_2d, "else": in_3d })
}

fn schema() -> Value {
    let mut definitions = with(values::terms(), sections::definitions());
    for (version, is_2d) in [(1, false), (1, true), (2, false), (2, true)] {
        let dialect = Dialect { is_2d, version };
        definitions[dialect.name("spread")] = values::spread(dialect);
        definitions[dialect.name("entry")] = values::entry(dialect);
        definitions[dialect.name("weapon")] = weapon(dialect);
    }
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written from the table of settings: UPDATE_GOLDEN=1 cargo test -p scattershot-tests schema",
        "title": "A Scattershot weapon",
        "type": "object",
        "if": says_two("version"),
        "then": in_either_space(2),
        "else": in_either_space(1),
        "definitions": definitions,
    })
}

/// With a line for each property and definition, and none for their parts.
fn laid_out(value: &Value, indent: &str) -> String {
    let (text, inner) = (value.to_string(), format!("{indent}  "));
    match value.as_object().filter(|_| {
        text.contains(r#""properties":"#) || text.matches(r#""description":"#).count() > 1
    }) {
        Some(members) => {
            let lines = members
                .iter()
                .map(|(key, it)| format!("{inner}{}: {}", json!(key), laid_out(it, &inner)));
            format!("{{\n{}\n{indent}}}", Vec::from_iter(lines).join(",\n"))
        }
        None => text,
    }
}

/// With `UPDATE_GOLDEN=1`, this rewrites the file instead.
#[test]
fn the_schema_is_what_the_table_gives() -> Result<()> {
    let path = workspace::root().join(PATH);
    let text = laid_out(&schema(), "") + "\n";
    if env::var_os("UPDATE_GOLDEN").is_some() {
        return files::write(&path, text);
    }
    let is_current = files::read_text(&path)?.replace('\r', "") == text;
    ensure!(
        is_current,
        "{PATH} is out of date: run `UPDATE_GOLDEN=1 cargo test -p scattershot-tests schema`"
    );
    Ok(())
}
