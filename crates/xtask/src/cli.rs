//! Choosing a command, and the help text.

use anyhow::{Result, bail};
pub use pico_args::Arguments;

use crate::COMMANDS;

/// One `cargo xtask` command.
pub struct Command {
    /// The word that chooses it.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    /// The rest of its usage line, then a line for each option.
    pub usage: &'static str,
    /// Takes its options, calls [`finish`], and does the work.
    pub run: fn(Arguments) -> Result<()>,
}

/// Runs the command that the arguments name.
pub fn run(mut arguments: Arguments) -> Result<()> {
    let name = arguments.subcommand()?;
    let wants_help = arguments.contains(["-h", "--help"]);
    let Some(name) = name.filter(|name| name != "help") else {
        finish(arguments)?;
        println!("{}", overview());
        return Ok(());
    };
    let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
        bail!("there is no command `{name}`\n\n{}", overview());
    };
    if wants_help {
        println!("{}\n\nUsage: cargo xtask {name} {}", command.summary, command.usage);
        return Ok(());
    }
    (command.run)(arguments)
}

/// Refuses any argument that the command did not take.
pub fn finish(arguments: Arguments) -> Result<()> {
    match arguments.finish().first() {
        Some(extra) => bail!("unexpected argument `{}`; see --help", extra.display()),
        None => Ok(()),
    }
}

fn overview() -> String {
    let rows: String = COMMANDS
        .iter()
        .map(|command| format!("  {:9}{}\n", command.name, command.summary))
        .collect();
    format!(
        "Usage: cargo xtask COMMAND [OPTIONS]\n\nCommands:\n{rows}\n\
         `cargo xtask COMMAND --help` lists a command's options."
    )
}
