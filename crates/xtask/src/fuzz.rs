//! `cargo xtask fuzz`: the driver in tests/bad_input, steered by the library's coverage.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cc::Program;
use crate::cli::{self, Arguments, Command};
use crate::sanitizer::Sanitizer;
use crate::{files, process, workspace};

pub(crate) const COMMAND: Command = Command {
    name: "fuzz",
    summary: "Fuzz every C function under libFuzzer and AddressSanitizer",
    usage: "[--seconds N] [--replay FILE]

  --seconds N    How long to run: 600 by default
  --replay FILE  Run one saved input instead

Needs Linux and Clang. The corpus, and any input that fails, go in target/fuzz.",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let seconds: u32 = arguments.opt_value_from_str("--seconds")?.unwrap_or(600);
    let replay: Option<PathBuf> = arguments.opt_value_from_str("--replay")?;
    cli::finish(arguments)?;
    ensure!(seconds > 0, "--seconds must be at least 1");
    if let Some(input) = &replay {
        files::read(input)?;
    }

    eprintln!("Building the instrumented library and tests/bad_input...");
    let folder = workspace::target_dir().join("fuzz");
    let _lock = files::lock(&folder)?;
    let fuzzer = Sanitizer::Fuzzer.library()?.build(&driver("fuzz.c")?, &folder.join("fuzzer"))?;

    let mut command = std::process::Command::new(fuzzer);
    command.arg(format!("-artifact_prefix={}/", folder.display())).arg("-timeout=20");
    if let Some(input) = replay {
        return process::run(command.arg(input));
    }
    let corpus = folder.join("corpus");
    files::create_dir(&corpus)?;
    // With this many edges, the entropic schedule's bookkeeping takes more time than the calls.
    command.args(["-max_len=1024", "-len_control=0", "-entropic=0"]);
    command.args(["-print_final_stats=1", &format!("-max_total_time={seconds}")]);
    process::run(command.arg(corpus))
}

/// The driver, started by one of the files in tests/bad_input/mains.
pub fn driver(main: &str) -> Result<Program> {
    let folder = workspace::root().join("tests/bad_input");
    let mut sources = files::walk(&folder)?;
    let mains = folder.join("mains");
    sources.retain(|path| path.extension() == Some("c".as_ref()) && !path.starts_with(&mains));
    sources.push(mains.join(main));
    Ok(Program { sources, ..Program::default() })
}
