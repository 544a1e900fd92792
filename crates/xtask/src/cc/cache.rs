//! Running a compiler only if its result could differ from the last.

use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Compiler;
use crate::{files, process};

/// Makes `product` by running `compiler` with `outputs`, then `inputs`, unless it is up to date.
/// Gives the compiler's warnings.
pub fn compile(
    compiler: &Compiler,
    outputs: &[OsString],
    inputs: &[OsString],
    product: &Path,
) -> Result<String> {
    // The preprocessor's output covers every header, even one installed since.
    let preprocessed = process::attempt(compiler.command().args(["-E", "-w"]).args(inputs))?;
    let named_files: Vec<_> = inputs.iter().map(|input| fs::read(input).ok()).collect();
    let stamp = hash((compiler.identity()?, inputs, preprocessed.stdout, named_files)).to_string();

    let stamp_file = product.with_extension("stamp");
    let is_unchanged = files::read_text(&stamp_file).is_ok_and(|old| old == stamp);
    if preprocessed.status.success() && is_unchanged && product.exists() {
        return Ok(String::new());
    }
    files::write(&stamp_file, "")?;
    let (_, warnings) = process::both_outputs(compiler.command().args(outputs).args(inputs))?;
    files::write(&stamp_file, stamp)?;
    Ok(warnings)
}

/// A folder inside `parent` for one compiler's products.
pub fn folder(compiler: &Compiler, parent: &Path) -> Result<PathBuf> {
    Ok(parent.join(format!("{:08x}", hash(compiler.identity()?) as u32)))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
