//! A file and those that it extends. The library opens none: the caller hands it their texts.

use super::error::FileError;
use super::flaw::{Blame, Excerpt, Flaw, Want};
use super::json::Json;
use super::read::Read;
use super::revision;
use super::route::Route;
use super::strings::{Said, Verbatim};
use super::syntax;
use super::terms::trimmed;
use super::value::{Kind, Value};
use crate::Cause;
use crate::list::List;
use crate::text::{self, Sink, say};
use core::fmt;

/// The most files in a chain of `extends`, the first included.
pub const MAX_LINEAGE: usize = 8;

const MAX_PATH_BYTES: usize = 4096;

/// A text that holds a JSON object.
#[derive(Clone, Copy)]
pub struct Source<'t> {
    /// Its place among the caller's files and its name, unless it came alone.
    pub label: Option<(usize, &'t [u8])>,
    /// With no byte-order mark.
    pub text: &'t [u8],
    /// The object.
    pub file: Json<'t>,
}

impl Default for Source<'_> {
    fn default() -> Self {
        Self { label: None, text: &[], file: Json(&[]) }
    }
}

impl<'t> Source<'t> {
    /// Refuses any other text.
    #[inline(never)]
    pub fn new(label: Option<(usize, &'t [u8])>, text: &'t [u8]) -> Result<Self, FileError> {
        let raw = Self { label, text, file: Json(&[]) };
        if label.is_some_and(|(_, name)| name.len() > MAX_PATH_BYTES) {
            let why = Want::Saying("the file's name is over the limit of 4096 bytes");
            return Err(raw.refusal(Json(text).flaw(Cause::TooLarge, why)));
        }
        let source = Self { text: syntax::decoded(text).map_err(|it| raw.refusal(it))?, ..raw };
        let file = syntax::check(source.text).and_then(Read::object);
        Ok(Self { file: file.map_err(|flaw| source.refusal(flaw))?, ..source })
    }

    #[inline(never)]
    pub(crate) fn refusal(&self, flaw: Flaw<Json<'_>>) -> FileError {
        let whole = Json(self.text.trim_ascii());
        FileError::at(self, flaw.at, flaw.cause, &|to| flaw.explain(None, whole, to))
    }

    /// The value of its `extends`, if it has one.
    pub fn extends(&self) -> Result<Option<Json<'t>>, FileError> {
        let Some(value) = self.file.member("extends") else { return Ok(None) };
        match value.kind() == Kind::String && Route::is_relative(value.words().as_slice()) {
            true => Ok(Some(value)),
            false => Err(self.refusal(value.must_be(
                "a path of up to 128 bytes from this file's folder, such as \"../rifles.json\"",
            ))),
        }
    }
}

/// A weapon's file, with its parent, and so on.
///
/// ```
/// use scattershot::weapon::{Lineage, Weapon};
///
/// let files = [
///     ("rifles.json", r#"{ "version": 2, "rate": "600 rpm", "game": { "damage": 31 } }"#),
///     ("army/carbine.json", r#"{ "version": 2, "extends": "../rifles.json", "times": { "rate": 1.5 } }"#),
/// ];
/// let carbine: Weapon = Weapon::from_files("army/carbine.json", files)?;
/// assert_eq!(carbine.get_number("rate")?, 900.0);
/// assert_eq!(Lineage::new("army/carbine.json", files)?.get_number("game.damage")?, 31.0);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Lineage<'t>(List<Source<'t>, MAX_LINEAGE>);

impl<'t> Lineage<'t> {
    /// The file called `name`, among `files`. Each of those is a name and a text, and any that are
    /// not needed are ignored. A name is a path, with `/` or `\` between its folders, and `extends`
    /// is a path from the folder of its own file.
    ///
    /// # Errors
    ///
    /// A file is missing or is no JSON object, the files extend each other in a loop, or there are
    /// over [`MAX_LINEAGE`].
    pub fn new<N: AsRef<[u8]> + ?Sized + 't, T: AsRef<[u8]> + ?Sized + 't>(
        name: impl AsRef<[u8]>,
        files: impl IntoIterator<Item = (&'t N, &'t T), IntoIter: Clone>,
    ) -> Result<Self, FileError> {
        let files = files.into_iter().map(|(name, text)| (name.as_ref(), text.as_ref()));
        Self::found(name.as_ref(), &|route| {
            files.clone().enumerate().find(|(_, (name, _))| route == Route::to(name))
        })
    }

    /// A file with no name, and so with no parent.
    pub(crate) fn of_text(text: &'t [u8]) -> Result<Self, FileError> {
        let source = Source::new(None, text)?;
        let why = "names a parent, so load this file together with it, by `from_files`";
        match source.extends()? {
            Some(value) => Err(source.refusal(value.flaw(Cause::MissingFile, Want::Because(why)))),
            None => Ok(Self(List::of(&[source]))),
        }
    }

