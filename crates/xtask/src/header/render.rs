//! Lays the declarations out as a manual.

use anyhow::{Result, bail};

use super::declarations::{Declaration, identifiers};
use super::layout;
use super::outline::Topic;

const FRAME: &str = include_str!("frame.h.in");
const WIDTH: usize = 100;

/// The whole header. The first topic, the crate's root, is its introduction.
pub fn header(topics: &[Topic], declarations: Vec<Declaration>) -> Result<String> {
    let layout_checks = layout::checks(&declarations)?;
    let mut page = Page { waiting: declarations, text: String::new() };
    let mut contents = String::new();
    for topic in topics.iter().filter(|topic| !topic.exports.is_empty()) {
        let title = topic.introduction.first().map_or("", |line| line.trim_end_matches('.'));
        contents += &format!("// -{title}\n");
        let rule = format!("// {}\n", "-".repeat(WIDTH - 3));
        page.text += &format!("{rule}{}{rule}\n", comment(&topic.introduction));
        for name in &topic.exports {
            page.declare(name);
        }
    }
    if let Some(stray) = page.waiting.first() {
        bail!("`{}` must be a public item at the top level of a file in crates/ffi", stray.name);
    }
    let header = FRAME
        .replace("\r\n", "\n")
        .replace("@INTRODUCTION@\n", &comment(&topics[0].introduction))
        .replace("@CONTENTS@\n", &contents)
        .replace("@DECLARATIONS@\n", &page.text)
        .replace("@LAYOUT_CHECKS@\n", &layout_checks);
    Ok(without_rustdoc_links(&header))
}

struct Page {
    waiting: Vec<Declaration>,
    text: String,
}

impl Page {
    /// Writes a declaration once, after any that it needs.
    fn declare(&mut self, name: &str) {
        let Some(index) = self.waiting.iter().position(|waiting| waiting.name == name) else {
            return;
        };
        let Declaration { comment, code, .. } = self.waiting.remove(index);
        for needed in identifiers(&code) {
            self.declare(needed);
        }
        self.text += &format!("{comment}{code}\n\n");
    }
}

fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| format!("//{line}\n")).collect()
}

pub fn without_rustdoc_links(text: &str) -> String {
    text.replace("[`", "`").replace("`]", "`")
}
