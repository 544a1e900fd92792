//! The error for a bad file, or a bad setting by name.

use super::flaw::Flaw;
use super::json::Json;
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
    line: Option<u32>,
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
        self.line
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

    #[inline(never)]
    pub(super) fn in_file(text: &[u8], flaw: Flaw<Json<'_>>) -> Self {
        let offset = flaw.at.0.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        let (mut line, mut column) = (1, 1_u32);
        for &byte in text.iter().take(offset) {
            let starts_character = byte & 0xc0 != 0x80;
            (line, column) = if byte == b'\n' {
                (line + 1, 1)
            } else {
                (line, column + u32::from(starts_character))
            };
        }
        let mut error =
            Self::saying(flaw.cause, &|to| say!(to, "line ", line, ", column ", column, ": "));
        (error.line, error.detail) = (Some(line), error.message().len());
        error.append(&|to| flaw.explain(None, Json(text.trim_ascii()), to));
        error
    }

    pub(super) fn of_setting(error: SettingError) -> Self {
        Self::saying(error.cause(), &|to| error.explain(to))
    }

    #[inline(never)]
    pub(super) fn saying(cause: Cause, write: &dyn Fn(Sink<'_>)) -> Self {
        let mut error = Self { cause, line: None, message: List::default(), detail: 0 };
        error.append(write);
        error
    }

    fn append(&mut self, write: &dyn Fn(Sink<'_>)) {
        write(&mut |piece| _ = self.message.extend(piece.as_bytes()));
    }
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
