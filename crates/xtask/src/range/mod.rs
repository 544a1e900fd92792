//! `cargo xtask range`: builds the tuning page as one file, and serves it to this machine.

mod page;
mod server;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::page::Page;
pub use self::server::Server;
use crate::cli::{self, Arguments, Command};
use crate::dist::{Dist, Target, messages, notices};
use crate::{files, process, workspace};

const DEFAULT_PORT: u16 = 8357;

pub(crate) const COMMAND: Command = Command {
    name: "range",
    summary: "Serve or write the tuning range, a page on which to tune spread by eye",
    usage: "[--port N | --out FILE]

  --port N    The port on 127.0.0.1: 8357 by default, or 0 for any that is free
  --out FILE  Write the page to this file, which needs no server, and stop

It needs Rust's wasm32-unknown-unknown target, or the rust-src component.",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    if let Some(out) = arguments.opt_value_from_str::<_, PathBuf>("--out")? {
        cli::finish(arguments)?;
        return files::copy(&build()?, &out);
    }
    let port = arguments.opt_value_from_str("--port").context("--port takes 0 to 65535")?;
    cli::finish(arguments)?;
    // Before the build, so that a busy port is reported at once.
    let server = Server::bind(port.unwrap_or(DEFAULT_PORT))?;
    eprintln!("Building the library as wasm...");
    let page = files::read(&build()?)?;
    println!("The range is at http://{}/ (Ctrl+C stops it)", server.address()?);
    server.run(&page)
}

/// Builds the page, and returns the path of `range.html`, which needs no other file.
pub fn build() -> Result<PathBuf> {
    let folder = workspace::target_dir().join("range");
    let _lock = files::lock(&folder)?;
    let (module, cargo_output) = build_module()?;

    let mut licences = notices(&messages::dependencies(&cargo_output)?)?;
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        let text = files::read_text(&workspace::root().join(name))?;
        licences += &format!("\n\n======== {name} ========\n\n{text}");
    }
    let mut page = Page::default();
    for (name, path) in named_files(&workspace::root().join("range/page"))? {
        page.add(&name, files::read_text(&path)?);
    }
    page.add("range.wasm", files::read(&module)?);
    page.add("presets.json", presets()?);

    let path = folder.join("range.html");
    files::write(&path, page.to_html(&licences)?)?;
    Ok(path)
}

/// The texts of the example weapons, by name. Those in folders of their own are parts of a set.
fn presets() -> Result<String> {
    let texts = named_files(&workspace::root().join("examples/weapons"))?
        .into_iter()
        .filter(|(name, _)| name.ends_with(".json") && !name.contains('/'))
        .map(|(name, path)| Ok((name, files::read_text(&path)?)));
    Ok(serde_json::to_string(&texts.collect::<Result<BTreeMap<_, _>>>()?)?)
}

/// The files in a folder and below it, by their paths from there, with `/` on every system.
fn named_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let name = |path: PathBuf| {
        let parts: Vec<_> =
            path.strip_prefix(folder)?.iter().map(|p| p.to_string_lossy()).collect();
        Ok((parts.join("/"), path))
    };
    files::walk(folder)?.into_iter().map(name).collect()
}

/// The wasm module, and what Cargo said as it built it.
fn build_module() -> Result<(PathBuf, String)> {
    let target = Target::find(Some("wasm32-unknown-unknown"))?;
    // There it shares the core and its dependencies with the C library for this target.
    let target_dir = Dist::default().find_cargo_dir(&target)?;
    let mut cargo = workspace::cargo();
    cargo
        .args(["rustc", "--quiet", "--locked", "--message-format=json-render-diagnostics"])
        .args(["--package", "scattershot-range", "--profile", "dist", "--crate-type", "cdylib"])
        .env("CARGO_TARGET_DIR", &target_dir);
    target.select_with(&mut cargo, "core,alloc")?;
    let output = process::output(&mut cargo).map_err(messages::without_json)?;
    Ok((target_dir.join(target.name).join("dist/scattershot_range.wasm"), output))
}
