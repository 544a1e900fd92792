//! `cargo xtask compat`: checks today's code against the last release.

pub mod driver;
mod programs;
pub mod record;
mod release;
mod results;

use anyhow::{Result, bail, ensure};

use self::release::Release;
use crate::cli::{self, Arguments, Command};

pub(crate) const COMMAND: Command = Command {
    name: "compat",
    summary: "Check that nothing has broken since the last release, which it takes from git",
    usage: "[CHECK...] [OPTIONS]

  results   Every released C function gives the same bits and statuses
  programs  The programs in the release's manual build and run, after the changelog's renames

With no CHECK it runs both. `cargo xtask compat record` checks nothing, and rewrites the
hashes of the release that `cargo test` uses.

Options for `results`:
  --only TEXT      Only the functions with this in their names
  --seed NUMBER    Other inputs (default: 1)
  --rounds NUMBER  The most calls of a function, per vector level and float mode (default: 20000)",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let plain = results::Options { only: String::new(), seed: 1, rounds: 20_000 };
    let options = results::Options {
        only: arguments.opt_value_from_str("--only")?.unwrap_or_default(),
        seed: arguments.opt_value_from_str("--seed")?.unwrap_or(plain.seed),
        rounds: arguments.opt_value_from_str("--rounds")?.map_or(plain.rounds, u32::into),
    };
    let mut names = Vec::new();
    while let Some(name) = arguments.subcommand()? {
        names.push(name);
    }
    cli::finish(arguments)?;
    if names == ["record"] {
        return results::write_record(&Release::extract()?);
    }

    let checks: [(&str, Check); 2] =
        [("results", &|release| results::check(release, &options)), ("programs", &programs::check)];
    let known = checks.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        bail!("there is no check `{name}`; choose from: {}", known.join(", "));
    }
    let is_chosen = |name: &str| names.is_empty() || names.iter().any(|given| given == name);
    ensure!(options == plain || is_chosen("results"), "only `results` takes options");

    let release = Release::extract()?;
    checks.iter().filter(|(name, _)| is_chosen(name)).try_for_each(|(_, check)| check(&release))
}

type Check<'a> = &'a dyn Fn(&Release) -> Result<()>;
