//! The library must not disturb the program that links it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use xtask::cc::Program;
use xtask::dist::symbols::{self, Symbols};
use xtask::dist::{Dist, Library};
use xtask::{files, process, workspace};

use crate::{c_source, exported_functions, fixture, library, scratch};

#[test]
fn both_libraries_define_only_our_functions() -> Result<()> {
    let in_archive = Symbols::of_archive(&library().archive)?;
    in_archive.audit()?;
    assert!(in_archive.defined.iter().any(|name| name == "sct_status_message"));
    if let Some(shared) = &library().shared {
        assert_eq!(symbols::exports(shared)?, in_archive.defined);
    }
    Ok(())
}

/// cbindgen does not see a function that a macro makes, so the header could miss one.
#[test]
fn the_header_declares_exactly_the_library_s_functions() -> Result<()> {
    let header = files::read_text(&library().include.join("scattershot.h"))?;
    assert_eq!(c_source::declared_functions(&header), exported_functions());
    Ok(())
}

#[test]
fn the_audit_refuses_an_ordinary_rust_archive() -> Result<()> {
    let (archive, _) = neighbour(&scratch("ordinary_archive")?)?;
    let error = Symbols::of_archive(&archive)?.audit().unwrap_err();
    assert!(error.to_string().contains("outside sct_*"));
    Ok(())
}

#[test]
fn no_panic_or_formatting_code_is_linked() {
    let unwanted = library().symbols.panic_and_formatting();
    assert!(unwanted.is_empty(), "{unwanted:#?}");
}

#[test]
#[cfg(target_os = "linux")]
fn unused_functions_drop_out() -> Result<()> {
    let mut program = Program::new(fixture("linking/one_function.c"));
    program.flags.push("-Wl,--gc-sections".into());
    let executable = program.build(library(), &scratch("unused")?.join("one_function"))?;
    let mut linked = Symbols::of_object(&files::read(&executable)?)?.defined;
    linked.retain(|name| name.starts_with("sct_"));
    linked.retain(|name| !name.starts_with("sct_library_version_"));
    assert_eq!(linked, ["sct_status_message"]);
    Ok(())
}

/// With the option that docs/reference/building.md gives.
#[test]
#[cfg(target_os = "linux")]
fn a_games_own_module_can_hide_our_functions() -> Result<()> {
    const HIDE: &str = "-Wl,--exclude-libs,libscattershot.a";
    assert!(
        files::read_text(&workspace::root().join("docs/reference/building.md"))?.contains(HIDE)
    );
    let exports = |options: &[&str]| {
        let mut module = Program::new(fixture("linking/one_function.c"));
        module.flags.extend(["-shared", "-fPIC"].iter().chain(options).map(ToString::to_string));
        let exports =
            symbols::exports(&module.build(library(), &scratch("module")?.join("game"))?)?;
        anyhow::Ok(exports.iter().filter(|name| name.starts_with("sct_")).count())
    };
    assert_eq!(exports(&["-fvisibility=hidden"])?, exported_functions().len());
    assert_eq!(exports(&[HIDE])?, 0);
    Ok(())
}

/// The header stands in for another version's, and the program calls only what every version has.
#[test]
fn another_versions_header_does_not_link() -> Result<()> {
    let folder = scratch("other_version")?;
    let ours = format!("sct_library_version_{}", workspace::ABI_VERSION.replace('.', "_"));
    let header = files::read_text(&library().include.join("scattershot.h"))?;
    files::write(&folder.join("scattershot.h"), header.replace(&ours, "sct_library_version_9_9"))?;
    let link = |options: &[&str]| {
        let mut program = Program::new(fixture("linking/one_function.c"));
        program.flags.extend(options.iter().map(ToString::to_string));
        program.link(&folder, &library().archive, &folder.join("program"))
    };
    let dropping_unused: &[_] =
        if cfg!(target_os = "linux") { &["-Wl,--gc-sections"] } else { &[] };
    let error = format!("{:#}", link(dropping_unused).unwrap_err());
    assert!(error.contains("sct_library_version_9_9"), "{error}");
    link(&["-DSCT_NO_LINK_CHECK"]).map(drop)
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_loads_the_shared_library_by_its_version() -> Result<()> {
    let (shared, program) = (library().shared.as_ref().unwrap(), fixture("linking/one_function.c"));
    let executable =
        Program::new(program).link(&library().include, shared, &scratch("soname")?.join("game"))?;
    let name = format!("libscattershot.so.{}", workspace::ABI_VERSION);
    assert!(files::text(&files::read(&executable)?).contains(&name));
    let mut game = Command::new(executable);
    process::output(game.env("LD_LIBRARY_PATH", shared.with_file_name(""))).map(drop)
}

#[test]
fn links_beside_another_rust_archive() -> Result<()> {
    link_in_both_orders(library(), &scratch("beside_rust")?)
}

#[test]
#[ignore = "builds the library a second time"]
fn the_debug_build_links_beside_another_rust_archive() -> Result<()> {
    let debug = Dist { debug: true, ..Dist::default() }.build()?;
    link_in_both_orders(&debug, &scratch("debug_beside_rust")?)
}

fn link_in_both_orders(ours: &Library, folder: &Path) -> Result<()> {
    let (theirs, system_libraries) = neighbour(folder)?;
    let mut ours_first = Program::new(fixture("linking/beside_rust.c"));
    let mut theirs_first = ours_first.clone();
    ours_first.flags.push(theirs.display().to_string());
    theirs_first.sources.push(theirs);
    for mut program in [ours_first, theirs_first] {
        program.flags.extend(program.find_compiler().library_options(&system_libraries));
        process::output(&mut Command::new(program.build(ours, &folder.join("program"))?))?;
    }
    Ok(())
}

/// An archive as rustc makes it, with the standard library, and the system libraries it needs.
fn neighbour(folder: &Path) -> Result<(PathBuf, String)> {
    let archive = folder.join(if cfg!(target_env = "msvc") { "other.lib" } else { "libother.a" });
    let needs = folder.join("needs.txt");
    let mut rustc = workspace::rustc();
    rustc.args(["--edition=2024", "--crate-type=staticlib"]).arg(fixture("linking/neighbour.rs"));
    rustc.arg(format!("--print=native-static-libs={}", needs.display())).arg("-o").arg(&archive);
    process::output(&mut rustc)?;
    Ok((archive, files::read_text(&needs)?))
}
