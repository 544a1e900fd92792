//! `cargo xtask godot`: a Godot project, with the add-on and the demo.

mod library;
mod platforms;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::platforms::Platform;
use crate::cli::{self, Arguments, Command};
use crate::dist::Target;
use crate::{files, workspace};

const ADDON: &str = "addons/scattershot";
const MANIFEST: &str = "scattershot.gdextension";
const SCHEMA: &str = "weapon.schema.json";

pub(crate) const COMMAND: Command = Command {
    name: "godot",
    summary: "Build the Godot add-on, in a project with a range to play (needs Rust 1.94)",
    usage: "[OPTIONS]

  --out DIR        The project's folder (default: dist/godot, in the checkout). If it has a
                   project.godot already, it gets the add-on and no demo.
  --target TARGET  A Rust target to include beside this machine; give it once for each",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let out: Option<PathBuf> = arguments.opt_value_from_str("--out")?;
    let targets: Vec<String> = arguments.values_from_str("--target")?;
    cli::finish(arguments)?;

    let out = out.unwrap_or_else(|| workspace::root().join("dist/godot"));
    build(&out, &targets)?;
    println!("Scattershot {} for Godot 4.3 and later", workspace::VERSION);
    println!("  add-on   {}", out.join(ADDON).display());
    println!("  project  {}", out.join("project.godot").display());
    Ok(())
}

/// Writes the add-on into `out`, for this machine and `targets`, and the demo if no project is there.
pub fn build(out: &Path, targets: &[String]) -> Result<()> {
    // A target that is named replaces this machine's library, if both serve one platform.
    let names = [None].into_iter().chain(targets.iter().map(|name| Some(name.as_str())));
    let targets = names.map(Target::find).collect::<Result<Vec<_>>>()?;
    let platforms = targets.iter().map(Platform::of).collect::<Result<Vec<_>>>()?;
    files::create_dir(out)?;
    let libraries = targets.iter().map(library::build).collect::<Result<Vec<_>>>()?;

    let addon = out.join(ADDON);
    for (library, platform) in libraries.iter().zip(platforms) {
        let path = addon.join(platform.library_path());
        files::write(&path, &library.bytes)?;
        files::write(&path.with_file_name("NOTICE"), &library.notices)?;
    }
    files::write(&addon.join(MANIFEST), platforms::manifest())?;
    files::copy(&workspace::root().join("schema").join(SCHEMA), &addon.join(SCHEMA))?;
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        files::copy(&workspace::root().join(name), &addon.join(name))?;
    }
    // The editor keeps this list. Until there is one, a game lacks the add-on, and a headless import
    // crashes as it ends (godotengine/godot#111048).
    add(out.join(".godot/extension_list.cfg"), format!("res://{ADDON}/{MANIFEST}\n"))?;
    if out.join("project.godot").exists() { Ok(()) } else { add_demo(out) }
}

/// A file that is there already may be the user's work, and stays.
fn add(path: PathBuf, text: String) -> Result<()> {
    if path.exists() { Ok(()) } else { files::write(&path, text) }
}

fn add_demo(out: &Path) -> Result<()> {
    for example in files::walk(&workspace::root().join("examples/weapons"))? {
        let name = example.with_extension("weapon.json");
        let text = files::read_text(&example)?.replace("../../schema", &format!("../{ADDON}"));
        add(out.join("weapons").join(name.file_name().unwrap_or_default()), text)?;
    }
    let demo = workspace::root().join("godot/demo");
    for file in files::walk(&demo)? {
        add(out.join(file.strip_prefix(&demo)?), files::read_text(&file)?)?;
    }
    Ok(())
}
