//! Laying out new text in the style of a file.

use super::json::Json;
use super::path::Entry;
use super::strings::{InQuotes, Verbatim};
use super::value::{Kind, Value};
use crate::text::{Piece, Sink, say};

/// A list of more bytes than this goes one entry to a line, unless it holds plain numbers.
const MAX_LIST_ON_ONE_LINE: usize = 72;

/// The text of `whole` from the end of `first` to the start of `second`, which are slices of it.
pub fn between<'t>(whole: &'t [u8], first: &[u8], second: &[u8]) -> &'t [u8] {
    let offset = |at: *const u8| at.addr().wrapping_sub(whole.as_ptr().addr());
    whole.get(offset(first.as_ptr_range().end)..offset(second.as_ptr())).unwrap_or_default()
}

fn has_line_break(text: &[u8]) -> bool {
    last_line(text).len() < text.len()
}

fn indent_of(line: &[u8]) -> &[u8] {
    line.split(|byte| !matches!(byte, b' ' | b'\t')).next().unwrap_or_default()
}

fn last_line(text: &[u8]) -> &[u8] {
    text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// How a file ends and indents its lines.
pub struct Style<'t> {
    /// A file that is all on one line has none, and stays so.
    line_break: Option<&'static str>,
    /// What each level adds to the indent.
    level: &'t [u8],
}

impl<'t> Style<'t> {
    /// `file` is the object in `text`.
    pub fn of(text: &'t [u8], file: Json<'t>) -> Self {
        let mut lines = text.split_inclusive(|&byte| byte == b'\n');
        let is_crlf = lines.next().is_some_and(|line| line.ends_with(b"\r\n"));
        let may_break = has_line_break(file.0) || file.items().next().is_none();
        let outer = indent_of(last_line(file.0));
        let level = (file.0.split(|&byte| byte == b'\n').skip(1))
            .find_map(|line| indent_of(line).get(outer.len()..).filter(|it| !it.is_empty()));
        let line_break = may_break.then_some(if is_crlf { "\r\n" } else { "\n" });
        Self { line_break, level: level.unwrap_or(b"  ") }
    }
}

/// The line that a value starts on. As a [`Piece`], it starts another like it.
#[derive(Clone, Copy)]
pub struct Line<'t> {
    style: &'t Style<'t>,
    /// Its indent is this, and then some levels.
    indent: &'t [u8],
    levels: u8,
    /// Whether the value's entry is the first thing on it.
    is_own: bool,
}

impl<'t> Line<'t> {
    pub fn of_file(style: &'t Style<'t>, file: Json<'t>) -> Self {
        Self { style, indent: indent_of(last_line(file.0)), levels: 0, is_own: true }
    }

    fn after(self, gap: &'t [u8]) -> Self {
        match has_line_break(gap) {
            true => Self { indent: indent_of(last_line(gap)), levels: 0, is_own: true, ..self },
            false => Self { is_own: false, ..self },
        }
    }
}

impl Piece for Line<'_> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        say!(to, self.style.line_break.unwrap_or_default(), Verbatim(self.indent));
        (0..self.levels).for_each(|_| say!(to, Verbatim(self.style.level)));
    }
}

/// Writes the brackets of an object or a list, and what parts its entries.
pub struct Frame<'t> {
    is_list: bool,
    /// What goes before, between and after the entries, unless each is to have a new line.
    gaps: Option<[&'t [u8]; 3]>,
    colon: &'t [u8],
    /// Of the opening bracket, and of the latest entry if there is one.
    first_line: Line<'t>,
    latest_line: Option<Line<'t>>,
}

impl<'t> Frame<'t> {
    fn new(is_list: bool, has_lines: bool, line: Line<'t>) -> Self {
        let padding: &[u8] = if is_list { b"" } else { b" " };
        let gaps = Some([padding, b", ", padding]);
        let gaps = gaps.filter(|_| !has_lines || line.style.line_break.is_none());
        Self { is_list, gaps, colon: b": ", first_line: line, latest_line: None }
    }

    /// For `old`, which may be empty or no JSON at all. New entries follow the style of its last.
    /// They add `growth` bytes.
    #[inline(never)]
    pub fn like(old: Json<'t>, is_list: bool, growth: usize, line: Line<'t>) -> Self {
        let (Some(first), [_, inside @ .., _]) = (Entry::all_in(old).next(), old.0) else {
            return Self::new(is_list, line.is_own, line);
        };
        let (before_last, last) =
            Entry::all_in(old).fold((first, first), |(_, last), entry| (last, entry));
        let (opening, closing) = (inside.split_at(0).0, inside.split_at(inside.len()).1);
        let lead = between(inside, opening, first.start().0);
        let comma = between(inside, before_last.value.0, last.start().0);
        let mut frame = Self::new(is_list, true, line);
        let outgrows_line = growth > 0 && !has_line_break(old.0) && is_long(old, growth);
        if !outgrows_line {
            frame.gaps = Some([lead, comma, between(inside, last.value.0, closing)]);
        }
        let colon = last.key.map(|key| between(inside, key.0, last.value.0));
        frame.colon = colon.filter(|colon| !has_line_break(colon)).unwrap_or(frame.colon);
        frame
    }

