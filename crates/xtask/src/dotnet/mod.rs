//! `cargo xtask dotnet`: the C# layer and its native libraries, as a NuGet and a Unity package.

mod native;
mod nuget;
mod nuget_cache;
mod platforms;
mod unity;
mod unity_meta;
mod universal;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::{self, Arguments, Command};
use crate::dist::Target;
use crate::{files, workspace};

const DESCRIPTION: &str = "Random directions and weapon spread, with the same bits on every target";

pub(crate) const COMMAND: Command = Command {
    name: "dotnet",
    summary: "Build the C# packages for NuGet and Unity (needs the .NET SDK)",
    usage: "[OPTIONS]

  --out DIR        The folder to write (default: dist/dotnet, in the checkout)
  --target TARGET  A Rust target to include beside this machine; give it once for each",
    run,
};

/// What was built.
pub struct Packages {
    /// The `.nupkg` file.
    pub nuget: PathBuf,
    /// The Unity package's folder.
    pub unity: PathBuf,
}

fn run(mut arguments: Arguments) -> Result<()> {
    let out: Option<PathBuf> = arguments.opt_value_from_str("--out")?;
    let targets: Vec<String> = arguments.values_from_str("--target")?;
    cli::finish(arguments)?;

    let packages = build(&out.unwrap_or_else(|| workspace::root().join("dist/dotnet")), &targets)?;
    println!("Scattershot {} for C#", workspace::VERSION);
    println!("  NuGet  {}", packages.nuget.display());
    println!("  Unity  {}", packages.unity.display());
    Ok(())
}

/// Writes both packages into `out`, for this machine and `targets`. Other files there stay.
pub fn build(out: &Path, targets: &[String]) -> Result<Packages> {
    let host = Target::find(None)?.name;
    let targets = platforms::chosen(targets, &host)?;
    let out = std::path::absolute(out)?;
    files::create_dir(&out)?;
    nuget::check_sdk()?;
    let natives = targets.into_iter().map(native::build).collect::<Result<Vec<_>>>()?;
    Ok(Packages { nuget: nuget::write(&out, &natives)?, unity: unity::write(&out, &natives)? })
}

/// A package's files: each one's path in it, with forward slashes, and its bytes.
type Contents = Vec<(String, Vec<u8>)>;

/// The path of `file` from `folder`, as a package spells it.
fn path_in(folder: &Path, file: &Path) -> Result<String> {
    Ok(file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"))
}

/// Every file in `folder` and below it, as if it were the package's folder `to`.
fn contents_of(folder: &Path, to: &str) -> Result<Contents> {
    let entry =
        |file: PathBuf| Ok((format!("{to}/{}", path_in(folder, &file)?), files::read(&file)?));
    files::walk(folder)?.into_iter().map(entry).collect()
}

/// The C# layer's source, with the same bytes however it was checked out.
fn sources(to: &str) -> Result<Contents> {
    let all = contents_of(&workspace::root().join("csharp/src"), to)?.into_iter();
    let code = all.filter(|(path, _)| path.ends_with(".cs"));
    Ok(code.map(|(path, bytes)| (path, files::text(&bytes).into())).collect())
}
