//! A copy of the C# projects outside the checkout, whose only source of packages is a local folder.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;
use xtask::{dotnet, files, process, workspace};

use crate::library;
use crate::manual::Page;

/// With its own cache, the test leaves the user's alone.
const NUGET_CONFIG: &str = r#"<configuration>
  <config><add key="globalPackagesFolder" value="cache" /></config>
  <packageSources><clear /><add key="local" value="packages" /></packageSources>
</configuration>
"#;

pub struct Projects {
    folder: TempDir,
    pub unity_package: PathBuf,
}

impl Projects {
    pub fn install() -> Result<Self> {
        let folder = TempDir::with_prefix("jeu de fléchettes ")?;
        let (from, to) = (workspace::root(), folder.path());
        for part in ["csharp/src", "csharp/tests", "csharp/bench"] {
            files::copy_dir(&from.join(part), &to.join(part))?;
        }
        for file in ["csharp/Directory.Build.props", "csharp/.editorconfig"] {
            files::copy(&from.join(file), &to.join(file))?;
        }
        files::copy_dir(&from.join("examples/weapons"), to)?;
        let functions = library().symbols.defined.iter().map(|name| format!("function {name}\n"));
        let interface = xtask::header::layouts()? + &functions.collect::<String>();
        files::write(&to.join("interface.txt"), interface)?;
        files::write(&to.join("nuget.config"), NUGET_CONFIG)?;
        // The Unity tests fire the manual's gun. The analysers skip a file named `*.g.cs`.
        let blocks = Page::named("docs/reference/languages.md")?.blocks("csharp");
        let gun = blocks.iter().find(|code| code.contains("class Gun")).context("no Unity gun")?;
        files::write(&to.join("csharp/tests/Unity/Gun.g.cs"), gun)?;

        let shared = library().shared.as_ref().context("no shared library")?;
        files::copy(shared, &to.join("dist/lib").join(super::NATIVE))?;
        let packages = dotnet::build(&to.join("packages"), &[])?;
        let unity_package = to.join("csharp/tests/Unity/Package/Installed");
        files::copy_dir(&packages.unity, &unity_package)?;
        Ok(Self { folder, unity_package })
    }

    /// Builds the project in a folder under csharp/.
    pub fn build(&self, project: &str) -> Result<()> {
        self.dotnet(project, &["build"])
    }

    /// Runs one of the SDK's commands on such a project.
    pub fn dotnet(&self, project: &str, arguments: &[&str]) -> Result<()> {
        let mut dotnet = Command::new("dotnet");
        dotnet.args(arguments).args(["--configuration=Release", "--disable-build-servers"]);
        process::output(dotnet.current_dir(self.path("csharp").join(project))).map(drop)
    }

    /// A file or folder in the copy.
    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// A file or folder that a build made.
    pub fn products(&self, path: &str) -> PathBuf {
        self.path("csharp/artifacts/bin").join(path)
    }

    /// Runs a program beside the example weapons, and gives what it printed.
    pub fn run(&self, mut program: Command) -> Result<String> {
        process::output(program.current_dir(&self.folder))
    }
}
