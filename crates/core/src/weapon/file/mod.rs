//! Weapon files, and settings by name.
//!
//! Text is checked as JSON once, and then read in place, so nothing is allocated. A refusal holds
//! only the piece of text at fault: its line and its path are worked out for the message.

#![allow(clippy::result_large_err, reason = "a weapon is larger still, and there is no allocator")]

mod by_name;
mod decimal;
mod document;
mod error;
mod flaw;
mod json;
pub(crate) mod keys;
pub(crate) mod spreads;
mod syntax;
pub(crate) mod terms;
mod values;
mod write;

pub use error::FileError;
pub(crate) use spreads::Written;

use super::draft::Draft;
use super::{Scatter, Weapon};
use crate::text::{self, Sink};
use core::fmt;

/// The version of the format that this library writes, and the latest that it reads.
pub const FILE_VERSION: u32 = 1;
/// The largest weapon file: 1 MB.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// What the numbers of an offset mean: lengths on a plane, or radians. Each is its dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// For a [`Fan`](crate::Fan).
    Two = 2,
    /// For a [`Spread`](crate::Spread).
    Three = 3,
}

/// # Files
impl<S: Scatter> Weapon<S> {
    /// The weapon that a file describes. The text is JSON in UTF-8, of at most [`MAX_FILE_BYTES`],
    /// and gives the same hash on every target.
    ///
    /// ```
    /// use scattershot::weapon::Weapon;
    ///
    /// let rifle: Weapon = Weapon::from_json(r#"{
    ///     "version": 1,
    ///     "spread": "80% within 12 cm at 50 m",
    ///     "bloom": { "max_scale": 3, "heat_per_shot": 0.2, "cool_delay": "120 ms" }
    /// }"#)?;
    /// assert_eq!(Weapon::from_json(rifle.to_json().to_string())?, rifle);
    /// # Ok::<(), scattershot::weapon::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The error gives the line, the setting's path, its value and what is allowed.
    pub fn from_json(text: impl AsRef<[u8]>) -> Result<Self, FileError> {
        let mut draft = Draft::default();
        draft.read_file(text.as_ref())?;
        draft.build().map_err(FileError::of_setting)
    }

    /// A file that loads to the same hash. It has a line for each setting that is not at its default.
    pub fn to_json(&self) -> impl fmt::Display {
        text::Shown(|to: Sink<'_>| self.write_json(to))
    }

    /// [`to_json`](Self::to_json), without `core::fmt`.
    #[doc(hidden)]
    pub fn write_json(&self, to: Sink<'_>) {
        write::weapon(&mut self.settings(), to);
    }
}
