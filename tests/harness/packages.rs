//! The package for designers, and the package managers, each used from outside the checkout.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;
use xtask::dist::Dist;
use xtask::{files, process, release, workspace};

use crate::fixture;
use crate::manual::{Page, broken_links};
use crate::project::{Project, assert_runs, define, publish};

fn packed(target: Option<&str>, runner: Option<&Path>) -> Result<String> {
    release::pack(target, TempDir::new()?.path(), runner)
}

#[test]
#[ignore = "needs Rust for wasm"]
fn the_archive_checks_upgrades_and_compares_with_nothing_on_the_path() -> Result<()> {
    let table = packed(None, None)?;
    // The file asks for 80% within 12 cm at 50 m.
    let row = table.lines().find(|row| row.starts_with("Marksman's rifle,")).unwrap();
    let column = table.split(',').position(|name| name == "hit_percent_50m").unwrap();
    assert_eq!(row.split(',').nth(column), Some("80"), "{table}");
    assert!(table.contains("\nAK-47,") && table.contains("\nOld,"), "{table}");

    let package = Dist { tools: true, ..Dist::default() }.build()?.root;
    let page = Page::read(package.join("share/scattershot/docs/guide/designers.md"))?;
    assert_eq!(broken_links(&page), [""; 0]);
    assert!(files::read_text(&package.join("share/scattershot/NOTICE"))?.contains("== clap-"));
    Ok(())
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn the_windows_archive_does_the_same_under_wine() -> Result<()> {
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
    folders.retain(|folder| folder.join("wine").is_file());
    let wine = folders.first().expect("Wine is on the PATH").join("wine");
    assert_eq!(packed(Some("x86_64-pc-windows-gnu"), Some(&wine))?, packed(None, None)?);
    Ok(())
}

#[test]
fn the_page_for_designers_asks_for_no_programmers_tools() -> Result<()> {
    let page = files::read_text(&workspace::root().join("docs/guide/designers.md"))?.to_lowercase();
    let words: Vec<_> = page.split(|it: char| !it.is_alphabetic()).collect();
    assert!(["cargo", "rust", "xtask", "cmake"].iter().all(|tool| !words.contains(tool)));
    Ok(())
}

#[test]
#[ignore = "needs Git and the crate registry"]
fn cargo_installs_the_command_from_a_git_url() -> Result<()> {
    let project = Project::new()?;
    let url = publish(&project.path("repository"))?;
    let mut cargo = project.command("cargo");
    cargo.args(["install", "--git", &url, "scattershot-cli", "--locked", "--root", "tools"]);
    // Optimising would only take longer.
    process::output(cargo.args([
        "--debug",
        "--config",
        "profile.dev.package.scattershot.opt-level=0",
    ]))?;
    files::write(&project.path("gun.json"), r#"{"version": 2, "sprad": 0}"#)?;
    let output =
        project.command(project.path("tools/bin/scattershot")).args(["check", "."]).output()?;
    assert!(files::text(&output.stderr).contains("did you mean `spread`?"));
    Ok(())
}

fn consumer() -> Result<Project> {
    let project = Project::new()?;
    files::copy_dir(&fixture("consumers/packages"), &project.path(""))?;
    files::copy_dir(&workspace::root().join("examples/engine"), &project.path("engine"))?;
    Ok(project)
}

/// It keeps its files in the project, and asks no server.
fn conan(project: &Project, arguments: &[&str]) -> Result<String> {
    let mut conan = project.command("conan");
    process::output(conan.env("CONAN_HOME", project.path("conan")).args(arguments))
}

fn assert_builds_with_conan(project: &Project, adding: &[&str]) -> Result<()> {
    conan(project, &["profile", "detect"])?;
    conan(project, &[adding, &["--no-remote"]].concat())?;
    // One binary serves every configuration.
    conan(project, &["install", ".", "--no-remote", "-of", "build", "-s", "build_type=Debug"])?;
    project.build_with_cmake(&[
        "--toolchain=build/conan_toolchain.cmake",
        "-DCMAKE_BUILD_TYPE=Debug",
    ])?;
    assert_runs(&mut project.program("engine"))
}

#[test]
#[ignore = "needs Conan and CMake"]
fn conan_takes_a_package_with_no_rust_and_only_for_its_own_platform() -> Result<()> {
    let (project, _) = consumer()?.with_package_and_no_rust()?;
    let adding = ["export-pkg", "vendor/share/scattershot/conan"];
    assert_builds_with_conan(&project, &adding)?;
    let refusal = conan(
        &project,
        &[&adding[..], &["--no-remote", "-s", "os=Android", "-s", "os.api_level=30"]].concat(),
    );
    assert!(refusal.unwrap_err().to_string().contains("-linux-android, but this is"));
    Ok(())
}

#[test]
#[ignore = "needs Conan, CMake and the crate registry"]
fn conan_builds_from_a_checkout() -> Result<()> {
    let recipe = workspace::root().join("packaging/conan");
    assert_builds_with_conan(&consumer()?, &["create", &recipe.to_string_lossy()])
}

#[test]
#[ignore = "needs vcpkg and CMake"]
fn vcpkg_takes_a_package_with_no_rust_and_notices_a_new_one() -> Result<()> {
    let (mut project, package) = consumer()?.with_package_and_no_rust()?;
    let root = PathBuf::from(env::var_os("VCPKG_ROOT").expect("VCPKG_ROOT is set"));
    // It keeps its files in the project, and asks no server.
    files::create_dir(&project.path("cache"))?;
    project.environment = vec![
        ("VCPKG_DEFAULT_BINARY_CACHE", project.path("cache").into()),
        ("VCPKG_DISABLE_METRICS", "1".into()),
        ("VCPKG_FORCE_SYSTEM_BINARIES", "1".into()),
    ];
    let options = [
        define("CMAKE_TOOLCHAIN_FILE", &root.join("scripts/buildsystems/vcpkg.cmake")),
        define("VCPKG_OVERLAY_PORTS", &package.join("share/scattershot/vcpkg")),
    ];
    let options = options.each_ref().map(String::as_str);
    project.build_with_cmake(&options)?;
    assert_runs(&mut project.program("engine"))?;

    // The version is the same, and vcpkg's cache has the first.
    files::write(&package.join("include/later.h"), "")?;
    Dist { out: Some(package), ..Dist::default() }.build()?;
    files::remove_dir(&project.path("build"))?;
    project.build_with_cmake(&options)?;
    let installed = files::walk(&project.path("build/vcpkg_installed"))?;
    assert!(installed.iter().any(|file| file.ends_with("include/later.h")));
    Ok(())
}

#[test]
fn the_port_has_the_librarys_version() -> Result<()> {
    let port = files::read_text(&workspace::root().join("packaging/vcpkg/scattershot/vcpkg.json"))?;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&port)?["version"], workspace::VERSION);
    Ok(())
}
