//! `cargo xtask header`: writes include/scattershot.h, and what C++ and C# copy of it, from the ffi
//! crate.
//!
//! cbindgen lists all constants, then all types, then all functions. A manual goes topic by topic,
//! so its declarations are put back in the order of the Rust source, under each module's docs.

mod csharp;
mod declarations;
mod layout;
mod outline;
mod render;

use anyhow::{Result, ensure};

use self::declarations::Declaration;
use self::outline::Topic;
use crate::cli::{self, Arguments, Command};
use crate::{files, workspace};

/// A file's place in the checkout, and its text.
type Generated = (&'static str, String);

pub(crate) const COMMAND: Command = Command {
    name: "header",
    summary: "Write include/scattershot.h, and what C++ and C# copy of it, from crates/ffi",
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
    generate()?
        .iter()
        .try_for_each(|(file, text)| files::write(&workspace::root().join(file), text))
}

/// Fails if a committed file is not what the ffi crate gives.
pub fn check() -> Result<()> {
    for (file, text) in generate()? {
        let is_current = files::read_text(&workspace::root().join(file))? == text;
        ensure!(is_current, "{file} is out of date: run `cargo xtask header`");
    }
    Ok(())
}

/// A line for each struct's size and each field's offset, for a test of another language's structs.
pub fn layouts() -> Result<String> {
    layout::listing(&read_ffi_crate()?.1)
}

fn generate() -> Result<Vec<Generated>> {
    let (topics, declarations) = read_ffi_crate()?;
    let mut generated = csharp::generate(&topics, &declarations)?;
    generated.push(("include/scattershot/bloom.hpp", render::cpp_bloom(&declarations)?));
    generated.push(("include/scattershot.h", render::header(&topics, declarations)?));
    Ok(generated)
}

fn read_ffi_crate() -> Result<(Vec<Topic>, Vec<Declaration>)> {
    let ffi = workspace::root().join("crates/ffi");
    let topics = outline::read(&ffi.join("src/lib.rs"))?;
    let names = topics.iter().flat_map(|topic| topic.exports.clone()).collect();
    Ok((topics, declarations::generate(&ffi, names)?))
}
