//! Every relative link and picture leads to a file, and every anchor to a heading.

use anyhow::Result;
use pulldown_cmark::{Event, Tag};
use xtask::workspace;

use super::{Page, words};

#[test]
fn every_link_resolves() -> Result<()> {
    let mut pages = Page::all_in(workspace::root())?;
    pages.push(Page::named("CHANGELOG.md")?);
    let broken: Vec<String> = pages.iter().flat_map(broken_links).collect();
    assert!(broken.is_empty(), "{broken:#?}");
    Ok(())
}

#[test]
fn a_missing_file_or_heading_is_found() {
    let text = "# A `code` span, 2D\n[a](#a-code-span-2d) [b](#b) [c](NOTICE) ![d](d.svg) \
                [e](README.md#scattershot) [f](README.md#f) [g](https://example.com)";
    let page = Page { path: workspace::root().join("page.md"), text: text.into() };
    let expected = ["#b", "d.svg", "README.md#f"];
    assert_eq!(broken_links(&page), expected.map(|to| format!("{}: {to}", page.path.display())));
}

pub fn broken_links(page: &Page) -> Vec<String> {
    let targets = page.events().filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    let broken = targets.filter(|target| !target.contains("://") && !resolves(page, target));
    broken.map(|target| format!("{}: {target}", page.path.display())).collect()
}

fn resolves(from: &Page, target: &str) -> bool {
    let beside = |file: &str| from.path.with_file_name("").join(file);
    match target.split_once('#') {
        None => beside(target).exists(),
        Some(("", anchor)) => has_anchor(from, anchor),
        Some((file, anchor)) => Page::read(beside(file)).is_ok_and(|to| has_anchor(&to, anchor)),
    }
}

/// By GitHub's rule: lower case, with hyphens for spaces and no other punctuation.
fn has_anchor(page: &Page, anchor: &str) -> bool {
    let mut events = page.events();
    while events.any(|event| matches!(event, Event::Start(Tag::Heading { .. }))) {
        let mut slug = words(&mut events).to_lowercase().replace(' ', "-");
        slug.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        if slug == anchor {
            return true;
        }
    }
    false
}
