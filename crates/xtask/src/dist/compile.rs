//! Running Cargo on the ffi crate.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::{Dist, Target};
use crate::{files, process, workspace};

/// Cargo's own name for a copy of the standard library's source outside the toolchain.
const CARGO_SOURCE: &str = "__CARGO_TESTS_ONLY_SRC_ROOT";

/// Cargo's products, which are not yet fit to ship.
pub struct Built {
    pub archive: PathBuf,
    pub shared: Option<PathBuf>,
    /// The source folder of each crate from a registry that went into them.
    pub dependencies: BTreeSet<PathBuf>,
}

/// Compiles the library in `target_dir`.
pub fn library(dist: &Dist, target: &Target, target_dir: &Path) -> Result<Built> {
    let build = |shared| {
        let messages = process::output(&mut cargo(dist, target, target_dir, shared)?);
        read_messages(&messages.map_err(without_json)?, &target_dir.join(&target.name))
    };
    let shared = !dist.static_only && target.has_shared_libraries();
    match build(shared) {
        // A machine that can compile for another often cannot link for it.
        Err(error) if shared && !target.is_host => {
            let built = build(false)?;
            let name = target.name.to_uppercase().replace(['-', '.'], "_");
            let error = error.to_string();
            let reason = error.lines().find_map(|line| line.strip_prefix("error: "));
            eprintln!(
                "warning: the shared library did not link, so there is only a static one: {}.\n\
                 Name a linker in CARGO_TARGET_{name}_LINKER, or pass --static-only.",
                reason.unwrap_or("Cargo failed")
            );
            Ok(built)
        }
        result => result,
    }
}

fn cargo(dist: &Dist, target: &Target, target_dir: &Path, shared: bool) -> Result<Command> {
    let mut cargo = workspace::cargo();
    cargo
        .args(["rustc", "--quiet", "--locked", "--message-format=json-render-diagnostics"])
        .args(["--package", "scattershot-ffi", "--features", "panic-handler"])
        .args(["--profile", if dist.debug { "dist-debug" } else { "dist" }])
        .args(["--crate-type", if shared { "staticlib,cdylib" } else { "staticlib" }])
        .env("CARGO_TARGET_DIR", target_dir);
    target.select(&mut cargo)?;
    let features = dist.target_features.iter().map(|list| format!("-Ctarget-feature={list}"));
    let flags: Vec<_> = features.chain(code_size_flags(target).map(String::from)).collect();
    if !flags.is_empty() {
        let usual = env::var("RUSTFLAGS").unwrap_or_default();
        cargo.env("RUSTFLAGS", format!("{usual} {}", flags.join(" ")));
    }
    if shared {
        cargo.arg("--").args(shared_library_flags(target));
    }
    Ok(cargo)
}

/// On a microcontroller, unrolling long loops costs a fifth of the flash and gains nothing.
fn code_size_flags(target: &Target) -> Option<&'static str> {
    let is_small = target.has("target_os", "none") && target.has("target_pointer_width", "32");
    is_small.then_some("-Cllvm-args=-unroll-runtime=false -Cllvm-args=-unroll-allow-partial=false")
}

/// Gives a shared library its shipped name, and the C runtime that `no_std` leaves out.
fn shared_library_flags(target: &Target) -> &'static [&'static str] {
    if target.is_msvc() {
        &["-lmsvcrt"]
    } else if target.is_windows() {
        &[]
    } else if target.is_apple() {
        &["-lSystem", "-Clink-arg=-Wl,-install_name,@rpath/libscattershot.dylib"]
    } else {
        &["-lc", "-Clink-arg=-Wl,-soname,libscattershot.so"]
    }
}

fn has_precompiled_core(target: &Target) -> Result<bool> {
    let libraries = files::walk(target.print("target-libdir")?.as_ref()).unwrap_or_default();
    let mut names = libraries.iter().filter_map(|path| path.file_name()?.to_str());
    Ok(target.file.is_none() && names.any(|name| name.starts_with("libcore-")))
}

impl Target {
    /// Makes a Cargo command build for this target, with `core` from source if need be.
    pub(crate) fn select(&self, cargo: &mut Command) -> Result<()> {
        cargo.arg("--target").arg(self.argument());
        if has_precompiled_core(self)? { Ok(()) } else { build_core_from_source(cargo, self) }
    }

    /// Fails, saying what to install, if Rust has neither `core` for this target nor its source.
    pub fn check_core(&self) -> Result<()> {
        if has_precompiled_core(self)? { Ok(()) } else { core_source(self).map(drop) }
    }
}

fn core_source(target: &Target) -> Result<PathBuf> {
    const SOURCE: &str = "lib/rustlib/src/rust/library";
    let in_toolchain = Path::new(&target.print("sysroot")?).join(SOURCE);
    let named = [CARGO_SOURCE, "RUST_SRC_PATH"].into_iter().filter_map(env::var_os);
    let installed = workspace::installed_tools().map(|tools| tools.join("rust-src").join(SOURCE));
    let mut candidates =
        [in_toolchain].into_iter().chain(named.map(PathBuf::from)).chain(installed);
    let Some(source) = candidates.find(|folder| folder.join("core").is_dir()) else {
        let precompiled = match target.file {
            Some(_) => String::new(),
            None => format!("`rustup target add {}`, or if rustup lacks it, ", target.name),
        };
        bail!(
            "Rust's core library for {} is not installed. Run {precompiled}\
             `rustup component add rust-src`. Without rustup, set RUST_SRC_PATH to the `library` \
             folder of this compiler's source.",
            target.name
        );
    };
    Ok(std::path::absolute(source)?)
}

fn build_core_from_source(cargo: &mut Command, target: &Target) -> Result<()> {
    cargo.env("RUSTC_BOOTSTRAP", "1").env(CARGO_SOURCE, core_source(target)?);
    cargo.arg("-Zbuild-std=core");

    if target.file.is_some() {
        // Older versions of Cargo take a target file without this flag, and do not know it.
        let mut help = workspace::cargo();
        let flags = process::output(help.env("RUSTC_BOOTSTRAP", "1").args(["-Z", "help"]))?;
        cargo.args(flags.contains("json-target-spec").then_some("-Zjson-target-spec"));
    }
    Ok(())
}

/// Finds the products in Cargo's messages. Those outside `products` were built for the host.
fn read_messages(messages: &str, products: &Path) -> Result<Built> {
    let (mut archive, mut shared, mut dependencies) = (None, None, BTreeSet::new());
    for message in messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let names = message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
        for name in names.filter(|name| Path::new(name).starts_with(products)) {
            match name.rsplit_once("scattershot_ffi.").map(|(_, extension)| extension) {
                Some("a" | "lib") => archive = Some(name.into()),
                Some("so" | "dylib" | "dll") => shared = Some(name.into()),
                _ => dependencies.extend(registry_folder(&message)),
            }
        }
    }
    Ok(Built { archive: archive.context("Cargo built no archive")?, shared, dependencies })
}

fn registry_folder(message: &Value) -> Option<PathBuf> {
    let folder = Path::new(message["manifest_path"].as_str()?).parent()?;
    message["package_id"].as_str()?.starts_with("registry+").then(|| folder.to_owned())
}

fn without_json(error: anyhow::Error) -> anyhow::Error {
    let text = error.to_string();
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('{')).collect();
    anyhow::Error::msg(lines.join("\n"))
}
