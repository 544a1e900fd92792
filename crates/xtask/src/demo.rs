//! `cargo xtask demo`: builds an example against the library, and runs it.

use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Result, ensure};

use crate::cc::Program;
use crate::cli::{self, Arguments, Command};
use crate::dist::Dist;
use crate::{files, workspace};

/// Folders under examples/. The first is the default.
const DEMOS: &[&str] = &["engine", "netcode", "cover", "hot_reload"];

pub(crate) const COMMAND: Command = Command {
    name: "demo",
    summary: "Build the library, link a C++ example against it, and run it",
    usage: "[NAME]

  engine      Bots aim and fire, sparks fly, and a picture compares two spreads (the default)
  netcode     A shooter with sights and attachments, whose client and server fire the same bullets
  cover       An AI holds fire until its chance is good enough, and a mortar finds its footprint
  hot_reload  A gun follows each save of its file, and outlives a bad one

CXX chooses the compiler. For a weapon file of your own, see `cargo scattershot --help`.",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let folder = workspace::target_dir().join("demo");
    let name = arguments.subcommand()?.unwrap_or_else(|| DEMOS[0].to_owned());
    let program = program(&name)?;
    cli::finish(arguments)?;

    eprintln!("Building the library and examples/{name}...");
    let library = Dist::default().build()?;
    let _lock = files::lock(&folder.join(&name).with_extension("lock"))?;
    let executable = program.build(&library, &folder.join(name))?;
    crate::process::run(&mut launch(&executable, &folder))
}

/// The program made of every `.cpp` file in a demo's folder.
pub fn program(name: &str) -> Result<Program> {
    ensure!(
        DEMOS.contains(&name),
        "there is no demo `{name}`; choose from: {}. For a weapon file, use `cargo scattershot`",
        DEMOS.join(", ")
    );
    let mut sources: Vec<PathBuf> = files::walk(&workspace::root().join("examples").join(name))?;
    sources.retain(|path| path.extension() == Some("cpp".as_ref()));
    Ok(Program { sources, ..Program::default() })
}

/// Starts a demo. Its arguments are the folder for any files that it writes, and that of the examples.
pub fn launch(executable: &Path, folder: &Path) -> process::Command {
    let mut command = process::Command::new(executable);
    command.arg(folder).arg(workspace::root().join("examples"));
    command
}
