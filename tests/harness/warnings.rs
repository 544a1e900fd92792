//! Each mistake in tests/warnings compiles, with a warning on its own lines in any words. The
//! correct code beside it gives none.

use anyhow::{Context, Result, ensure};
use xtask::cc::Compiler;
use xtask::{files, process, workspace};

use crate::fixture;

const FILE: &str = "warnings/mistakes.cpp";

/// One `#ifdef MISTAKE...` block.
struct Mistake<'a> {
    name: &'a str,
    lines: std::ops::Range<usize>,
    /// Such as "gcc 12, clang 14".
    warned_of_by: &'a str,
}

fn mistakes(source: &str) -> Result<Vec<Mistake<'_>>> {
    let mut lines = source.lines().map(str::trim).zip(1..);
    let mut found = Vec::new();
    while let Some((line, start)) = lines.next() {
        let Some(name) = line.strip_prefix("#ifdef ") else { continue };
        let warned_of_by = lines.next().and_then(|(line, _)| line.strip_prefix("// warns: "));
        let end = lines.find(|&(line, _)| line == "#endif");
        let (warned_of_by, (_, end)) = warned_of_by.zip(end).context(name.to_owned())?;
        found.push(Mistake { name, lines: start..end, warned_of_by });
    }
    Ok(found)
}

/// The compiler's warnings. An error fails.
fn warnings(compiler: &Compiler, mistakes: &[Mistake<'_>]) -> Result<String> {
    let mut command = compiler.command();
    command.args(["-fsyntax-only", "-Wall", "-Wextra", "-I"]);
    command.arg(workspace::root().join("include")).arg(fixture(FILE));
    command.args(mistakes.iter().map(|mistake| format!("-D{}", mistake.name)));
    Ok(process::both_outputs(&mut command)?.1)
}

fn check(compiler: &Compiler) -> Result<()> {
    let is_clang = process::output(compiler.command().arg("--version"))?.contains("clang");
    let family = if is_clang { "clang " } else { "gcc " };
    let version = process::output(compiler.command().arg("-dumpversion"))?;
    let major: u32 = version.split(|c: char| !c.is_ascii_digit()).next().unwrap_or("").parse()?;

    assert_eq!(warnings(compiler, &[])?, "", "correct code must be silent");

    let source = files::read_text(&fixture(FILE))?;
    let mistakes = mistakes(&source)?;
    ensure!(!mistakes.is_empty(), "{FILE} has no mistakes");
    let said = warnings(compiler, &mistakes)?;
    for Mistake { name, mut lines, warned_of_by } in mistakes {
        let since = warned_of_by.split(", ").find_map(|entry| entry.strip_prefix(family));
        if since.map(str::parse).transpose()?.is_some_and(|since: u32| since <= major) {
            let is_named = lines.any(|line| said.contains(&format!("mistakes.cpp:{line}:")));
            ensure!(is_named, "{family}{major} has no warning for {name}:\n{said}");
        }
    }
    Ok(())
}

#[test]
#[cfg_attr(target_env = "msvc", ignore = "needs GCC or Clang")]
fn this_machines_compiler_warns() -> Result<()> {
    check(&Compiler::find(None, true))
}

#[test]
#[ignore = "needs both GCC and Clang"]
fn gcc_and_clang_warn() -> Result<()> {
    ["g++", "clang++"].into_iter().try_for_each(|name| check(&Compiler::find(Some(name), true)))
}
