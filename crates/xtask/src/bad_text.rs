//! The judge of texts in tests/bad_text, and what it starts from.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cc::Program;
use crate::{files, weapon_samples, workspace};

/// The keys of a file that no change can name.
const HEADER: [&str; 5] = ["$schema", "version", "dimensions", "name", "notes"];
const GROUPS: [&str; 3] = ["pellets", "bloom", "recoil"];

/// The judge, started by fuzz.c or quick.c.
pub fn judge(main: &str) -> Program {
    let folder = workspace::root().join("tests/bad_text");
    let sources = ["judge.c", "file_edits.c", main].map(|name| folder.join(name));
    Program { sources: sources.into(), ..Program::default() }
}

/// Writes each sample into `folder`, as a file and as a list of changes.
pub fn write_seeds(folder: &Path) -> Result<()> {
    for (index, text) in weapon_samples::texts()?.iter().enumerate() {
        files::write(&folder.join(format!("seed-{index}.json")), text)?;
        files::write(&folder.join(format!("seed-{index}.txt")), as_changes(text)?)?;
    }
    Ok(())
}

fn as_changes(text: &str) -> Result<String> {
    let file: Value = serde_json::from_str(text)?;
    let mut lines = String::new();
    for (key, value) in file.as_object().context("a weapon file is an object")? {
        match value.as_object().filter(|_| GROUPS.contains(&key.as_str())) {
            Some(group) => lines.extend(group.iter().map(|(it, to)| format!("{key}.{it}={to}\n"))),
            None if HEADER.contains(&key.as_str()) => {}
            None => lines += &format!("{key}={value}\n"),
        }
    }
    Ok(lines)
}

/// The samples' keys, units and other words, in libFuzzer's form.
pub(crate) fn dictionary() -> Result<String> {
    let texts = weapon_samples::texts()?;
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
