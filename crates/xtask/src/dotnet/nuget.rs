//! The NuGet package, which the .NET SDK compiles and packs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::native::Native;
use super::{DESCRIPTION, nuget_cache, sources};
use crate::{files, process, workspace};

const PROJECT: &str = "Scattershot.csproj";
/// What the package adds to its users' builds.
const CHECKS: &str = "Scattershot.targets";

/// Fails before anything slow is built.
pub fn check_sdk() -> Result<()> {
    let version = process::output(Command::new("dotnet").arg("--version"));
    version.map(drop).context("this command needs the .NET SDK, version 8 or later")
}

/// Writes the `.nupkg` into `out`, and gives its path.
pub fn write(out: &Path, natives: &[Native]) -> Result<PathBuf> {
    let folder = workspace::target_dir().join("nuget");
    let _lock = files::lock(&folder)?;
    let project = folder.join("project");
    files::remove_dir(&project)?;
    lay_out(&project, natives)?;

    // MSBuild reads `;` and `%` in an option, so no path of the user's is given as one. It takes
    // properties from the environment too.
    let mut dotnet = Command::new("dotnet");
    dotnet.args(["pack", PROJECT, "--output", "packed", "--disable-build-servers"]);
    dotnet.arg("-property:ImportDirectoryBuildProps=false").current_dir(&project);
    dotnet.env("Version", workspace::VERSION).env("Description", DESCRIPTION);
    process::output(dotnet.env("PackageLicenseExpression", env!("CARGO_PKG_LICENSE")))?;

    let name = format!("Scattershot.{}.nupkg", workspace::VERSION);
    files::copy(&project.join("packed").join(&name), &out.join(&name))?;
    nuget_cache::forget_package_from(out)?;
    Ok(out.join(name))
}

fn lay_out(project: &Path, natives: &[Native]) -> Result<()> {
    files::copy(&workspace::root().join("csharp/src").join(PROJECT), &project.join(PROJECT))?;
    for (path, bytes) in sources("src")? {
        files::write(&project.join(path), bytes)?;
    }
    let contents = project.join("contents");
    let checks = files::read_text(&workspace::root().join("csharp/src").join(CHECKS))?;
    let checks = checks.replace("@VERSION@", workspace::VERSION);
    files::write(&contents.join("buildTransitive").join(CHECKS), checks)?;
    for native in natives.iter().filter(|native| !native.platform.is_static) {
        let path = format!("runtimes/{}/native/{}", native.platform.id, native.file_name);
        files::write(&contents.join(path), &native.library)?;
        for (path, bytes) in &native.licences {
            files::write(&contents.join(path), bytes)?;
        }
    }
    Ok(())
}
