//! One thing to tell a designer about a file.

use alloc::string::{String, ToString};

use scattershot::Cause;
use scattershot::internal::{Json, Source};
use scattershot::weapon::FileError;

/// Whether the file loads in spite of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It does not.
    Error,
    /// It does, but is probably not what was meant.
    Warning,
}

/// They sort by their places.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remark {
    /// The file that it is in, which may be a parent or an attachment.
    pub path: String,
    /// The line, and the character of that line, each from 1.
    pub place: Option<[u32; 2]>,
    /// Whether the file still loads.
    pub severity: Severity,
    /// One line, with neither the path nor the place.
    pub message: String,
}

impl Remark {
    /// An error that is about the whole of a file.
    pub fn error(path: &str, message: impl ToString) -> Self {
        let message = message.to_string();
        Self { path: path.into(), place: None, severity: Severity::Error, message }
    }

    /// The library's refusal of the file at `path`.
    pub(crate) fn refusal(path: &str, error: &FileError) -> Self {
        let place = error.line().zip(error.column()).map(Into::into);
        Self { place, ..Self::error(path, error.detail()) }
    }

    /// A warning at `piece`, which is a slice of the source's text.
    pub(crate) fn warning(source: &Source<'_>, piece: Json<'_>, message: &str) -> Self {
        let path = String::from_utf8_lossy(source.label.unwrap_or_default().1);
        let placed = FileError::at(source, piece, Cause::Conflict, &|to| to(message));
        Self { severity: Severity::Warning, ..Self::refusal(&path, &placed) }
    }
}
