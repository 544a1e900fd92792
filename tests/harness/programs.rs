//! One test for each `.c` and `.cpp` file in tests/c, tests/cpp and tests/compile_fail.
//!
//! A file in the first two is built against the shipped archive and must exit with 0. It runs under
//! `SCT_TEST_RUNNER`, if that names a program such as Valgrind. With `SCT_TEST_SANITIZER` set to
//! `address` or `thread`, both it and the library are instrumented.
//!
//! A file in tests/compile_fail must compile as it is, and must not compile once any macro that
//! it tests with `#ifdef MISTAKE...` is defined. So it cannot pass by a slip of its own.
//!
//! A line of a file may also say:
//!
//! - `// flags: -ffast-math`: more arguments for the compiler;
//! - `// ignore: needs GLM`: run only with `--include-ignored`;
//! - `// error: some words`: what the compiler must say about the `#ifdef MISTAKE...` above it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use xtask::cc::Program;
use xtask::sanitizer::{Sanitized, Sanitizer};
use xtask::{files, process, workspace};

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
    let include = workspace::root().join("include");
    let correct = program(file)?;
    correct.check(&include)?;

    let source = files::read_text(&fixture(file))?;
    ensure!(source.contains("#ifdef MISTAKE"), "{file} has no `#ifdef MISTAKE`");
    for block in source.split("#ifdef ").filter(|block| block.starts_with("MISTAKE")) {
        let mistake = block.split_whitespace().next().unwrap_or_default();
        let mut wrong = correct.clone();
        wrong.flags.push(format!("-D{mistake}"));
        let Err(error) = wrong.check(&include) else { bail!("{file} compiles with {mistake}") };
        // The compiler may quote the comment itself.
        let said = error.to_string();
        let said: String = said.lines().filter(|line| !line.contains("// error:")).collect();
        for words in directives(block, "error") {
            ensure!(said.contains(words), "{mistake} failed without saying `{words}`:\n{error}");
        }
    }
    Ok(())
}

fn program(file: &str) -> Result<Program> {
    let source = files::read_text(&fixture(file))?;
    let flags = directives(&source, "flags").flat_map(str::split_whitespace).map(String::from);
    Ok(Program { flags: flags.collect(), ..Program::new(fixture(file)) })
}

/// The text after each `// name: `.
fn directives<'a>(source: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let prefix = format!("// {name}: ");
    source.lines().filter_map(move |line| line.trim().strip_prefix(&prefix))
}
