//! Libraries for other machines link with those machines' C toolchains.

use std::process::Command;

use anyhow::Result;
use xtask::dist::{Dist, symbols};
use xtask::{files, process, workspace};

use crate::{fixture, products, scratch};

/// Cortex-M0 has no floating point and no division, so it leans hardest on the C toolchain.
#[test]
#[ignore = "needs rust-src and arm-none-eabi-gcc"]
fn a_custom_bare_metal_target_needs_only_libgcc_and_the_memory_functions() -> Result<()> {
    let folder = scratch("custom_target")?;
    let target_file = folder.join("handheld.json");
    let mut rustc = workspace::rustc();
    rustc.env("RUSTC_BOOTSTRAP", "1").args(["-Zunstable-options", "--print=target-spec-json"]);
    files::write(&target_file, process::output(rustc.arg("--target=thumbv6m-none-eabi"))?)?;
    // This build shares nothing with the others, so it can also try Cargo's separate build folder.
    let build_dir = products("custom_target_build").into();
    let library = Dist {
        target: Some(target_file.display().to_string()),
        environment: vec![("CARGO_BUILD_BUILD_DIR".into(), build_dir)],
        ..Dist::default()
    }
    .build()?;
    let notices = files::read_text(&library.root.join("share/licenses/scattershot/NOTICE"))?;
    assert!(notices.contains("======== libm-") && notices.contains("======== rand_core-"));

    // Without --gc-sections, every function's needs must be met.
    let mut gcc = Command::new("arm-none-eabi-gcc");
    gcc.args(["-mcpu=cortex-m0", "-ffreestanding", "-nostdlib", "-Wl,--entry=main", "-I"]);
    gcc.args([library.include, fixture("linking/freestanding.c")]);
    gcc.args([workspace::root().join("examples/firmware/memory.c"), library.archive]);
    process::output(gcc.args(["-lgcc", "-o"]).arg(folder.join("firmware"))).map(drop)
}

#[test]
#[ignore = "needs MinGW, and Rust for Windows"]
fn a_windows_program_imports_the_dll_by_its_shipped_name() -> Result<()> {
    let library =
        Dist { target: Some("x86_64-pc-windows-gnu".into()), ..Dist::default() }.build()?;
    assert!(library.shared.is_some_and(|dll| dll.ends_with("bin/scattershot.dll")));

    let program = scratch("windows_dll")?.join("program.exe");
    let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
    gcc.arg("-I").args([library.include, fixture("linking/one_function.c")]);
    process::output(
        gcc.arg(library.root.join("lib/libscattershot.dll.a")).arg("-o").arg(&program),
    )?;

    let headers =
        process::output(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(program))?;
    let (_, imports) = headers.split_once("DLL Name: scattershot.dll").expect("it loads our DLL");
    assert!(imports.split("DLL Name:").next().unwrap_or_default().contains("sct_status_message"));
    Ok(())
}

#[test]
#[ignore = "needs MinGW"]
fn a_dll_that_needs_microsoft_s_runtime_is_refused() -> Result<()> {
    let folder = scratch("dll_imports")?;
    let link = |name: &str, code: &str, needs: &[&str]| {
        files::write(&folder.join("dll.c"), code)?;
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        process::output(
            gcc.args(["-shared", "dll.c", "-o", name]).args(needs).current_dir(&folder),
        )?;
        symbols::audit_imports(&folder.join(name))
    };
    link("VCRUNTIME140.dll", "int theirs(void) { return 1; }", &[])?;
    let ours = "int theirs(void); int ours(void) { return theirs(); }";
    let error = link("ours.dll", ours, &["VCRUNTIME140.dll"]).expect_err("it passed").to_string();
    assert!(error.contains("this build needs VCRUNTIME140.dll"), "{error}");
    Ok(())
}

#[test]
#[ignore = "needs Clang"]
fn the_header_s_layout_checks_hold_on_other_targets() -> Result<()> {
    let header = workspace::root().join("include/scattershot.h");
    for target in [
        "aarch64-apple-darwin",
        "aarch64-linux-android",
        "armv7-linux-androideabi",
        "i686-linux-gnu",
        "i686-pc-windows-msvc",
        "i686-w64-mingw32",
        "powerpc64-linux-gnu",
        "riscv32-unknown-elf",
        "thumbv6m-none-eabi",
        "wasm32",
        "x86_64-pc-windows-msvc",
    ] {
        for language in [["-xc", "-std=c99"], ["-xc++", "-std=c++17"]] {
            let mut clang = Command::new("clang");
            clang.args([
                "-fsyntax-only",
                "-ffreestanding",
                "-Wall",
                "-Wextra",
                "-pedantic",
                "-Werror",
            ]);
            process::output(
                clang.args(["-nostdlibinc", "-target", target]).args(language).arg(&header),
            )?;
        }
    }
    Ok(())
}
