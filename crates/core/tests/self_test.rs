//! The self-test passes, whole and in parts, and each stage of it can fail.

use scattershot::internal::{Stage, stages};
use scattershot::*;
use std::{env, fs};

/// With `UPDATE_GOLDEN=1`, this rewrites golden.rs instead.
#[test]
fn the_golden_hashes_hold() {
    if env::var_os("UPDATE_GOLDEN").is_none() {
        return assert_eq!(self_test(), Ok(()));
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/self_test/golden.rs");
    let mut text = fs::read_to_string(path).unwrap();
    for stage in stages().concat() {
        let found = stage.found_hash().unwrap();
        text = text.replace(&format!("{:#018x}", stage.hash), &format!("{found:#018x}"));
    }
    fs::write(path, text).unwrap();
}

#[test]
fn each_part_passes_and_together_they_are_the_whole() {
    let parts = [
        self_test_samplers,
        self_test_emitters,
        self_test_spreads,
        self_test_sizing,
        self_test_weapons,
    ];
    assert_eq!(parts.map(|part| part()), [Ok(()); 5]);
    assert_eq!(stages().len(), 1 + parts.len(), "the basics, and a list for each part");

    let mut codes: Vec<_> = stages().concat().iter().map(|stage| stage.error as u8).collect();
    codes.sort();
    codes.dedup();
    let (first, last) = (SelfTestError::Generators as u8, SelfTestError::Fills as u8);
    assert_eq!(codes, Vec::from_iter(first..=last), "each code has a stage");
}

#[test]
fn the_stage_that_differs_is_named() {
    for (at, list) in stages().iter().enumerate() {
        for (index, stage) in list.iter().enumerate() {
            let mut changed = list.to_vec();
            changed[index].hash ^= 1;
            let mut lists = stages().to_vec();
            lists[at] = &changed;
            assert_eq!(Stage::check(&lists), Err(stage.error));
        }
    }
}
