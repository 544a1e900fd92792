//! The Rust crate's public items against the release's, by cargo-semver-checks.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};

use super::release::Release;
use crate::{process, workspace};

const TOOL: &str = "cargo-semver-checks";
const CRATE: &str = "crates/core";

pub fn check(release: &Release) -> Result<()> {
    process::output(tool().arg("--version")).with_context(|| {
        format!("run `.ci/install semver_checks`, or `cargo install --locked {TOOL}`")
    })?;
    let mut command = tool();
    command
        .arg("--manifest-path")
        .arg(workspace::root().join(CRATE).join("Cargo.toml"))
        .arg("--baseline-root")
        .arg(release.source.join(CRATE))
        // Whatever the version says, a release may only add.
        .args(["--all-features", "--release-type", "minor"])
        .env("CARGO_TARGET_DIR", release.work.join("rust-api"));
    process::run(&mut command).context("the Rust crate did not pass against the release")?;
    println!("rust-api: nothing of the release has gone or changed");
    Ok(())
}

/// The one that CI installs, or else the one on the PATH.
fn tool() -> Command {
    let file = format!("bin/{TOOL}{}", env::consts::EXE_SUFFIX);
    let installed = workspace::installed_tools().map(|tools| tools.join(file));
    let mut command = Command::new(installed.filter(|path| path.exists()).unwrap_or(TOOL.into()));
    command.arg("semver-checks");
    command
}
