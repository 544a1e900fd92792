//! `cargo xtask bench`: builds and runs the comparison in `benches/compare`.

mod compile;
mod mkl;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cc::Compiler;
use crate::cli::{self, Arguments};
use crate::dist::{Dist, Library};
use crate::{files, process, workspace};
use mkl::Mkl;

/// The command.
pub const COMMAND: cli::Command = cli::Command {
    name: "bench",
    summary: "Time the C library beside other libraries, and print the ratios",
    usage: "[OPTIONS]

  --filter TEXT    Run only the rows whose titles hold TEXT, in any case. It may be repeated.
  --smoke          Run each contender once, to see that it works. The times mean nothing.
  --no-run         Only build the program, which takes --filter and --smoke too
  --target TARGET  With --no-run, build for another system on this processor, without rand_distr

CXX names the C++ compiler. MKL is looked for under MKLROOT, or else through pip.",
    run,
};

/// The threshold has rand_distr's samplers inlined, which we cannot ask of them.
const RUST_FLAGS: &[&str] = &["-Ctarget-cpu=native", "-Cllvm-args=-inline-threshold=2000"];

fn run(mut arguments: Arguments) -> Result<()> {
    let filters: Vec<String> = arguments.values_from_str("--filter")?;
    let target: Option<String> = arguments.opt_value_from_str("--target")?;
    let (is_smoke_test, only_build) =
        (arguments.contains("--smoke"), arguments.contains("--no-run"));
    cli::finish(arguments)?;
    ensure!(only_build || target.is_none(), "--target needs --no-run");

    let program = build(&Dist { target, ..Dist::default() }.build()?)?;
    println!("Program:      {}", program.display());
    if only_build {
        return Ok(());
    }
    let mut command = Command::new(program);
    command.args(filters.iter().flat_map(|text| ["--filter", text]));
    process::run(command.args(is_smoke_test.then_some("--smoke")))
}

fn build(library: &Library) -> Result<PathBuf> {
    let (compiler, target) = (Compiler::find(None, true), &library.target);
    let folder = workspace::target_dir().join("bench");
    let folder = if target.is_host { folder } else { folder.join(&target.name) };
    let _lock = files::lock(&folder)?;

    let flags = compile::optimisation_flags(&compiler, target.is_windows());
    let mut flags: Vec<OsString> = flags.into_iter().map(OsString::from).collect();
    flags.extend(["-I".into(), library.include.clone().into()]);
    let mut libraries: Vec<OsString> = vec![library.archive.clone().into()];
    if !target.is_msvc() {
        // The C maths library comes first, or the weak copies in Rust's archive would stand in for
        // it. A MinGW program would otherwise need the compiler's DLLs beside it.
        libraries.push(if target.is_windows() { "-static" } else { "-lm" }.into());
    }

    if let Some(Mkl { include, library }) = target.is_host.then(Mkl::find).flatten() {
        flags.extend(["-DHAVE_MKL".into(), "-isystem".into(), include.into()]);
        let mut search_path = OsString::from("-Wl,-rpath,");
        search_path.push(library.with_file_name(""));
        // -rdynamic lets MKL see the program's own vendor check.
        libraries.extend([library.into(), search_path, "-rdynamic".into()]);
    }
    if target.is_host
        && let Some((archive, system_libraries)) = build_rand_distr(&folder)?
    {
        flags.push("-DHAVE_RAND_DISTR".into());
        libraries.push(archive.into());
        libraries.extend(compiler.library_options(&system_libraries).into_iter().map(Into::into));
    }

    let sources = workspace::root().join("benches/compare");
    let objects = compile::objects(&compiler, &sources, &flags, &folder.join("objects"))?;
    let program = target.program_path(&folder.join("compare"));
    let mut linker = compiler.command();
    process::output(linker.args(compiler.program_options(&program)).args(objects).args(libraries))?;
    Ok(program)
}

/// The archive that wraps rand_distr and the system libraries that it needs, unless its crates
/// cannot be had.
fn build_rand_distr(folder: &Path) -> Result<Option<(PathBuf, String)>> {
    let package = ["--quiet", "--package", "rand-distr-peer"];
    // Listing the dependencies downloads them, so a fault in the code is not taken for their lack.
    if !process::attempt(workspace::cargo().arg("tree").args(package))?.status.success() {
        return Ok(None);
    }
    // A folder of its own, because these flags would rebuild everything else.
    let target_dir = folder.join("native");
    let needs = target_dir.join("needs.txt");
    process::run(
        workspace::cargo()
            .args(["rustc", "--profile", "dist"])
            .args(package)
            .args(["--", &format!("--print=native-static-libs={}", needs.display())])
            .env("CARGO_TARGET_DIR", &target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", RUST_FLAGS.join("\x1f")),
    )?;
    let name =
        if cfg!(target_env = "msvc") { "rand_distr_peer.lib" } else { "librand_distr_peer.a" };
    Ok(Some((target_dir.join("dist").join(name), files::read_text(&needs)?)))
}