    /// Leads up to an entry, and gives its line. `own_comma` is what came before it in the file.
    #[inline(never)]
    pub fn start_entry(&mut self, own_comma: Option<&'t [u8]>, to: Sink<'_>) -> Line<'t> {
        let opening = if self.is_list { "[" } else { "{" };
        let outer = self.first_line;
        let line = match (self.gaps, self.latest_line) {
            (None, latest) => {
                let line = Line { levels: outer.levels.saturating_add(1), is_own: true, ..outer };
                say!(to, if latest.is_none() { opening } else { "," }, line);
                line
            }
            (Some([lead, ..]), None) => {
                say!(to, opening, Verbatim(lead));
                outer.after(lead)
            }
            (Some([lead, comma, _]), Some(latest)) => {
                let (mark, gap): (_, &[u8]) = match (own_comma.unwrap_or(comma), lead) {
                    // A lone entry shows no comma to follow.
                    ([], []) => (",", b" "),
                    ([], _) => (",", lead),
                    (comma, _) => ("", comma),
                };
                say!(to, mark, Verbatim(gap));
                latest.after(gap)
            }
        };
        self.latest_line = Some(line);
        line
    }

    /// Starts a member that is new.
    pub fn write_key(&self, key: impl Piece, to: Sink<'_>) {
        say!(to, key, Verbatim(self.colon));
    }

    #[inline(never)]
    pub fn close(&self, to: Sink<'_>) {
        match (self.gaps, self.latest_line) {
            (_, None) => to(if self.is_list { "[" } else { "{" }),
            (Some([.., tail]), _) => say!(to, Verbatim(tail)),
            (None, _) => say!(to, self.first_line),
        }
        to(if self.is_list { "]" } else { "}" });
    }
}

fn is_long(list: Json<'_>, growth: usize) -> bool {
    let is_several = growth > 0 || list.items().nth(1).is_some();
    list.is_list()
        && is_several
        && list.0.len().saturating_add(growth) > MAX_LIST_ON_ONE_LINE
        && list.items().any(|item| item.kind() != Kind::Bare)
}

fn needs_lines(value: Json<'_>) -> bool {
    has_line_break(value.0) || is_long(value, 0) || value.items().any(needs_lines)
}

/// A value to put in a file. Its bytes are UTF-8.
#[derive(Clone, Copy)]
pub enum New<'v> {
    /// It keeps its own spacing if it stays on one line.
    Json(Json<'v>),
    /// What a string is to say.
    Text(&'v [u8]),
    /// The same, but as a list of lines if it has several, or takes the place of a list.
    Lines(&'v [u8]),
}

impl<'v> New<'v> {
    pub(super) fn bytes(self) -> &'v [u8] {
        let (Self::Json(Json(bytes)) | Self::Text(bytes) | Self::Lines(bytes)) = self;
        bytes
    }

    /// `old` is what it replaces, which is no JSON at all if it is added.
    #[inline(never)]
    pub(super) fn write(self, old: Json<'_>, line: Line<'_>, to: Sink<'_>) {
        let had_lines = has_line_break(old.0);
        match self {
            Self::Json(value)
                if value.0 != old.0 && (needs_lines(value) || value.is_list() && had_lines) =>
            {
                let mut frame = Frame::new(value.is_list(), true, line);
                for entry in Entry::all_in(value) {
                    let line = frame.start_entry(None, to);
                    entry.key.into_iter().for_each(|key| frame.write_key(Verbatim(key.0), to));
                    Self::Json(entry.value).write(Json(&[]), line, to);
                }
                frame.close(to);
            }
            Self::Json(value) => say!(to, Verbatim(value.0)),
            Self::Lines(text) if old.is_list() || has_line_break(text) => {
                let mut frame = Frame::new(true, had_lines || !old.is_list(), line);
                for text in text.split(|&byte| byte == b'\n') {
                    frame.start_entry(None, to);
                    say!(to, InQuotes(text.strip_suffix(b"\r").unwrap_or(text)));
                }
                frame.close(to);
            }
            Self::Text(text) | Self::Lines(text) => say!(to, InQuotes(text)),
        }
    }
}
