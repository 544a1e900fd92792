//! The `scattershot` command.

use std::process::ExitCode;

use clap::Parser;
use scattershot_cli::Command;

fn main() -> ExitCode {
    // Windows' shells leave `*.json` to the program.
    let command = Command::parse_from(wild::args_os());
    if command.run() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
