//! `cargo xtask targets` on a machine with no tools.

use std::process::Command;

use anyhow::Result;
use xtask::process;

/// Whether it succeeded, and all that it printed.
fn without_tools(arguments: &[&str]) -> Result<(bool, String)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    for variable in ["PATH", "XDG_CACHE_HOME", "CARGO_TARGET_DIR"] {
        command.env(variable, concat!(env!("CARGO_TARGET_TMPDIR"), "/no_tools"));
    }
    let output = process::attempt(command.arg("targets").args(arguments))?;
    Ok((output.status.success(), String::from_utf8([output.stdout, output.stderr].concat())?))
}

#[test]
fn a_skip_names_what_to_install_and_is_never_a_pass() -> Result<()> {
    let (succeeded, printed) = without_tools(&["cortex-m0"])?;
    assert!(succeeded && printed.contains("skipped") && !printed.contains("passed"), "{printed}");
    assert!(printed.contains("apt-get install gcc-arm-none-eabi qemu-system-arm"), "{printed}");
    assert!(!printed.contains("rv32imac"), "{printed}");

    let (succeeded, printed) = without_tools(&["--no-skips", "cortex-m0"])?;
    assert!(!succeeded && printed.contains("these were skipped: host, cortex-m0"), "{printed}");
    Ok(())
}

#[test]
fn mistakes_are_named() -> Result<()> {
    for (arguments, complaint) in [
        (&["abacus"][..], "there is no target `abacus`. The targets are: host, "),
        (&["--fast"], "unexpected argument `--fast`"),
        (&["--debug", "--bench"], "only optimised builds"),
    ] {
        let (succeeded, printed) = without_tools(arguments)?;
        assert!(!succeeded && printed.contains(complaint), "{printed}");
    }
    Ok(())
}

#[test]
fn emscripten_is_listed_but_runs_only_by_name() -> Result<()> {
    assert!(without_tools(&["--list"])?.1.contains("emscripten"));
    assert!(without_tools(&["emscripten"])?.1.contains("skipped: host, emscripten"));
    assert!(!without_tools(&[])?.1.contains("emscripten"));
    Ok(())
}
