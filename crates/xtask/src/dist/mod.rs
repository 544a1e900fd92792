//! `cargo xtask dist`: the C library, fit to ship.
//!
//! Cargo's own archive also holds the compiler's runtime, whose weak `sqrtf` and `memcpy` win over
//! the C library's. Fat LTO puts all of our code in one object, so we ship that object alone.

mod archive;
mod command;
mod compile;
mod package;
pub mod symbols;
#[cfg(feature = "tarball")]
mod tarball;
mod target;

use std::path::PathBuf;

use anyhow::{Context, Result};

pub(crate) use self::command::COMMAND;
use self::symbols::Symbols;
pub use self::target::Target;
use crate::{files, workspace};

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
    /// The folder to write. The default is one for these settings, under the target directory.
    pub out: Option<PathBuf>,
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
    /// What the static library defines and needs.
    pub symbols: Symbols,
}

impl Dist {
    /// Builds, audits and packages the library. Any number of threads and processes may call this.
    pub fn build(&self) -> Result<Library> {
        let target = Target::find(self.target.as_deref())?;
        if let Some(features) = &self.target_features {
            target.check_features(features)?;
        }
        let work = workspace::target_dir().join("libraries").join(self.label(&target));
        let root = std::path::absolute(self.out.clone().unwrap_or_else(|| work.join("package")))?;
        files::create_dir(&root)?;
        let _lock = files::lock(&work)?;

        let built = compile::library(self, &target, &work.join("cargo"))?;
        let object = archive::our_object(&files::read(&built.archive)?)?;
        let symbols = Symbols::of_object(&object)?;
        symbols.audit().context("the library is not fit to ship")?;

        let library = Library {
            include: root.join("include"),
            archive: root.join(target.archive_path()),
            shared: built.shared.as_ref().map(|_| root.join(target.shared_path())),
            target,
            root,
            symbols,
        };
        files::write(&library.archive, archive::of_object(&object, &library.target)?)?;
        package::complete(&library, &built)?;
        Ok(library)
    }

    /// A folder name for these settings, so that no two builds undo each other's work.
    fn label(&self, target: &Target) -> String {
        let features = self.target_features.as_deref().unwrap_or_default();
        let debug = if self.debug { "-debug" } else { "" };
        let linkage = if self.static_only { "-static" } else { "" };
        format!("{}{features}{debug}{linkage}", target.name)
    }
}
