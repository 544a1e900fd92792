//! From serde's values to JSON in a buffer, and from JSON to serde's values.

use super::tree::{Key, NUMBER_KEY};
use crate::list::List;
use crate::text::Piece;
use crate::weapon::file::json::{Json, MAX_DEPTH};
use crate::weapon::file::strings::InQuotes;
use crate::weapon::file::value::{Kind, Value};
use core::fmt;
use serde::de::{
    DeserializeSeed, EnumAccess, Error, IgnoredAny, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Deserializer, Serialize, Serializer};

#[derive(Default)]
pub struct Text<const ROOM: usize>(List<u8, ROOM>);

impl<const ROOM: usize> Text<ROOM> {
    pub fn say<E: Error>(&mut self, piece: impl Piece) -> Result<(), E> {
        let mut fits = true;
        piece.write(&mut |piece| fits &= self.0.extend(piece.as_bytes()).is_some());
        let why = "serde reads at most 32 KB of modifiers, events and changes: use `from_json`";
        if fits { Ok(()) } else { Err(E::custom(why)) }
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_slice()
    }
}

/// Adds the next value to a text.
pub struct Copied<'t, const ROOM: usize> {
    text: &'t mut Text<ROOM>,
    /// What goes before it, if there is one.
    before: &'static str,
    depth: u32,
    /// Without this an object is copied as an empty one, whatever its size.
    has_members: bool,
}

impl<'t, const ROOM: usize> Copied<'t, ROOM> {
    pub fn new(text: &'t mut Text<ROOM>, has_members: bool) -> Self {
        Self { text, before: "", depth: 1, has_members }
    }

    fn inner(&mut self, before: &'static str) -> Copied<'_, ROOM> {
        Copied { text: self.text, before, depth: self.depth + 1, has_members: true }
    }
}

impl<'de, const ROOM: usize> DeserializeSeed<'de> for Copied<'_, ROOM> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(Error::custom("lists and objects are over 16 deep"));
        }
        self.text.say(self.before)?;
        from.deserialize_any(self)
    }
}

impl<'de, const ROOM: usize> Visitor<'de> for Copied<'_, ROOM> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that JSON can hold")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.text.say("null")
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.text.say(if flag { "true" } else { "false" })
    }

    fn visit_i64<E: Error>(self, whole: i64) -> Result<(), E> {
        self.visit_f64(whole as f64)
    }

    fn visit_u64<E: Error>(self, whole: u64) -> Result<(), E> {
        self.visit_f64(whole as f64)
    }

    /// In quotes, one that is not finite gets the message of its own key.
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        let quote = if number.is_finite() { "" } else { "\"" };
        self.text.say(quote).and_then(|()| self.text.say(number))?;
        self.text.say(quote)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.text.say(InQuotes(text.as_bytes()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        let mut comma = "";
        self.text.say("[")?;
        while items.next_element_seed(self.inner(comma))?.is_some() {
            comma = ",";
        }
        self.text.say("]")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let mut before = "{";
        while let Some(key) = map.next_key::<Key>()? {
            let key = key.root();
            if key.as_str() == NUMBER_KEY {
                return self.text.say(map.next_value::<Key>()?.root().as_str());
            } else if self.has_members {
                self.text.say(core::mem::replace(&mut before, ","))?;
                self.text.say(InQuotes(key.as_str().as_bytes()))?;
                map.next_value_seed(self.inner(":"))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        self.text.say(if before == "{" { "{}" } else { "}" })
    }

    /// A tag of YAML is an object with one key.
    fn visit_enum<A: EnumAccess<'de>>(mut self, data: A) -> Result<(), A::Error> {
        data.variant_seed(self.inner("{"))?.1.newtype_variant_seed(self.inner(":"))?;
        self.text.say("}")
    }
}

/// A value of a file that the library has written, which has no `null` and no escapes.
pub struct Written<'t>(pub Json<'t>);

impl Serialize for Written<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self(value) = *self;
        let words = str::from_utf8(value.unquoted()).unwrap_or_default();
        match value.kind() {
            Kind::Object => {
                let mut map = to.serialize_map(Some(value.members().count()))?;
                value.members().try_for_each(|it| map.serialize_entry(&Self(it.0), &Self(it.1)))?;
                map.end()
            }
            Kind::List => {
                let mut list = to.serialize_seq(Some(value.items().count()))?;
                value.items().try_for_each(|item| list.serialize_element(&Self(item)))?;
                list.end()
            }
            Kind::String => to.serialize_str(words),
            Kind::Bare => match (words.parse(), words.parse()) {
                (Ok(whole), _) => to.serialize_u32(whole),
                (_, Ok(number)) => to.serialize_f64(number),
                _ => to.serialize_bool(words == "true"),
            },
        }
    }
}
