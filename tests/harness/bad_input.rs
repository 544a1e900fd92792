//! The seeded run of the judge in tests/bad_input.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use xtask::{catalogue, process};

use crate::programs;

pub fn judge() -> &'static Path {
    static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| {
        let built =
            catalogue::bad_input("quick.c").and_then(|it| programs::build(&it, "bad_input"));
        built.unwrap_or_else(|error| panic!("{error:#}"))
    });
    &JUDGE
}

#[test]
fn every_flaw_gets_its_answer() -> Result<()> {
    // These tools make each step 10 to 50 times as slow.
    let is_slowed = ["SCT_TEST_RUNNER", "SCT_TEST_SANITIZER"].map(env::var_os) != [None, None];
    let one_step_in = if is_slowed { "16" } else { "1" };
    print!("{}", process::output(programs::launch(judge()).arg(one_step_in))?);
    Ok(())
}
