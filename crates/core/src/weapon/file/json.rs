//! Finding the way about JSON that has passed [`syntax::check`](super::syntax::check).

use super::syntax::skip_value;
use crate::list::List;
use hifijson::escape::Lex as _;
use hifijson::token::Lex as _;
use hifijson::{Read, SliceLexer};

/// Longer than any key, and than any sensible value with units.
const MAX_WORDS_BYTES: usize = 128;
pub type Words = List<u8, MAX_WORDS_BYTES>;

/// The text of one value. A setting that is given by name may also be words with no quotes.
#[derive(Clone, Copy)]
pub struct Value<'t>(pub &'t [u8]);

impl<'t> Value<'t> {
    pub fn is_object(self) -> bool {
        self.0.starts_with(b"{")
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with(b"[")
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with(b"\"")
    }

    /// Whether `part` lies within it.
    pub fn holds(self, part: Self) -> bool {
        self.0.as_ptr_range().contains(&part.0.as_ptr())
    }

    /// A list's items, or an object's keys and values in turn. Anything else has none.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let inside = if self.is_object() || self.is_list() { self.0.get(1..) } else { None };
        let mut lexer = SliceLexer::new(inside.unwrap_or_default());
        core::iter::from_fn(move || next_item(&mut lexer))
    }

    /// An object's keys, each with its value.
    pub fn members(self) -> impl Iterator<Item = (Self, Self)> {
        let mut items = self.items();
        core::iter::from_fn(move || items.next().zip(items.next()))
    }

    /// The value of an object's first member called `name`.
    pub fn member(self, name: &str) -> Option<Self> {
        self.members().find(|(key, _)| key.is(name)).map(|(_, value)| value)
    }

    pub fn is(self, name: &str) -> bool {
        self.words().as_slice() == name.as_bytes()
    }

    /// Its text with no quotes, and with any escapes still in it.
    pub fn unquoted(self) -> &'t [u8] {
        match self.0 {
            [b'"', inside @ .., b'"'] => inside,
            whole => whole,
        }
    }

    /// What a string, a number or a word says. It is empty if that is too long or cannot be decoded.
    pub fn words(self) -> Words {
        let (mut words, mut lexer) = (Words::default(), SliceLexer::new(self.unquoted()));
        while let Some(byte) = lexer.take_next() {
            let pushed = match byte {
                b'\\' => unescape(&mut lexer, &mut words),
                _ => words.push(byte),
            };
            if pushed.is_none() {
                return Words::default();
            }
        }
        words
    }
}

fn next_item<'t>(lexer: &mut SliceLexer<'t>) -> Option<Value<'t>> {
    if matches!(lexer.ws_peek()?, b',' | b':') {
        lexer.discarded().eat_whitespace();
    }
    let start = lexer.as_slice();
    skip_value(lexer, 0).ok()?;
    start.get(..start.len().saturating_sub(lexer.as_slice().len())).map(Value)
}

fn unescape(lexer: &mut SliceLexer<'_>, words: &mut Words) -> Option<()> {
    let kind = lexer.take_next()?;
    let character = lexer.escape(kind).ok()?;
    character.encode_utf8(&mut [0; 4]).bytes().try_for_each(|byte| words.push(byte))
}
