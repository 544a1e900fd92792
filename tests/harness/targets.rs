//! The programs that `cargo xtask targets` runs keep up with the C interface.

use anyhow::Result;
use xtask::{files, workspace};

use crate::{c_source, exported_functions};

/// The library's functions that `is_wanted` picks and the code of `source` never names.
fn absent_from(source: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let names = c_source::names(source);
    let functions = exported_functions().into_iter();
    functions.filter(|name| is_wanted(name) && !names.contains(name)).collect()
}

#[test]
fn the_benchmark_times_every_sampler() -> Result<()> {
    let path = workspace::root().join("benches/on_target/scattershot_bench.c");
    let marks = ["_fill_", "_random_", "_sample", "_classic_"];
    let is_sampler = |name: &str| {
        let is_marked = marks.iter().any(|mark| name.contains(mark));
        is_marked && !name.ends_with("_planar") && !name.starts_with("sct_self_test")
    };
    assert_eq!(absent_from(&files::read_text(&path)?, is_sampler), [""; 0]);
    Ok(())
}
