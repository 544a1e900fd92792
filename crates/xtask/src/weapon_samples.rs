//! Good weapon files, for the fuzzer to start from and for the catalogue of calls to load.

use anyhow::{Context, Result};

use crate::{files, workspace};

const EXAMPLES: &str = "examples/weapons";
const FROZEN: &str = "crates/core/tests/frozen";

/// The text of each example, and then of each frozen file of version 1.
pub fn texts() -> Result<Vec<String>> {
    let mut paths = files::walk(&workspace::root().join(EXAMPLES))?;
    paths.retain(|path| path.extension() == Some("json".as_ref()));
    paths.sort();
    let mut texts = paths.iter().map(|path| files::read_text(path)).collect::<Result<Vec<_>>>()?;
    texts.extend(frozen()?);
    Ok(texts)
}

/// The same, and those of version 2, of which some need others to load. Between them, they have every
/// key, unit and form.
pub fn of_every_version() -> Result<Vec<String>> {
    Ok([texts()?, record("files-2.txt")?].concat())
}

/// The text of each frozen file of version 1.
pub fn frozen() -> Result<Vec<String>> {
    record("files-1.txt")
}

fn record(name: &str) -> Result<Vec<String>> {
    let record = files::read_text(&workspace::root().join(FROZEN).join(name))?;
    let file = |line: &str| {
        let start = line.find('{').with_context(|| format!("no file in {name}: {line}"))?;
        Ok(line[start..].to_owned())
    };
    record.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(file).collect()
}

/// C that defines the weapon files of tests/catalogue/types.h.
pub fn as_c(texts: &[String]) -> String {
    let (mut arrays, mut names) = (String::new(), String::new());
    for (index, text) in texts.iter().enumerate() {
        let bytes: String = text.bytes().map(|byte| format!("{byte},")).collect();
        arrays += &format!("static const unsigned char FILE_{index}[] = {{{bytes}0}};\n");
        names += &format!("FILE_{index},");
    }
    format!(
        "#include <stddef.h>\n{arrays}const unsigned char *const WEAPON_FILES[] = {{{names}}};\n\
         const size_t WEAPON_FILE_COUNT = {};\n",
        texts.len()
    )
}
