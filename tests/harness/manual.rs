//! The manual's first program builds and runs as it is printed.

use std::process::Command;

use anyhow::{Context, Result};
use xtask::cc::Program;
use xtask::{files, process, workspace};

use crate::{library, scratch};

#[test]
fn the_first_shot_flies_forward() -> Result<()> {
    let page = files::read_text(&workspace::root().join("docs/engine.md"))?;
    let block = page.split_once("```c\n").and_then(|(_, rest)| rest.split_once("```"));
    let source = scratch("manual")?.join("first_shot.c");
    files::write(&source, block.context("the page has no C program")?.0)?;

    let executable = Program::new(&source).build(library(), &source.with_extension(""))?;
    let printed = process::output(&mut Command::new(executable))?;
    let shot = printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let sigmas_off = shot[1].hypot(shot[2]) / shot[0] / 0.004;
    assert!(0.0 < sigmas_off && sigmas_off < 5.0, "{printed}");
    Ok(())
}
