//! The last release, taken from this repository's history.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{files, process, workspace};

/// The release that today's code must stay compatible with.
pub const COMMIT: &str = "5caa7ce523e501fca01198ae38123cb7323f81c2";

/// The release's files, and a place to build them.
pub struct Release {
    /// Its checkout.
    pub source: PathBuf,
    /// Holds that and everything built from it, until the target directory is cleaned.
    pub work: PathBuf,
}

impl Release {
    /// Writes out the release's files, unless an earlier run has.
    pub fn extract() -> Result<Self> {
        let work = workspace::target_dir().join("compat").join(COMMIT);
        let release = Self { source: work.join("source"), work };
        let _lock = release.lock("source")?;
        if !release.source.exists() {
            check_out(COMMIT, &release.source)?;
        }
        Ok(release)
    }

    /// Keeps other processes out of one job, while they may do the others.
    pub fn lock(&self, job: &str) -> Result<fs::File> {
        files::lock(&self.work.join("locks").join(job))
    }

    /// Builds its library with its own `dist`, as its users did, and gives the package's folder.
    pub fn package(&self) -> Result<PathBuf> {
        let package = self.work.join("package");
        let mut cargo = workspace::cargo();
        cargo
            .current_dir(&self.source)
            .env("CARGO_TARGET_DIR", self.work.join("cargo"))
            .env("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
            .args(["run", "--quiet", "--locked", "--package", "xtask", "--no-default-features"])
            .args(["--", "dist", "--static-only", "--out"])
            .arg(&package);
        process::output(&mut cargo).context("cannot build the release")?;
        Ok(package)
    }
}

/// Uses an index of its own, so that the checkout's is left alone.
fn check_out(commit: &str, folder: &Path) -> Result<()> {
    let git = || {
        let mut git = Command::new("git");
        git.current_dir(workspace::root()).env("GIT_INDEX_FILE", folder.with_extension("index"));
        git
    };
    process::output(git().args(["read-tree", commit])).with_context(|| {
        format!(
            "cannot read the release, commit {commit}. This needs git, and a clone with its \
             history: in a shallow one, run `git fetch --unshallow`"
        )
    })?;
    // An interrupted run must not leave what looks like a whole checkout.
    let partial = folder.with_extension("partial");
    files::remove_dir(&partial)?;
    let prefix = format!("--prefix={}/", partial.display());
    process::output(git().args(["checkout-index", "--all", &prefix]))?;
    fs::rename(&partial, folder).with_context(|| format!("cannot create {}", folder.display()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn missing_history_is_explained() {
        let folder = crate::workspace::target_dir().join("no-such-release");
        let error = super::check_out(&"1".repeat(40), &folder).unwrap_err();
        assert!(error.to_string().contains("git fetch --unshallow"), "{error}");
        assert!(!folder.exists());
    }
}
