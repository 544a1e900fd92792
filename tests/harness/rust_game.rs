//! A user's own Rust package, which depends on ours.

use std::path::Path;

use anyhow::Result;
use xtask::{files, process, workspace};

/// Writes a package in `folder`, runs it, and gives what it printed.
///
/// All the games share their compiled dependencies, so each needs a `name` of its own.
pub fn output(folder: &Path, name: &str, dependencies: &str, main: &str) -> Result<String> {
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = \"2024\"\n\n[workspace]\n\n\
         [dependencies]\n{dependencies}\n"
    );
    files::write(&folder.join("Cargo.toml"), manifest)?;
    files::write(&folder.join("src/main.rs"), main)?;
    let mut cargo = workspace::cargo();
    cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("rust_games"));
    // Describing all that is inlined is slow.
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
    process::output(cargo.args(["run", "--quiet"]).current_dir(folder))
}
