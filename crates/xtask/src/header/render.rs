//! Lays the declarations out as a manual.

use anyhow::{Context, Result, bail, ensure};

use super::declarations::{Declaration, identifiers};
use super::layout;
use super::outline::Topic;
use crate::workspace;

const FRAME: &str = include_str!("frame.h.in");
const CPP_BLOOM: &str = include_str!("bloom.hpp.in");
const WIDTH: usize = 100;

/// The whole header. The first topic, the crate's root, is its introduction.
pub fn header(topics: &[Topic], declarations: Vec<Declaration>) -> Result<String> {
    let layout_checks = layout::checks(&declarations)?;
    let link_check = format!("sct_library_version_{}", workspace::ABI_VERSION.replace('.', "_"));
    let has_link_check = declarations.iter().any(|item| item.name == link_check);
    ensure!(has_link_check, "the library must be marked with its version, by `{link_check}`");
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
        .replace("@LINK_CHECK@", &link_check)
        .replace("@LAYOUT_CHECKS@\n", &layout_checks);
    Ok(without_rustdoc_links(&header))
}

/// The C++ twin of `sct_bloom`, so that no setting is listed again by hand.
pub fn cpp_bloom(declarations: &[Declaration]) -> Result<String> {
    let bloom = declarations.iter().find(|item| item.name == "sct_bloom");
    let Declaration { comment, code, .. } = bloom.context("there is no `sct_bloom`")?;
    let fields: String = code.split_inclusive('\n').filter(|line| line.starts_with(' ')).collect();
    Ok(CPP_BLOOM
        .replace("\r\n", "\n")
        .replace("@COMMENT@\n", comment)
        .replace("@FIELDS@\n", &fields.replace("sct_heat_curve", "HeatCurve")))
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
