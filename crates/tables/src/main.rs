//! Writes the core's generated source files: `cargo run -p scattershot-tables`.

// The core's one door to libm is private to it.
#![allow(clippy::disallowed_methods)]

mod coefficients;
mod minimax;

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each generated file, and the text that belongs in it.
fn files() -> Vec<(PathBuf, String)> {
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/src");
    vec![(core.join("math/coefficients.rs"), coefficients::source())]
}

fn main() -> io::Result<()> {
    for (path, text) in files() {
        fs::write(&path, text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

#[test]
fn the_committed_files_are_what_this_tool_writes() {
    for (path, text) in files() {
        let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert_eq!(committed, text, "{}", path.display());
    }
}
