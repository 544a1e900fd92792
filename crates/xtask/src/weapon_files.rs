//! `cargo xtask demo FILE.json`: checks weapon files in a C++ program, and prints their sprays.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cc::Program;
use crate::cli::Arguments;
use crate::workspace;

/// What the command line asks of the program.
#[derive(Debug)]
pub struct Options {
    /// With 0, each file's own.
    rounds_a_minute: u32,
    shots: u32,
    inputs: Vec<(String, f32)>,
    watch: bool,
    files: Vec<OsString>,
}

/// Whether an argument is meant as a file, and not as a demo's name.
pub(crate) fn is_file(argument: &OsString) -> bool {
    Path::new(argument).extension().is_some() && !argument.as_encoded_bytes().starts_with(b"-")
        || Path::new(argument).is_file()
}

/// The program's source.
pub fn program() -> Program {
    Program::new(workspace::root().join("examples/weapon_file/main.cpp"))
}

/// `NAME=VALUE`, or `NAME` for a value of 1.
fn input(text: &str) -> Result<(String, f32)> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let value = (value.trim().parse().ok())
        .with_context(|| format!("--input is `{text}`, but must be a name, or NAME=NUMBER"))?;
    Ok((name.trim().into(), value))
}

impl Options {
    /// Takes every argument.
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let watch = arguments.contains("--watch");
        let mut number = |name: &'static str, default: u32, range: RangeInclusive<u32>| {
            let Some(text) = arguments.opt_value_from_str::<_, String>(name)? else {
                return Ok(default);
            };
            let (min, max) = (range.start(), range.end());
            (text.trim().parse().ok().filter(|number| range.contains(number))).with_context(|| {
                format!("{name} is `{text}`, but must be a whole number from {min} to {max}")
            })
        };
        let (rounds_a_minute, shots) =
            (number("--rpm", 0, 1..=60_000)?, number("--shots", 10, 1..=200)?);
        let inputs = arguments.values_from_str::<_, String>("--input")?;
        let inputs = inputs.iter().map(|text| input(text)).collect::<Result<_>>()?;
        let files = arguments.finish();
        for file in &files {
            let is_option = file.as_encoded_bytes().starts_with(b"-");
            ensure!(!is_option, "unexpected argument `{}`; see --help", file.display());
        }
        Ok(Self { rounds_a_minute, shots, inputs, watch, files })
    }

    /// Adds the program's arguments.
    pub fn add_to<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.args([self.rounds_a_minute, self.shots].map(|number| number.to_string()));
        command.arg(if self.watch { "watch" } else { "once" });
        for (name, value) in &self.inputs {
            command.args(["--input", name, &value.to_string()]);
        }
        command.args(&self.files)
    }

    /// Runs the program, which says for itself what is wrong with a file.
    pub(crate) fn run(&self, executable: &Path) -> Result<()> {
        let mut command = Command::new(executable);
        self.add_to(&mut command);
        if self.watch {
            eprintln!("Watching for saves. Ctrl+C stops it.");
        }
        // In our place, so that ending this command ends the watching too.
        #[cfg(unix)]
        let status: std::io::Result<std::process::ExitStatus> =
            Err(std::os::unix::process::CommandExt::exec(&mut command));
        #[cfg(not(unix))]
        let status = command.status();
        let status = status.with_context(|| format!("cannot run {}", executable.display()))?;
        std::process::exit(status.code().unwrap_or(1))
    }
}
