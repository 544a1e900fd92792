//! Handing a weapon file that serde has started on to the library's one reader.
//!
//! Serde has parsed the text already, so each value is written out as JSON again, on the stack.

use crate::list::List;
use crate::text::{Piece, say};
use crate::weapon::{Scatter, Weapon};
use core::fmt;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Twice what the longest lists need.
type Json = List<u8, { 1 << 15 }>;
/// More than the reader takes, so that its message is the one given.
const MAX_DEPTH: u32 = 32;
/// Of a longer string, which can only be a name, this many characters are kept.
const MAX_STRING_CHARACTERS: usize = 130;

/// Reads the rest of a map whose first key has been taken.
#[inline(never)]
pub fn weapon<'de, S: Scatter, A: MapAccess<'de>>(
    first_key: &str,
    mut map: A,
) -> Result<Weapon<S>, A::Error> {
    let mut json = Json::default();
    let mut copy = Copier { json: &mut json, before: "", depth: 0 };
    copy.then("{").visit_str::<A::Error>(first_key)?;
    copy.value(&mut map)?;
    copy.members(",", map)?;
    Weapon::from_json(json.as_slice()).map_err(|error| Error::custom(error.detail()))
}

/// Writes `before`, and then whatever it is shown.
struct Copier<'j> {
    json: &'j mut Json,
    before: &'static str,
    depth: u32,
}

impl Copier<'_> {
    fn then(&mut self, before: &'static str) -> Copier<'_> {
        Copier { json: self.json, before, depth: self.depth + 1 }
    }

    fn put<E: Error>(&mut self, piece: impl Piece) -> Result<(), E> {
        let mut fits = self.depth < MAX_DEPTH;
        let to = &mut |text: &str| fits &= self.json.extend(text.as_bytes()).is_some();
        say!(to, core::mem::take(&mut self.before), piece);
        if fits { Ok(()) } else { Err(E::custom("the weapon is over 32 KB or 16 deep")) }
    }

    /// The value of the key that was just written. Notes may be of any length, so they are dropped.
    fn value<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<(), A::Error> {
        match self.json.as_slice().ends_with(b"\"notes\"") {
            true => map.next_value::<IgnoredAny>().and_then(|_| self.then(":").put("[]")),
            false => map.next_value_seed(self.then(":")),
        }
    }

    fn members<'de, A: MapAccess<'de>>(
        mut self,
        mut before: &'static str,
        mut map: A,
    ) -> Result<(), A::Error> {
        while map.next_key_seed(self.then(before))?.is_some() {
            self.value(&mut map)?;
            before = ",";
        }
        self.then("").put("}")
    }
}

impl<'de> DeserializeSeed<'de> for Copier<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Copier<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that JSON can hold")
    }

    fn visit_unit<E: Error>(mut self) -> Result<(), E> {
        self.put("null")
    }

    fn visit_bool<E: Error>(mut self, flag: bool) -> Result<(), E> {
        self.put(if flag { "true" } else { "false" })
    }

    fn visit_i64<E: Error>(mut self, whole: i64) -> Result<(), E> {
        self.put(itoa::Buffer::new().format(whole))
    }

    fn visit_u64<E: Error>(mut self, whole: u64) -> Result<(), E> {
        self.put(itoa::Buffer::new().format(whole))
    }

    fn visit_f64<E: Error>(mut self, number: f64) -> Result<(), E> {
        self.put(number)
    }

    fn visit_str<E: Error>(mut self, text: &str) -> Result<(), E> {
        self.put("\"")?;
        for character in text.chars().take(MAX_STRING_CHARACTERS) {
            match character {
                '\t' => self.put("\\t")?,
                // No key or unit has any of these, so which of them it was does not matter.
                '"' | '\\' | ..' ' => self.put("?")?,
                _ => self.put(&*character.encode_utf8(&mut [0; 4]))?,
            }
        }
        self.put("\"")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.put("[")?;
        let mut before = "";
        while items.next_element_seed(self.then(before))?.is_some() {
            before = ",";
        }
        self.put("]")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, map: A) -> Result<(), A::Error> {
        self.put("{")?;
        self.members("", map)
    }
}
