//! The example weapons, and the demo that checks files.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use scattershot::weapon::Weapon;
use scattershot::{Fan, Spread};
use xtask::cli::Arguments;
use xtask::weapon_files::{Options, program};
use xtask::{files, process, workspace};

use crate::demo::numbers;
use crate::manual::Page;
use crate::{library, products, programs, scratch};

fn example(name: &str) -> PathBuf {
    workspace::root().join("examples/weapons").join(name).with_extension("json")
}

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

fn demo(arguments: &[&dyn AsRef<Path>]) -> Result<Command> {
    let arguments = arguments.iter().map(|argument| OsString::from(argument.as_ref())).collect();
    let options = Options::parse(Arguments::from_vec(arguments))?;
    let mut command =
        programs::launch(&program().build_cached(library(), &products("weapon_file_program"))?);
    options.add_to(&mut command);
    Ok(command)
}

#[test]
fn each_example_has_one_hash_from_cpp_from_rust_from_serde_and_once_written() -> Result<()> {
    for (path, text) in examples()? {
        let (hash, written) = loaded(&text)?;
        let in_2d = serde_json::from_str::<Weapon<Fan>>(&text).map(|weapon| weapon.hash());
        let by_serde =
            in_2d.or_else(|_| serde_json::from_str::<Weapon>(&text).map(|it| it.hash()))?;
        assert_eq!([by_serde, loaded(&written)?.0], [hash; 2]);
        let output = process::output(&mut demo(&[&path, &"--shots=1"])?)?;
        assert!(output.contains(&format!("Its hash is {hash:016x}.")), "{output}");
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
fn the_demo_prints_each_shot_with_its_hit_chances() -> Result<()> {
    let output =
        process::output(&mut demo(&[&example("tactical-rifle"), &example("marksman-rifle")])?)?;
    let (tactical, marksman) = output.split_once("marksman-rifle.json").unwrap();
    let [time_ms, _, right, up, spread, ..] = numbers(tactical, "10 ")[..] else {
        panic!("{output}")
    };
    assert!(time_ms == 900.0 && (right + 69.7).hypot(up - 144.4) < 3.0, "{output}");
    assert!((spread - 0.95 * 19.55).abs() < 0.1, "{output}");
    // The file asks for 80% at 50 m. The standard error is 0.63.
    assert!((numbers(marksman, "1 ")[9] - 80.0).abs() <= 3.0, "{output}");

    // The middle bolt alone, where 95% fly within 2 degrees and the target at 10 m takes 0.69.
    let output = process::output(&mut demo(&[&"--rpm", &"60", &example("blaster-2d")])?)?;
    assert!((numbers(&output, "3 ")[7] - 50.0).abs() <= 3.5, "{output}");
    Ok(())
}

#[test]
fn the_demo_follows_parents_and_fires_at_the_files_rate_with_the_inputs_given() -> Result<()> {
    let carbine = workspace::root().join("examples/netcode/weapons/carbine.json");
    let third_shot = |options: &[&dyn AsRef<Path>]| -> Result<[f64; 2]> {
        let output =
            process::output(&mut demo(&[options, &[&"--shots", &"3", &carbine]].concat())?)?;
        Ok([numbers(&output, "3 ")[0], numbers(&output, "3 ")[4]])
    };
    let [time_ms, spread] = third_shot(&[])?;
    let [slow_ms, _] = third_shot(&[&"--rpm", &"600"])?;
    assert_eq!([time_ms, slow_ms], [171.0, 200.0]);
    let [_, aimed] = third_shot(&[&"--input", &"sights", &"--input", &"crouch=0.5"])?;
    assert!((aimed - spread * 0.2 * 0.85).abs() < 0.1, "{aimed} against {spread}");

    for (input, message) in [("prone", "no input `prone`"), ("crouch=2", "must be from 0 to 1")] {
        let refusal = third_shot(&[&"--input", &input]).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
    assert!(demo(&[&"--input", &"speed=fast", &carbine]).is_err());
    Ok(())
}

#[test]
fn the_demo_fails_with_the_message_of_each_bad_file() -> Result<()> {
    let folder = scratch("bad_files")?;
    let [bad, mixed, missing] =
        ["bad", "mixed", "missing"].map(|name| folder.join(name).with_extension("json"));
    files::write(&bad, "{\"dimensions\": 2,\n\"bloom\": {\"heat_per_shot\": 1.08}}")?;
    files::write(&mixed, r#"{"dimensions": 2, "kicks": [[0, 1]]}"#)?;
    let output = demo(&[&bad, &mixed, &missing, &folder, &example("tank")])?.output()?;
    let said = String::from_utf8(output.stderr)?.replace('\r', "");
    assert_eq!(output.status.code(), Some(1));
    for message in [
        "bad.json: line 2, column 28: `bloom.heat_per_shot` is 1.08",
        "`kicks[0]` is for a 3D",
        "missing.json cannot be used:\n  this file cannot be read",
        "bad_files cannot be used:\n  this file cannot be read",
    ] {
        assert!(said.contains(message), "{said}");
    }
    assert!(String::from_utf8(output.stdout)?.contains("tank.json"));

    let refusal = demo(&[&"--rpm", &"600 rpm", &bad]).unwrap_err().to_string();
    assert_eq!(refusal, "--rpm is `600 rpm`, but must be a whole number from 1 to 60000");
    Ok(())
}

#[test]
fn watching_reloads_on_each_save_and_keeps_the_last_good_weapon() -> Result<()> {
    let (path, (reader, writer)) = (scratch("watched")?.join("gun.json"), io::pipe()?);
    let [one, three] = [1, 3].map(|count| format!(r#"{{"pellets": {{"count": {count}}}}}"#));
    files::write(&path, &one)?;
    let mut child = demo(&[&path, &"--watch"])?
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let says = |text: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok())
            .any(|line| line.contains(text))
    };
    let save = |text: &str| files::write(&path, text).is_ok();

    let kept = format!("Keeping the last good weapon, whose hash is {:016x}", loaded(&three)?.0);
    let steps = [
        says("with 1 pellet."),
        save(&three) && says("with 3 pellets."),
        save("{,}") && says("line 1, column 2") && says(&kept),
        std::fs::remove_file(&path).is_ok() && says("cannot be read") && says(&kept),
        save(&one) && says("with 1 pellet."),
        save(r#"{"version": 2, "extends": "all.json"}"#) && says("`all.json`, which is missing"),
        files::write(&path.with_file_name("all.json"), &one).is_ok() && says("with 1 pellet."),
    ];
    child.kill()?;
    child.wait()?;
    assert_eq!(steps, [true; 7]);
    Ok(())
}
