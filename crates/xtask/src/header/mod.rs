//! `cargo xtask header`: writes include/scattershot.h and its C# twin from the ffi crate.
//!
//! cbindgen lists all constants, then all types, then all functions. A manual goes topic by topic,
//! so its declarations are put back in the order of the Rust source, under each module's docs.

mod csharp;
mod declarations;
mod exports;
mod layout;
mod outline;
mod render;

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use self::exports::Exports;
use crate::cli::{self, Arguments, Command};
use crate::{files, workspace};

const HEADER: &str = "include/scattershot.h";

/// A file's place in the checkout, and its text.
type Generated = (&'static str, String);

pub(crate) const COMMAND: Command = Command {
    name: "header",
    summary: "Write include/scattershot.h, its C# twin and the list of exports from crates/ffi",
    usage: "[--check]

  --check  Write nothing, and fail if any is out of date",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let only_check = arguments.contains("--check");
    cli::finish(arguments)?;
    if only_check { check() } else { write() }
}

fn write() -> Result<()> {
    let (generated, declared) = generate()?;
    for (file, text) in generated {
        files::write(&workspace::root().join(file), text)?;
    }
    keep_list(&declared, &promised()?)?;
    files::write(&workspace::root().join(exports::PATH), declared.to_text())
}

/// Fails if an export has gone or changed, or a committed file is not what the ffi crate gives.
pub fn check() -> Result<()> {
    let (generated, declared) = generate()?;
    let promised = promised()?;
    keep_list(&declared, &promised)?;
    let stale = |file| format!("{file} is out of date: run `cargo xtask header`");
    for (file, text) in generated {
        ensure!(files::read_text(&workspace::root().join(file))? == text, stale(file));
    }
    ensure!(promised.includes(&declared), stale(exports::PATH));
    Ok(())
}

/// Fails unless today's header and list keep all that the header in another checkout declares.
/// Gives the number of lines that this comes to.
pub fn check_against(checkout: &Path) -> Result<usize> {
    let header = files::read_text(&checkout.join(HEADER))?;
    let older = declarations::of_header(&header).context("cannot read the older header")?;
    let older = Exports::declared(&older)?;
    generate()?.1.keep(&older)?;
    check()?;
    Ok(older.line_count())
}

fn keep_list(declared: &Exports, promised: &Exports) -> Result<()> {
    declared.keep(promised).map_err(|error| {
        anyhow!(
            "{error}\nIf one was never released, delete its line from {} and run \
             `cargo xtask header`.",
            exports::PATH
        )
    })
}

fn generate() -> Result<(Vec<Generated>, Exports)> {
    let ffi = workspace::root().join("crates/ffi");
    let topics = outline::read(&ffi.join("src/lib.rs"))?;
    let names = topics.iter().flat_map(|topic| topic.exports.clone()).collect();
    let declarations = declarations::generate(&ffi, names)?;
    let exports = Exports::declared(&declarations)?;
    let mut generated = csharp::generate(&topics, &declarations)?;
    generated.insert(0, (HEADER, render::header(&topics, declarations)?));
    Ok((generated, exports))
}

fn promised() -> Result<Exports> {
    Ok(Exports::listed(&files::read_text(&workspace::root().join(exports::PATH))?))
}
