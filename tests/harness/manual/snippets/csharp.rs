//! The blocks make one program, for .NET and for Mono. Bare statements become a method, which runs.
//! A block that declares a class is only compiled, against the mock of Unity.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::Command;

use anyhow::{Context, Result};
use xtask::{files, process, workspace};

use super::{Snippet, game_folder, snippets};
use crate::{fixture, library};

#[test]
#[ignore = "needs the .NET SDK and Mono"]
fn run() -> Result<()> {
    let (root, folder) = (workspace::root(), game_folder("csharp")?);
    files::copy_dir(&fixture("manual/csharp"), &folder)?;

    let mut calls = String::new();
    for Snippet { name, mut code, .. } in snippets("csharp")? {
        if code.contains("using UnrealBuildTool;") {
            continue;
        }
        if !code.contains("\npublic ") {
            let (usings, statements) = code.split_once("\n\n").context("no `using` lines")?;
            code =
                format!("{usings}\nclass {name} {{ public static void Run() {{\n{statements}}} }}");
            calls += &format!("{name}.Run();\n");
        }
        files::write(&folder.join(name).with_extension("cs"), code)?;
    }
    files::write(&folder.join("Main.cs"), calls)?;

    let mut dotnet = Command::new("dotnet");
    dotnet.args(["build", "--disable-build-servers"]).env("SCT_CHECKOUT", root);
    process::output(dotnet.current_dir(&folder))?;
    let native = library().shared.as_ref().context("no shared library")?;
    for (runtime, framework) in [("dotnet", "net8.0"), ("mono", "netstandard2.1")] {
        let products = folder.join("bin/Debug").join(framework);
        files::copy(native, &products.join(format!("{DLL_PREFIX}scattershot{DLL_SUFFIX}")))?;
        process::output(
            Command::new(runtime).arg(products.join("Manual.dll")).current_dir(&folder),
        )?;
    }
    Ok(())
}
