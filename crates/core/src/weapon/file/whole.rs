//! Loading and saving a whole weapon as JSON.

use super::draft::Draft;
use super::error::FileError;
use super::lineage::Lineage;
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
    ///     "version": 2,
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

    /// The weapon of the file called `name`, laid over those that it extends. See
    /// [`Lineage::new`] for `files`, and [`WeaponFile::parent`](crate::weapon::WeaponFile::parent)
    /// to find which are needed.
    ///
    /// # Errors
    ///
    /// As for [`from_json`](Self::from_json) and [`Lineage::new`]. The error names its file.
    pub fn from_files<'t, N: AsRef<[u8]> + ?Sized + 't, T: AsRef<[u8]> + ?Sized + 't>(
        name: impl AsRef<[u8]>,
        files: impl IntoIterator<Item = (&'t N, &'t T), IntoIter: Clone>,
    ) -> Result<Self, FileError> {
        Self::from_lineage(&Lineage::new(name, files)?)
    }

    /// The same, for files that have been found already, as for their `game` block.
    ///
    /// # Errors
    ///
    /// As for [`from_json`](Self::from_json). The error names its file.
    pub fn from_lineage(lineage: &Lineage<'_>) -> Result<Self, FileError> {
        let mut draft = Draft::default();
        draft.read_lineage(lineage)?;
        draft.build().map_err(FileError::of_setting)
    }

    /// A copy with up to [`MAX_LAYERS`](crate::weapon::MAX_LAYERS) files laid over it, such as
    /// attachments. Each is a name for messages, and a text. Their order does not matter.
    ///
    /// ```
    /// use scattershot::weapon::Weapon;
    ///
    /// let rifle: Weapon = Weapon::from_json(r#"{ "version": 2, "rate": "600 rpm" }"#)?;
    /// let spring = ("spring.json", r#"{ "version": 2, "times": { "rate": 1.5 } }"#);
    /// let buffer = ("buffer.json", r#"{ "version": 2, "plus": { "rate": "-50 rpm" } }"#);
    /// assert_eq!(rifle.layered([buffer, spring])?.get_number("rate")?, 850.0);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`from_json`](Self::from_json), or two of them give one setting.
    pub fn layered<'t, N: AsRef<[u8]> + ?Sized + 't, T: AsRef<[u8]> + ?Sized + 't>(
        &self,
        layers: impl IntoIterator<Item = (&'t N, &'t T)>,
    ) -> Result<Self, FileError> {
        let mut draft = Draft::default();
        draft.start_from(self);
        draft.lay(layers)?;
        draft.build().map_err(FileError::of_setting)
    }

    /// A file that loads to the same hash, in the first version that can hold it. It has a line for
    /// each setting that is not at its default. To change a designer's file and save it, use
    /// [`WeaponFile`](crate::weapon::WeaponFile).
    pub fn to_json(&self) -> impl fmt::Display {
        text::Shown(|to: Sink<'_>| self.write_json(to))
    }

    /// [`to_json`](Self::to_json), without `core::fmt`.
    #[doc(hidden)]
    pub fn write_json(&self, to: Sink<'_>) {
        write::weapon(&mut self.settings(), &self.store, to);
    }
}
