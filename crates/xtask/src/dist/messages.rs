//! What Cargo says that it built. Its folders are never searched, since settings can move them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Cargo's products, which are not yet fit to ship.
pub struct Built {
    pub archive: PathBuf,
    pub shared: Option<PathBuf>,
    /// The shared library's PDB file or dSYM folder.
    pub debug_symbols: Option<PathBuf>,
    /// The source folder of each downloaded crate that went into them.
    pub dependencies: BTreeSet<PathBuf>,
}

/// The messages in the output of `--message-format=json`.
pub fn parse(output: &str) -> impl Iterator<Item = Value> {
    output.lines().filter_map(|line| serde_json::from_str(line).ok())
}

/// The products of a build of the ffi crate.
pub fn products(output: &str) -> Result<Built> {
    let (mut archive, mut shared, mut debug_symbols) = (None, None, None);
    for message in parse(output) {
        for name in message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            match name.rsplit_once("scattershot_ffi.").map(|(_, extension)| extension) {
                Some("a" | "lib") => archive = Some(name.into()),
                Some("so" | "dylib" | "dll") => shared = Some(name.into()),
                Some("pdb" | "dylib.dSYM") => debug_symbols = Some(name.into()),
                _ => {}
            }
        }
    }
    let archive = archive.context("Cargo built no archive")?;
    Ok(Built { archive, shared, debug_symbols, dependencies: dependencies(output)? })
}

/// The source folder of each downloaded crate that went into a build.
pub fn dependencies(output: &str) -> Result<BTreeSet<PathBuf>> {
    let found: BTreeSet<_> = parse(output).filter_map(|line| downloaded_library(&line)).collect();
    ensure!(!found.is_empty(), "Cargo named no dependency, so licences would be missing");
    Ok(found)
}

/// Our own crates and Rust's are path packages, which NOTICE itself covers.
fn downloaded_library(message: &Value) -> Option<PathBuf> {
    let is_library =
        !matches!(message["target"]["kind"][0].as_str()?, "custom-build" | "proc-macro");
    let is_downloaded = !message["package_id"].as_str()?.starts_with("path+");
    let folder = Path::new(message["manifest_path"].as_str()?).parent()?;
    (is_library && is_downloaded).then(|| folder.to_owned())
}

/// A failed build's error, for people.
pub fn without_json(error: anyhow::Error) -> anyhow::Error {
    let text = error.to_string();
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('{')).collect();
    anyhow::Error::msg(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn artifact(source: &str, name: &str, file: &str) -> String {
        let message = json!({
            "package_id": format!("{source}+url#{name}"),
            "manifest_path": format!("{name}/Cargo.toml"),
            "target": { "kind": ["lib"] },
            "filenames": [file],
        });
        format!("{message}\n")
    }

    #[test]
    fn dependencies_are_found_wherever_they_are_built_and_none_is_an_error() -> Result<()> {
        let ours = artifact("path", "ffi", "target/libscattershot_ffi.a");
        assert!(products(&ours).is_err());
        let theirs =
            artifact("registry", "a", "elsewhere/a.rlib") + &artifact("git", "b", "b.rlib");
        assert_eq!(products(&(theirs + &ours))?.dependencies, ["a".into(), "b".into()].into());
        Ok(())
    }
}
