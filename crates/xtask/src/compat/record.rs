//! The release's hashes for a short run, which stand in for it where there is no history.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::driver::{self, Driver, Outcomes, Run};
use crate::{files, workspace};

const SEED: u64 = 0;
const ROUNDS: u64 = 4000;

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
    for run in runs(today)? {
        let found = driver::outcomes(&today.hashes(&run, &[])?)?;
        compare(&recorded, &found).with_context(|| format!("at the level {}", run.level))?;
    }
    Ok(())
}

fn compare(recorded: &Outcomes, found: &Outcomes) -> Result<()> {
    let differing = driver::differing(recorded, found);
    ensure!(
        differing.is_empty(),
        "these differ from the release: {differing:?}\n\
         `cargo xtask compat results` shows the first input that differs."
    );
    for (name, outcome) in found {
        if driver::is_correction(name) {
            ensure!(outcome.calls > 0, "{name} matches no call");
            let before = recorded.get(name).context("run `cargo xtask compat record`")?;
            ensure!(before != outcome, "{name} matches only calls that give the release's results");
        } else {
            ensure!(
                outcome.refusals < outcome.calls,
                "no call of {name} that succeeds is compared"
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{compare, driver::outcomes};

    #[test]
    fn a_correction_must_match_a_change_and_leave_calls_to_compare() {
        let complaint = |recorded, found| {
            let verdict = compare(&outcomes(recorded).unwrap(), &outcomes(found).unwrap());
            verdict.err().map(|error| error.to_string()).unwrap_or_default()
        };
        let recorded = "sct_a 9 1 aa\ncorrected:tails 3 0 bb";
        assert_eq!(complaint(recorded, "sct_a 9 1 aa\ncorrected:tails 3 0 cc"), "");
        for (recorded, found, expected) in [
            (recorded, "sct_a 9 1 ab\ncorrected:tails 3 0 cc", "differ from the release"),
            (recorded, recorded, "only calls that give the release's results"),
            (recorded, "sct_a 9 1 aa\ncorrected:tails 0 0 00", "matches no call"),
            ("sct_a 0 0 00", "sct_a 0 0 00", "no call of sct_a"),
        ] {
            assert!(complaint(recorded, found).contains(expected), "{expected}");
        }
    }
}
