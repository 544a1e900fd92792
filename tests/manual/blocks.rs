//! The fenced code in the README and the manual. The build script reads this file too.

use std::path::Path;
use std::{fs, io};

/// Its blocks depend on one another, so `manual.rs` builds them as whole programs.
const ENGINE_PAGE: &str = "engine.md";

/// Each block in `language`, under a name that can be a function's.
pub fn blocks(language: &str) -> io::Result<Vec<(String, String)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        pages.push(entry?.path());
    }
    pages.retain(|page| page.extension() == Some("md".as_ref()) && !page.ends_with(ENGINE_PAGE));

    let mut blocks = Vec::new();
    for page in pages {
        let text = fs::read_to_string(&page)?.replace("\r\n", "\n");
        let stem = page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let fenced =
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        for (index, (_, code)) in fenced.filter(|(tag, _)| *tag == language).enumerate() {
            blocks.push((format!("{stem}_{index}"), code.to_owned()));
        }
    }
    Ok(blocks)
}
