//! The add-on's library for one target.

use std::path::Path;

use anyhow::{Context, Result};

use crate::dist::{ANDROID_PAGES, Target, messages, notices};
use crate::{files, process, workspace};

pub struct Library {
    pub bytes: Vec<u8>,
    /// The licences of what is inside it.
    pub notices: String,
}

pub fn build(target: &Target) -> Result<Library> {
    eprintln!("Building the add-on for {}. The first time takes a few minutes...", target.name);
    let cargo_dir = workspace::target_dir().join("godot");
    let _lock = files::lock(&cargo_dir)?;
    let mut cargo = workspace::cargo();
    cargo
        .args(["rustc", "--quiet", "--locked", "--message-format=json-render-diagnostics"])
        .args(["--manifest-path", "godot/Cargo.toml", "--release"])
        .env("CARGO_TARGET_DIR", &cargo_dir);
    target.select_with_std(&mut cargo, "panic_unwind", &cargo_dir)?;
    cargo.args(target.has("target_os", "android").then_some(ANDROID_PAGES));
    let output = process::output(&mut cargo).map_err(messages::without_json)?;

    let library = messages::parse(&output)
        .filter(|message| message["target"]["name"] == "scattershot_godot")
        .find_map(|message| message["filenames"][0].as_str().map(String::from))
        .context("Cargo built no add-on")?;
    // What only runs during the build is not in the target's folder.
    let linked: Vec<_> = output.lines().filter(|line| line.contains(&target.name)).collect();
    let mut crates = messages::dependencies(&linked.join("\n"))?;
    // The bindings carry no licence file, so our own NOTICE speaks for them.
    let is_binding =
        |it: &Path| it.file_name().is_some_and(|it| it.to_string_lossy().starts_with("godot-"));
    crates.retain(|folder| !is_binding(folder));
    Ok(Library { bytes: files::read(library.as_ref())?, notices: notices(&crates)? })
}
