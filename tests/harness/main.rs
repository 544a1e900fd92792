//! The shipped library, used as its users use it: from C, C++ and their build systems.

mod bad_input;
mod bad_text;
mod benchmark_rows;
mod c_source;
mod catalogue;
mod cmake_targets;
mod compile_fail;
mod cover;
mod cpp;
mod cross;
mod csharp;
mod demo;
mod differential;
mod godot;
mod linking;
mod manual;
mod netcode;
mod on_request;
mod packages;
mod programs;
mod project;
mod routes;
mod rust_game;
mod schema;
mod settings;
mod targets;
mod warnings;
mod weapon_files;

use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::Result;
use xtask::dist::{Dist, Library};
use xtask::{files, workspace};

/// The library for this machine or for `SCT_TEST_TARGET`, built once.
fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        let dist = Dist { target: env::var("SCT_TEST_TARGET").ok(), ..Dist::default() };
        dist.build().unwrap_or_else(|error| panic!("{error:#}"))
    });
    &LIBRARY
}

/// The names of the library's functions.
fn exported_functions() -> BTreeSet<&'static str> {
    library().symbols.defined.iter().map(String::as_str).collect()
}

/// A file or folder under tests/.
fn fixture(path: &str) -> PathBuf {
    workspace::root().join("tests").join(path)
}

/// Where one test's products go.
fn products(test: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test.replace(['/', '.'], "_"))
}

/// An empty folder for one test's products. They stay afterwards, for a debugger.
fn scratch(test: &str) -> Result<PathBuf> {
    let folder = products(test);
    files::remove_dir(&folder)?;
    files::create_dir(&folder)?;
    Ok(folder)
}
