//! Running Cargo on the ffi crate.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::messages::{self, Built};
use super::{ANDROID_PAGES, Dist, Target};
use crate::{process, workspace};

/// Compiles the library in `cargo_dir`.
pub fn library(dist: &Dist, target: &Target, cargo_dir: &Path) -> Result<Built> {
    let build = |shared| {
        let output = process::output(&mut cargo(dist, target, cargo_dir, shared)?);
        messages::products(&output.map_err(messages::without_json)?)
    };
    let shared = !dist.static_only && target.has_shared_libraries();
    match build(shared) {
        // A machine that can compile for another often cannot link for it.
        Err(error) if shared && !target.is_host => {
            let built = build(false)?;
            let name = target.variable_name();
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

fn cargo(dist: &Dist, target: &Target, cargo_dir: &Path, shared: bool) -> Result<Command> {
    let mut cargo = workspace::cargo();
    cargo
        .args(["rustc", "--quiet", "--locked", "--message-format=json-render-diagnostics"])
        .args(["--package", "scattershot-ffi", "--features", "panic-handler"])
        .args(["--profile", if dist.debug { "dist-debug" } else { "dist" }])
        .args(["--crate-type", if shared { "staticlib,cdylib" } else { "staticlib" }])
        .envs(dist.environment.clone())
        .env("CARGO_TARGET_DIR", cargo_dir);
    target.select(&mut cargo)?;
    let features = dist.target_features.iter().map(|list| format!("-Ctarget-feature={list}"));
    // Rust links musl statically unless told otherwise, and then builds no shared library.
    let dynamic = (shared && target.is_musl()).then_some(&"-Ctarget-feature=-crt-static");
    let ours = code_size_flags(target).iter().chain(dynamic).map(ToString::to_string);
    target.add_rust_flags(&mut cargo, &features.chain(ours).collect::<Vec<_>>(), cargo_dir)?;
    if shared {
        if target.is_apple() && dist.debug {
            // Otherwise the dylib only points at objects in Cargo's folder.
            cargo.args(["--config", "profile.dist-debug.split-debuginfo='packed'"]);
        }
        cargo.arg("--").args(shared_library_flags(target));
    }
    Ok(cargo)
}

/// On a microcontroller, unrolling long loops costs a fifth of the flash and gains nothing.
fn code_size_flags(target: &Target) -> &'static [&'static str] {
    if target.has("target_os", "none") && target.has("target_pointer_width", "32") {
        &["-Cllvm-args=-unroll-runtime=false", "-Cllvm-args=-unroll-allow-partial=false"]
    } else {
        &[]
    }
}

/// Gives a shared library its shipped name, and the C runtime that `no_std` leaves out.
fn shared_library_flags(target: &Target) -> Vec<String> {
    let name = target.loaded_name();
    let soname = format!("-Clink-arg=-Wl,-soname,{name}");
    if target.is_msvc() {
        // The runtime goes inside, because stock Windows has no VCRUNTIME140.dll.
        vec!["-Ctarget-feature=+crt-static".into(), "-llibcmt".into()]
    } else if target.is_windows() {
        vec![]
    } else if target.is_apple() {
        vec!["-lSystem".into(), format!("-Clink-arg=-Wl,-install_name,@rpath/{name}")]
    } else if target.has("target_os", "android") {
        vec!["-lc".into(), soname, ANDROID_PAGES.into()]
    } else {
        vec!["-lc".into(), soname]
    }
}
