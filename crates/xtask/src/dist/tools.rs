//! What `--tools` adds for designers: the command, the range, the examples and the manual.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Dist, Library, Target, messages, notices, symbols};
use crate::{files, process, range, workspace};

/// They keep their places under `share/scattershot`, so that the links between them hold.
const FOLDERS: [&str; 5] =
    ["docs", "schema", "examples/weapons", "examples/counter-strike", "examples/netcode"];
const PAGES: [&str; 2] = ["README.md", "CHANGELOG.md"];

/// Refuses a target that no designer sits at.
pub fn check_target(target: &Target) -> Result<()> {
    ensure!(
        ["windows", "macos", "linux"].iter().any(|system| target.has("target_os", system)),
        "--tools is for Windows, macOS or Linux, and not for {}",
        target.name
    );
    Ok(())
}

pub fn add(dist: &Dist, library: &Library, cargo_dir: &Path) -> Result<()> {
    let (built, cargo_output) = build_command(dist, &library.target, cargo_dir)?;
    symbols::audit_imports(&built)?;
    let command = library.command();
    files::copy(&built, &command)?;
    fs::set_permissions(&command, built.metadata()?.permissions())?;
    let notices = notices(&messages::dependencies(&cargo_output)?)?;
    // It is apart, since a game ships the library's licences and not the command.
    files::write(&library.root.join("share/scattershot/NOTICE"), notices)?;

    let (checkout, share) = (workspace::root(), library.root.join("share/scattershot"));
    files::copy(&range::build()?, &share.join("range.html"))?;
    FOLDERS.iter().try_for_each(|it| files::copy_dir(&checkout.join(it), &share.join(it)))?;
    PAGES.iter().try_for_each(|it| files::copy(&checkout.join(it), &share.join(it)))
}

/// The program, and what Cargo said as it built it.
fn build_command(dist: &Dist, target: &Target, cargo_dir: &Path) -> Result<(PathBuf, String)> {
    let mut cargo = workspace::cargo();
    cargo
        .args(["rustc", "--quiet", "--locked", "--message-format=json-render-diagnostics"])
        .args(["--package", "scattershot-cli", "--bin", "scattershot", "--profile", "dist"])
        .envs(dist.environment.clone())
        .env("CARGO_TARGET_DIR", cargo_dir);
    target.select_with_std(&mut cargo, "panic_abort", cargo_dir)?;
    cargo.arg("-Cstrip=symbols");
    let output = process::output(&mut cargo).map_err(messages::without_json)?;
    let program = messages::parse(&output).find_map(|it| Some(it["executable"].as_str()?.into()));
    Ok((program.context("Cargo built no command")?, output))
}
