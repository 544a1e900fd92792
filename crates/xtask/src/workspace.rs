//! Where the project's files are, whatever the current directory.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The version that every crate here shares.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The part of it that a header and a library must share.
pub const ABI_VERSION: &str =
    concat!(env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"));

/// The root of the checkout.
pub fn root() -> &'static Path {
    // Cargo does not rebuild a checkout that has moved, so where it runs us from comes first.
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let running = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let is_root = |folder: &&Path| folder.join("include/scattershot.hpp").is_file();
        let root = running.as_ref().and_then(|package| package.ancestors().find(is_root));
        let compiled = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        root.or(compiled).expect("this crate lives in crates/xtask").to_owned()
    });
    &ROOT
}

/// Where build products go: `CARGO_TARGET_DIR`, or else wherever Cargo built this program.
pub fn target_dir() -> PathBuf {
    // A test does not start in the directory that a relative path was meant from.
    let named = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from).filter(|dir| dir.is_absolute());
    let around_us = || {
        let program = env::current_exe().ok()?;
        program.ancestors().find(|dir| dir.join(".rustc_info.json").exists()).map(Path::to_owned)
    };
    named.or_else(around_us).unwrap_or_else(|| root().join("target"))
}

/// Where `.ci/install` puts the tools that it cannot install system-wide.
pub fn installed_tools() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    Some(cache.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("scattershot-ci"))
}

/// The Cargo that started us, set to run in the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root()).env("CARGO_TARGET_DIR", target_dir());
    cargo
}

/// The Rust compiler that Cargo uses.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}
