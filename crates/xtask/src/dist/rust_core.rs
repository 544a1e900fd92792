//! Rust's `core` for a target. Where it is not installed, only unstable parts of Cargo can build it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use super::Target;
use crate::{files, process, workspace};

/// Cargo's private name for a copy of the standard library's source outside the toolchain.
const CARGO_SOURCE: &str = "__CARGO_TESTS_ONLY_SRC_ROOT";
const SOURCE: &str = "lib/rustlib/src/rust/library";

impl Target {
    /// Makes a Cargo command build for this target, with `core` from source if need be.
    pub(crate) fn select(&self, cargo: &mut Command) -> Result<()> {
        self.select_with(cargo, "core")
    }

    /// The same, for a program that needs these parts of Rust's library, such as `core,alloc`.
    pub(crate) fn select_with(&self, cargo: &mut Command, parts: &str) -> Result<()> {
        self.select_without_core(cargo)?;
        if !self.has_precompiled_core()? {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg(format!("-Zbuild-std={parts}"));
            cargo.envs(self.source_outside_toolchain()?.map(|source| (CARGO_SOURCE, source)));
        }
        Ok(())
    }

    /// The same, for `cargo rustc` with all of `std` and a `panic` runtime. Any further arguments go
    /// to rustc.
    #[cfg(feature = "release")]
    pub(crate) fn select_with_std(
        &self,
        cargo: &mut Command,
        panic: &str,
        cargo_dir: &Path,
    ) -> Result<()> {
        self.select_with(cargo, &format!("std,{panic}"))?;
        // Stock Windows has no VCRUNTIME140.dll.
        let flags = self.is_msvc().then(|| "-Ctarget-feature=+crt-static".to_owned());
        self.add_rust_flags(cargo, flags.as_slice(), cargo_dir)?;
        cargo.arg("--");
        if let Some(folder) = self.build_startup_objects(cargo_dir)? {
            cargo.arg("-L").arg(folder);
        }
        Ok(())
    }

    pub(super) fn select_without_core(&self, cargo: &mut Command) -> Result<()> {
        cargo.arg("--target").arg(self.argument());
        if self.file.is_some() {
            // Older versions of Cargo take a target file without this flag, and do not know it.
            let mut help = workspace::cargo();
            let flags = process::output(help.env("RUSTC_BOOTSTRAP", "1").args(["-Z", "help"]))?;
            cargo.env("RUSTC_BOOTSTRAP", "1");
            cargo.args(flags.contains("json-target-spec").then_some("-Zjson-target-spec"));
        }
        Ok(())
    }

    /// Fails, saying what to install, if Rust has neither `core` for this target nor its source.
    pub fn check_core(&self) -> Result<()> {
        if self.has_precompiled_core()? {
            Ok(())
        } else {
            self.source_outside_toolchain().map(drop)
        }
    }

    /// A MinGW program starts and ends with two objects that come with Rust's library, and that Cargo
    /// does not build with the rest of it. Gives their folder, if they had to be built.
    #[cfg(feature = "release")]
    fn build_startup_objects(&self, cargo_dir: &Path) -> Result<Option<PathBuf>> {
        if !self.is_windows() || self.is_msvc() || self.has_precompiled_core()? {
            return Ok(None);
        }
        let in_toolchain = Path::new(&self.print("sysroot")?).join(SOURCE);
        let source = self.source_outside_toolchain()?.unwrap_or(in_toolchain).join("rtstartup");
        let folder = cargo_dir.join("startup");
        files::create_dir(&folder)?;
        for name in ["rsbegin", "rsend"] {
            let mut rustc = workspace::rustc();
            rustc.env("RUSTC_BOOTSTRAP", "1").args(["--emit=obj", "--target"]).arg(self.argument());
            rustc.arg(source.join(name).with_extension("rs")).arg("--out-dir").arg(&folder);
            process::output(&mut rustc)?;
        }
        Ok(Some(folder))
    }

    fn has_precompiled_core(&self) -> Result<bool> {
        let libraries = files::walk(self.print("target-libdir")?.as_ref()).unwrap_or_default();
        let mut names = libraries.iter().filter_map(|path| path.file_name()?.to_str());
        Ok(self.file.is_none() && names.any(|name| name.starts_with("libcore-")))
    }

    /// `None` if the source is in the toolchain, where Cargo finds it unaided.
    fn source_outside_toolchain(&self) -> Result<Option<PathBuf>> {
        let has_core = |folder: &PathBuf| folder.join("core").is_dir();
        if has_core(&Path::new(&self.print("sysroot")?).join(SOURCE)) {
            return Ok(None);
        }
        let named = [CARGO_SOURCE, "RUST_SRC_PATH"].into_iter().filter_map(env::var_os);
        let installed = workspace::installed_tools().map(|dir| dir.join("rust-src").join(SOURCE));
        let Some(source) = named.map(PathBuf::from).chain(installed).find(has_core) else {
            let precompiled = match self.file {
                Some(_) => String::new(),
                None => format!("`rustup target add {}`, or if rustup lacks it, ", self.name),
            };
            bail!(
                "Rust's core library for {} is not installed. Run {precompiled}\
                 `rustup component add rust-src`. Without rustup, set RUST_SRC_PATH to the \
                 `library` folder of this compiler's source.",
                self.name
            );
        };
        Ok(Some(std::path::absolute(source)?))
    }
}
