//! Running the program in tests/differential, and reading what it prints.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

/// The program's folder in the checkout.
pub const FOLDER: &str = "tests/differential";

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
    /// How many of its calls are compared.
    pub calls: u64,
    /// How many of those calls returned an error.
    pub refusals: u64,
    /// The hash of every result.
    pub hash: String,
}

/// The outcome of each function and of each correction, by name.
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

/// The names whose outcomes differ, but for corrections, whose outcomes should.
pub fn differing<'a>(before: &'a Outcomes, after: &'a Outcomes) -> BTreeSet<&'a str> {
    let names = before.keys().chain(after.keys()).map(String::as_str);
    names.filter(|&name| !is_correction(name) && before.get(name) != after.get(name)).collect()
}

/// Whether an outcome is that of the calls which a correction leaves out of the comparison.
pub fn is_correction(name: &str) -> bool {
    name.starts_with("corrected:")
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
