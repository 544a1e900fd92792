//! The error for a bad file, or a bad setting by name.

use super::flaw::{Excerpt, Flaw, MAX_EXCERPT};
use super::json::Json;
use super::lineage::Source;
use super::syntax;
use crate::Cause;
use crate::list::List;
use crate::text::{Sink, say};
use crate::weapon::settings::error::SettingError;
use core::fmt;

/// With its NUL, a message fits C's `SCT_MAX_MESSAGE_BYTES`.
const MAX_MESSAGE_BYTES: usize = 500;

/// Text that a weapon refuses. It prints as one line: the place, the setting's path, the value and
/// what is allowed.
#[derive(Clone)]
pub struct FileError {
    cause: Cause,
    file: Option<usize>,
    place: Option<[u32; 2]>,
    message: List<u8, MAX_MESSAGE_BYTES>,
    /// Where the message goes on after the line and the column.
    detail: usize,
}

impl FileError {
    /// What kind of mistake it was.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// The line of the file, counted from 1. A setting given by name has none.
    pub const fn line(&self) -> Option<u32> {
        match self.place {
            Some([line, _]) => Some(line),
            None => None,
        }
    }

    /// The character of that line, counted from 1.
    pub const fn column(&self) -> Option<u32> {
        match self.place {
            Some([_, column]) => Some(column),
            None => None,
        }
    }

    /// Where several files were given, the index of the one that it is in. The message names it.
    pub const fn file(&self) -> Option<usize> {
        self.file
    }

    /// The text that it prints as.
    pub fn message(&self) -> &str {
        str::from_utf8(self.message.as_slice()).unwrap_or_default()
    }

    /// The message without its place.
    #[doc(hidden)]
    pub fn detail(&self) -> &str {
        self.message().get(self.detail..).unwrap_or_default()
    }

    /// The refusal of a text for its size alone, so that C need not vouch for so many bytes.
    #[doc(hidden)]
    pub fn check_size(size: usize) -> Result<(), Self> {
        syntax::check_size(size).map_err(|flaw| Self::in_file(&[], flaw))
    }

    pub(super) fn in_file(text: &[u8], flaw: Flaw<Json<'_>>) -> Self {
        Source { text, ..Source::default() }.refusal(flaw)
    }

    /// What `write` says, after the place of `piece` in its text.
    #[doc(hidden)]
    #[inline(never)]
    pub fn at(
        source: &Source<'_>,
        piece: Json<'_>,
        cause: Cause,
        write: &dyn Fn(Sink<'_>),
    ) -> Self {
        let text = source.text;
        let offset = piece.0.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        let (mut line, mut column) = (1, 1_u32);
        for &byte in text.iter().take(offset) {
            let starts_character = byte & 0xc0 != 0x80;
            (line, column) = if byte == b'\n' {
                (line + 1, 1)
            } else {
                (line, column + u32::from(starts_character))
            };
        }
        let mut error = Self::saying(cause, &|to| {
            source.label.into_iter().for_each(|(_, name)| write_name(name, to));
            say!(to, "line ", line, ", column ", column, ": ");
        });
        (error.file, error.place) = (source.label.map(|(index, _)| index), Some([line, column]));
        error.detail = error.message().len();
        error.append(write);
        error
    }

    pub(super) fn of_setting(error: SettingError) -> Self {
        Self::saying(error.cause(), &|to| error.explain(to))
    }

    #[inline(never)]
    pub(crate) fn saying(cause: Cause, write: &dyn Fn(Sink<'_>)) -> Self {
        let mut error =
            Self { cause, file: None, place: None, message: List::default(), detail: 0 };
        error.append(write);
        error
    }

    /// Whatever follows a piece that does not fit is left out too.
    fn append(&mut self, write: &dyn Fn(Sink<'_>)) {
        let mut fits = true;
        write(&mut |piece| fits = fits && self.message.extend(piece.as_bytes()).is_some());
    }
}

/// The end of a long path says the most.
fn write_name(name: &[u8], to: Sink<'_>) {
    let text = str::from_utf8(name).unwrap_or("?");
    let start = (text.len().saturating_sub(MAX_EXCERPT)..text.len())
        .find(|&at| text.is_char_boundary(at))
        .unwrap_or(0);
    let end = Excerpt(text.as_bytes().get(start..).unwrap_or_default());
    say!(to, if start == 0 { "" } else { "..." }, end, if text.is_empty() { "" } else { ": " });
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

/// The message, so that `unwrap` shows a designer what to mend.
impl fmt::Debug for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FileError").field(&self.cause).field(&self.message()).finish()
    }
}

impl core::error::Error for FileError {}
