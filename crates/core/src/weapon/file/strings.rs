//! Any text as a JSON string, and back.

use super::json::Json;
use super::value::Value;
use crate::text::{Piece, Sink, say};
use hifijson::escape::Lex as _;
use hifijson::{Read as _, SliceLexer};

/// UTF-8, to be written as it is.
#[derive(Clone, Copy)]
pub struct Verbatim<'t>(pub &'t [u8]);

impl Piece for Verbatim<'_> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        to(str::from_utf8(self.0).unwrap_or_default());
    }
}

/// UTF-8, to be written in quotes and with the escapes that JSON needs.
pub struct InQuotes<'t>(pub &'t [u8]);

impl Piece for InQuotes<'_> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let needs_escape = |byte: &u8| matches!(byte, ..b' ' | b'"' | b'\\');
        let digit = |value: u8| if value < 10 { b'0' + value } else { b'a' + value - 10 };
        to("\"");
        for run in self.0.split_inclusive(needs_escape) {
            let Some((&last, plain)) = run.split_last().filter(|(last, _)| needs_escape(last))
            else {
                say!(to, Verbatim(run));
                continue;
            };
            say!(to, Verbatim(plain), "\\");
            match last {
                b'"' | b'\\' => say!(to, Verbatim(&[last])),
                b'\n' => to("n"),
                b'\r' => to("r"),
                b'\t' => to("t"),
                _ => say!(to, "u00", Verbatim(&[digit(last >> 4), digit(last & 15)])),
            }
        }
        to("\"");
    }
}

/// What a string says, of any length. A list says a line for each item.
#[derive(Clone, Copy)]
pub struct Said<'t>(pub Json<'t>);

impl Piece for Said<'_> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        if self.0.is_list() {
            for (index, line) in self.0.items().enumerate() {
                say!(to, if index == 0 { "" } else { "\n" }, Said(line));
            }
            return;
        }
        let mut rest = self.0.unquoted();
        while let Some(at) = rest.iter().position(|&byte| byte == b'\\') {
            let mut lexer = SliceLexer::new(rest.get(at + 1..).unwrap_or_default());
            // JSON allows half of a surrogate pair, and UTF-8 does not.
            let character = lexer.take_next().and_then(|kind| lexer.escape(kind).ok());
            say!(to, Verbatim(rest.get(..at).unwrap_or_default()));
            to(character.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut [0; 4]));
            rest = lexer.as_slice();
        }
        say!(to, Verbatim(rest));
    }
}
