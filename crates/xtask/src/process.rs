//! Running other programs, with errors that say which one failed and how.

use std::io;
use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Error, Result, anyhow, ensure};

use crate::files;

/// A command from a setting such as `CC`: one program's path, or a program and its arguments.
pub fn from_words(setting: &str) -> Command {
    if Path::new(setting).is_file() {
        return Command::new(setting);
    }
    let mut words = setting.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// Runs a program on our own terminal.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().map_err(|error| not_started(command, &error))?;
    ensure!(status.success(), "`{}` failed ({status})", command_line(command));
    Ok(())
}

/// Runs a program and returns what it printed, with Unix line ends. A failure's error holds all of
/// its output.
pub fn output(command: &mut Command) -> Result<String> {
    Ok(both_outputs(command)?.0)
}

/// [`output`], and what went to standard error.
pub fn both_outputs(command: &mut Command) -> Result<(String, String)> {
    let Output { status, stdout, stderr } = attempt(command)?;
    let (stdout, stderr) = (files::text(&stdout), files::text(&stderr));
    ensure!(status.success(), "`{}` failed ({status})\n{stdout}{stderr}", command_line(command));
    Ok((stdout, stderr))
}

/// Runs a program that is allowed to fail. Not being able to start it is still an error.
pub fn attempt(command: &mut Command) -> Result<Output> {
    command.output().map_err(|error| not_started(command, &error))
}

fn not_started(command: &Command, error: &io::Error) -> Error {
    let program = command.get_program().display();
    match error.kind() {
        io::ErrorKind::NotFound => anyhow!("`{program}` is not installed, or not on the PATH"),
        _ => anyhow!("cannot start `{program}`: {error}"),
    }
}

fn command_line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
