//! The judge of texts in tests/bad_text, and what it starts from.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cc::Program;
use crate::{files, weapon_samples, workspace};

/// The keys of a file that a weapon has no name for.
const HEADER: [&str; 8] =
    ["$schema", "version", "dimensions", "name", "notes", "extends", "game", "allow"];

/// The judge, started by fuzz.c or quick.c.
pub fn judge(main: &str) -> Program {
    let folder = workspace::root().join("tests/bad_text");
    let sources = ["judge.c", "file_edits.c", main].map(|name| folder.join(name));
    Program { sources: sources.into(), ..Program::default() }
}

/// Writes each sample into `folder`, as a file and as a list of changes.
pub fn write_seeds(folder: &Path) -> Result<()> {
    for (index, text) in weapon_samples::of_every_version()?.iter().enumerate() {
        files::write(&folder.join(format!("seed-{index}.json")), text)?;
        files::write(&folder.join(format!("seed-{index}.txt")), as_changes(text)?)?;
    }
    Ok(())
}

fn as_changes(text: &str) -> Result<String> {
    let file: Value = serde_json::from_str(text)?;
    let members = file.as_object().context("a weapon file is an object")?;
    let mut members: Vec<_> =
        members.iter().filter(|it| !HEADER.contains(&it.0.as_str())).collect();
    members.sort_by_key(|(key, _)| (*key != "recoil_angles", *key == "modifiers"));
    Ok(members.into_iter().map(|(key, value)| lines_for(key, value)).collect())
}

/// A line for each value that has a name of its own.
fn lines_for(name: &str, value: &Value) -> String {
    let is_spread = name.ends_with("spread") || name.ends_with("kick_noise");
    match value.as_object().filter(|members| !is_spread && !members.is_empty()) {
        Some(members) => {
            members.iter().map(|(key, it)| lines_for(&format!("{name}.{key}"), it)).collect()
        }
        None => format!("{name}={value}\n"),
    }
}

/// The samples' keys, units and other words, in libFuzzer's form.
pub(crate) fn dictionary() -> Result<String> {
    let texts = weapon_samples::of_every_version()?;
    let is_gap = |it: char| it.is_ascii() && !it.is_ascii_alphabetic() && !"_%$".contains(it);
    let extras = ["e-37", "e38", "=#", "/s", "\\u", "\u{feff}", "\u{2028}"];
    let words: BTreeSet<_> = texts.iter().flat_map(|it| it.split(is_gap)).chain(extras).collect();
    let escaped = |word: &str| word.bytes().map(|it| format!("\\x{it:02x}")).collect::<String>();
    let entries = words.into_iter().filter(|word| !word.is_empty()).map(escaped);
    Ok(entries.map(|word| format!("\"{word}\"\n")).collect())
}

/// Has quick.c judge every file in `folder`, and so many mutations of them.
pub fn add_inputs(quick: &mut Command, mutations: u32, folder: &Path) -> Result<()> {
    let mut paths = files::walk(folder)?;
    paths.sort();
    quick.arg(mutations.to_string()).arg(folder).args(paths.iter().filter_map(|it| it.file_name()));
    Ok(())
}
