//! What holds for the C++ header as a whole, under whatever an engine puts before it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xtask::cc::Program;
use xtask::{files, process, workspace};

use crate::{c_source, exported_functions, fixture, library, scratch};

const STRICT: &str = "-Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual \
                      -fno-exceptions -fno-rtti";

fn include() -> PathBuf {
    workspace::root().join("include")
}

fn headers() -> Result<Vec<PathBuf>> {
    let mut headers = files::walk(&include())?;
    headers.retain(|path| path.extension() == Some("hpp".as_ref()));
    Ok(headers)
}

fn program(source: &Path, compiler: &str, flags: &str) -> Program {
    let flags = flags.split_whitespace().map(String::from).collect();
    Program { compiler: Some(compiler.into()), flags, ..Program::new(source) }
}

/// Compiles the tests that between them use every template, with `first` included before them.
fn check_every_template(compiler: &str, flags: &str, first: &Path) -> Result<()> {
    let topics = "chances conditions emitters fills generators geometry inputs layers mistakes \
        samplers shooters weapons";
    for topic in topics.split(' ') {
        let source = fixture(&format!("cpp/{topic}.cpp"));
        let mut program = program(&source, compiler, &format!("{STRICT} {flags} -include"));
        program.flags.push(first.display().to_string());
        program.check(&include())?;
    }
    Ok(())
}

#[test]
fn every_c_function_is_reachable() -> Result<()> {
    let sources = c_source::read(&headers()?)?;
    let mut missing = &exported_functions() - &c_source::names(&sources);
    // The C header refers to this one, for both languages.
    missing.retain(|name| !name.starts_with("sct_library_version_"));
    assert!(missing.is_empty(), "the C++ headers do not use {missing:?}");
    Ok(())
}

#[test]
fn no_header_brings_in_streams_or_allocation() -> Result<()> {
    let allowed = [
        "array",
        "cassert",
        "cstddef",
        "cstdint",
        "cstring",
        "initializer_list",
        "type_traits",
        "utility",
    ];
    for header in headers()? {
        let source = files::read_text(&header)?;
        for name in source.lines().filter_map(|line| line.strip_prefix("#include <")) {
            assert!(allowed.contains(&name.trim_end_matches('>')), "{header:?} includes <{name}");
        }
        let banned = c_source::names(&source)
            .into_iter()
            .find(|name| ["new", "throw", "virtual"].contains(name));
        assert_eq!(banned, None, "in {header:?}");
    }
    Ok(())
}

#[test]
fn an_older_standard_gets_one_error_that_says_why() -> Result<()> {
    let source = scratch("cpp_14")?.join("old.cpp");
    files::write(&source, "#include <scattershot.hpp>\n")?;
    let mut old = Program::new(source);
    old.flags.push(if old.find_compiler().is_msvc() { "-std:c++14" } else { "-std=c++14" }.into());
    let messages = old.check(&include()).unwrap_err().to_string();
    assert!(messages.contains("needs C++17"), "{messages}");
    assert!(!messages.contains("result.hpp"), "the other headers were read too:\n{messages}");
    Ok(())
}

#[test]
#[ignore = "needs both GCC and Clang"]
fn it_is_clean_after_unreals_macros() -> Result<()> {
    let macros = fixture("engine_macros/unreal.hpp");
    for compiler in ["g++", "clang++"] {
        check_every_template(compiler, "-std=c++17", &macros)?;
        check_every_template(compiler, "-std=c++20", &macros)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs MinGW-w64"]
fn it_is_clean_after_windows_h() -> Result<()> {
    check_every_template("x86_64-w64-mingw32-g++", "", &fixture("engine_macros/windows.hpp"))
}

#[test]
#[ignore = "needs both GCC and Clang"]
fn no_compiler_option_changes_a_shot() -> Result<()> {
    let executable = scratch("cpp_options")?.join("fingerprint");
    let hashes = |compiler: &str, flags: &str| -> Result<(String, String)> {
        let built = program(&fixture("compiler_options/fingerprint.cpp"), compiler, flags);
        let output = process::output(&mut Command::new(built.build(library(), &executable)?))?;
        let (shots, control) = output.split_once('\n').context("two hashes are printed")?;
        Ok((shots.into(), control.into()))
    };

    let fastest = "-O3 -ffast-math -ffp-contract=fast -march=native";
    let mut loose = vec![("g++", fastest), ("clang++", fastest)];
    if cfg!(target_arch = "x86_64") {
        loose.push(("g++", "-O3 -ffast-math -mfpmath=387"));
    }
    let plain = hashes("g++", "-O0")?;
    assert_eq!(hashes("clang++", "-O0")?, plain);
    for (compiler, flags) in loose {
        let (shots, control) = hashes(compiler, flags)?;
        assert_eq!(shots, plain.0, "{compiler} {flags}");
        assert_ne!(control, plain.1, "{compiler} {flags} changes no arithmetic at all");
    }
    Ok(())
}
