//! The code in docs/engine.md builds as it is printed, and its three first shots are the same.

use std::process::Command;

use anyhow::{Result, ensure};
use scattershot::weapon::Weapon;
use xtask::cc::Program;
use xtask::{files, process, workspace};

use crate::markdown::{ENGINE_PAGE, blocks};
use crate::{fixture, library, rust_game, scratch};

/// All the page's blocks in one language, joined.
fn code(language: &str) -> Result<String> {
    let code = blocks(ENGINE_PAGE, language)?.concat();
    ensure!(!code.is_empty(), "the page has no {language}");
    Ok(code)
}

fn output(test: &str, language: &str, preface: &str) -> Result<String> {
    let source = scratch(test)?.join(format!("first_shot.{language}"));
    files::write(&source, preface.to_owned() + &code(language)?)?;
    let executable = Program::new(&source).build(library(), &source.with_extension(""))?;
    process::output(&mut Command::new(executable))
}

#[test]
fn the_first_shot_flies_forward() -> Result<()> {
    let printed = output("manual_c", "c", "")?;
    let shot = printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let sigmas_off = shot[1].hypot(shot[2]) / shot[0] / 0.004;
    assert!(0.0 < sigmas_off && sigmas_off < 5.0, "{printed}");
    Ok(())
}

#[test]
fn cpp_fires_the_shot_of_c() -> Result<()> {
    let unreal =
        files::read_text(&fixture("engine_macros/unreal.hpp"))?.replace("#pragma once", "");
    let preface = format!("#include <cstdio>\n{unreal}");
    assert_eq!(output("manual_cpp", "cpp", &preface)?, output("manual_beside_cpp", "c", "")?);
    Ok(())
}

/// As a user's own package, so this also shows that the features together change no shot.
#[test]
#[ignore = "needs the crate registry"]
fn rust_fires_the_shot_of_c_with_or_without_features() -> Result<()> {
    let core = workspace::root().join("crates/core");
    let expected = output("manual_beside_rust", "c", "")?;
    for (name, features) in
        [("plain", ""), ("featured", "'mint_0_5', 'rand_0_10', 'seedable', 'serde'")]
    {
        let dependency = format!("scattershot = {{ path = {core:?}, features = [{features}] }}");
        let folder = scratch(&format!("manual_rust_{name}"))?;
        assert_eq!(rust_game::output(&folder, name, &dependency, &code("rust")?)?, expected);
    }
    Ok(())
}

#[test]
fn the_shotgun_loads() -> Result<()> {
    let shotgun: Weapon = serde_json::from_str(&blocks(ENGINE_PAGE, "json")?[0])?;
    assert_eq!(shotgun.pellet_count(), 12);
    Ok(())
}
