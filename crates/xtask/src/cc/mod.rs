//! Compiling C and C++ programs for this machine, against the built library.
//!
//! `CC` and `CXX` choose the compilers, and `CFLAGS` and `CXXFLAGS` add flags.

pub(crate) mod cache;
mod compiler;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

pub use self::compiler::Compiler;
use self::compiler::joined;
use crate::dist::Library;
use crate::{files, process};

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

    /// Compiles and links it, and gives `path` with the suffix for programs on the library's target.
    pub fn build(&self, library: &Library, path: &Path) -> Result<PathBuf> {
        let executable = library.target.program_path(path);
        self.link_as(&library.include, &library.archive, executable)
    }

    /// [`build`](Self::build) for this machine, against an archive that is not the shipped one.
    pub fn link(&self, include: &Path, archive: &Path, path: &Path) -> Result<PathBuf> {
        self.link_as(include, archive, path.with_extension(env::consts::EXE_EXTENSION))
    }

    /// Builds it somewhere in `folder`, unless this compiler already has and nothing has changed.
    /// Any number of threads and processes may call this.
    pub fn build_cached(&self, library: &Library, folder: &Path) -> Result<PathBuf> {
        let compiler = self.find_compiler();
        let folder = cache::folder(&compiler, folder)?;
        let _lock = files::lock(&folder)?;
        let executable = library.target.program_path(&folder.join("program"));
        let inputs = self.arguments(&library.include, Some(&library.archive));
        cache::compile(&compiler, &compiler.program_options(&executable), &inputs, &executable)?;
        Ok(executable)
    }

    /// Checks that it compiles, and writes nothing. The error holds the compiler's messages.
    pub fn check(&self, include: &Path) -> Result<()> {
        let compiler = self.find_compiler();
        let syntax_only = if compiler.is_msvc() { "-Zs" } else { "-fsyntax-only" };
        let arguments = self.arguments(include, None);
        process::output(compiler.command().arg(syntax_only).args(arguments)).map(drop)
    }

    /// The compiler that builds it.
    pub fn find_compiler(&self) -> Compiler {
        Compiler::find(self.compiler.as_deref(), self.is_cpp())
    }

    pub(crate) fn is_cpp(&self) -> bool {
        self.sources.iter().any(|path| path.extension() == Some("cpp".as_ref()))
    }

    fn link_as(&self, include: &Path, archive: &Path, executable: PathBuf) -> Result<PathBuf> {
        let compiler = self.find_compiler();
        files::create_dir(&executable.with_file_name(""))?;
        let mut command = compiler.command();
        command.args(compiler.program_options(&executable));
        process::output(command.args(self.arguments(include, Some(archive))))?;
        Ok(executable)
    }

    /// Everything but the output. With no archive, nothing is linked.
    fn arguments(&self, include: &Path, archive: Option<&Path>) -> Vec<OsString> {
        let is_msvc = self.find_compiler().is_msvc();
        let strict = if is_msvc {
            "-O2 -W3 -WX"
        } else {
            // Microsoft's compiler has no variable-length arrays.
            "-O2 -Wall -Wextra -Wvla -pedantic -Werror -ffp-contract=off"
        };
        let users = env::var(if self.is_cpp() { "CXXFLAGS" } else { "CFLAGS" }).unwrap_or_default();
        let mut arguments = vec![joined("-I", include)];
        arguments.extend(strict.split(' ').chain(users.split_whitespace()).map(OsString::from));
        arguments.extend(self.sources.iter().map(OsString::from));
        arguments.extend(archive.map(OsString::from));
        arguments.extend(self.flags.iter().map(OsString::from));
        if archive.is_some() && !is_msvc && !cfg!(target_env = "msvc") {
            arguments.extend(["-lm", "-pthread"].map(OsString::from));
        }
        arguments
    }
}
