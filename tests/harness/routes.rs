//! Each way of getting the library, from a project outside the checkout. Every one must print the
//! figures that the demo prints when it is built here.

use std::path::Path;

use anyhow::Result;
use xtask::dist::{Dist, Target};
use xtask::{files, process, workspace};

use crate::manual::Page;
use crate::project::{Project, assert_runs, define, expected_figures, git, publish};
use crate::{fixture, rust_game};

/// Linux has a choice of tools. Elsewhere the system's own are used, and they default to C++14.
const NINJA: &str = if cfg!(target_os = "linux") { "-GNinja" } else { "" };
const CLANG: &str = if cfg!(target_os = "linux") { "-DCMAKE_CXX_COMPILER=clang++" } else { "" };

/// The second route takes the first's source and Cargo folder, so the library is built once.
#[test]
#[ignore = "needs CMake, Git and Clang"]
fn cmake_fetch_content_then_add_subdirectory() -> Result<()> {
    let fetching = Project::cmake()?;
    let url = publish(&fetching.path("repository"))?;
    fetching.build_with_cmake(&[NINJA, CLANG, &format!("-DGIT_URL={url}")])?;
    assert_runs(&mut fetching.program("engine"))?;
    process::output(&mut fetching.program("readme"))?;
    assert_paths_fit_windows(&fetching.path("build"))?;

    let checkout = fetching.path("build/_deps/scattershot-src");
    let project = Project::cmake()?;
    project.build_with_cmake(&[
        "-DCMAKE_CXX_STANDARD=14",
        &define("CHECKOUT", &checkout),
        &define("SCATTERSHOT_CARGO_DIR", &fetching.path("build/sct")),
    ])?;
    assert_untouched(&checkout)?;
    assert_runs(&mut project.program("engine"))?;

    let linked_at = || project.program_path("engine").metadata()?.modified();
    let first = linked_at()?;
    project.run("cmake", &["--build", "build"])?;
    assert_eq!(linked_at()?, first, "a second build linked again");
    Ok(())
}

#[test]
#[ignore = "needs CMake, qemu, and C++ and Rust for AArch64"]
fn cmake_with_a_toolchain_file() -> Result<()> {
    // `cargo xtask targets` builds the same library there.
    let cargo_dir =
        Dist::default().find_cargo_dir(&Target::find(Some("aarch64-unknown-linux-gnu"))?)?;
    let project = Project::cmake()?;
    project.build_with_cmake(&[
        "-GNinja",
        "--toolchain=aarch64.cmake",
        &define("CHECKOUT", workspace::root()),
        &define("SCATTERSHOT_CARGO_DIR", &cargo_dir),
    ])?;
    assert_runs(project.command("qemu-aarch64").arg("build/engine"))
}

#[test]
#[ignore = "needs CMake and Clang"]
fn cmake_package_without_rust() -> Result<()> {
    let (project, package) = Project::cmake()?.with_package_and_no_rust()?;
    let prefix = define("CMAKE_PREFIX_PATH", &package);
    project.build_with_cmake(&[&prefix, "-DC_ONLY=ON"])?;
    process::output(&mut project.program("plain_c"))?;

    project.build_with_cmake(&[&prefix, CLANG, "-DC_ONLY=OFF"])?;
    process::output(&mut project.program("readme"))?;
    assert_runs(&mut project.program("engine"))?;
    assert_runs(&mut project.program("engine_shared"))?;

    let notices = files::read_text(&package.join("share/licenses/scattershot/NOTICE"))?;
    assert!(notices.contains("======== libm-"));
    Ok(())
}

#[test]
#[cfg(unix)]
#[ignore = "needs pkg-config"]
fn pkg_config_without_rust() -> Result<()> {
    let (project, package) = Project::cmake()?.with_package_and_no_rust()?;
    let compile =
        "eval c++ -std=c++17 cpp/engine/*.cpp $(pkg-config --cflags --libs scattershot) -o engine";
    let mut shell = project.command("sh");
    process::output(
        shell.args(["-c", compile]).env("PKG_CONFIG_PATH", package.join("lib/pkgconfig")),
    )?;
    let mut engine = project.command(project.path("engine"));
    assert_runs(engine.env("LD_LIBRARY_PATH", package.join("lib")))
}

