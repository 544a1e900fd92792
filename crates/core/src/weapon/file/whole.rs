//! Loading and saving a whole weapon as JSON.

use super::draft::Draft;
use super::error::FileError;
use super::write;
use crate::text::{self, Sink};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::firing::weapon::Weapon;
use core::fmt;

/// # Files
impl<S: Scatter> Weapon<S> {
    /// The weapon that a file describes. The text is JSON in UTF-8, of at most
    /// [`MAX_FILE_BYTES`](crate::weapon::MAX_FILE_BYTES), and gives the same hash on every target.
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

    /// A file that loads to the same hash. It has a line for each setting that is not at its
    /// default. To change a designer's file and save it, use
    /// [`WeaponFile`](crate::weapon::WeaponFile).
    pub fn to_json(&self) -> impl fmt::Display {
        text::Shown(|to: Sink<'_>| self.write_json(to))
    }

    /// [`to_json`](Self::to_json), without `core::fmt`.
    #[doc(hidden)]
    pub fn write_json(&self, to: Sink<'_>) {
        write::weapon(&mut self.settings(), to);
    }
}
