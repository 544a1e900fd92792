//! A file's text, to read and to change by name.

use super::error::FileError;
use super::json::Json;
use super::lineage::Source;
use super::revision::{self, Revision};
use super::route::Route;
use super::strings::{Said, Verbatim};
use super::terms::trimmed;
use super::value::Value;
use crate::text::{self, Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::{Cause, Spread};
use core::fmt;
use core::marker::PhantomData;

/// The text of a weapon file: `WeaponFile` in 3D, `WeaponFile<Fan>` in 2D. A weapon holds only
/// numbers, so an editor changes this instead, and keeps the name, notes, units and layout.
///
/// A name is a setting's, a key of the header such as `name` or `extends`, or the path of any other
/// value, such as `kicks[3].size`, `modifiers.crouch.times.kicks.x` or `game.damage`.
///
/// ```
/// use scattershot::weapon::{MAX_FILE_BYTES, WeaponFile};
///
/// let file: WeaponFile = WeaponFile::new(r#"{ "name": "Rifle", "bloom": { "cool": "0.5 s" } }"#)?;
/// assert_eq!(file.get("name")?.to_string(), "Rifle");
///
/// let mut room = vec![0; MAX_FILE_BYTES];
/// let text = file.edited([("name", "Carbine"), ("bloom.cool_delay", "80 ms")], &mut room)?;
/// assert_eq!(text, r#"{ "name": "Carbine", "bloom": { "cool": "0.5 s", "cool_delay": "80 ms" } }"#);
/// # Ok::<(), scattershot::weapon::FileError>(())
/// ```
#[derive(Clone, Copy)]
pub struct WeaponFile<'t, S: Scatter = Spread> {
    text: &'t [u8],
    file: Json<'t>,
    space: PhantomData<S>,
}

impl<'t, S: Scatter> WeaponFile<'t, S> {
    /// The text need not load yet, so an edit can mend it.
    ///
    /// # Errors
    ///
    /// It is not a JSON object in UTF-8, of at most
    /// [`MAX_FILE_BYTES`](crate::weapon::MAX_FILE_BYTES).
    pub fn new(text: &'t (impl AsRef<[u8]> + ?Sized)) -> Result<Self, FileError> {
        let text = text.as_ref();
        Ok(Self { text, file: revision::object_in(text)?, space: PhantomData })
    }

    /// A value as the file writes it, and as [`edited`](Self::edited) takes it. It is empty if the
    /// file leaves it out. The name and the notes come as plain text, with no quotes or escapes.
    ///
    /// # Errors
    ///
    /// The name is not in the file, and no file could have it.
    pub fn get<N: AsRef<[u8]>>(
        &self,
        name: N,
    ) -> Result<impl fmt::Display + use<'t, S, N>, FileError> {
        self.writer_of(name.as_ref()).map(text::Shown)
    }

    /// The path of the file that it extends, if any, where its own is `name`. It has `/` between its
    /// folders, and no `..` that can be taken out.
    ///
    /// # Errors
    ///
    /// Its `extends` is not a relative path.
    pub fn parent<'n, N: AsRef<[u8]> + ?Sized>(
        &self,
        name: &'n N,
    ) -> Result<Option<impl fmt::Display + use<'n, S, N>>, FileError> {
        Ok(Self::parent_writer(name.as_ref(), self.text)?.map(text::Shown))
    }

    /// [`parent`](Self::parent), without `core::fmt`.
    #[doc(hidden)]
    pub fn parent_writer<'n>(
        name: &'n [u8],
        text: &[u8],
    ) -> Result<Option<impl Fn(Sink<'_>) + use<'n, S>>, FileError> {
        let extends = Source::new(Some((0, name)), text)?.extends()?.map(Value::words);
        Ok(extends.map(|path| move |to: Sink<'_>| say!(to, Route::beside(name, path.as_slice()))))
    }

    /// [`get`](Self::get), without `core::fmt`.
    #[doc(hidden)]
    pub fn writer_of(&self, name: &[u8]) -> Result<impl Fn(Sink<'_>) + use<'t, S>, FileError> {
        let name = trimmed(name);
        let value = revision::value_named(self.file, name)?.unwrap_or(Json(&[]));
        let is_text = revision::is_text(name);
        Ok(move |to: Sink<'_>| match is_text {
            true => say!(to, Said(value)),
            false => say!(to, Verbatim(value.0)),
        })
    }

    /// Writes the text into `room` with some values changed, all at once. Everything else stays
    /// byte for byte, and what is added follows the file's indentation and line endings.
    /// [`MAX_FILE_BYTES`](crate::weapon::MAX_FILE_BYTES) of room is always enough.
    ///
    /// Each change is a name and a value, as for [`Weapon::edited`](crate::weapon::Weapon::edited).
    /// An empty value changes nothing, and `null` removes the key. The name and the notes are plain
    /// text, whatever they hold, and are removed if they are empty.
    ///
    /// A file that needs others to load, such as a child or an attachment, is checked only as far as
    /// it can be without them.
    ///
    /// # Errors
    ///
    /// A change is bad, a bare number would replace one with a unit, the new text does not load, or
    /// `room` is too short. It may then hold anything.
    pub fn edited<'r>(
        &self,
        changes: impl IntoIterator<Item = (impl AsRef<[u8]>, impl AsRef<[u8]>), IntoIter: Clone>,
        room: &'r mut [u8],
    ) -> Result<&'r str, FileError> {
        let mut revision = Revision::new(self.text, changes.into_iter());
        revision.check::<S>()?;
        let mut size = 0_usize;
        revision.write(&mut |piece| {
            let rest = room.get_mut(size..).unwrap_or_default();
            rest.iter_mut().zip(piece.bytes()).for_each(|(place, byte)| *place = byte);
            size = size.saturating_add(piece.len());
        });
        FileError::check_size(size)?;
        let too_short = |to: Sink<'_>| say!(to, "the edited text needs ", size, " bytes of room");
        let text =
            room.get(..size).ok_or_else(|| FileError::saying(Cause::TooShort, &too_short))?;
        revision.judge::<S>(text)?;
        Ok(str::from_utf8(text).unwrap_or_default())
    }
}

impl<S: Scatter> fmt::Debug for WeaponFile<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("WeaponFile").field(&str::from_utf8(self.text).unwrap_or_default()).finish()
    }
}
