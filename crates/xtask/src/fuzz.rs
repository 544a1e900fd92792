//! `cargo xtask fuzz`: tests/bad_input or tests/bad_text, steered by the library's coverage.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::cli::{self, Arguments, Command};
use crate::dist::Dist;
use crate::sanitizer::Sanitizer;
use crate::{bad_text, catalogue, files, process, workspace};

pub(crate) const COMMAND: Command = Command {
    name: "fuzz",
    summary: "Fuzz every C function under libFuzzer and AddressSanitizer",
    usage: "[--files] [--seconds N] [--replay FILE]

  --files        Fuzz the text of weapon files and of settings by name instead
  --seconds N    How long to run: 600 by default
  --replay FILE  Run one saved input instead

Needs Linux and Clang. The corpus, and any input that fails, go in target/fuzz or
target/fuzz-files.",
    run,
};

fn run(mut arguments: Arguments) -> Result<()> {
    let is_text = arguments.contains("--files");
    let seconds: u32 = arguments.opt_value_from_str("--seconds")?.unwrap_or(600);
    let replay: Option<PathBuf> = arguments.opt_value_from_str("--replay")?;
    cli::finish(arguments)?;
    ensure!(seconds > 0, "--seconds must be at least 1");
    if let Some(input) = &replay {
        files::read(input)?;
    }

    eprintln!("Building the instrumented library and its driver...");
    let folder = workspace::target_dir().join(if is_text { "fuzz-files" } else { "fuzz" });
    let _lock = files::lock(&folder)?;
    let program = if is_text { bad_text::judge("fuzz.c") } else { catalogue::bad_input("fuzz.c")? };
    let fuzzer = Sanitizer::Fuzzer.library()?.build(&program, &folder.join("fuzzer"))?;

    let mut command = std::process::Command::new(fuzzer);
    command.arg(format!("-artifact_prefix={}/", folder.display())).arg("-timeout=20");
    if let Some(input) = replay {
        return process::run(command.arg(input));
    }
    let corpus = folder.join("corpus");
    files::create_dir(&corpus)?;
    command.args(["-print_final_stats=1", &format!("-max_total_time={seconds}")]).arg(&corpus);
    if is_text {
        return fuzz_text(&mut command, &folder, &corpus);
    }
    // With this many edges, the entropic schedule's bookkeeping takes more time than the calls.
    process::run(command.args(["-max_len=1024", "-len_control=0", "-entropic=0"]))
}

/// Ends by giving the shipped library all that was found, since its exceptions may differ.
fn fuzz_text(fuzzer: &mut std::process::Command, folder: &Path, corpus: &Path) -> Result<()> {
    let dictionary = folder.join("dictionary");
    files::write(&dictionary, bad_text::dictionary()?)?;
    bad_text::write_seeds(corpus)?;
    fuzzer.arg(format!("-dict={}", dictionary.display())).args(["-max_len=4096", "-entropic=0"]);
    process::run(fuzzer)?;

    eprintln!("Running the corpus on the shipped library...");
    let quick =
        bad_text::judge("quick.c").build(&Dist::default().build()?, &folder.join("quick"))?;
    let mut quick = std::process::Command::new(quick);
    bad_text::add_inputs(&mut quick, 0, corpus)?;
    process::run(&mut quick)
}
