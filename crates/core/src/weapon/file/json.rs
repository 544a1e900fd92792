//! Values as slices of JSON text.

use super::decimal;
use super::value::{Kind, Value, Words};
use hifijson::escape::Lex as _;
use hifijson::num::Lex as _;
use hifijson::str::Lex as _;
use hifijson::token::Lex as _;
use hifijson::{Error, Expect, Read, SliceLexer};

/// The most lists and objects inside one another. A weapon needs four.
pub const MAX_DEPTH: u32 = 16;
pub const WORDS: [&[u8]; 3] = [b"true", b"false", b"null"];

/// The text of one value. An object, a list or a string has passed `skip_value`.
#[derive(Clone, Copy)]
pub struct Json<'t>(pub &'t [u8]);

impl Value for Json<'_> {
    fn kind(self) -> Kind {
        match self.0.first() {
            Some(b'{') => Kind::Object,
            Some(b'[') => Kind::List,
            Some(b'"') => Kind::String,
            _ => Kind::Bare,
        }
    }

    fn items(self) -> impl Iterator<Item = Self> {
        let inside = if self.is_object() || self.is_list() { self.0.get(1..) } else { None };
        let mut lexer = SliceLexer::new(inside.unwrap_or_default());
        core::iter::from_fn(move || next_item(&mut lexer))
    }

    fn holds(self, part: Self) -> bool {
        self.0.as_ptr_range().contains(&part.0.as_ptr())
    }

    #[inline(never)]
    fn words(self) -> Words {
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

    /// A bare number may have any length.
    fn parsed_number(self) -> Option<f64> {
        decimal::parse(self.0)
    }

    fn text(&self) -> &[u8] {
        self.0
    }
}

/// Where it fails, the lexer is left at the fault.
#[inline(never)]
pub fn skip_value(lexer: &mut SliceLexer<'_>, depth: u32) -> Result<(), Error> {
    let peek = SliceLexer::ws_peek;
    match lexer.ws_peek().ok_or(Expect::Value)? {
        b'[' | b'{' if depth == MAX_DEPTH => Err(Error::Depth),
        b'[' => lexer.discarded().seq(b']', peek, |_, lexer| skip_value(lexer, depth + 1)),
        b'{' => lexer.discarded().seq(b'}', peek, |_, lexer| {
            lexer.expect(peek, b'"').ok_or(Expect::String)?;
            lexer.str_ignore()?;
            lexer.expect(peek, b':').ok_or(Expect::Colon)?;
            skip_value(lexer, depth + 1)
        }),
        b'"' => Ok(lexer.discarded().str_ignore()?),
        b'0'..=b'9' | b'-' => Ok(lexer.num_ignore().validate().map(drop)?),
        _ if WORDS.iter().any(|word| lexer.strip_prefix(word)) => Ok(()),
        _ => Err(Expect::Value.into()),
    }
}

#[inline(never)]
fn next_item<'t>(lexer: &mut SliceLexer<'t>) -> Option<Json<'t>> {
    if matches!(lexer.ws_peek()?, b',' | b':') {
        lexer.discarded().eat_whitespace();
    }
    let start = lexer.as_slice();
    skip_value(lexer, 0).ok()?;
    start.get(..start.len().saturating_sub(lexer.as_slice().len())).map(Json)
}

fn unescape(lexer: &mut SliceLexer<'_>, words: &mut Words) -> Option<()> {
    let kind = lexer.take_next()?;
    let character = lexer.escape(kind).ok()?;
    character.encode_utf8(&mut [0; 4]).bytes().try_for_each(|byte| words.push(byte))
}
