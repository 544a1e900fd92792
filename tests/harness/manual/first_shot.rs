//! The guide's first shot is the same in C, C++ and Rust.

use std::process::Command;

use anyhow::Result;
use scattershot::weapon::Weapon;
use xtask::cc::Program;
use xtask::{files, process, workspace};

use super::Page;
use crate::{library, rust_game, scratch};

fn code(language: &str) -> Result<String> {
    Ok(Page::named("docs/guide/getting-started.md")?.blocks(language).remove(0))
}

fn output(test: &str, language: &str) -> Result<String> {
    let source = scratch(test)?.join(format!("first_shot.{language}"));
    files::write(&source, code(language)?)?;
    let executable = Program::new(&source).build(library(), &source.with_extension(""))?;
    process::output(&mut Command::new(executable))
}

#[test]
fn it_flies_forward_in_c_and_cpp_alike() -> Result<()> {
    let printed = output("first_shot_c", "c")?;
    let shot = printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let sigmas_off = shot[1].hypot(shot[2]) / shot[0] / 0.004;
    assert!(0.0 < sigmas_off && sigmas_off < 5.0, "{printed}");
    assert_eq!(output("first_shot_cpp", "cpp")?, printed);
    Ok(())
}

/// As a user's own package, so this also shows that the features together change no shot.
#[test]
#[ignore = "needs the crate registry"]
fn rust_fires_the_shot_of_c_with_or_without_features() -> Result<()> {
    let core = workspace::root().join("crates/core");
    let expected = output("first_shot_beside_rust", "c")?;
    for (name, features) in
        [("plain", ""), ("featured", "'mint_0_5', 'rand_0_10', 'seedable', 'serde'")]
    {
        let dependency = format!("scattershot = {{ path = {core:?}, features = [{features}] }}");
        let folder = scratch(&format!("first_shot_rust_{name}"))?;
        assert_eq!(rust_game::output(&folder, name, &dependency, &code("rust")?)?, expected);
    }
    Ok(())
}

#[test]
fn serde_loads_the_shotgun() -> Result<()> {
    let file = Page::named("docs/reference/languages.md")?.code("json")?;
    assert_eq!(serde_json::from_str::<Weapon>(&file)?.pellet_count(), 12);
    Ok(())
}
