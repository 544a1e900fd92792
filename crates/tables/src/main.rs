//! Writes the core's generated source files: `cargo run -p scattershot-tables`.
//! With `--slow` it also writes the table that takes half a minute in a release build.

// The core's libm wrappers are private, so this crate calls libm itself.
#![allow(clippy::disallowed_methods)]

mod coefficients;
mod group_sizes;
mod minimax;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn in_core(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/src").join(file)
}

/// Each file that is quick to generate, and the text that belongs in it.
fn files() -> Vec<(PathBuf, String)> {
    vec![(in_core("math/coefficients.rs"), coefficients::source())]
}

fn main() -> io::Result<()> {
    let mut files = files();
    if env::args().any(|argument| argument == "--slow") {
        files.push((in_core("specify/group_sizes.rs"), group_sizes::source()));
    }
    for (path, text) in files {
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
