//! The example weapons, and the example that reloads one.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use scattershot::weapon::Weapon;
use scattershot::{Fan, Spread};
use xtask::{demo, files, workspace};

use crate::manual::Page;
use crate::{library, products, programs, scratch};

/// Each example's path and text.
pub fn examples() -> Result<Vec<(PathBuf, String)>> {
    let paths = files::walk(&workspace::root().join("examples/weapons"))?;
    assert_eq!(paths.len(), 8);
    paths.into_iter().map(|path| files::read_text(&path).map(|text| (path, text))).collect()
}

/// The hash of a file in either space, and the file that the library writes for it.
fn loaded(text: &str) -> Result<(u64, String)> {
    Ok(match text.contains("\"dimensions\": 2") {
        true => Weapon::<Fan>::from_json(text).map(|it| (it.hash(), it.to_json().to_string()))?,
        false => {
            Weapon::<Spread>::from_json(text).map(|it| (it.hash(), it.to_json().to_string()))?
        }
    })
}

pub fn written(text: &str) -> Result<String> {
    Ok(loaded(text)?.1)
}

#[test]
fn each_example_has_one_hash_from_the_loader_from_serde_and_once_written() -> Result<()> {
    for (_, text) in examples()? {
        let (hash, written) = loaded(&text)?;
        let in_2d = serde_json::from_str::<Weapon<Fan>>(&text).map(|weapon| weapon.hash());
        let by_serde =
            in_2d.or_else(|_| serde_json::from_str::<Weapon>(&text).map(|it| it.hash()))?;
        assert_eq!([by_serde, loaded(&written)?.0], [hash; 2]);
    }
    Ok(())
}

#[test]
fn every_file_in_the_manual_loads() -> Result<()> {
    let pages = Page::all_in(workspace::root())?;
    let blocks: Vec<_> = pages.iter().flat_map(|page| page.blocks("json")).collect();
    assert!(blocks.len() >= 2);
    blocks.iter().try_for_each(|text| loaded(text).map(drop))
}

#[test]
fn hot_reloading_follows_each_save_and_keeps_the_last_good_weapon() -> Result<()> {
    let folder = scratch("watched")?;
    let path = |name: &str| folder.join("netcode/weapons").join(name);
    let save = |name: &str, text: &str| files::write(&path(name), text).is_ok();
    let [narrow, wide] =
        [10, 30].map(|cm| format!(r#"{{"spread": "95% within {cm} cm at 10 m"}}"#));
    assert!(save("carbine.json", &narrow));
    let program = demo::program("hot_reload")?.build_cached(library(), &products("hot_reload"))?;
    let mut child = programs::launch(&program).args([&folder; 2]).stdout(Stdio::piped()).spawn()?;
    let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let says = |text: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok())
            .any(|line| line.contains(text))
    };

    let child_file = r#"{"version": 2, "extends": "all.json"}"#;
    let steps = [
        says("is 10 cm"),
        save("carbine.json", &wide) && says("is 30 cm"),
        save("carbine.json", "{,}") && says("line 1, column 2") && says("is 30 cm"),
        save("carbine.json", child_file) && says("`all.json`, which is missing"),
        save("all.json", &narrow) && says("is 10 cm"),
    ];
    child.kill()?;
    child.wait()?;
    assert_eq!(steps, [true; 5]);
    Ok(())
}
