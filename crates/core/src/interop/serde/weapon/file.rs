//! A designer's weapon file, in any format that describes itself.
//!
//! Serde hands over its keys and values one at a time, and each goes to the library's one reader,
//! which has all the rules and the messages. Settings may be long, so they are read as they come.
//! Modifiers and the like depend on them, so those wait as JSON until the end.

#![allow(clippy::result_large_err, reason = "a weapon is larger still, and there is no allocator")]

use super::text::{Copied, Text};
use super::tree::{Key, Node, Small};
use crate::Cause;
use crate::list::List;
use crate::text::{Sink, say};
use crate::weapon::file::document::{Head, Heads, check_header, check_implied_space};
use crate::weapon::file::draft::{Draft, Grammar};
use crate::weapon::file::flaw::{Blame, Flaw, Want};
use crate::weapon::file::lineage::Lineage;
use crate::weapon::file::read::Read;
use crate::weapon::settings::table::Setting;
use crate::weapon::{FileError, MAX_KICKS, MAX_PELLETS, Scatter};
use core::fmt;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Room for the keys that wait, with no spaces. Only a file that has any takes it.
pub const WAITING_BYTES: usize = 32 * 1024;
/// Room for the header alone.
const HEADER_BYTES: usize = 64;

/// Whether a format shows all of a value when it is not told what type to expect.
///
/// RON does not: unless it is asked for an enum, `degrees(2)` is just `(2)`. JSON and YAML refuse a
/// designer's terms if they are asked for one. A value can be asked for only once, and serde has no
/// way to ask a format which sort it is. So this goes by the name of its error, which wrappers and
/// buffers keep, or by its knowing a map's size, which means that it has parsed the map already.
pub fn needs_no_hints<'de, A: MapAccess<'de>>(map: &A) -> bool {
    let error = core::any::type_name::<A::Error>();
    map.size_hint().is_some() || ["json", "toml", "yaml"].iter().any(|name| error.contains(name))
}

/// Reads the rest of a map, from the value of a key that has been taken.
#[inline(never)]
pub fn read<'de, S: Scatter, A: MapAccess<'de>>(
    draft: &mut Draft<S>,
    first_key: &str,
    mut map: A,
) -> Result<(), A::Error> {
    let first_key = Key::of_string(first_key)?;
    let mut file = File { ways: Ways::like(draft), heads: Heads::default(), version: 1 };
    *draft = file.read_from::<A, HEADER_BYTES>(first_key, &mut map)?.clone();
    Ok(())
}

/// Serde's formats add the place themselves.
pub fn refusal<E: Error>(error: impl core::borrow::Borrow<FileError>) -> E {
    E::custom(error.borrow().detail())
}

struct File<S: Scatter> {
    ways: Ways<S>,
    heads: Heads,
    version: u32,
}

impl<S: Scatter> File<S> {
    /// `ROOM` is the size of its buffer. It goes on with a larger one at the first key that waits.
    #[inline(never)]
    fn read_from<'de, A: MapAccess<'de>, const ROOM: usize>(
        &mut self,
        mut key: Key,
        map: &mut A,
    ) -> Result<&Draft<S>, A::Error> {
        let mut text = Text::<ROOM>::default();
        text.say("{")?;
        loop {
            let path = Path { group: "", key: key.root(), index: None };
            let mut heads = self.heads;
            let (head, name) =
                heads.claim(path.key).map_err(path.blame(path.key)).map_err(refusal)?;
            // A layer's `set` may give this flag too.
            if matches!(head, Head::Section) || name == Setting::RecoilAngles.path() {
                if ROOM < WAITING_BYTES {
                    return self.read_from::<A, WAITING_BYTES>(key, map);
                }
                ["\"", name, "\":"].into_iter().try_for_each(|piece| text.say(piece))?;
                map.next_value_seed(Copied::new(&mut text, name != "game"))?;
                text.say(",")?;
            } else {
                self.read_member(head, name, path, map)?;
            }
            self.heads = heads;
            let Some(next) = map.next_key()? else { break };
            key = next;
        }
        let file = key.root();
        check_implied_space(file, |name| self.heads.has(name), S::SPACE).map_err(|flaw| {
            refusal(FileError::saying(flaw.cause, &|to| flaw.explain(None, file, to)))
        })?;
        for piece in [("\"version\":", self.version), (",\"dimensions\":", S::SPACE as u32)] {
            text.say(piece.0).and_then(|()| text.say(piece.1))?;
        }
        text.say("}")?;
        self.ways.finish(self.version, text.as_bytes()).map_err(refusal)
    }

    fn read_member<'de, A: MapAccess<'de>>(
        &mut self,
        head: Head,
        name: &'static str,
        path: Path<'_>,
        map: &mut A,
    ) -> Result<(), A::Error> {
        match (head, name) {
            (Head::Setting, _) => read_setting(&mut self.ways, path, map),
            (Head::Group, _) => map.next_value_seed(Any(Group(&mut self.ways, name))),
            // They may be of any length.
            (_, "notes") => map.next_value::<IgnoredAny>().map(drop),
            _ => {
                let value: Small = map.next_value()?;
                let value = value.root();
                check_header(name, value, S::SPACE).map_err(path.blame(value)).map_err(refusal)?;
                if name == "version" {
                    self.version = value.whole([1, u32::MAX]).unwrap_or(1);
                }
                Ok(())
            }
        }
    }
}

