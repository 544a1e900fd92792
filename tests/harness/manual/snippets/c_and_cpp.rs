//! A block with a `main` is built as it is printed, and run. The others are fragments, which are
//! only compiled: each page's in one file, after a header of what they take for granted.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result};
use xtask::cc::Program;
use xtask::{files, process};

use super::{Snippet, game_folder, snippets};
use crate::{fixture, library};

#[test]
fn c() -> Result<()> {
    check("c", "manual/context.h")
}

#[test]
fn cpp() -> Result<()> {
    check("cpp", "manual/context.hpp")
}

fn check(language: &str, context: &str) -> Result<()> {
    let folder = game_folder(language)?;
    let write = |name: &str, code: &str| {
        let source = folder.join(name).with_extension(language);
        files::write(&source, code).map(|()| source)
    };
    let include = format!("#include \"{}\"\n", fixture(context).display());
    let mut fragments: BTreeMap<String, String> = BTreeMap::new();
    for Snippet { page, name, code } in snippets(language)? {
        if code.contains("int main(") {
            let mut program = Program::new(write(&name, &code)?);
            program
                .flags
                .push(if program.find_compiler().is_msvc() { "-Od" } else { "-O0" }.into());
            let executable = program.build(library(), &folder.join(&name))?;
            process::output(Command::new(executable).current_dir(&folder)).context(name)?;
        } else {
            *fragments.entry(page).or_insert_with(|| include.clone()) += &definitions(&name, code);
        }
    }
    let sources = fragments.iter().map(|(page, code)| write(page, code)).collect::<Result<_>>()?;
    Program { sources, ..Program::default() }.check(&library().include)
}

/// Bare statements get a function round them.
fn definitions(name: &str, code: String) -> String {
    let starts_function = |line: &str| {
        let is_statement = line.contains(';') || line.starts_with("if ") || line.starts_with(' ');
        line.contains('(') && !is_statement
    };
    if code.lines().any(starts_function) {
        code
    } else {
        format!("void {name}(void) {{\n{code}}}\n")
    }
}
