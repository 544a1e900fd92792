//! Every block of C, C++, Rust and C# in a manual builds with today's code, and runs if it can.
//!
//! The manual is this checkout's, unless `SCT_TEST_MANUAL` names a release's checkout. That one's
//! code gets the renames that the changelog lists, and no other change.

mod c_and_cpp;
mod csharp;
mod rust;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xtask::{files, workspace};

use super::{Page, renames};
use crate::scratch;

struct Snippet {
    /// Its page's path, as an identifier.
    page: String,
    /// That and its place on the page.
    name: String,
    code: String,
}

fn release() -> Option<PathBuf> {
    env::var_os("SCT_TEST_MANUAL").map(PathBuf::from)
}

fn checkout() -> PathBuf {
    release().unwrap_or_else(|| workspace::root().to_owned())
}

fn snippets(language: &str) -> Result<Vec<Snippet>> {
    let renames = match release() {
        Some(_) => renames::in_changelog(&Page::named("CHANGELOG.md")?),
        None => Vec::new(),
    };
    let mut snippets = Vec::new();
    for source in Page::all_in(&checkout())? {
        let page = identifier(source.path.strip_prefix(checkout())?);
        for (index, code) in source.blocks(language).into_iter().enumerate() {
            let code = renames.iter().fold(code, |code, [old, new]| code.replace(old, new));
            snippets.push(Snippet { page: page.clone(), name: format!("{page}_{index}"), code });
        }
    }
    ensure!(!snippets.is_empty(), "the manual has no {language}");
    Ok(snippets)
}

fn identifier(page: &Path) -> String {
    let name = page.with_extension("").display().to_string().to_lowercase();
    name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}

/// An empty folder to build and run in, but for the weapon files that the snippets open.
fn game_folder(language: &str) -> Result<PathBuf> {
    let manual = if release().is_some() { "release" } else { "manual" };
    let folder = scratch(&format!("{manual}_{language}"))?;
    files::copy_dir(&checkout().join("examples/weapons"), &folder)?;
    let rifle = Page::read(checkout().join("README.md"))?.blocks("json");
    files::write(&folder.join("rifle.json"), rifle.first().context("the README has no weapon")?)?;
    Ok(folder)
}
