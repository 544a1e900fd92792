//! `cargo xtask dist`: the C library, fit to ship.
//!
//! Cargo's own archive also holds the compiler's runtime, whose weak `sqrtf` and `memcpy` win over
//! the C library's. Fat LTO puts all of our code in one object, so we ship that object alone.

mod archive;
mod command;
mod compile;
pub(crate) mod messages;
mod package;
mod rust_core;
mod rust_flags;
pub mod symbols;
#[cfg(feature = "release")]
pub(crate) mod tarball;
mod target;
#[cfg(feature = "release")]
mod tools;
mod wasm;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};

pub(crate) use self::command::COMMAND;
#[cfg(feature = "range")]
pub(crate) use self::package::notices;
use self::symbols::Symbols;
pub use self::target::Target;
use crate::{files, workspace};

/// Google Play requires pages of 16 KB, and NDKs before r28 align to 4.
pub(crate) const ANDROID_PAGES: &str = "-Clink-arg=-Wl,-z,max-page-size=16384";

/// What to build. The default is the optimised static and shared libraries for this machine.
#[derive(Clone, Debug, Default)]
pub struct Dist {
    /// A Rust target's name, or the path of a target's JSON file.
    pub target: Option<String>,
    /// Processor features to add, as rustc spells them: `+simd128`.
    pub target_features: Option<String>,
    /// Least optimisation, with overflow checks and debug information.
    pub debug: bool,
    /// Leave out the shared library, which needs a linker for the target.
    pub static_only: bool,
    /// Add the command, the range, the examples and the manual.
    pub tools: bool,
    /// The folder to write. The default is one for these settings, under the target directory.
    pub out: Option<PathBuf>,
    /// The folder for Cargo's own files. The default is one under the target directory.
    pub cargo_dir: Option<PathBuf>,
    /// More environment variables for Cargo, such as a linker's name.
    pub environment: Vec<(String, OsString)>,
}

/// A built library.
#[derive(Clone, Debug)]
pub struct Library {
    /// The target that it is for.
    pub target: Target,
    /// The folder that holds everything.
    pub root: PathBuf,
    /// The folder of headers.
    pub include: PathBuf,
    /// The static library.
    pub archive: PathBuf,
    /// The shared library, if there is one.
    pub shared: Option<PathBuf>,
    /// The shared library's PDB file or dSYM folder, in a debug build.
    pub debug_symbols: Option<PathBuf>,
    /// What the static library defines and needs.
    pub symbols: Symbols,
}

impl Library {
    /// The folder of our licences, and of those of the crates inside it.
    pub fn licences(&self) -> PathBuf {
        self.root.join("share/licenses/scattershot")
    }

    /// Where the `scattershot` command is, in a build with the tools.
    pub fn command(&self) -> PathBuf {
        self.target.program_path(&self.root.join("bin/scattershot"))
    }
}

impl Dist {
    /// Builds, audits and packages the library. Any number of threads and processes may call this.
    pub fn build(&self) -> Result<Library> {
        let target = Target::find(self.target.as_deref())?;
        if let Some(features) = &self.target_features {
            target.check_features(features)?;
        }
        #[cfg(feature = "release")]
        if self.tools {
            tools::check_target(&target)?;
        }
        let cargo_dir = self.find_cargo_dir(&target)?;
        let kind = [(self.static_only, "-static"), (self.tools, "-tools")];
        let kind: String = kind.iter().filter(|it| it.0).map(|it| it.1).collect();
        let package = cargo_dir.join(format!("package{kind}"));
        let root = std::path::absolute(self.out.as_ref().unwrap_or(&package))?;
        files::create_dir(&root)?;
        let _lock = files::lock(&cargo_dir)?;

        let built = compile::library(self, &target, &cargo_dir)?;
        let object = archive::our_object(&files::read(&built.archive)?)?;
        let object = wasm::without_redundant_features(object)?;
        let symbols = Symbols::of_object(&object)?;
        symbols.audit().context("the library is not fit to ship")?;

        let debug_symbols = target.debug_symbols_path().filter(|_| self.debug);
        let library = Library {
            include: root.join("include"),
            archive: root.join(target.archive_path()),
            shared: built.shared.as_ref().map(|_| root.join(target.shared_path())),
            debug_symbols: built.shared.as_ref().and(debug_symbols).map(|path| root.join(path)),
            target,
            root,
            symbols,
        };
        files::write(&library.archive, archive::of_object(&object, &library.target)?)?;
        package::complete(&library, &built)?;
        #[cfg(feature = "release")]
        if self.tools {
            tools::add(self, &library, &cargo_dir)?;
        }
        Ok(library)
    }

    /// Builds share a folder if they can share the compiled dependencies. Others have their own,
    /// and so neither wait for each other nor undo each other's work.
    pub fn find_cargo_dir(&self, target: &Target) -> Result<PathBuf> {
        if let Some(folder) = &self.cargo_dir {
            return Ok(std::path::absolute(folder)?);
        }
        let features = self.target_features.as_deref().unwrap_or_default();
        let debug = if self.debug { "-debug" } else { "" };
        let name = format!("{}{features}{debug}", target.name);
        Ok(workspace::target_dir().join("libraries").join(name))
    }
}
