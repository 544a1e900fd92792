//! `cargo xtask range`: builds the tuning page, and serves it to this machine.

mod server;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::server::Server;
use crate::cli::{self, Arguments, Command};
use crate::dist::{Dist, Target};
use crate::{files, process, workspace};

const DEFAULT_PORT: u16 = 8357;

pub(crate) const COMMAND: Command = Command {
    name: "range",
    summary: "Serve the tuning range, a page on which to tune spread by eye",
    usage: "[--port N]

  --port N  The port on 127.0.0.1: 8357 by default, or 0 for any that is free

It needs Rust's wasm32-unknown-unknown target, or the rust-src component.",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let port = arguments.opt_value_from_str("--port").context("--port takes 0 to 65535")?;
    cli::finish(arguments)?;
    // Before the build, so that a busy port is reported at once.
    let server = Server::bind(port.unwrap_or(DEFAULT_PORT))?;

    eprintln!("Building the library as wasm...");
    let folder = workspace::target_dir().join("range");
    let lock = files::lock(&folder)?;
    let site = folder.join("site");
    let module = build_module()?;
    files::remove_dir(&site)?;
    files::copy_dir(&workspace::root().join("range/page"), &site)?;
    files::copy(&module, &site.join("range.wasm"))?;
    copy_presets(&site)?;
    let server = server.with_files(&site)?;
    drop(lock);

    println!("The range is at http://{}/ (Ctrl+C stops it)", server.address()?);
    server.run()
}

/// The example weapons, with a list of their names, since a static server lists no folder. Those
/// in folders of their own are parts of a set, which the page cannot open.
fn copy_presets(site: &Path) -> Result<()> {
    let folder = site.join("weapons");
    files::copy_dir(&workspace::root().join("examples/weapons"), &folder)?;
    let mut names: Vec<_> = files::walk(&folder)?
        .iter()
        .filter(|path| path.parent() == Some(&folder) && path.extension() == Some("json".as_ref()))
        .filter_map(|path| Some(format!("{}\n", path.file_name()?.display())))
        .collect();
    names.sort();
    files::write(&site.join("weapons.txt"), names.concat())
}

fn build_module() -> Result<PathBuf> {
    let target = Target::find(Some("wasm32-unknown-unknown"))?;
    // There it shares the core and its dependencies with the C library for this target.
    let target_dir = Dist::default().find_cargo_dir(&target)?;
    let mut cargo = workspace::cargo();
    cargo
        .args(["rustc", "--quiet", "--locked", "--package", "scattershot-range"])
        .args(["--profile", "dist", "--crate-type", "cdylib"])
        .env("CARGO_TARGET_DIR", &target_dir);
    target.select(&mut cargo)?;
    process::run(&mut cargo)?;
    Ok(target_dir.join(target.name).join("dist/scattershot_range.wasm"))
}
