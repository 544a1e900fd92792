//! The differential test: today's library gives the release's bits and statuses.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;

use anyhow::{Result, bail, ensure};

use super::driver::{self, Driver, Run};
use super::record;
use super::release::Release;
use crate::catalogue;
use crate::dist::symbols::Symbols;
use crate::dist::{Dist, Library};

/// How many of the functions that differ are shown with their arguments.
const SHOWN_FUNCTIONS: usize = 3;
const SHOWN_RESULTS: usize = 4;

/// What to compare.
#[derive(PartialEq)]
pub struct Options {
    /// Only the functions with this in their names.
    pub only: String,
    pub seed: u64,
    /// The most calls of one function, at each vector level and in each mode.
    pub rounds: u64,
}

pub fn check(release: &Release, options: &Options) -> Result<()> {
    let &Options { ref only, seed, rounds } = options;
    let _lock = release.lock("results")?;
    let library = Dist::default().build()?;
    let build_today =
        || catalogue::differential()?.build(&library, &release.work.join("today")).map(Driver);
    let (old, new) = both(|| release_driver(release, &library), build_today)?;

    let released = record::verified(&old)?;
    let (corrections, mut chosen): (Vec<_>, Vec<_>) =
        released.keys().map(String::as_str).partition(|name| driver::is_correction(name));
    chosen.retain(|name| name.contains(only));
    ensure!(!chosen.is_empty(), "no function of the release has `{only}` in its name");

    let (runs, todays_runs) = (old.runs(seed, rounds)?, new.runs(seed, rounds)?);
    let mut differing = BTreeMap::new();
    let mut calls = 0;
    for (index, run) in (0..).zip(&runs) {
        ensure!(todays_runs.contains(run), "today's library has lost the level {}", run.level);
        // Other inputs in each run, since most functions do not depend on the level.
        let run = Run { seed: seed.wrapping_shl(8) + index, ..run.clone() };
        let hashes = |driver: &Driver| driver::outcomes(&driver.hashes(&run, &chosen)?);
        let (before, after) = both(|| hashes(&old), || hashes(&new))?;
        calls += chosen.iter().filter_map(|&name| before.get(name)).map(|it| it.calls).sum::<u64>();
        for name in driver::differing(&before, &after) {
            differing.entry(name.to_owned()).or_insert_with(|| run.clone());
        }
    }

    for (name, run) in differing.iter().take(SHOWN_FUNCTIONS) {
        let (before, after) = both(|| old.trace(run, name), || new.trace(run, name))?;
        println!(
            "{name} differs ({}, {}), {}",
            run.level,
            run.mode,
            first_difference(&before, &after)
        );
    }
    if !differing.is_empty() {
        let names: Vec<_> = differing.into_keys().collect();
        bail!(
            "{} of {} functions differ from the release: {}\n`--only NAME` shows any one of them. \
             A deliberate correction goes in {}/corrections.c.",
            names.len(),
            chosen.len(),
            names.join(" "),
            driver::FOLDER
        );
    }
    if only.is_empty() {
        record::check(&new)?;
    }
    let list = |part: fn(&Run) -> &str| {
        Vec::from_iter(runs.iter().map(part).collect::<BTreeSet<_>>()).join(", ")
    };
    println!(
        "results: {} functions match over {calls} calls, at the levels {} and in the modes {}",
        chosen.len(),
        list(|run| &run.level),
        list(|run| &run.mode)
    );
    corrections.iter().for_each(|name| println!("  but for the calls that are {name}"));
    Ok(())
}

/// Rewrites the hashes that `cargo test` checks.
pub fn write_record(release: &Release) -> Result<()> {
    let _lock = release.lock("results")?;
    record::write(&release_driver(release, &Dist::default().build()?)?)
}

/// The program on the release's header and archive. Fails unless it calls all of that archive.
fn release_driver(release: &Release, today: &Library) -> Result<Driver> {
    let package = release.package()?;
    let archive = package.join(today.archive.strip_prefix(&today.root)?);
    let path = release.work.join("release");
    let driver =
        Driver(catalogue::differential()?.link(&package.join("include"), &archive, &path)?);

    let driven = driver::outcomes(&driver.hashes(&driver.runs(0, 0)?[0], &[])?)?;
    let mut missing = Symbols::of_archive(&archive)?.defined;
    missing.retain(|name| !driven.contains_key(name) && !name.starts_with("sct_library_version_"));
    ensure!(
        missing.is_empty(),
        "these need rows in tests/catalogue, for ONLY_RELEASED: {missing:?}"
    );
    Ok(driver)
}

/// Does two things at once.
fn both<T: Send>(
    first: impl FnOnce() -> Result<T> + Send,
    second: impl FnOnce() -> Result<T>,
) -> Result<(T, T)> {
    thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        Ok((first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?, second?))
    })
}

/// The arguments of the first call whose traces differ, and the lines that do.
fn first_difference(release: &str, today: &str) -> String {
    let calls = release.split("\n\n").zip(today.split("\n\n"));
    let Some((index, (before, after))) = calls.enumerate().find(|(_, (a, b))| a != b) else {
        return "but not when it is run again".to_owned();
    };
    let (mut before, mut after) = (before.lines(), after.lines());
    let mut text = format!("first in call {index}:\n");
    let mut shown = 0;
    while shown < SHOWN_RESULTS {
        match (before.next(), after.next()) {
            (None, None) => break,
            (Some(old), Some(new)) if old == new && old.starts_with("given") => {
                text += &format!("           {old}\n");
            }
            (old, new) if old == new => {}
            (old, new) => {
                let [old, new] = [old, new].map(|line| line.unwrap_or("nothing more"));
                text += &format!("  release: {old}\n  today:   {new}\n");
                shown += 1;
            }
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_difference_is_shown_with_its_arguments() {
        let release = "given x = 1\ngives y = 1\n\ngiven x = 2\ngives s = 0\ngives y = 2\n\n";
        let shown = super::first_difference(release, &release.replace("gives y = 2\n", ""));
        let lines: Vec<_> = shown.lines().map(str::trim).collect();
        assert_eq!(
            lines,
            ["first in call 1:", "given x = 2", "release: gives y = 2", "today:   nothing more"]
        );
    }
}
