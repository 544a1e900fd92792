//! `cargo xtask demo`: builds an example against the library, and runs it.

use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Result, ensure};

use crate::cc::Program;
use crate::cli::{self, Arguments, Command};
use crate::dist::Dist;
use crate::{files, weapon_files, workspace};

/// Folders under examples/. The first is the default.
const DEMOS: &[&str] = &["engine", "netcode", "cover"];

pub(crate) const COMMAND: Command = Command {
    name: "demo",
    summary: "Build the library, link a C++ example against it, and run it",
    usage: "[NAME | FILE.json... [OPTIONS]]

  engine   Bots aim and fire, sparks fly, and a picture compares two spreads (the default)
  netcode  A shooter with sights and attachments, whose client and server fire the same bullets
  cover    An AI holds fire until its chance is good enough, and a mortar finds its footprint

With weapon files, it prints each one's spray and hit chances, or fails with what is wrong:

  --watch           Reload on each save of a file or a parent, and keep the last good weapon
  --input NAME[=N]  Set an input, such as `crouch` or `speed=4.5`. It may be repeated.
  --rpm N           Rounds a minute (default: the file's rate, or else 600)
  --shots N         The length of the spray (default: 10)

CXX chooses the compiler.",
    run,
};

fn run(arguments: Arguments) -> Result<()> {
    let arguments = arguments.finish();
    let has_files = arguments.iter().any(weapon_files::is_file);
    let mut arguments = Arguments::from_vec(arguments);
    let folder = workspace::target_dir().join("demo");
    if has_files {
        let options = weapon_files::Options::parse(arguments)?;
        eprintln!("Building the library and examples/weapon_file...");
        let library = Dist::default().build()?;
        return options
            .run(&weapon_files::program().build_cached(&library, &folder.join("weapon_file"))?);
    }
    let name = arguments.subcommand()?.unwrap_or_else(|| DEMOS[0].to_owned());
    cli::finish(arguments)?;
    let program = program(&name)?;

    eprintln!("Building the library and examples/{name}...");
    let library = Dist::default().build()?;
    let _lock = files::lock(&folder)?;
    let executable = program.build(&library, &folder.join(name))?;
    crate::process::run(&mut launch(&executable, &folder))
}

/// The program made of every `.cpp` file in a demo's folder.
pub fn program(name: &str) -> Result<Program> {
    ensure!(DEMOS.contains(&name), "there is no demo `{name}`; choose from: {}", DEMOS.join(", "));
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
