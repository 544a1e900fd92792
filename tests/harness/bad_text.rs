//! The seeded run of the judge in tests/bad_text. Only the shipped library shows an exception that
//! the optimiser has moved ahead of its check.

use anyhow::Result;
use xtask::{bad_text, process};

use crate::{programs, scratch};

#[test]
fn mutated_files_and_changes_get_a_weapon_or_a_message() -> Result<()> {
    let seeds = scratch("bad_text_seeds")?;
    bad_text::write_seeds(&seeds)?;
    let mut quick = programs::launch(&programs::build(&bad_text::judge("quick.c"), "bad_text")?);
    bad_text::add_inputs(&mut quick, 10_000, &seeds)?;
    print!("{}", process::output(&mut quick)?);
    Ok(())
}
