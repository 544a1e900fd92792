//! The committed header against the crates that it comes from.

use anyhow::Result;
use xtask::{files, header, workspace};

#[test]
fn the_generated_files_are_up_to_date() -> Result<()> {
    header::check()
}

/// `Cause` is non-exhaustive, so the compiler cannot say that the ffi crate has missed one.
#[test]
fn every_cause_has_a_status_code() -> Result<()> {
    let read = |path| files::read_text(&workspace::root().join(path));
    let statuses = read("crates/ffi/src/status.rs")?;
    let errors = syn::parse_file(&read("crates/core/src/error.rs")?)?;
    let causes = errors.items.iter().find_map(|item| match item {
        syn::Item::Enum(item) if item.ident == "Cause" => Some(&item.variants),
        _ => None,
    });
    for cause in causes.expect("the core defines `Cause`") {
        let name = format!("Cause::{}", cause.ident);
        assert!(statuses.contains(&format!("{name})")), "{name} has no row in `CAUSES`");
    }
    Ok(())
}
