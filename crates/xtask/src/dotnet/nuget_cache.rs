//! NuGet's cache, which never looks again at a version that it has.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{files, process, workspace};

/// Deletes the copy of this version that was restored from `folder`, so that the next build takes
/// the new one. `Scattershot.targets` stops a build that uses a cache which this cannot reach.
pub fn forget_package_from(folder: &Path) -> Result<()> {
    // A `nuget.config` above the folder may name the cache.
    let mut dotnet = Command::new("dotnet");
    dotnet.args(["nuget", "locals", "global-packages", "--list"]).current_dir(folder);
    // So may a `global.json` name an SDK that is not installed, which is no reason to fail.
    let Ok(listing) = process::output(&mut dotnet) else { return Ok(()) };
    let Some((_, cache)) = listing.rsplit_once("global-packages: ") else { return Ok(()) };

    let copy = Path::new(cache.trim_end()).join("scattershot").join(workspace::VERSION);
    if source_of(&copy) == Some(folder.canonicalize()?) {
        files::remove_dir(&copy).context("NuGet's old copy is in use: close your editor")?;
    }
    Ok(())
}

fn source_of(copy: &Path) -> Option<PathBuf> {
    let record = files::read(&copy.join(".nupkg.metadata")).ok()?;
    let record: Value = serde_json::from_slice(&record).ok()?;
    Path::new(record["source"].as_str()?).canonicalize().ok()
}
