//! Libraries for Android, Apple and musl, linked by Clang and LLD against empty system libraries, and
//! inspected. Each compiles Rust's `core` again, so CI leaves them to `.ci/run on_request`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use xtask::dist::{Dist, Library, Target};
use xtask::{files, process, workspace};

use crate::scratch;

/// Builds with Clang as the linker. `system_library` is the one that the shared library names.
fn linked_by_clang(dist: Dist, options: &str, system_library: &str) -> Result<Library> {
    let target = Target::find(dist.target.as_deref())?;
    let folder = scratch(&target.name)?;
    files::write(&folder.join(system_library), "!<arch>\n")?;
    let options = options.split(' ').chain(["-fuse-ld=lld", "-nostdlib"]);
    let mut flags: Vec<_> = options.map(|option| format!("-Clink-arg={option}")).collect();
    flags.push(format!("-L{}", folder.display()));
    let environment = vec![
        (format!("CARGO_TARGET_{}_LINKER", target.variable_name()), "clang".into()),
        ("CARGO_ENCODED_RUSTFLAGS".into(), flags.join("\x1f").into()),
    ];
    Dist { environment, ..dist }.build()
}

fn tool_output(tool: &str, option: &str, file: &Path) -> Result<String> {
    process::output(Command::new(tool).arg(option).arg(file))
}

#[test]
#[ignore = "needs rust-src, Clang and LLD"]
fn android_s_shared_library_is_aligned_to_16_kb() -> Result<()> {
    let dist = Dist { target: Some("armv7-linux-androideabi".into()), ..Dist::default() };
    let library = linked_by_clang(dist, "--target=armv7-linux-androideabi21", "libc.a")?;
    let headers = tool_output("readelf", "-lW", &library.shared.context("it did not link")?)?;
    let loads = headers.lines().filter(|line| line.trim_start().starts_with("LOAD"));
    let alignments: Vec<_> = loads.filter_map(|line| line.rsplit(' ').next()).collect();
    assert!(!alignments.is_empty() && alignments.iter().all(|&it| it == "0x4000"), "{headers}");
    Ok(())
}

#[test]
#[ignore = "needs rust-src, Clang and LLD"]
fn musl_has_a_shared_library() -> Result<()> {
    let dist = Dist { target: Some("x86_64-unknown-linux-musl".into()), ..Dist::default() };
    let library = linked_by_clang(dist, "--target=x86_64-linux-musl", "libc.a")?;
    let entries = tool_output("readelf", "-d", &library.shared.context("it did not link")?)?;
    assert!(entries.contains("soname: [libscattershot.so."), "{entries}");
    Ok(())
}

#[test]
#[ignore = "needs rust-src, Clang, LLD and LLVM's tools"]
fn a_debug_dylib_comes_with_its_dsym() -> Result<()> {
    let dist = Dist { target: Some("aarch64-apple-darwin".into()), debug: true, ..Dist::default() };
    let options = "--target=arm64-apple-macos11 -mlinker-version=600 -Wl,-undefined,dynamic_lookup";
    let library = linked_by_clang(dist, options, "libSystem.a")?;
    let symbols = library.debug_symbols.context("it did not link")?;
    let dwarf = symbols.join(format!(
        "Contents/Resources/DWARF/libscattershot.{}.dylib",
        xtask::workspace::ABI_VERSION
    ));
    assert!(tool_output("llvm-dwarfdump", "--name=sct_self_test", &dwarf)?.contains("decl_line"));
    Ok(())
}

#[test]
#[ignore = "needs rust-src, CMake and LLVM's tools"]
fn cmake_builds_a_universal_library() -> Result<()> {
    let build = scratch("universal")?;
    let tools = process::output(Command::new("llvm-config").arg("--bindir"))?;
    let lipo = format!("{}/llvm-lipo", tools.trim());
    let cargo_dir = Dist::default().find_cargo_dir(&Target::find(Some("aarch64-apple-darwin"))?)?;

    let mut cmake = Command::new("cmake");
    cmake.arg("-S").arg(workspace::root()).arg("-B").arg(&build);
    cmake.arg("-DSCATTERSHOT_RUST_TARGET=aarch64-apple-darwin;x86_64-apple-darwin");
    cmake.arg(format!("-DSCATTERSHOT_CARGO_DIR={}", cargo_dir.display()));
    process::output(cmake.arg(format!("-DSCATTERSHOT_LIPO={lipo}")))?;
    let mut cmake = Command::new("cmake");
    process::output(cmake.arg("--build").arg(&build).args(["--target", "scattershot_build"]))?;

    let slices = tool_output(&lipo, "-archs", &build.join("dist/lib/libscattershot.a"))?;
    assert!(slices.contains("arm64") && slices.contains("x86_64"), "{slices}");
    Ok(())
}
