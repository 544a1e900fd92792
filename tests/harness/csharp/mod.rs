//! The C# packages, installed and used as a game would. `.ci/run csharp` runs these.

mod projects;
mod publishing;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xtask::cc::Program;
use xtask::{catalogue, files, process, workspace};

use self::projects::Projects;
use crate::{library, scratch};

const NATIVE: &str = "libscattershot.so";
const CATALOGUE: &str = "libcatalogue.so";

/// One test, so that its parts share the packages, and the folder outside the checkout is deleted.
#[test]
#[ignore = "needs the .NET SDK, Mono and MinGW"]
fn the_packages_serve_a_game() -> Result<()> {
    let projects = Projects::install()?;
    let catalogue = catalogue_library()?;
    let plays = |game: &dyn Fn(&str) -> Command, own_test: &str| -> Result<()> {
        let tests = game("tests");
        let program = tests.get_args().next().map(Path::new).context("it has no program")?;
        files::copy(&catalogue, &program.with_file_name(CATALOGUE))?;
        let results = projects.run(tests)?;
        assert!(results.contains(&format!("ok Game.{own_test}")), "{results}");
        assert!(results.contains("ok Game.CatalogueTests"), "{results}");
        Ok(())
    };

    projects.build("tests/Game")?;
    let dotnet = projects.products("Game/release_net8.0");
    let on_dotnet = |task: &str| game("dotnet", &dotnet, task);
    plays(&on_dotnet, "JsonTests").context("on .NET")?;
    let native = native_library(&dotnet.join("runtimes"))?;

    let mono = projects.products("Game/release_netstandard2.1");
    let on_mono = |task: &str| game("mono", &mono, task);
    files::copy(&native, &mono.join(NATIVE))?;
    plays(&on_mono, "FileTests").context("on Mono")?;

    projects.build("tests/Unity")?;
    let plug_in = native_library(&projects.unity_package)?;
    let as_ios = |task: &str| {
        let mut player = game("mono", &projects.products("Unity/release"), task);
        // The loader splits its list at spaces, so the library goes by its bare name.
        player.env("LD_PRELOAD", NATIVE).env("LD_LIBRARY_PATH", plug_in.with_file_name(""));
        player
    };
    plays(&as_ios, "UnityTests").context("as Unity builds for iOS")?;

    a_wrong_library_is_explained(&projects, &on_dotnet, &native).context("on .NET")?;
    a_wrong_library_is_explained(&projects, &on_mono, &mono.join(NATIVE)).context("on Mono")?;
    mistakes_do_not_compile(&projects)?;
    the_benchmark_runs(&projects)?;
    publishing::a_game_ships_on_windows(&projects)
}

fn game(runtime: &str, folder: &Path, task: &str) -> Command {
    let mut command = Command::new(runtime);
    command.arg(folder.join("Game.dll")).arg(task);
    command
}

fn native_library(folder: &Path) -> Result<PathBuf> {
    files::walk(folder)?.into_iter().find(|file| file.ends_with(NATIVE)).context("no library")
}

/// The catalogue of calls, with a copy of the static library, for C# to compare itself with.
fn catalogue_library() -> Result<PathBuf> {
    let mut sources = catalogue::for_good_calls()?;
    sources.push(workspace::root().join("csharp/tests/catalogue.c"));
    let flags = ["-DSMALL_VALUES", "-shared", "-fPIC", "-Wl,-Bsymbolic"].map(String::from).into();
    let program = Program { sources, flags, ..Program::default() };
    program.build(library(), &scratch("csharp_catalogue")?.join("catalogue"))
}

/// Puts other things in the place of the `native` library.
fn a_wrong_library_is_explained(
    projects: &Projects,
    game: &dyn Fn(&str) -> Command,
    native: &Path,
) -> Result<()> {
    let complains = |complaint: &str| {
        let error = projects.run(game("draw")).expect_err("it ran").to_string();
        assert!(error.contains(complaint) && error.contains("cargo xtask dotnet"), "{error}");
    };
    // One has another version, and the other has ours but lacks functions.
    for status in ["SCT_ERROR_VERSION_MISMATCH", "SCT_OK"] {
        let source = scratch("csharp_old_library")?.join("old.c");
        let function = format!("sct_status sct_version_check(uint32_t v) {{ return {status}; }}");
        files::write(&source, format!("#include <scattershot.h>\n{function}\n"))?;
        let mut cc = Program::new(&source).find_compiler().command();
        cc.args(["-shared", "-fPIC", "-DSCT_NO_LINK_CHECK", "-I"])
            .args([&library().include, &source]);
        process::output(cc.arg("-o").arg(native))?;
        complains("is of another version than its C# code");
    }
    files::write(native, "for another platform")?;
    complains("is missing, or is not for this platform");
    std::fs::remove_file(native)?;
    complains("is missing, or is not for this platform");
    Ok(())
}

fn mistakes_do_not_compile(projects: &Projects) -> Result<()> {
    let source = files::read_text(&workspace::root().join("csharp/tests/Mistakes/Mistakes.cs"))?;
    let expected: BTreeSet<_> = (source.lines().zip(1..))
        .filter_map(|(line, number)| Some((number, line.split_once("; // ")?.1)))
        .flat_map(|(number, errors)| errors.split(' ').map(move |error| (number, error)))
        .collect();
    let output = projects.build("tests/Mistakes").expect_err("it compiled").to_string();
    let errors = output.lines().filter_map(|line| {
        let (number, rest) = line.split_once("Mistakes.cs(")?.1.split_once(',')?;
        Some((number.parse::<usize>().ok()?, rest.split_once(": error ")?.1.split_once(':')?.0))
    });
    assert_eq!(errors.collect::<BTreeSet<_>>(), expected, "{output}");
    Ok(())
}

/// It builds the layer from source, so this is also where the analysers see that.
fn the_benchmark_runs(projects: &Projects) -> Result<()> {
    projects.build("bench")?;
    let mut bench = Command::new("dotnet");
    bench.arg(projects.products("Bench/release/Bench.dll")).arg("--smoke");
    assert!(projects.run(bench)?.contains("Spread.Fill"));
    Ok(())
}
