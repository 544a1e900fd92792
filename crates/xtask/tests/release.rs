//! The release workflow's steps, but for the packing, which the tests of packages do.

use std::path::Path;

use anyhow::Result;
use xtask::release::{TARGETS, archive_name, gather, notes};
use xtask::{files, workspace};

#[test]
fn the_notes_are_the_tags_own_section() -> Result<()> {
    let version = workspace::VERSION;
    let changelog =
        format!("# Log\n\n## {version}1\nLater\n## {version}\n\nOurs\n### Part\n\n## 0.0.1\nOld");
    assert_eq!(notes(&format!("v{version}"), &changelog)?, "Ours\n### Part");
    assert!(notes("v0.0.1", &changelog).is_err() && notes(&format!("v{version}"), "").is_err());
    notes(&format!("v{version}"), &files::read_text(&workspace::root().join("CHANGELOG.md"))?)
        .map(drop)
}

#[test]
fn gathering_wants_every_archive_intact() -> Result<()> {
    // The digest of "abc" in FIPS 180-2.
    const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gathered");
    files::remove_dir(&folder)?;
    let names = TARGETS.map(archive_name);
    for name in &names {
        assert!(gather(&folder, "").unwrap_err().to_string().contains(name));
        files::write(&folder.join(name), "abc")?;
        files::write(&folder.join(format!("{name}.sha256")), format!("{ABC}  {name}\n"))?;
    }
    gather(&folder, "Notes")?;
    let sums = names.each_ref().map(|name| format!("{ABC}  {name}\n")).concat();
    assert_eq!(files::read_text(&folder.join("SHA256SUMS"))?, sums);
    assert_eq!(files::read_text(&folder.join("NOTES.md"))?, "Notes");

    files::write(&folder.join(&names[2]), "abd")?;
    assert!(gather(&folder, "").unwrap_err().to_string().contains("has changed"));
    Ok(())
}

#[test]
fn the_workflow_has_a_machine_for_each_target() -> Result<()> {
    let workflow = files::read_text(&workspace::root().join(".github/workflows/release.yml"))?;
    let targets = workflow.split("{ target: ").skip(1).filter_map(|rest| rest.split(',').next());
    assert_eq!(Vec::from_iter(targets), TARGETS);
    Ok(())
}
