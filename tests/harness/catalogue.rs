//! The catalogue of calls keeps up with the library.

use std::collections::BTreeSet;
use std::env;

use anyhow::{Result, ensure};
use scattershot::Spread;
use scattershot::internal::{Field, Setting};
use scattershot::weapon::Settings;
use xtask::{files, process};

use crate::{bad_input, exported_functions, fixture, programs};

const COMMAND: &str = "UPDATE_GOLDEN=1 cargo test -p scattershot-tests catalogue";

#[test]
fn every_export_has_a_row() -> Result<()> {
    let mut exported = exported_functions();
    // It is there only to be linked.
    exported.retain(|name| !name.starts_with("sct_library_version_"));
    let list = process::output(programs::launch(bad_input::judge()).arg("--list"))?;
    let rows: BTreeSet<&str> = list.lines().collect();

    let odd: Vec<_> = exported.symmetric_difference(&rows).collect();
    assert!(odd.is_empty(), "{odd:?} need rows in tests/catalogue: in calls or samplers/list.h");
    Ok(())
}

fn row(setting: Setting) -> Option<String> {
    let kind = match setting.field(&mut Settings::<Spread>::default()) {
        Field::Number(..) => "number",
        Field::Whole(..) | Field::Flag(_) | Field::Pattern(_) => "whole",
        Field::Scatter(_) => "spread",
        Field::Curve(..) => "curve",
        Field::Offsets(..) => return None,
    };
    Some(format!("SETTING({}, {kind})\n", setting.path()))
}

/// With `UPDATE_GOLDEN=1`, this rewrites the file instead.
#[test]
fn the_settings_are_what_the_table_gives() -> Result<()> {
    let rows: String = Setting::ALL.iter().copied().filter_map(row).collect();
    let expected = format!(
        "// Each field of a weapon's settings, but for the lists. It is written from the library's \
         table, by\n// `{COMMAND}`.\n\n{rows}"
    );
    let path = fixture("catalogue/settings.h");
    if env::var_os("UPDATE_GOLDEN").is_some() {
        return files::write(&path, expected);
    }
    ensure!(files::read_text(&path)? == expected, "settings.h is out of date: run `{COMMAND}`");
    Ok(())
}
