//! One test for each `.c` and `.cpp` file in tests/c, tests/cpp and tests/compile_fail.
//!
//! A file in the first two is built against the shipped archive and must exit with 0. It runs under
//! `SCT_TEST_RUNNER`, if that names a program such as Valgrind. With `SCT_TEST_SANITIZER` set to
//! `address` or `thread`, both it and the library are instrumented.
//! With `SCT_TEST_TARGET`, the archive is for that Rust target, and `CC` and `CXX` must be too.
//!
//! `compile_fail.rs` has the rules for the third. A line of any file may also say:
//!
//! - `// flags: -ffast-math`: more arguments for GCC and Clang;
//! - `// ignore: needs GLM`: run only with `--include-ignored`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use xtask::cc::Program;
use xtask::sanitizer::{Sanitized, Sanitizer};
use xtask::{files, process};

use crate::c_source::directives;
use crate::{fixture, library, products, scratch};

include!(concat!(env!("OUT_DIR"), "/programs.rs"));

fn run(file: &str) -> Result<()> {
    let executable = build(&program(file)?, file)?;
    print!("{}", process::output(&mut launch(&executable))?);
    Ok(())
}

/// Builds a program as the environment asks, in a folder of its own.
pub fn build(program: &Program, test: &str) -> Result<PathBuf> {
    static SANITIZED: LazyLock<Option<Sanitized>> = LazyLock::new(|| {
        let library = env::var("SCT_TEST_SANITIZER").ok()?.parse().and_then(Sanitizer::library);
        Some(library.unwrap_or_else(|error| panic!("{error:#}")))
    });
    match &*SANITIZED {
        Some(sanitized) => {
            sanitized.build(program, &scratch(&format!("{test}_sanitized"))?.join("test"))
        }
        None => program.build_cached(library(), &products(test)),
    }
}

/// Starts a program as the environment asks.
pub fn launch(executable: &Path) -> Command {
    let Ok(runner) = env::var("SCT_TEST_RUNNER") else { return Command::new(executable) };
    let mut command = process::from_words(&runner);
    command.arg(executable);
    command
}

fn compile_fail(file: &str) -> Result<()> {
    crate::compile_fail::check(&program(file)?)
}

fn program(file: &str) -> Result<Program> {
    let (source, mut program) = (files::read_text(&fixture(file))?, Program::new(fixture(file)));
    if !program.find_compiler().is_msvc() {
        let flags = directives(&source, "flags").flat_map(str::split_whitespace);
        program.flags.extend(flags.map(String::from));
    }
    Ok(program)
}
