//! Every snippet in the README and the manual compiles. Those in Rust and C++ also run.

use std::process::Command;

use anyhow::{Context, Result};
use xtask::cc::Program;
use xtask::{files, process};

use crate::markdown::{blocks, snippets};
use crate::{fixture, library, scratch};

/// The build script makes a test of each block, in these surroundings.
#[allow(unused)]
mod rust {
    use scattershot::weapon::*;
    use scattershot::*;

    include!(concat!(env!("OUT_DIR"), "/snippets.rs"));
}

/// Statements get a function round them. A block that ends a function of its own is left alone.
#[test]
fn c_fragments_compile() -> Result<()> {
    let (folder, context) =
        (scratch("snippets_c")?, files::read_text(&fixture("manual/context.h"))?);
    let fragments = snippets("c")?;
    assert!(!fragments.is_empty());
    for (name, code) in fragments {
        let defines = |line: &str| line.ends_with(") {") && !line.starts_with([' ', 'i', 'f']);
        let code =
            if code.lines().any(defines) { code } else { format!("void f(void) {{\n{code}}}\n") };
        let source = folder.join(&name).with_extension("c");
        files::write(&source, format!("{context}{code}"))?;
        Program::new(source).check(&library().include).context(name)?;
    }
    Ok(())
}

#[test]
fn cpp_programs_run() -> Result<()> {
    let (folder, programs) = (scratch("snippets_cpp")?, snippets("cpp")?);
    assert!(!programs.is_empty());
    files::write(&folder.join("rifle.json"), &blocks("README.md", "json")?[0])?;
    for (name, code) in programs {
        let source = folder.join(&name).with_extension("cpp");
        files::write(&source, code)?;
        let executable = Program::new(source).build(library(), &folder.join(&name))?;
        process::output(Command::new(executable).current_dir(&folder)).context(name)?;
    }
    Ok(())
}
