//! Each block is a test in one program. Bare statements get a `main`, and the crate's names.

use std::env::consts::EXE_EXTENSION;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::Value;
use xtask::{files, process, workspace};

use super::{Snippet, game_folder, snippets};

const GIVEN: &str = "use scattershot::{weapon::*, *};
fn main() -> Result<(), Box<dyn std::error::Error>> {
let (match_seed, shooter, shot_number, time_us, aim) = (1, 2, 3, 4, Aim::default());";

#[test]
fn run() -> Result<()> {
    let folder = game_folder("rust")?;
    let (source, program) = (folder.join("manual.rs"), folder.join("manual"));
    let program = program.with_extension(EXE_EXTENSION);
    files::write(&source, snippets("rust")?.into_iter().map(module).collect::<String>())?;

    let core = built_core()?;
    let mut rustc = workspace::rustc();
    rustc.args(["--test", "--edition=2024", "--allow=unused"]);
    rustc.arg(format!("--extern=scattershot={}", core.display()));
    rustc.arg("-L").arg(core.with_file_name("")).arg("-o").arg(&program).arg(source);
    process::output(&mut rustc)?;
    process::output(Command::new(program).current_dir(folder)).map(drop)
}

fn module(Snippet { name, code, .. }: Snippet) -> String {
    let code = if code.contains("fn main(") { code } else { format!("{GIVEN}\n{code}Ok(())\n}}") };
    format!(
        "mod {name} {{\n{code}\n#[test] fn run() -> impl std::process::Termination {{ main() }}\n}}\n"
    )
}

/// The crate as `cargo test --workspace` has compiled it, which saves compiling it again.
fn built_core() -> Result<PathBuf> {
    let mut cargo = workspace::cargo();
    cargo.args(["test", "--workspace", "--no-run", "--message-format=json"]);
    let messages = process::output(cargo.args(["--test", env!("CARGO_CRATE_NAME")]))?;
    for line in messages.lines() {
        let message: Value = serde_json::from_str(line)?;
        if message["reason"] == "compiler-artifact" && message["target"]["name"] == "scattershot" {
            return message["filenames"][0].as_str().map(PathBuf::from).context("it has no file");
        }
    }
    bail!("Cargo built no `scattershot`")
}
