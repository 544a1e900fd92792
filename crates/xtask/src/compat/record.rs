//! The release's hashes for a short run, which stand in for it where there is no history.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::driver::{self, Driver, Outcomes, Run};
use crate::{files, workspace};

const SEED: u64 = 0;
const ROUNDS: u64 = 10_000;

const PREAMBLE: &str = "\
# What the release gives in a short run: each function's calls, refusals and hash.
# `cargo xtask compat record` writes it from the release, and never from today's library.
";

fn path() -> PathBuf {
    workspace::root().join(driver::FOLDER).join("hashes.txt")
}

/// Flush-to-zero may change plain arithmetic, and only some processors have it.
fn runs(driver: &Driver) -> Result<Vec<Run>> {
    let mut runs = driver.runs(SEED, ROUNDS)?;
    runs.retain(|run| run.mode == "IEEE");
    ensure!(!runs.is_empty(), "the program found no vector level, not even scalar");
    Ok(runs)
}

fn text(release: &Driver) -> Result<String> {
    Ok(format!("{PREAMBLE}\n{}", release.hashes(&runs(release)?[0], &[])?))
}

pub(super) fn write(release: &Driver) -> Result<()> {
    files::write(&path(), text(release)?)
}

/// Fails unless the record is the release's, and otherwise gives it.
pub(super) fn verified(release: &Driver) -> Result<Outcomes> {
    let recorded = files::read_text(&path())?;
    ensure!(
        recorded == text(release)?,
        "{} is not what the release gives. If the program or the release has changed, run \
         `cargo xtask compat record`",
        path().display()
    );
    driver::outcomes(&recorded)
}

/// Fails unless a library gives the recorded hashes at every vector level.
pub fn check(today: &Driver) -> Result<()> {
    let recorded = driver::outcomes(&files::read_text(&path())?)?;
    let corrected = driver::corrections(&recorded)?;
    let idle: Vec<_> = recorded.iter().filter(|(_, it)| it.refusals == it.calls).collect();
    ensure!(idle.is_empty(), "these never get past their checks: {idle:?}");

    for run in runs(today)? {
        let found = driver::outcomes(&today.hashes(&run, &[])?)?;
        let mut differing: Vec<_> = recorded.keys().chain(found.keys()).collect();
        differing.sort();
        differing.dedup();
        differing
            .retain(|&name| recorded.get(name) != found.get(name) && !corrected.contains(name));
        ensure!(
            differing.is_empty(),
            "at the level {}, these differ from the release: {differing:?}\n\
             `cargo xtask compat results` shows the first input that differs.",
            run.level
        );
    }
    Ok(())
}
