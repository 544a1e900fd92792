//! One small value that serde has parsed, such as a spread or a kick, kept so that the reader of
//! weapon files can look at its parts in any order.

use crate::list::List;
use crate::text::{Piece, Sink, say};
use crate::weapon::file::read::Read;
use crate::weapon::file::value::{Kind, MAX_WORDS_BYTES, Value, Words};
use core::fmt;
use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Room for one string, of which a few bytes more are kept than the reader takes.
const STRING_BYTES: usize = MAX_WORDS_BYTES + 8;

/// With `arbitrary_precision`, which any crate of a program can turn on, serde_json shows a number
/// as a map from this key to its digits.
pub const NUMBER_KEY: &str = "$serde_json::private::Number";

/// A key of an object.
pub type Key = Tree<1, STRING_BYTES>;
/// Any value but a list of offsets, which is read an entry at a time.
pub type Small = Tree<64, 1024>;

/// Each value is followed by those inside it.
#[derive(Default)]
pub struct Tree<const VALUES: usize, const BYTES: usize> {
    tokens: List<Token, VALUES>,
    text: List<u8, BYTES>,
}

#[derive(Clone, Copy, Default)]
struct Token {
    kind: Kind,
    number: Option<f64>,
    /// Where its text starts and ends.
    text: [u16; 2],
    /// How many values lie inside it, at any depth.
    inside: u16,
}

impl<const VALUES: usize, const BYTES: usize> Tree<VALUES, BYTES> {
    pub fn of_string<E: Error>(text: &str) -> Result<Self, E> {
        let mut tree = Self::default();
        tree.visit_str(text).map(|()| tree)
    }

    pub fn root(&self) -> Node<'_> {
        Node { tokens: self.tokens.as_slice(), text: self.text.as_slice() }
    }

    fn push<E: Error>(
        &mut self,
        kind: Kind,
        number: Option<f64>,
        write: impl FnOnce(Sink<'_>),
    ) -> Result<(), E> {
        let (start, mut fits) = (self.text.as_slice().len(), true);
        write(&mut |piece| fits &= self.text.extend(piece.as_bytes()).is_some());
        let text = [start, self.text.as_slice().len()].map(|at| at as u16);
        let pushed = self.tokens.push(Token { kind, number, text, inside: 0 }).filter(|()| fits);
        pushed.ok_or_else(|| E::custom("a value is longer than any setting takes"))
    }

    fn push_number<E: Error>(&mut self, number: f64) -> Result<(), E> {
        self.push(Kind::Bare, number.is_finite().then_some(number), |to| number.write(to))
    }

    /// `push_next` adds some of its contents, until it gives `None`.
    fn push_holder<E: Error>(
        &mut self,
        kind: Kind,
        mut push_next: impl FnMut(&mut Self) -> Result<Option<()>, E>,
    ) -> Result<(), E> {
        let index = self.tokens.as_slice().len();
        self.push(kind, None, |_| {})?;
        while push_next(self)?.is_some() {}
        let inside = self.tokens.as_slice().len() - index - 1;
        if let Some(token) = self.tokens.items_mut().nth(index) {
            token.inside = inside as u16;
        }
        Ok(())
    }
}

impl<'de, const VALUES: usize, const BYTES: usize> Deserialize<'de> for Tree<VALUES, BYTES> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut tree = Self::default();
        from.deserialize_any(&mut tree).map(|()| tree)
    }
}

impl<'de, const VALUES: usize, const BYTES: usize> DeserializeSeed<'de>
    for &mut Tree<VALUES, BYTES>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de, const VALUES: usize, const BYTES: usize> Visitor<'de> for &mut Tree<VALUES, BYTES> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that JSON can hold")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.push(Kind::Bare, None, |to| to("null"))
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.push(Kind::Bare, None, |to| to(if flag { "true" } else { "false" }))
    }

    fn visit_i64<E: Error>(self, whole: i64) -> Result<(), E> {
        self.push_number(whole as f64)
    }

    fn visit_u64<E: Error>(self, whole: u64) -> Result<(), E> {
        self.push_number(whole as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.push_number(number)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let kept = (MAX_WORDS_BYTES + 1..text.len()).find_map(|end| text.get(..end));
        self.push(Kind::String, None, |to| say!(to, "\"", kept.unwrap_or(text), "\""))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.push_holder(Kind::List, |tree| items.next_element_seed(tree))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut key = map.next_key::<Key>()?;
        if key.as_ref().is_some_and(|key| key.root().unquoted() == NUMBER_KEY.as_bytes()) {
            let digits: Key = map.next_value()?;
            let number = digits.root().amount();
            return self.push(Kind::Bare, number, |to| to(digits.root().as_str()));
        }
        self.push_holder(Kind::Object, |tree| {
            let Some(name) = key.take() else { return Ok(None) };
            tree.visit_str::<A::Error>(name.root().as_str())?;
            map.next_value_seed(tree)?;
            key = map.next_key()?;
            Ok(Some(()))
        })
    }

    /// A tag of YAML, such as `!radians 0.5`, is an object with one key.
    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<(), A::Error> {
        let mut data = Some(data);
        self.push_holder(Kind::Object, |tree| {
            let Some(data) = data.take() else { return Ok(None) };
            data.variant_seed(&mut *tree)?.1.newtype_variant_seed(tree).map(Some)
        })
    }
}

/// A value of a [`Tree`], with those inside it.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tokens: &'t [Token],
    text: &'t [u8],
}

impl Node<'_> {
    fn token(self) -> Token {
        self.tokens.first().copied().unwrap_or_default()
    }

    /// Its text, with no quotes.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.unquoted()).unwrap_or_default()
    }
}

impl Value for Node<'_> {
    fn kind(self) -> Kind {
        self.token().kind
    }

    fn items(self) -> impl Iterator<Item = Self> {
        let mut rest = self.tokens.get(1..).unwrap_or_default();
        core::iter::from_fn(move || {
            let tokens = rest.split_off(..=usize::from(rest.first()?.inside))?;
            Some(Self { tokens, ..self })
        })
    }

    fn holds(self, part: Self) -> bool {
        self.tokens.as_ptr_range().contains(&part.tokens.as_ptr())
    }

    fn words(self) -> Words {
        Words::of(self.unquoted())
    }

    fn parsed_number(self) -> Option<f64> {
        self.token().number
    }

    fn text(&self) -> &[u8] {
        let [start, end] = self.token().text.map(usize::from);
        self.text.get(start..end).unwrap_or_default()
    }
}
