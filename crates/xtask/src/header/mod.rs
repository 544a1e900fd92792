//! `cargo xtask header`: writes include/scattershot.h from the ffi crate.
//!
//! cbindgen lists all constants, then all types, then all functions. A manual goes topic by topic,
//! so its declarations are put back in the order of the Rust source, under each module's docs.

mod declarations;
mod outline;
mod render;

use anyhow::{Result, ensure};

use crate::cli::{self, Arguments, Command};
use crate::{files, workspace};

const HEADER: &str = "include/scattershot.h";

pub(crate) const COMMAND: Command = Command {
    name: "header",
    summary: "Write include/scattershot.h from crates/ffi",
    usage: "[--check]

  --check  Write nothing, and fail if the header is out of date",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let only_check = arguments.contains("--check");
    cli::finish(arguments)?;
    if only_check { check() } else { files::write(&workspace::root().join(HEADER), generate()?) }
}

/// Fails if the committed header is not what the ffi crate gives.
pub fn check() -> Result<()> {
    let committed = files::read_text(&workspace::root().join(HEADER))?;
    ensure!(committed == generate()?, "{HEADER} is out of date: run `cargo xtask header`");
    Ok(())
}

fn generate() -> Result<String> {
    let ffi = workspace::root().join("crates/ffi");
    let topics = outline::read(&ffi.join("src/lib.rs"))?;
    let names = topics.iter().flat_map(|topic| topic.exports.clone()).collect();
    render::header(&topics, declarations::generate(&ffi, names)?)
}
