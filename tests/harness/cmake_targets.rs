//! The Rust target that CMake chooses for each C toolchain.

use std::process::Command;

use anyhow::Result;
use xtask::{process, workspace};

use crate::fixture;

/// `variables` are a system, a processor, a pointer's size, and then any `NAME=VALUE`.
fn guess(variables: &str) -> Result<String> {
    let mut words = variables.split(' ');
    let mut cmake = Command::new("cmake");
    for (name, value) in ["SYSTEM_NAME", "SYSTEM_PROCESSOR", "SIZEOF_VOID_P"].iter().zip(&mut words)
    {
        cmake.arg(format!("-DCMAKE_{name}={value}"));
    }
    cmake.args(words.map(|setting| format!("-D{setting}")));
    let output = process::output(cmake.arg("-P").arg(fixture("consumers/guess_target.cmake")))?;
    Ok(output.trim_start_matches("--").trim().to_owned())
}

#[test]
#[ignore = "needs CMake"]
fn each_toolchain_gets_targets_that_rust_has() -> Result<()> {
    let known = process::output(workspace::rustc().args(["--print", "target-list"]))?;
    for (variables, expected) in [
        ("Linux x86_64 8", ""),
        ("Linux x86_64 4", "i686-unknown-linux-gnu"),
        ("Linux aarch64 8 CMAKE_CROSSCOMPILING=ON", "aarch64-unknown-linux-gnu"),
        ("Windows AMD64 8 CMAKE_C_COMPILER_ARCHITECTURE_ID=x64", "x86_64-pc-windows-msvc"),
        ("Windows AMD64 4 CMAKE_C_COMPILER_ARCHITECTURE_ID=X86", "i686-pc-windows-msvc"),
        ("Windows AMD64 8 CMAKE_C_COMPILER_ARCHITECTURE_ID=ARM64", "aarch64-pc-windows-msvc"),
        ("Windows AMD64 8 MINGW=ON", "x86_64-pc-windows-gnu"),
        ("Windows AMD64 4 MINGW=ON", "i686-pc-windows-gnu"),
        ("Windows ARM64 8 MINGW=ON", "aarch64-pc-windows-gnullvm"),
        ("Darwin arm64 8", "aarch64-apple-darwin"),
        ("Darwin arm64 8 CMAKE_OSX_ARCHITECTURES=x86_64", "x86_64-apple-darwin"),
        (
            "Darwin arm64 8 CMAKE_OSX_ARCHITECTURES=x86_64;arm64",
            "x86_64-apple-darwin;aarch64-apple-darwin",
        ),
        (
            "Darwin arm64 8 CMAKE_OSX_ARCHITECTURES=$(ARCHS_STANDARD)",
            "aarch64-apple-darwin;x86_64-apple-darwin",
        ),
        ("iOS  8 CMAKE_OSX_SYSROOT=/simulators/iPhoneOS.sdk", "aarch64-apple-ios"),
        (
            "iOS  8 CMAKE_OSX_SYSROOT=iphonesimulator CMAKE_OSX_ARCHITECTURES=arm64;x86_64",
            "aarch64-apple-ios-sim;x86_64-apple-ios",
        ),
        ("tvOS  8", "aarch64-apple-tvos"),
        ("visionOS  8", "aarch64-apple-visionos"),
        ("Android aarch64 8", "aarch64-linux-android"),
        ("Android armv7-a 4", "armv7-linux-androideabi"),
        ("Android i686 4", "i686-linux-android"),
        ("Android x86_64 8", "x86_64-linux-android"),
        ("Emscripten x86 4", "wasm32-unknown-emscripten"),
    ] {
        assert_eq!(guess(variables)?, expected, "{variables}");
        let is_known = |target| known.lines().any(|line| line == target);
        assert!(expected.split_terminator(';').all(is_known), "{expected}");
    }
    Ok(())
}

#[test]
#[ignore = "needs CMake"]
fn an_unknown_toolchain_is_told_what_to_set() {
    for variables in [
        "Linux armv7l 4 CMAKE_CROSSCOMPILING=ON",
        "Darwin arm64 8 CMAKE_OSX_ARCHITECTURES=arm64;ppc",
        "Windows AMD64 8 CMAKE_C_COMPILER_ARCHITECTURE_ID=ARM64EC",
    ] {
        assert!(guess(variables).unwrap_err().to_string().contains("SCATTERSHOT_RUST_TARGET"));
    }
}
