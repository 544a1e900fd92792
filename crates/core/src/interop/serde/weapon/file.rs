//! A designer's weapon file, in any format that describes itself.
//!
//! Serde hands over its keys and values one at a time. Each goes to the library's one reader, which
//! has all the rules and the messages.

use super::tree::{Key, Node, Small};
use crate::list::List;
use crate::text::{Shown, Sink, say};
use crate::weapon::file::assign::assign;
use crate::weapon::file::document::{Head, Heads, check_header, check_implied_space};
use crate::weapon::file::draft::Draft;
use crate::weapon::file::flaw::Flaw;
use crate::weapon::file::read::Read;
use crate::weapon::settings::table::Setting;
use crate::weapon::{MAX_KICKS, MAX_PELLETS, Scatter};
use core::fmt;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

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
pub fn read<'de, S: Scatter, A: MapAccess<'de>>(
    draft: &mut Draft<S>,
    first_key: &str,
    mut map: A,
) -> Result<(), A::Error> {
    let (mut heads, first_key) = (Heads::default(), Key::of_string(first_key)?);
    let mut read_member = |key: Node<'_>, map: &mut A| {
        let path = Path { group: "", key, index: None };
        match heads.claim(key).map_err(path.blame(key))? {
            // They may be of any length.
            (Head::Section, name) => Err(Error::unknown_field(name, &[])),
            (Head::Header, "notes") => map.next_value::<IgnoredAny>().map(drop),
            (Head::Header, name) => {
                let value: Small = map.next_value()?;
                check_header(name, value.root(), S::SPACE).map_err(path.blame(value.root()))
            }
            (Head::Setting, _) => read_setting(draft, path, map),
            (Head::Group, group) => map.next_value_seed(Any(Group(draft, group))),
        }
    };
    read_member(first_key.root(), &mut map)?;
    while let Some(key) = map.next_key::<Key>()? {
        read_member(key.root(), &mut map)?;
    }
    let file = first_key.root();
    check_implied_space(file, |name| heads.has(name), S::SPACE)
        .map_err(|flaw| Error::custom(Shown(|to: Sink<'_>| flaw.explain(None, file, to))))
}

fn read_setting<'de, S: Scatter, A: MapAccess<'de>>(
    draft: &mut Draft<S>,
    path: Path<'_>,
    map: &mut A,
) -> Result<(), A::Error> {
    match draft.claim(path.group, path.key).map_err(path.blame(path.key))? {
        (list @ (Setting::Kicks | Setting::PelletTable), _) => {
            map.next_value_seed(Any(Offsets(draft, list, path)))
        }
        (setting, needs_unit) => {
            let value: Small = map.next_value()?;
            assign(draft, setting, value.root(), needs_unit).map_err(path.blame(value.root()))
        }
    }
}

/// Where a value is, as its file spells that.
#[derive(Clone, Copy)]
struct Path<'k> {
    group: &'static str,
    key: Node<'k>,
    index: Option<usize>,
}

impl Path<'_> {
    /// Makes serde's error from a flaw in `value`.
    fn blame<'v, E: Error>(self, value: Node<'v>) -> impl FnOnce(Flaw<Node<'v>>) -> E {
        move |flaw| {
            let mut name = List::<u8, 256>::default();
            let to: Sink<'_> = &mut |piece| _ = name.extend(piece.as_bytes());
            say!(to, self.group, if self.group.is_empty() { "" } else { "." }, self.key.as_str());
            if let Some(index) = self.index {
                say!(to, "[", index, "]");
            }
            E::custom(Shown(|to: Sink<'_>| flaw.explain(Some(name.as_slice()), value, to)))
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

struct Group<'d, S: Scatter>(&'d mut Draft<S>, &'static str);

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

struct Offsets<'d, S: Scatter>(&'d mut Draft<S>, Setting, Path<'d>);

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

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(entry) = entries.next_element::<Small>()? {
            let index = self.0.list(self.1).len();
            let path = Path { index: Some(index), ..self.2 };
            let pair =
                entry.root().entry(self.0.ruler(self.1)).map_err(path.blame(entry.root()))?;
            if index == self.max() || self.0.push(self.1, S::from_pair(pair)).is_none() {
                return Err(Error::invalid_length(index + 1, &self));
            }
        }
        Ok(())
    }
}
