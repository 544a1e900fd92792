//! A game that adds Windows to its platforms, after it has already restored the package.

use anyhow::Result;
use xtask::dist::symbols;
use xtask::{dotnet, files, workspace};

use super::projects::Projects;

pub fn a_game_ships_on_windows(projects: &Projects) -> Result<()> {
    let published = projects.path("published");
    // Microsoft's launcher and runtime for Windows would have to be downloaded.
    let options = "publish --runtime=win-x64 --no-self-contained -p:UseAppHost=false --output";
    let output = published.display().to_string();
    let arguments: Vec<_> = options.split(' ').chain([&*output]).collect();
    let publish = || projects.dotnet("tests/Shipped", &arguments);
    let is_refused = |complaint: &str| {
        let error = publish().expect_err("it was published").to_string();
        assert!(error.contains(complaint), "{error}");
    };

    is_refused("has no native library for win-x64");

    let package = projects.path(&format!("packages/Scattershot.{}.nupkg", workspace::VERSION));
    let first_build = files::read(&package)?;
    dotnet::build(&projects.path("packages"), &["x86_64-pc-windows-gnu".into()])?;
    publish()?;
    let mut dlls = files::walk(&published)?;
    dlls.retain(|file| file.extension() == Some("dll".as_ref()));
    let expected = ["Scattershot.Managed.dll", "Shipped.dll", "scattershot.dll"];
    assert_eq!(dlls, expected.map(|name| published.join(name)));
    assert!(symbols::exports(&dlls[2])?.contains(&"sct_version_check".into()));

    // As when version control brings a package that another machine built.
    files::write(&package, first_build)?;
    is_refused("has been built again since this project restored it");
    Ok(())
}
