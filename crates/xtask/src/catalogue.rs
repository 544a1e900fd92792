//! The sources of the catalogue of calls in tests/catalogue, and of the judges that use it.

use std::path::PathBuf;

use anyhow::Result;

use crate::cc::Program;
use crate::{files, weapon_samples, workspace};

const FOLDER: &str = "tests/catalogue";
const FLAWS: &str = "tests/catalogue/flaws";

/// The files directly in a folder of the checkout that have this extension, in order.
fn files_in(folder: &str, extension: &str) -> Result<Vec<PathBuf>> {
    let folder = workspace::root().join(folder);
    let mut paths = files::walk(&folder)?;
    paths.retain(|path| path.parent() == Some(&folder));
    paths.retain(|path| path.extension() == Some(extension.as_ref()));
    paths.sort();
    Ok(paths)
}

/// The catalogue's freestanding C, and a file named for the `judge` that holds its weapon files.
fn sources(judge: &str, weapon_files: &[String]) -> Result<Vec<PathBuf>> {
    let written = workspace::target_dir().join("catalogue").join(format!("{judge}_files.c"));
    let _lock = files::lock(&written.with_extension(""))?;
    files::write(&written, weapon_samples::as_c(weapon_files))?;
    let types = files_in(&format!("{FOLDER}/types"), "c")?;
    Ok([files_in(FOLDER, "c")?, types, vec![written]].concat())
}

fn with_flaws(judge: &str, weapon_files: &[String]) -> Result<Program> {
    let own = files_in(&format!("tests/{judge}"), "c")?;
    let sources = [sources(judge, weapon_files)?, files_in(FLAWS, "c")?, own].concat();
    Ok(Program { sources, ..Program::default() })
}

/// The judge of bad input, started by one of the files in tests/bad_input/mains.
pub fn bad_input(main: &str) -> Result<Program> {
    let mut program = with_flaws("bad_input", &weapon_samples::texts()?)?;
    program.sources.push(workspace::root().join("tests/bad_input/mains").join(main));
    Ok(program)
}

/// The differential test, to be built against the release's library or today's.
pub fn differential() -> Result<Program> {
    let program = with_flaws("differential", &weapon_samples::frozen()?)?;
    Ok(Program { flags: vec!["-DONLY_RELEASED".into()], ..program })
}

/// What a judge of good calls needs, beside its own source.
pub fn for_good_calls() -> Result<Vec<PathBuf>> {
    sources("good_calls", &weapon_samples::texts()?)
}

/// The name of each part that fits a microcontroller: the files of tests/catalogue/calls.
pub fn parts() -> Result<Vec<String>> {
    let paths = files_in(&format!("{FOLDER}/calls"), "h")?;
    Ok(paths.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect())
}
