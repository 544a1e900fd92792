//! The code in docs/reference/recipes.md builds as it is printed, and gives its rule's figures.

use std::process::Command;

use anyhow::Result;
use xtask::cc::Program;
use xtask::{files, process};

use super::Page;
use crate::{fixture, library, scratch};

/// Links the page's code, built as `how` says, with the program that checks it.
fn output(test: &str, how: Program) -> Result<String> {
    let folder = scratch(test)?;
    let page = folder.join("page.cpp");
    files::write(&page, Page::named("docs/reference/recipes.md")?.code("cpp")?)?;
    let program = Program { sources: vec![page, fixture("manual/recipes.cpp")], ..how };
    process::output(&mut Command::new(program.build(library(), &folder.join("recipes"))?))
}

#[test]
fn the_sway_is_a_sine_on_each_axis() -> Result<()> {
    output("recipes", Program::default()).map(drop)
}

#[test]
#[ignore = "needs both GCC and Clang"]
fn no_compiler_option_changes_the_sway() -> Result<()> {
    let hashes = |compiler: &str, flags: &str| {
        let (compiler, flags) =
            (Some(compiler.into()), flags.split(' ').map(String::from).collect());
        output("recipes_options", Program { compiler, flags, ..Program::default() })
    };
    let plain = hashes("g++", "-O0")?;
    let fastest = "-O3 -ffast-math -ffp-contract=fast -march=native";
    for compiler in ["g++", "clang++"] {
        assert_eq!(hashes(compiler, fastest)?, plain, "{compiler}");
    }
    if cfg!(target_arch = "x86_64") {
        assert_eq!(hashes("g++", "-O3 -ffast-math -mfpmath=387")?, plain);
    }
    Ok(())
}