    #[inline(never)]
    fn found(name: &[u8], find: Find<'_, 't>) -> Result<Self, FileError> {
        let (mut all, first) = (List::default(), Route::to(name));
        let missing = |to: Sink<'_>| say!(to, "`", Excerpt(name), "` is not among the files given");
        let mut next =
            find(first).ok_or_else(|| FileError::saying(Cause::MissingFile, &missing))?;
        loop {
            let (index, (name, text)) = next;
            let source = Source::new(Some((index, name)), text)?;
            all.push(source);
            let Some(extends) = source.extends()? else { return Ok(Self(all)) };
            let words = extends.words();
            let parent = Route::beside(name, words.as_slice());
            let refuse = |cause, why: &str| {
                FileError::at(&source, extends, cause, &|to| {
                    say!(to, "it extends `", Excerpt(words.as_slice()), why)
                })
            };
            next = find(parent).ok_or_else(|| refuse(Cause::MissingFile, "`, which is missing"))?;
            if all.as_slice().iter().any(|it| it.label.is_some_and(|(index, _)| index == next.0)) {
                return Err(refuse(Cause::Conflict, "`, which leads back to this file, in a loop"));
            } else if all.as_slice().len() == MAX_LINEAGE {
                return Err(refuse(Cause::TooLarge, "`, but a chain may have at most 8 files"));
            }
        }
    }

    /// A value as the nearest file that has it writes it, such as `game.damage`. It is empty if none
    /// does. Text comes with no quotes or escapes.
    ///
    /// # Errors
    ///
    /// The name is in no file, and is not that of a setting or a key of the header.
    pub fn get<N: AsRef<[u8]>>(
        &self,
        name: N,
    ) -> Result<impl fmt::Display + use<'t, N>, FileError> {
        self.writer_of(name.as_ref()).map(text::Shown)
    }

    /// The same as a number, which no locale can change. With up to 15 digits it is the nearest
    /// `f64`. Its size is 0, or is held within the range of a normal `f32`.
    ///
    /// # Errors
    ///
    /// No file has that name, or its value is not a number with no unit.
    pub fn get_number(&self, name: impl AsRef<[u8]>) -> Result<f64, FileError> {
        self.number_at(trimmed(name.as_ref()))
    }

    #[inline(never)]
    fn number_at(&self, name: &[u8]) -> Result<f64, FileError> {
        let found =
            |source: &Source<'t>| Some((*source, revision::value_named(source.file, name).ok()??));
        let missing = |to: Sink<'_>| say!(to, "`", Excerpt(name), "` is in none of the files");
        let (source, value) = (self.sources().iter().find_map(found))
            .ok_or_else(|| FileError::saying(Cause::UnknownName, &missing))?;
        value.amount().ok_or_else(|| source.refusal(value.must_be("a number")))
    }

    /// [`get`](Self::get), without `core::fmt`.
    #[doc(hidden)]
    pub fn writer_of(&self, name: &[u8]) -> Result<impl Fn(Sink<'_>) + use<'t>, FileError> {
        let name = trimmed(name);
        let found = |source: &Source<'t>| revision::value_named(source.file, name);
        let value = match self.sources().iter().find_map(|source| found(source).ok()?) {
            Some(value) => value,
            None if revision::is_game_data(name) => {
                let why = |to: Sink<'_>| say!(to, "`", Excerpt(name), "` is in none of the files");
                return Err(FileError::saying(Cause::UnknownName, &why));
            }
            None => {
                found(&self.sources().first().copied().unwrap_or_default())?.unwrap_or(Json(&[]))
            }
        };
        let is_text = revision::is_text(name) || value.kind() == Kind::String;
        Ok(move |to: Sink<'_>| match is_text {
            true => say!(to, Said(value)),
            false => say!(to, Verbatim(value.0)),
        })
    }

    /// The index of each among the files that were given, the child's first.
    #[doc(hidden)]
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.sources().iter().filter_map(|source| Some(source.label?.0))
    }

    /// The child first.
    #[doc(hidden)]
    pub fn sources(&self) -> &[Source<'t>] {
        self.0.as_slice()
    }
}

/// Gives the place, the name and the text of a file.
type Find<'f, 't> = &'f dyn Fn(Route<'_>) -> Option<(usize, (&'t [u8], &'t [u8]))>;

impl fmt::Debug for Lineage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.sources().iter().filter_map(|it| str::from_utf8(it.label?.1).ok());
        f.debug_list().entries(names).finish()
    }
}
