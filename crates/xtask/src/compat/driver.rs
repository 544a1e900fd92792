//! Running the program in tests/differential, and reading what it prints.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cc::Program;
use crate::{files, process, workspace};

/// The program's folder in the checkout.
pub const FOLDER: &str = "tests/differential";

/// The program, to be built against either library.
pub fn program() -> Result<Program> {
    let mut sources = files::walk(&workspace::root().join(FOLDER))?;
    sources.retain(|path| path.extension() == Some("c".as_ref()));
    Ok(Program { sources, ..Program::default() })
}

/// The conditions of one run.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The vector level's name.
    pub level: String,
    /// `IEEE`, or which of flush-to-zero and denormals-are-zero are on.
    pub mode: String,
    /// Chooses the inputs.
    pub seed: u64,
    /// How often the functions with the most weight are called.
    pub rounds: u64,
}

/// What one function did in one run.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// How often it was called.
    pub calls: u64,
    /// How many of those calls returned an error.
    pub refusals: u64,
    /// The hash of every result.
    pub hash: String,
}

/// The outcome of each function, by name.
pub type Outcomes = BTreeMap<String, Outcome>;

/// Reads the lines that the program prints, among any comments.
pub fn outcomes(text: &str) -> Result<Outcomes> {
    let read = |line: &str| {
        let [name, calls, refusals, hash] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (calls, refusals) = (calls.parse().ok()?, refusals.parse().ok()?);
        Some((name.to_owned(), Outcome { calls, refusals, hash: hash.to_owned() }))
    };
    entries(text).map(|line| read(line).with_context(|| format!("cannot read `{line}`"))).collect()
}

/// The functions whose results have been changed on purpose since the release.
pub fn corrections(released: &Outcomes) -> Result<BTreeSet<String>> {
    let path = workspace::root().join(FOLDER).join("corrections.txt");
    read_corrections(&files::read_text(&path)?, released)
        .with_context(|| format!("cannot use {}", path.display()))
}

fn read_corrections(text: &str, released: &Outcomes) -> Result<BTreeSet<String>> {
    let read = |line: &str| {
        let (name, reason) = line.split_once(':').unwrap_or((line, ""));
        ensure!(released.contains_key(name), "`{name}` is not a function of the release");
        ensure!(!reason.trim().is_empty(), "`{name}` needs a colon and a reason");
        Ok(name.to_owned())
    };
    entries(text).map(read).collect()
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The built program.
pub struct Driver(pub PathBuf);

impl Driver {
    /// A run for each vector level and mode that this machine has.
    pub fn runs(&self, seed: u64, rounds: u64) -> Result<Vec<Run>> {
        let machine = process::output(Command::new(&self.0).arg("machine"))?;
        let pairs = machine.lines().filter_map(|line| line.split_once('\t'));
        let run = |(level, mode): (&str, &str)| Run {
            level: level.to_owned(),
            mode: mode.to_owned(),
            seed,
            rounds,
        };
        Ok(pairs.map(run).collect())
    }

    /// A line for each of these functions, or for all if none is named. [`outcomes`] reads it.
    pub fn hashes(&self, run: &Run, functions: &[&str]) -> Result<String> {
        self.output("hash", run, functions)
    }

    /// Every argument and result of one function, with an empty line after each call.
    pub fn trace(&self, run: &Run, function: &str) -> Result<String> {
        self.output("trace", run, &[function])
    }

    fn output(&self, action: &str, run: &Run, functions: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.0);
        command.args([action, &run.level, &run.mode]);
        command.args([run.seed, run.rounds].map(|number| number.to_string())).args(functions);
        Ok(process::output(&mut command)?.replace("\r\n", "\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::{outcomes, read_corrections};

    #[test]
    fn a_correction_needs_a_released_function_and_a_reason() {
        let released = outcomes("sct_a 2 1 ff\nsct_b 2 0 ee").unwrap();
        let read = |text| read_corrections(text, &released);
        assert_eq!(
            read("# A comment.\n\nsct_a: sharper tails\n").unwrap(),
            ["sct_a".into()].into()
        );
        for wrong in ["sct_a", "sct_a: ", "sct_c: sharper tails"] {
            assert!(read(wrong).is_err(), "{wrong}");
        }
    }
}
