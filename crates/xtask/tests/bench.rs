//! The speed comparison builds against the shipped library and reports. No time is asserted.

use std::process::Command;

use anyhow::Result;
use xtask::process;

fn bench(filter: &str) -> Result<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    // A folder that holds no MKL, so that the outcome is the same on every machine.
    command.env("MKLROOT", env!("CARGO_MANIFEST_DIR"));
    process::output(command.args(["bench", "--filter", filter]))
}

#[test]
#[ignore = "builds the peers at full optimisation, which takes a minute"]
fn a_filter_chooses_rows_and_a_missing_peer_is_named() -> Result<()> {
    let report = bench("fill of 2048: GAUSSIAN")?;
    for line in ["Skipped Intel MKL", "rand_distr, inlined", "Fill of 2048: Gaussian offset, keyed"]
    {
        assert!(report.contains(line), "no `{line}` in:\n{report}");
    }
    assert!(!report.contains("One call"), "{report}");

    let error = bench("trebuchet").unwrap_err().to_string();
    assert!(
        error.contains("No row's title") && error.contains("One call: 2D direction"),
        "{error}"
    );
    Ok(())
}
