//! What rustc knows about a target, and what its libraries are called.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{process, workspace};

/// A Rust target.
#[derive(Clone, Debug)]
pub struct Target {
    /// Its name, or the stem of its JSON file.
    pub name: String,
    /// Whether it is this machine.
    pub is_host: bool,
    /// Its JSON file, if it is a custom target.
    pub(super) file: Option<PathBuf>,
    /// The output of `rustc --print cfg`.
    cfg: String,
}

impl Target {
    /// Looks up a target's name or JSON file. `None` is this machine.
    pub fn find(target: Option<&str>) -> Result<Self> {
        let host = process::output(workspace::rustc().args(["--print", "host-tuple"]))?;
        let given = target.unwrap_or(host.trim());
        let mut target = Self {
            name: given.to_owned(),
            is_host: given == host.trim(),
            file: None,
            cfg: String::new(),
        };
        if let Some(stem) = given.strip_suffix(".json") {
            ensure!(Path::new(given).is_file(), "there is no target file {given}");
            target.name = Path::new(stem).file_name().unwrap_or_default().display().to_string();
            target.file = Some(std::path::absolute(given)?);
        }
        target.cfg = target.print("cfg").with_context(|| format!("cannot use target `{given}`"))?;
        Ok(target)
    }

    /// Its name in one of Cargo's environment variables.
    pub fn variable_name(&self) -> String {
        self.name.to_uppercase().replace(['-', '.'], "_")
    }

    /// The argument of `--target`.
    pub(super) fn argument(&self) -> &Path {
        self.file.as_deref().unwrap_or(self.name.as_ref())
    }

    /// Asks `rustc --print` about this target.
    pub(super) fn print(&self, request: &str) -> Result<String> {
        let mut rustc = workspace::rustc();
        rustc.args(["--print", request, "--target"]).arg(self.argument());
        if self.file.is_some() {
            rustc.env("RUSTC_BOOTSTRAP", "1").arg("-Zunstable-options");
        }
        Ok(process::output(&mut rustc)?.trim().to_owned())
    }

    /// rustc only warns about a feature that it does not know, and builds without it.
    pub(super) fn check_features(&self, features: &str) -> Result<()> {
        let known = self.print("target-features")?;
        for feature in features.split(',') {
            let name = feature.strip_prefix(['+', '-']);
            ensure!(
                name.is_some() && known.lines().any(|line| line.split_whitespace().next() == name),
                "`{feature}` is not + or - and a name from `rustc --print target-features --target {}`",
                self.argument().display()
            );
        }
        Ok(())
    }

    /// Whether `cfg(key = "value")` holds.
    pub fn has(&self, key: &str, value: &str) -> bool {
        self.cfg.lines().any(|line| line == format!("{key}=\"{value}\""))
    }

    /// Windows, with either ABI.
    pub fn is_windows(&self) -> bool {
        self.has("target_family", "windows")
    }

    /// Windows with Microsoft's ABI.
    pub fn is_msvc(&self) -> bool {
        self.has("target_env", "msvc")
    }

    /// Linux with Alpine's C library.
    pub(super) fn is_musl(&self) -> bool {
        self.has("target_env", "musl")
    }

    /// macOS, iOS and their kin.
    pub fn is_apple(&self) -> bool {
        self.has("target_vendor", "apple")
    }

    /// `path`, with the suffix that a program has there.
    pub fn program_path(&self, path: &Path) -> PathBuf {
        path.with_extension(if self.is_windows() { "exe" } else { "" })
    }

    pub(super) fn has_shared_libraries(&self) -> bool {
        let is_dynamic = self.is_musl() || !self.has("target_feature", "crt-static");
        let is_unix = self.has("target_family", "unix") && !self.has("target_family", "wasm");
        self.is_windows() || (is_unix && is_dynamic)
    }

    pub(super) fn archive_path(&self) -> &'static str {
        if self.is_msvc() { "lib/scattershot.lib" } else { "lib/libscattershot.a" }
    }

    /// The name that a linker and C# look for.
    pub(super) fn shared_path(&self) -> &'static str {
        if self.is_windows() {
            "bin/scattershot.dll"
        } else if self.is_apple() {
            "lib/libscattershot.dylib"
        } else {
            "lib/libscattershot.so"
        }
    }

    /// The name that a linked program loads. It has the version, except on Windows, and on Android,
    /// where an app's libraries must end in `.so`.
    pub(super) fn loaded_path(&self) -> String {
        let (plain, version) = (self.shared_path(), workspace::ABI_VERSION);
        if self.is_windows() || self.has("target_os", "android") {
            plain.to_owned()
        } else if self.is_apple() {
            plain.replace(".dylib", &format!(".{version}.dylib"))
        } else {
            format!("{plain}.{version}")
        }
    }

    /// The file name in [`loaded_path`](Self::loaded_path).
    pub(super) fn loaded_name(&self) -> String {
        self.loaded_path().rsplit('/').take(1).collect()
    }

    /// Where a debugger looks for the shared library's symbols, if they are not inside it. A DLL
    /// names its PDB, which so keeps Cargo's name.
    pub(super) fn debug_symbols_path(&self) -> Option<String> {
        let pdb = self.is_msvc().then(|| "bin/scattershot_ffi.pdb".to_owned());
        pdb.or(self.is_apple().then(|| self.loaded_path() + ".dSYM"))
    }

    /// The library that a Windows program links in order to load the DLL.
    pub(super) fn import_library_path(&self) -> Option<&'static str> {
        let path =
            if self.is_msvc() { "lib/scattershot.dll.lib" } else { "lib/libscattershot.dll.a" };
        self.is_windows().then_some(path)
    }
}
