//! Compiling C and C++ programs for this machine, against the built library.
//!
//! `CC` and `CXX` choose the compilers, and `CFLAGS` and `CXXFLAGS` add flags.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::dist::Library;
use crate::{files, process};

const IS_MSVC: bool = cfg!(target_env = "msvc");

/// A program in C99, or in C++17 if any source ends in `.cpp`. Warnings are errors.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Its source files.
    pub sources: Vec<PathBuf>,
    /// A compiler to use in place of the environment's.
    pub compiler: Option<String>,
    /// More arguments. They follow the library, so they may name other libraries.
    pub flags: Vec<String>,
}

impl Program {
    /// A program of one file.
    pub fn new(source: impl Into<PathBuf>) -> Self {
        Self { sources: vec![source.into()], ..Self::default() }
    }

    /// Compiles and links it, and gives `path` with this system's suffix for programs.
    pub fn build(&self, library: &Library, path: &Path) -> Result<PathBuf> {
        self.link(&library.include, &library.archive, path)
    }

    /// [`build`](Self::build), against an archive that is not the shipped one.
    pub fn link(&self, include: &Path, archive: &Path, path: &Path) -> Result<PathBuf> {
        let executable = path.with_extension(env::consts::EXE_EXTENSION);
        let mut command = self.command(include);
        command.arg(archive).args(&self.flags);
        if IS_MSVC {
            // cl leaves an object for each source, so give them a folder of their own.
            let objects = path.with_extension("objects");
            files::create_dir(&objects)?;
            command.arg(joined("-Fo", &objects.join(""))).arg(joined("-Fe", &executable));
        } else {
            files::create_dir(path.parent().unwrap_or(path))?;
            command.args(["-lm", "-pthread", "-o"]).arg(&executable);
        }
        process::output(&mut command)?;
        Ok(executable)
    }

    /// Checks that it compiles, and writes nothing. The error holds the compiler's messages.
    pub fn check(&self, include: &Path) -> Result<()> {
        let syntax_only = if IS_MSVC { "-Zs" } else { "-fsyntax-only" };
        process::output(self.command(include).args(&self.flags).arg(syntax_only)).map(drop)
    }

    pub(crate) fn is_cpp(&self) -> bool {
        self.sources.iter().any(|path| path.extension() == Some("cpp".as_ref()))
    }

    fn command(&self, include: &Path) -> Command {
        let is_cpp = self.is_cpp();
        let (default, standard) = match (IS_MSVC, is_cpp) {
            (false, false) => ("cc", "-std=c99"),
            (false, true) => ("c++", "-std=c++17"),
            (true, false) => ("cl", "-std:c11"),
            (true, true) => ("cl", "-std:c++17"),
        };
        let strict = if IS_MSVC {
            ["-nologo", "-W3", "-WX", "-EHsc", "-D_CRT_SECURE_NO_WARNINGS"]
        } else {
            ["-Wall", "-Wextra", "-pedantic", "-Werror", "-ffp-contract=off"]
        };
        let (compiler, flags) = if is_cpp { ("CXX", "CXXFLAGS") } else { ("CC", "CFLAGS") };
        let compiler = self.compiler.clone().or_else(|| env::var(compiler).ok());

        let mut command = process::from_words(compiler.as_deref().unwrap_or(default));
        command.args([standard, "-O2"]).args(strict).arg(joined("-I", include));
        command.args(env::var(flags).unwrap_or_default().split_whitespace()).args(&self.sources);
        command
    }
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
