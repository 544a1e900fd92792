//! A user's project outside the checkout, and what it must print.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use tempfile::TempDir;
use xtask::{files, process, workspace};

use crate::demo;

/// A user's project, in a temporary folder with a space in its name.
pub struct Project {
    folder: TempDir,
    search_path: OsString,
    /// More variables for its commands.
    pub environment: Vec<(&'static str, OsString)>,
}

impl Project {
    pub fn new() -> Result<Self> {
        let search_path = env::var_os("PATH").unwrap_or_default();
        Ok(Self { folder: TempDir::with_prefix("my game ")?, search_path, environment: Vec::new() })
    }

    /// Unpacks the archive from `cargo xtask dist` where it was not built, and hides Rust.
    pub fn with_package_and_no_rust(mut self) -> Result<(Self, PathBuf)> {
        let (built, tarball) = (self.path("built"), self.path("library.tar.gz"));
        let arguments =
            ["dist".as_ref(), "--out".as_ref(), &*built, "--archive".as_ref(), &*tarball];
        xtask::cli::run(xtask::cli::Arguments::from_vec(arguments.map(OsString::from).into()))?;
        files::remove_dir(&built)?;
        files::create_dir(&self.path("vendor"))?;
        self.run("tar", &["-xzf", "library.tar.gz", "-C", "vendor", "--strip-components=1"])?;

        let has_rust = |folder: &PathBuf| {
            let program = |name| folder.join(name).with_extension(env::consts::EXE_EXTENSION);
            program("cargo").exists() || program("rustc").exists()
        };
        let package = self.path("vendor");
        let folders = env::split_paths(&self.search_path).filter(|folder| !has_rust(folder));
        // Windows looks for the DLL on the PATH.
        self.search_path = env::join_paths(folders.chain([package.join("bin")]))?;
        // There Rust also searches our own PATH for a program.
        assert!(cfg!(windows) || self.run("cargo", &["--version"]).is_err());
        Ok((self, package))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).env("PATH", &self.search_path);
        command.env_remove("CARGO_TARGET_DIR").env_remove("LD_LIBRARY_PATH");
        command.envs(self.environment.clone());
        command
    }

    pub fn program_path(&self, name: &str) -> PathBuf {
        self.path("build").join(name).with_extension(env::consts::EXE_EXTENSION)
    }

    /// A program that CMake built.
    pub fn program(&self, name: &str) -> Command {
        self.command(self.program_path(name))
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Result<String> {
        process::output(self.command(program).args(arguments))
    }

    pub fn build_with_cmake(&self, options: &[&str]) -> Result<()> {
        let options = options.iter().filter(|option| !option.is_empty());
        process::output(self.command("cmake").args(["-S", ".", "-B", "build"]).args(options))?;
        self.run("cmake", &["--build", "build"]).map(drop)
    }
}

/// The option that sets a CMake variable to a path.
pub fn define(variable: &str, path: &Path) -> String {
    format!("-D{variable}={}", path.display()).replace('\\', "/")
}

pub fn expected_figures() -> &'static str {
    static OUTPUT: LazyLock<String> =
        LazyLock::new(|| demo::output(TempDir::new().unwrap().path()).unwrap());
    demo::figures(&OUTPUT)
}

pub fn assert_runs(engine: &mut Command) -> Result<()> {
    assert_eq!(demo::figures(&process::output(engine)?), expected_figures());
    Ok(())
}

/// Makes `folder` a Git repository of the checkout as it is now, and gives its URL.
pub fn publish(folder: &Path) -> Result<String> {
    let listing = git(workspace::root(), "ls-files -z --cached --others --exclude-standard")?;
    for file in listing.split_terminator('\0').filter(|file| workspace::root().join(file).is_file())
    {
        files::copy(&workspace::root().join(file), &folder.join(file))?;
    }
    git(folder, "init --initial-branch=main")?;
    git(folder, "add --all")?;
    git(folder, "-c user.name=test -c user.email= -c commit.gpgsign=false commit -m Snapshot")?;
    let path = folder.display().to_string().replace('\\', "/").replace(' ', "%20");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}

pub fn git(folder: &Path, arguments: &str) -> Result<String> {
    process::output(Command::new("git").current_dir(folder).args(arguments.split(' ')))
}
