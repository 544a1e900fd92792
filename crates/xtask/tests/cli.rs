//! `cargo xtask` refuses what it cannot do, and says why.

use std::process::Command;

use anyhow::Result;
use xtask::process;

fn xtask(arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    process::output(command.current_dir(env!("CARGO_TARGET_TMPDIR")).args(arguments))
}

#[test]
fn help_lists_the_commands_and_their_options() -> Result<()> {
    assert!(xtask(&[])?.contains("  dist "));
    assert_eq!(xtask(&["--help"])?, xtask(&[])?);
    assert!(xtask(&["dist", "--help"])?.contains("--out DIR"));
    Ok(())
}

#[test]
fn mistakes_are_named() {
    let under_a_file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml/out");
    for (arguments, complaint) in [
        (&["build"][..], "there is no command `build`"),
        (&["bench", "--target", "x86_64-pc-windows-gnu"], "--target needs --no-run"),
        (&["dist", "--fast"], "unexpected argument `--fast`"),
        (&["dist", "--out"], "'--out' option doesn't have an associated value"),
        (&["dist", "--out", under_a_file], "cannot create the folder"),
        (&["dist", "--target", "abacus"], "cannot use target `abacus`"),
        (&["dist", "--target", "abacus.json"], "there is no target file abacus.json"),
        (&["dist", "--target-features", "+warp"], "`+warp` is not + or - and a name"),
        (&["dist", "--archive", "library.zip"], "must end in .tar.gz"),
        (&["dist", "--tools", "--target", "thumbv6m-none-eabi"], "--tools is for Windows, macOS"),
        (&["release", "pack", "--tag", "v0.0.1", "--out", "."], "the tag is `v0.0.1`, but"),
        (&["demo", "rifle.json", "--watch"], "use `cargo scattershot`"),
        (&["dotnet", "--target", "thumbv6m-none-eabi"], "have no place for `thumbv6m-none-eabi`"),
        (
            &["dotnet", "--target=x86_64-pc-windows-gnu", "--target=x86_64-pc-windows-msvc"],
            "both serve win-x64",
        ),
        (&["godot", "--target", "wasm32-unknown-unknown"], "the add-on is for Linux, Windows"),
        (&["godot", "--out", under_a_file], "cannot create the folder"),
        (&["compat", "speed"], "there is no check `speed`"),
        (&["compat", "--rounds", "-1"], "failed to parse '-1'"),
        (&["compat", "programs", "--only", "cone"], "only `results` takes options"),
    ] {
        let error = xtask(arguments).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