/// They are copies, because a Windows checkout turns a symbolic link into a line of text.
#[test]
fn the_crate_holds_the_text_of_both_licences() -> Result<()> {
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        let copy = workspace::root().join("crates/core").join(name);
        assert!(!copy.is_symlink());
        assert_eq!(files::read_text(&copy)?, files::read_text(&workspace::root().join(name))?);
    }
    Ok(())
}

#[test]
#[ignore = "needs Git and the crate registry"]
fn rust_from_a_git_url() -> Result<()> {
    let project = Project::new()?;
    let url = publish(&project.path("repository"))?;
    project.assert_rust_game_runs("from_git", &format!("git = {url:?}"))
}

#[test]
#[ignore = "needs the crate registry"]
fn rust_from_the_packaged_crate() -> Result<()> {
    let project = Project::new()?;
    let mut cargo = workspace::cargo();
    cargo.args(["package", "--package", "scattershot", "--allow-dirty", "--no-verify"]);
    process::output(cargo.env("CARGO_TARGET_DIR", project.path("packed")))?;

    let name = format!("scattershot-{}", workspace::VERSION);
    project.run("tar", &["-xzf", &format!("packed/package/{name}.crate")])?;
    let package = project.path(&name);
    assert!(files::read_text(&package.join("LICENSE-MIT"))?.contains("Scattershot"));
    assert!(files::read_text(&package.join("Cargo.toml"))?.contains("readme = \"README.md\""));
    for file in files::walk(&package)?.iter().filter(|file| file.extension() == Some("rs".as_ref()))
    {
        assert!(!reads_outside(file, &package)?, "{file:?} reads a file outside the crate");
    }
    project.assert_rust_game_runs("from_package", &format!("path = \"../{name}\""))
}

impl Project {
    fn cmake() -> Result<Self> {
        let project = Self::new()?;
        files::copy_dir(&fixture("consumers/cmake"), &project.path(""))?;
        files::copy_dir(&workspace::root().join("examples/engine"), &project.path("cpp/engine"))?;
        files::write(&project.path("cpp/readme.cpp"), &Page::named("README.md")?.blocks("cpp")[0])?;
        files::copy(&fixture("linking/one_function.c"), &project.path("one_function.c"))?;
        Ok(project)
    }

    fn assert_rust_game_runs(&self, name: &str, source: &str) -> Result<()> {
        let main = files::read_text(&fixture("consumers/game.rs"))?;
        let dependency = format!("scattershot = {{ {source} }}");
        let shot = rust_game::output(&self.path("game"), name, &dependency, &main)?;
        assert!(expected_figures().contains(&format!("on any machine: {shot}")), "{shot}");
        assert!(shot.ends_with(")\n"));
        Ok(())
    }
}

/// Windows allows a path 260 characters, and half of them are left to the user.
fn assert_paths_fit_windows(build: &Path) -> Result<()> {
    for file in files::walk(build)? {
        let mut path = file.strip_prefix(build)?.display().to_string();
        let name = file.file_name().unwrap_or_default().display().to_string();
        if let (Some(stem), Some((package, _))) = (path.strip_suffix(".d"), name.split_once('-')) {
            // Beside each list of dependencies, rustc wrote objects that it has since deleted.
            path = format!("{stem}.{package}.0123456789abcdef-cgu.00.rcgu.o");
        }
        assert!(path.len() <= 130, "{} characters: {path}", path.len());
    }
    Ok(())
}

/// Whether a Rust file has a path that climbs out of its package.
fn reads_outside(file: &Path, package: &Path) -> Result<bool> {
    let depth = file.strip_prefix(package)?.components().count();
    let source = files::read_text(file)?;
    // The first follows `CARGO_MANIFEST_DIR`, and the second starts from the file.
    Ok(source.contains("\"/..") || source.contains(&format!("\"{}", "../".repeat(depth))))
}

fn assert_untouched(repository: &Path) -> Result<()> {
    assert_eq!(git(repository, "status --porcelain --ignored")?, "");
    Ok(())
}
