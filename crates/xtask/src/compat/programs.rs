//! The programs in the release's manual, built and run with today's code.

use anyhow::{Context, Result, ensure};

use super::release::Release;
use crate::{process, workspace};

/// The tests of a manual's code, one for each language.
const TESTS: &str = "manual::snippets::";

/// Points those tests at the release's manual.
pub fn check(release: &Release) -> Result<()> {
    let _lock = release.lock("programs")?;
    let mut cargo = workspace::cargo();
    cargo.env("SCT_TEST_MANUAL", &release.source);
    cargo.args(["test", "--workspace", "--test", "shipped", "--", "--include-ignored", TESTS]);
    let report = process::output(&mut cargo).context(
        "the release's manual fails. If a name has changed on purpose, list it under \"Renamed\" \
         in CHANGELOG.md",
    )?;
    ensure!(report.contains(TESTS), "there are no tests under `{TESTS}`");
    println!("programs: those in the release's manual build and run, in every language");
    Ok(())
}
