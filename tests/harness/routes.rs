//! Each way of getting the library, from a project outside the checkout. Every one must print the
//! figures that the demo prints when it is built here.

#![cfg(target_os = "linux")]

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use tempfile::TempDir;
use xtask::dist::{Dist, Target};
use xtask::{files, process, workspace};

use crate::{demo, fixture, rust_game};

/// The second route takes the first's source and Cargo folder, so the library is built once.
#[test]
#[ignore = "needs CMake and Git"]
fn cmake_fetch_content_then_add_subdirectory() -> Result<()> {
    let fetching = Project::cmake()?;
    let url = publish(&fetching.path("repository"))?;
    fetching.build_with_cmake(&["-GNinja", &format!("-DGIT_URL={url}")])?;
    assert_runs(&mut fetching.command(fetching.path("build/engine")))?;

    let checkout = fetching.path("build/_deps/scattershot-src");
    let project = Project::cmake()?;
    project.build_with_cmake(&[
        "-GUnix Makefiles",
        &define("CHECKOUT", &checkout),
        &define("SCATTERSHOT_CARGO_DIR", &fetching.path("build/sct")),
    ])?;
    assert_untouched(&checkout)?;
    assert_runs(&mut project.command(project.path("build/engine")))?;

    let second_build = project.run("cmake", &["--build", "build"])?;
    assert!(!second_build.contains("Linking"), "{second_build}");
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
#[ignore = "needs CMake"]
fn cmake_package_without_rust() -> Result<()> {
    let (project, package) = Project::cmake()?.with_package_and_no_rust()?;
    project.build_with_cmake(&[&define("CMAKE_PREFIX_PATH", &package)])?;
    assert_runs(&mut project.command(project.path("build/engine")))?;
    assert_runs(&mut project.command(project.path("build/engine_shared")))?;

    let notices = files::read_text(&package.join("share/licenses/scattershot/NOTICE"))?;
    assert!(notices.contains("======== libm-"));
    Ok(())
}

#[test]
#[ignore = "needs pkg-config"]
fn pkg_config_without_rust() -> Result<()> {
    let (project, package) = Project::cmake()?.with_package_and_no_rust()?;
    let compile = "eval c++ -std=c++17 *.cpp $(pkg-config --cflags --libs scattershot) -o engine";
    let mut shell = project.command("sh");
    process::output(
        shell.args(["-c", compile]).env("PKG_CONFIG_PATH", package.join("lib/pkgconfig")),
    )?;
    let mut engine = project.command(project.path("engine"));
    assert_runs(engine.env("LD_LIBRARY_PATH", package.join("lib")))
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
    assert!(files::read_text(&project.path(&name).join("LICENSE-MIT"))?.contains("Scattershot"));
    project.assert_rust_game_runs("from_package", &format!("path = \"../{name}\""))
}

/// A user's project, in a temporary folder with a space in its name.
struct Project {
    folder: TempDir,
    search_path: OsString,
}

impl Project {
    fn new() -> Result<Self> {
        let search_path = env::var_os("PATH").unwrap_or_default();
        Ok(Self { folder: TempDir::with_prefix("my game ")?, search_path })
    }

    fn cmake() -> Result<Self> {
        let project = Self::new()?;
        files::copy_dir(&fixture("consumers/cmake"), project.folder.path())?;
        files::copy_dir(&workspace::root().join("examples/engine"), project.folder.path())?;
        Ok(project)
    }

    /// Unpacks the archive from `cargo xtask dist` where it was not built, and hides Rust.
    fn with_package_and_no_rust(mut self) -> Result<(Self, PathBuf)> {
        let (built, tarball) = (self.path("built"), self.path("library.tar.gz"));
        let arguments =
            ["dist".as_ref(), "--out".as_ref(), &*built, "--archive".as_ref(), &*tarball];
        xtask::cli::run(xtask::cli::Arguments::from_vec(arguments.map(OsString::from).into()))?;
        files::remove_dir(&built)?;
        files::create_dir(&self.path("vendor"))?;
        self.run("tar", &["-xzf", "library.tar.gz", "-C", "vendor", "--strip-components=1"])?;

        let has_rust =
            |folder: &PathBuf| folder.join("cargo").exists() || folder.join("rustc").exists();
        let folders: Vec<_> =
            env::split_paths(&self.search_path).filter(|dir| !has_rust(dir)).collect();
        self.search_path = env::join_paths(folders)?;
        assert!(self.run("cargo", &["--version"]).is_err());
        let package = self.path("vendor");
        Ok((self, package))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).env("PATH", &self.search_path);
        command.env_remove("CARGO_TARGET_DIR").env_remove("LD_LIBRARY_PATH");
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Result<String> {
        process::output(self.command(program).args(arguments))
    }

    fn build_with_cmake(&self, options: &[&str]) -> Result<()> {
        self.run("cmake", &[&["-S", ".", "-B", "build"], options].concat())?;
        self.run("cmake", &["--build", "build"]).map(drop)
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

/// The option that sets a CMake variable to a path.
fn define(variable: &str, path: &Path) -> String {
    format!("-D{variable}={}", path.display()).replace('\\', "/")
}

fn expected_figures() -> &'static str {
    static OUTPUT: LazyLock<String> =
        LazyLock::new(|| demo::output(TempDir::new().unwrap().path()).unwrap());
    demo::figures(&OUTPUT)
}

fn assert_runs(engine: &mut Command) -> Result<()> {
    assert_eq!(demo::figures(&process::output(engine)?), expected_figures());
    Ok(())
}

/// Makes `folder` a Git repository of the checkout as it is now, and gives its URL.
fn publish(folder: &Path) -> Result<String> {
    let listing = git(workspace::root(), "ls-files -z --cached --others --exclude-standard")?;
    for file in listing.split_terminator('\0').filter(|file| workspace::root().join(file).is_file())
    {
        files::copy(&workspace::root().join(file), &folder.join(file))?;
    }
    git(folder, "init --initial-branch=main")?;
    git(folder, "add --all")?;
    git(folder, "-c user.name=test -c user.email= -c commit.gpgsign=false commit -m Snapshot")?;
    Ok(format!("file://{}", folder.display().to_string().replace(' ', "%20")))
}

fn assert_untouched(repository: &Path) -> Result<()> {
    assert_eq!(git(repository, "status --porcelain --ignored")?, "");
    Ok(())
}

fn git(folder: &Path, arguments: &str) -> Result<String> {
    process::output(Command::new("git").current_dir(folder).args(arguments.split(' ')))
}
