//! `upgrade` keeps the shots, the layout and the file itself.

use std::fs;

use scattershot::weapon::Weapon;
use scattershot::{Fan, Spread};

use crate::slips::OF_VERSION_1;
use crate::{Folder, in_checkout};

fn hash(text: &str, is_2d: bool) -> u64 {
    match is_2d {
        true => Weapon::<Fan>::from_json(text).unwrap().hash(),
        false => Weapon::<Spread>::from_json(text).unwrap().hash(),
    }
}

#[test]
fn every_frozen_file_keeps_its_hash_and_so_does_every_slip() {
    let record = fs::read_to_string(in_checkout("crates/core/tests/frozen/files-1.txt")).unwrap();
    let frozen = record.lines().filter_map(|line| Some(line[line.find('{')?..].to_owned()));
    let slips = OF_VERSION_1.iter().map(|[keys, ..]| format!(r#"{{"version": 1, {keys}}}"#));
    let long =
        format!(r#"{{"version": "1", "kicks": [["-0.01", 0.{}], [1e-3, 0]]}}"#, "123".repeat(60));
    let texts: Vec<_> = frozen.chain(slips).chain([long]).collect();
    assert!(texts.len() > 70);
    let folder = Folder::with(&[]);
    texts.iter().enumerate().for_each(|(at, text)| folder.write(&format!("{at}.json"), text));

    folder.run("upgrade .").says(0, &[&format!("{} files upgraded", texts.len())]);
    for (at, old) in texts.iter().enumerate() {
        let (new, is_2d) =
            (folder.read(&format!("{at}.json")), Weapon::<Spread>::from_json(old).is_err());
        assert!(new.contains(r#""version": 2"#), "{new}");
        assert_eq!(hash(&new, is_2d), hash(old, is_2d), "{new}");
    }
    folder.run("upgrade .").says(0, &["0 files upgraded"]);
}

#[test]
fn the_notes_the_layout_and_the_spray_stay() {
    let file = |lines: &[&str]| format!("\u{feff}{{\r\n\t{}\r\n}}\r\n", lines.join(",\r\n\t"));
    let (schema, notes) = (r#""$schema" : "x.json""#, r#""notes": ["0.01 \u00e9", "é"]"#);
    let old = file(&[
        schema,
        notes,
        r#""kicks": [ [0,0.010],  ["-1 deg", 2E-2] ]"#,
        r#""bloom": { "max_scale": 3, "cool_us": 500000, "cool_half_life": "1 s" }"#,
    ]);
    let new = file(&[
        schema,
        r#""version": 2"#,
        notes,
        r#""kicks": [ [0,"0.010 m at 1 m"],  ["-1 deg", "2E-2 m at 1 m"] ]"#,
        r#""bloom": { "max_scale": 3, "cool_half_life": "1 s" }"#,
        r#""recoil_angles": false"#,
        r#""allow": ["bloom.max_scale"]"#,
    ]);
    let folder = Folder::with(&[("a.json", &old)]);
    let before = folder.run("spray a.json --csv").rows();
    folder
        .run("upgrade a.json")
        .says(0, &["Upgraded a.json\n", "a.json: warning: `bloom.max_scale` gives no"]);
    assert_eq!(folder.read("a.json"), new);
    assert_eq!(folder.run("spray a.json --csv").rows(), before);
}

#[test]
fn a_child_keeps_its_shots_when_its_parent_is_upgraded() {
    let child = r#"{"version": 2, "extends": "a.json", "times": {"kicks": 9}}"#;
    let folder = Folder::with(&[("a.json", r#"{"kicks": [[0.01, 0.02]]}"#), ("b.json", child)]);
    let before = folder.run("spray b.json").out;
    folder.run("upgrade .").says(0, &["1 file upgraded", "1 file already"]);
    assert_eq!((folder.run("spray b.json").out, folder.read("b.json")), (before, child.into()));
}

#[test]
fn a_file_that_suits_both_spaces_is_never_guessed_at_in_silence() {
    let limit = r#"{"recoil": {"limit": 0.3}}"#;
    let folder =
        Folder::with(&[("a.json", r#"{"spread": "80% within 1 deg"}"#), ("b.json", limit)]);
    folder
        .run("upgrade .")
        .says(1, &["Upgraded a.json, for 3D", "b.json: error: a number with no unit"]);
    assert_eq!(folder.read("b.json"), limit);
}

#[test]
fn a_bad_file_and_a_read_only_one_stay_as_they_were() {
    let folder = Folder::with(&[
        ("bad.json", r#"{"sprad": 0}"#),
        ("good.json", "{}"),
        ("locked.json", "{}"),
    ]);
    let mut permissions = fs::metadata(folder.path("locked.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("locked.json"), permissions).unwrap();
    folder
        .run("upgrade .")
        .says(1, &["did you mean `spread`?", "it is read-only", "Upgraded good.json"]);
    assert_eq!([folder.read("bad.json"), folder.read("locked.json")], [r#"{"sprad": 0}"#, "{}"]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real.json", "{}")]);
    fs::set_permissions(folder.path("real.json"), fs::Permissions::from_mode(0o664)).unwrap();
    symlink("real.json", folder.path("link.json")).unwrap();
    folder.run("upgrade .").says(0, &[]);
    assert!(folder.path("link.json").is_symlink() && folder.read("real.json").contains("version"));
    assert_eq!(fs::metadata(folder.path("real.json")).unwrap().permissions().mode() & 0o777, 0o664);
}

/// The system ends the command in the middle of its write, for making too large a file.
#[test]
#[cfg(unix)]
fn a_run_that_is_ended_in_mid_write_loses_no_file() {
    let long = format!(r#"{{"version": 1, "notes": "{}"}}"#, "long ".repeat(9000));
    let folder = Folder::with(&[("a.json", "{}"), ("b.json", &long)]);
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -c 0; ulimit -f 8; exec "$0" upgrade ."#,
        env!("CARGO_BIN_EXE_scattershot"),
    ]);
    assert!(!shell.current_dir(folder.path("")).output().unwrap().status.success());
    assert!(folder.read("a.json").contains("version"));
    assert_eq!(folder.read("b.json"), long);
    folder.run("upgrade .").says(0, &["1 file upgraded", "1 file already"]);
}
