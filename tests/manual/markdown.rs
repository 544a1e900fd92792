//! The fenced code in the README and the manual. The build script reads this file too.

use std::path::Path;
use std::{fs, io};

/// Its blocks depend on one another, so `manual.rs` builds them as whole programs.
pub const ENGINE_PAGE: &str = "docs/engine.md";
/// Its blocks are functions, which `recipes.rs` links with a program that checks them.
pub const RECIPES_PAGE: &str = "docs/recipes.md";

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The blocks in `language` on one page, whose path is from the root of the checkout.
pub fn blocks(page: &str, language: &str) -> io::Result<Vec<String>> {
    let text = fs::read_to_string(Path::new(ROOT).join(page))?.replace("\r\n", "\n");
    let fenced = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    Ok(fenced.filter(|(tag, _)| *tag == language).map(|(_, code)| code.to_owned()).collect())
}

/// Each block in `language` that stands alone, under a name that can be a function's.
pub fn snippets(language: &str) -> io::Result<Vec<(String, String)>> {
    let mut pages = vec!["README.md".to_owned()];
    for entry in fs::read_dir(Path::new(ROOT).join("docs"))? {
        pages.push(format!("docs/{}", entry?.file_name().display()));
    }
    pages.retain(|page| page.ends_with(".md") && page != ENGINE_PAGE && page != RECIPES_PAGE);

    let mut snippets = Vec::new();
    for page in pages {
        let stem = page.trim_start_matches("docs/").trim_end_matches(".md");
        let stem = stem.to_lowercase().replace('-', "_");
        for (index, code) in blocks(&page, language)?.into_iter().enumerate() {
            snippets.push((format!("{stem}_{index}"), code));
        }
    }
    Ok(snippets)
}