/// A draft for each way to read settings, since the keys that decide it may come last: as version 1,
/// and as version 2 without and with recoil in angles.
struct Ways<S: Scatter>([Result<Draft<S>, FileError>; 3]);

impl<S: Scatter> Ways<S> {
    fn like(draft: &Draft<S>) -> Self {
        let ways =
            [(Grammar::Version1, false), (Grammar::Version2, false), (Grammar::Version2, true)];
        Self(ways.map(|way| {
            let mut draft = draft.clone();
            (draft.grammar, draft.reads_angles) = way;
            Ok(draft)
        }))
    }

    /// Fails at once if all have failed alike, so that the format can say where.
    fn each<E: Error>(
        &mut self,
        read: impl Fn(&mut Draft<S>) -> Result<(), FileError>,
    ) -> Result<(), E> {
        for way in &mut self.0 {
            if let Ok(Err(error)) = way.as_mut().map(&read) {
                *way = Err(error);
            }
        }
        match &self.0 {
            [Err(first), rest @ ..]
                if rest
                    .iter()
                    .all(|it| it.as_ref().is_err_and(|it| it.message() == first.message())) =>
            {
                Err(refusal(first))
            }
            _ => Ok(()),
        }
    }

    /// `text` has the header, and the keys that have waited.
    fn finish(&mut self, version: u32, text: &[u8]) -> Result<&Draft<S>, FileError> {
        let lineage = Lineage::of_text(text)?;
        let way = if version == 1 { 0 } else { 1 + usize::from(lineage.has_recoil_angles()) };
        let draft = self.0[way].as_mut().map_err(|error| error.clone())?;
        draft.read_lineage(&lineage)?;
        Ok(draft)
    }
}

fn read_setting<'de, S: Scatter, A: MapAccess<'de>>(
    ways: &mut Ways<S>,
    path: Path<'_>,
    map: &mut A,
) -> Result<(), A::Error> {
    let Path { group, key, .. } = path;
    ways.each(|draft| draft.claim(group, key).map(drop).map_err(path.blame(key)))?;
    match Setting::with_key(group.as_bytes(), key.as_str().as_bytes()) {
        Some((list @ (Setting::Kicks | Setting::PelletTable), _)) => {
            map.next_value_seed(Any(Offsets(ways, list, path)))
        }
        Some((setting, needs_unit)) => {
            read_value(ways, setting, needs_unit, path, &map.next_value()?)
        }
        None => map.next_value::<IgnoredAny>().map(drop),
    }
}

fn read_value<S: Scatter, E: Error>(
    ways: &mut Ways<S>,
    setting: Setting,
    needs_unit: bool,
    path: Path<'_>,
    value: &Small,
) -> Result<(), E> {
    ways.each(|draft| {
        draft.read_setting(setting, value.root(), needs_unit).map_err(path.blame(value.root()))
    })
}

/// Where a value is, as its file spells that.
#[derive(Clone, Copy)]
struct Path<'k> {
    group: &'static str,
    key: Node<'k>,
    index: Option<usize>,
}

impl Path<'_> {
    /// Puts a flaw in `value` into words.
    fn blame<'v>(self, value: Node<'v>) -> impl FnOnce(Flaw<Node<'v>>) -> FileError {
        move |flaw| {
            let mut name = List::<u8, 256>::default();
            let to: Sink<'_> = &mut |piece| _ = name.extend(piece.as_bytes());
            say!(to, self.group, if self.group.is_empty() { "" } else { "." }, self.key.as_str());
            if let Some(index) = self.index {
                say!(to, "[", index, "]");
            }
            FileError::saying(flaw.cause, &|to| flaw.explain(Some(name.as_slice()), value, to))
        }
    }
}

/// Shows a visitor whatever comes next.
struct Any<V>(V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<V::Value, D::Error> {
        from.deserialize_any(self.0)
    }
}

struct Group<'d, S: Scatter>(&'d mut Ways<S>, &'static str);

impl<'de, S: Scatter> Visitor<'de> for Group<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object for `{}`", self.1)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<Key>()? {
            read_setting(self.0, Path { group: self.1, key: key.root(), index: None }, &mut map)?;
        }
        Ok(())
    }
}

struct Offsets<'d, S: Scatter>(&'d mut Ways<S>, Setting, Path<'d>);

impl<S: Scatter> Offsets<'_, S> {
    fn max(&self) -> usize {
        if self.1 == Setting::Kicks { MAX_KICKS } else { MAX_PELLETS }
    }
}

impl<'de, S: Scatter> Visitor<'de> for Offsets<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {} entries for `{}`", self.max(), self.2.key.as_str())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        let mut null = Small::default();
        null.visit_unit()?;
        read_value(self.0, self.1, false, self.2, &null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let (list, mut index) = (self.1, 0);
        while let Some(entry) = entries.next_element::<Small>()? {
            if index == self.max() {
                return Err(Error::invalid_length(index + 1, &self));
            }
            let (entry, path) = (entry.root(), Path { index: Some(index), ..self.2 });
            self.0.each(|draft| {
                let no_room = entry.flaw(Cause::TooLarge, Want::Room);
                (entry.entry(draft.ruler(list)))
                    .and_then(|pair| draft.push(list, S::from_pair(pair)).ok_or(no_room))
                    .map_err(path.blame(entry))
            })?;
            index += 1;
        }
        Ok(())
    }
}
