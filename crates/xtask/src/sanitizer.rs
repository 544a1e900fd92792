//! The library and a C or C++ program, both instrumented by a sanitizer. Needs Linux and Clang.
//!
//! A sanitizer sees only the code that was compiled for it, so the shipped archive will not do.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

use crate::cc::Program;
use crate::dist::Target;
use crate::{files, process, workspace};

/// The edges and comparisons that libFuzzer steers by.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// The precompiled `core` is not instrumented. That hides nothing, since its atomics are inlined.
const PLAIN_CORE: &str = "-Cunsafe-allow-abi-mismatch=sanitizer";

/// What to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanitizer {
    /// Stray reads and writes, and undefined behaviour in C and C++.
    Address,
    /// Data races.
    Thread,
    /// `Address`, with libFuzzer as `main`. Only the library's coverage counts.
    Fuzzer,
}

impl FromStr for Sanitizer {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "address" => Ok(Self::Address),
            "thread" => Ok(Self::Thread),
            _ => bail!("there is no sanitizer `{name}`; choose address or thread"),
        }
    }
}

/// An instrumented library, with overflow checks and debug assertions. A panic aborts.
#[derive(Clone, Debug)]
pub struct Sanitized {
    archive: PathBuf,
    flags: Vec<String>,
}

impl Sanitizer {
    /// Builds the library.
    pub fn library(self) -> Result<Sanitized> {
        ensure!(cfg!(target_os = "linux"), "the sanitizers and the fuzzer need Linux");
        let (runtime, for_rust, for_c) = match self {
            Self::Address => ("asan", "address".into(), "address,undefined"),
            Self::Thread => ("tsan", format!("thread {PLAIN_CORE}"), "thread"),
            Self::Fuzzer => ("asan", format!("address {COVERAGE}"), "address,undefined"),
        };
        let host = Target::find(None)?;
        let folder = workspace::target_dir().join(format!("sanitized/{self:?}").to_lowercase());
        let mut cargo = workspace::cargo();
        cargo
            .args(["rustc", "--quiet", "--locked", "--package", "scattershot-ffi"])
            .args(["--features", "panic-handler", "--profile", "sanitized"])
            .args(["--crate-type", "staticlib", "--target", &host.name])
            .env("CARGO_TARGET_DIR", &folder)
            .env("RUSTC_BOOTSTRAP", "1");
        if self == Self::Thread {
            // One short program uses it.
            cargo.args(["--config", "profile.sanitized.opt-level=0"]);
        }
        let rust_flags = format!("-Zexternal-clangrt -Zsanitizer={for_rust}");
        let rust_flags: Vec<_> = rust_flags.split_whitespace().map(String::from).collect();
        host.add_rust_flags(&mut cargo, &rust_flags, &folder)?;
        process::output(&mut cargo)?;

        let mut flags = vec![format!("-fsanitize={for_c}"), "-fno-sanitize-recover=all".into()];
        // Instrumented code compiles several times as fast with little optimisation.
        flags.extend(["-g1", if self == Self::Fuzzer { "-O1" } else { "-O0" }].map(String::from));
        // The precompiled core names Rust's unwinder, which never runs.
        flags.push("-Wl,--defsym=rust_eh_personality=0".into());
        flags.extend(self.runtime_flags(runtime)?);
        Ok(Sanitized {
            archive: folder.join(host.name).join("sanitized/libscattershot_ffi.a"),
            flags,
        })
    }

    /// Rust's LLVM is usually newer than Clang's, and only the newer runtime serves both.
    fn runtime_flags(self, runtime: &str) -> Result<Vec<String>> {
        let folder = rustc_prints("target-libdir")?;
        let suffix = format!("_rt.{runtime}.a");
        let mut libraries = files::walk(folder.as_ref())?.into_iter();
        let Some(ours) = libraries.find(|path| path.to_string_lossy().ends_with(&suffix)) else {
            bail!("this Rust has no {runtime} runtime in {folder}");
        };
        let whole = format!("-Wl,--whole-archive,{},--no-whole-archive", ours.display());
        let mut flags = vec!["-fno-sanitize-link-runtime".into(), whole, "-rdynamic".into()];
        // It lacks the handlers for C++'s checks of types at run time.
        flags.push("-fno-sanitize=function,vptr".into());
        if self == Self::Fuzzer {
            let name = format!("-print-file-name=libclang_rt.fuzzer-{}.a", std::env::consts::ARCH);
            flags.push(process::output(process::from_words("clang").arg(name))?.trim().into());
            flags.push("-lstdc++".into());
        }
        Ok(flags)
    }
}

impl Sanitized {
    /// Compiles and links a program, as [`Program::build`] does.
    pub fn build(&self, program: &Program, path: &Path) -> Result<PathBuf> {
        let mut program = program.clone();
        program.compiler = Some(if program.is_cpp() { "clang++" } else { "clang" }.into());
        program.flags.extend_from_slice(&self.flags);
        program.link(&workspace::root().join("include"), &self.archive, path)
    }
}

fn rustc_prints(what: &str) -> Result<String> {
    Ok(process::output(workspace::rustc().args(["--print", what]))?.trim().into())
}
