//! Good weapon files, for the fuzzer to start from and for other targets to load.

use anyhow::{Context, Result};

use crate::{files, workspace};

const EXAMPLES: &str = "examples/weapons";
/// Between them, its files have every key, unit and form.
const FROZEN: &str = "crates/core/tests/frozen/files-1.txt";

/// The text of each example, and then of each frozen file.
pub fn texts() -> Result<Vec<String>> {
    let mut paths = files::walk(&workspace::root().join(EXAMPLES))?;
    paths.retain(|path| path.extension() == Some("json".as_ref()));
    paths.sort();
    let mut texts = paths.iter().map(|path| files::read_text(path)).collect::<Result<Vec<_>>>()?;
    let record = files::read_text(&workspace::root().join(FROZEN))?;
    for line in record.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let start = line.find('{').with_context(|| format!("no file in {FROZEN}: {line}"))?;
        texts.push(line[start..].to_owned());
    }
    Ok(texts)
}

/// C that defines what tests/targets/weapon_files.h declares.
pub(crate) fn as_c() -> Result<String> {
    let (mut arrays, mut rows) = (String::new(), String::new());
    let texts = texts()?;
    for (index, text) in texts.iter().enumerate() {
        let bytes: Vec<_> = text.bytes().map(|byte| byte.to_string()).collect();
        arrays += &format!("static const uint8_t FILE_{index}[] = {{{}}};\n", bytes.join(","));
        rows += &format!("    {{(const char *)FILE_{index}, sizeof FILE_{index}}},\n");
    }
    Ok(format!(
        "#include <weapon_files.h>\n{arrays}const weapon_file WEAPON_FILES[] = {{\n{rows}}};\n\
         const size_t WEAPON_FILE_COUNT = {};\n",
        texts.len()
    ))
}
