//! The seeded run of the driver in tests/bad_input.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use xtask::{fuzz, process};

use crate::{exported_functions, programs};

fn driver() -> &'static Path {
    static DRIVER: LazyLock<PathBuf> = LazyLock::new(|| {
        let built = fuzz::driver("quick.c").and_then(|it| programs::build(&it, "bad_input"));
        built.unwrap_or_else(|error| panic!("{error:#}"))
    });
    &DRIVER
}

#[test]
fn every_flaw_gets_its_answer() -> Result<()> {
    // These tools make each step 10 to 50 times as slow.
    let is_slowed = ["SCT_TEST_RUNNER", "SCT_TEST_SANITIZER"].map(env::var_os) != [None, None];
    let one_step_in = if is_slowed { "16" } else { "1" };
    print!("{}", process::output(programs::launch(driver()).arg(one_step_in))?);
    Ok(())
}

#[test]
fn every_export_is_driven() -> Result<()> {
    let exported = exported_functions();
    let list = process::output(programs::launch(driver()).arg("--list"))?;
    let driven: BTreeSet<&str> = list.lines().collect();

    let odd: Vec<_> = exported.symmetric_difference(&driven).collect();
    assert!(
        odd.is_empty(),
        "{odd:?} need rows in tests/bad_input/calls or tests/targets/samplers/list.h"
    );
    Ok(())
}
