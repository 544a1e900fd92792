//! `cargo xtask compat`: checks today's code against the last release.

pub mod driver;
pub mod record;
mod release;
mod results;

use anyhow::{Result, bail};

use self::release::Release;
use crate::cli::{self, Arguments, Command};

pub(crate) const COMMAND: Command = Command {
    name: "compat",
    summary: "Check that nothing has broken since the last release, which it takes from git",
    usage: "[results|record] [OPTIONS]

  results   Every released C function gives the same bits and statuses
  record    Check nothing, and rewrite the release's hashes that `cargo test` uses

Options for `results`:
  --only TEXT      Only the functions with this in their names
  --seed NUMBER    Other inputs (default: 1)
  --rounds NUMBER  The most calls of a function, per vector level and float mode (default: 40000)",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let options = results::Options {
        only: arguments.opt_value_from_str("--only")?.unwrap_or_default(),
        seed: arguments.opt_value_from_str("--seed")?.unwrap_or(1),
        rounds: arguments.opt_value_from_str("--rounds")?.map_or(40_000, u32::into),
    };
    let name = arguments.subcommand()?;
    cli::finish(arguments)?;
    match name.as_deref() {
        None | Some("results") => results::check(&Release::extract()?, &options),
        Some("record") => results::write_record(&Release::extract()?),
        Some(name) => bail!("there is no check `{name}`; see --help"),
    }
}
