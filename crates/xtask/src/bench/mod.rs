//! `cargo xtask bench`: builds and runs the comparison in `benches/compare`.

mod compile;
mod mkl;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cli::{self, Arguments};
use crate::dist::{Dist, Library};
use crate::{process, workspace};
use mkl::Mkl;

/// The command.
pub const COMMAND: cli::Command = cli::Command {
    name: "bench",
    summary: "Time the C library beside other libraries, and print the ratios",
    usage: "[--filter TEXT]... [--no-run]\n\n  \
        --filter TEXT  Run only the rows whose titles hold TEXT, in any case\n  \
        --no-run       Only build the program, which takes --filter too\n\n\
        CXX names the C++ compiler. MKL is looked for under MKLROOT, or else through pip.",
    run,
};

/// Full optimisation for this processor, short of changing a peer's results.
const CXX_FLAGS: &[&str] =
    &["-std=c++17", "-O3", "-march=native", "-fno-math-errno", "-DNDEBUG", "-Wall", "-Wextra"];

/// The threshold has rand_distr's samplers inlined, which we cannot ask of them.
const RUST_FLAGS: &[&str] = &["-Ctarget-cpu=native", "-Cllvm-args=-inline-threshold=2000"];

fn run(mut arguments: Arguments) -> Result<()> {
    let filters: Vec<String> = arguments.values_from_str("--filter")?;
    let only_build = arguments.contains("--no-run");
    cli::finish(arguments)?;
    ensure!(cfg!(unix), "the comparison needs Linux or macOS; `cargo bench` runs anywhere");

    let program = build(&workspace::target_dir().join("bench"))?;
    println!("Program:      {}", program.display());
    if only_build {
        return Ok(());
    }
    process::run(Command::new(program).args(filters.iter().flat_map(|text| ["--filter", text])))
}

fn build(folder: &Path) -> Result<PathBuf> {
    let Library { include, archive, .. } = Dist::default().build()?;
    let mut flags: Vec<OsString> = CXX_FLAGS.iter().map(OsString::from).collect();
    flags.extend(["-I".into(), include.into()]);
    // The C maths library comes first, or the weak copies in Rust's archive would stand in for it.
    let mut libraries: Vec<OsString> = vec![archive.into(), "-lm".into()];

    if let Some(archive) = build_rand_distr(folder)? {
        flags.push("-DHAVE_RAND_DISTR".into());
        libraries.extend([archive.into(), "-pthread".into(), "-ldl".into()]);
    }
    if let Some(Mkl { include, library }) = Mkl::find() {
        flags.extend(["-DHAVE_MKL".into(), "-isystem".into(), include.into()]);
        let mut search_path = OsString::from("-Wl,-rpath,");
        search_path.push(library.with_file_name(""));
        // -rdynamic lets MKL see the program's own vendor check.
        libraries.extend([library.into(), search_path, "-rdynamic".into()]);
    }

    let sources = workspace::root().join("benches/compare");
    let objects = compile::objects(&sources, &flags, &folder.join("objects"))?;
    let program = folder.join("compare");
    process::run(compile::compiler().args(objects).args(libraries).arg("-o").arg(&program))?;
    Ok(program)
}

/// The archive that wraps rand_distr, unless its crates cannot be had.
fn build_rand_distr(folder: &Path) -> Result<Option<PathBuf>> {
    let package = ["--quiet", "--package", "rand-distr-peer"];
    // Listing the dependencies downloads them, so a fault in the code is not taken for their lack.
    if !process::attempt(workspace::cargo().arg("tree").args(package))?.status.success() {
        return Ok(None);
    }
    // A folder of its own, because these flags would rebuild everything else.
    let target_dir = folder.join("native");
    process::run(
        workspace::cargo()
            .args(["build", "--profile", "dist"])
            .args(package)
            .env("CARGO_TARGET_DIR", &target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", RUST_FLAGS.join("\x1f")),
    )?;
    Ok(Some(target_dir.join("dist/librand_distr_peer.a")))
}
