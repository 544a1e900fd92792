//! The README and the manual: their code builds and runs, and their links lead somewhere.

mod first_shot;
mod links;
mod recipes;
mod renames;
mod snippets;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream};
use xtask::{files, workspace};

pub use self::links::broken_links;

/// One Markdown file.
pub struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    /// A page of this checkout, by its path from the root.
    pub fn named(path: &str) -> Result<Self> {
        Self::read(workspace::root().join(path))
    }

    /// The README and the pages under docs/, in the checkout at `root`.
    pub fn all_in(root: &Path) -> Result<Vec<Self>> {
        let mut paths = files::walk(&root.join("docs"))?;
        paths.retain(|path| path.extension() == Some("md".as_ref()));
        paths.push(root.join("README.md"));
        paths.into_iter().map(Self::read).collect()
    }

    /// Its fenced blocks in one language.
    pub fn blocks(&self, language: &str) -> Vec<String> {
        let (mut events, mut blocks) = (self.events(), Vec::new());
        while let Some(event) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))) = event
                && *tag == *language
                && let Some(Event::Text(code)) = events.next()
            {
                blocks.push(code.into_string());
            }
        }
        blocks
    }

    /// Those blocks joined, where there must be some.
    fn code(&self, language: &str) -> Result<String> {
        let code = self.blocks(language).concat();
        ensure!(!code.is_empty(), "{} has no {language}", self.path.display());
        Ok(code)
    }

    /// Any page.
    pub fn read(path: PathBuf) -> Result<Self> {
        Ok(Self { text: files::read_text(&path)?, path })
    }

    fn events(&self) -> impl Iterator<Item = Event<'_>> {
        TextMergeStream::new(Parser::new_ext(&self.text, Options::ENABLE_TABLES))
    }
}

/// The words up to the end of the heading or table cell that has just started.
fn words<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    use pulldown_cmark::TagEnd::{Heading, TableCell};
    let inside = events.take_while(|event| !matches!(event, Event::End(Heading(_) | TableCell)));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.into_string()),
            _ => None,
        })
        .collect()
}
