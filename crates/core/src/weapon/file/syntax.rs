//! Whether text is JSON at all, and what a person probably did if it is not.

use super::MAX_FILE_BYTES;
use super::flaw::{Flaw, Want};
use super::json::Value;
use crate::Cause;
use hifijson::num::Lex as _;
use hifijson::str::Lex as _;
use hifijson::token::Lex as _;
use hifijson::{Error, Expect, Read, SliceLexer};

/// The most lists and objects inside one another. A weapon needs four.
const MAX_DEPTH: u32 = 16;
const WORDS: [&[u8]; 3] = [b"true", b"false", b"null"];

pub fn check_size(size: usize) -> Result<(), Flaw<'static>> {
    let too_long =
        Value(&[]).flaw(Cause::TooLarge, Want::Saying("the text is over the limit of 1 MB"));
    if size > MAX_FILE_BYTES { Err(too_long) } else { Ok(()) }
}

/// The text without its byte-order mark, if it is UTF-8 and not too long.
pub fn decoded(text: &[u8]) -> Result<&[u8], Flaw<'_>> {
    let refuse = |at, cause, why| Err(Value(at).flaw(cause, Want::Saying(why)));
    let start = text.get(..0).unwrap_or_default();
    check_size(text.len()).map_err(|flaw| Flaw { at: Value(start), ..flaw })?;
    if matches!(text, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, ..] | [_, 0, ..]) {
        return refuse(start, Cause::Malformed, "the text is UTF-16 or binary; save it as UTF-8");
    } else if let Err(error) = str::from_utf8(text) {
        let at = text.get(error.valid_up_to()..).unwrap_or(start);
        return refuse(at, Cause::Malformed, "this character is not UTF-8; save the text as UTF-8");
    }
    Ok(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text))
}

/// The one value that `text` holds.
pub fn check(text: &[u8]) -> Result<Value<'_>, Flaw<'_>> {
    let mut lexer = SliceLexer::new(text);
    let Err(error) = lexer.exactly_one(SliceLexer::ws_peek, |_, lexer| skip_value(lexer, 0)) else {
        return Ok(Value(text.trim_ascii()));
    };
    let after = lexer.as_slice();
    let before = text.get(..text.len().saturating_sub(after.len())).unwrap_or_default();
    let (cause, want) = match (&error, before, after) {
        (Error::Depth, ..) => (Cause::TooLarge, Want::Saying("lists and objects are over 16 deep")),
        _ => (Cause::Malformed, diagnosis(&error, before, after)),
    };
    // A comma at the end of a line is that line's fault.
    let comma = before.trim_ascii_end().strip_suffix(b",").filter(|_| is_end(after));
    Err(Value(comma.and_then(|start| text.get(start.len()..)).unwrap_or(after)).flaw(cause, want))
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

fn is_end(after: &[u8]) -> bool {
    matches!(after, [b']' | b'}', ..])
}

fn diagnosis(error: &Error, before: &[u8], after: &[u8]) -> Want {
    let expected = match error {
        Error::Token(Expect::Value | Expect::ValueOrEnd) => "a value",
        Error::Token(Expect::CommaOrEnd) => "a comma or a closing bracket",
        Error::Token(Expect::String) => "a key in double quotes",
        Error::Token(Expect::Colon) => "a colon",
        Error::Token(Expect::Eof) => "the end of the text",
        Error::Num(_) | Error::Depth => "a digit",
        Error::Str(hifijson::str::Error::Escape(_)) => "an escape, such as \\\\ for a backslash",
        Error::Str(_) => "a closing quote, with \\n or \\t for any line break or tab before it",
    };
    Want::Saying(match (before.trim_ascii_end(), after) {
        ([], []) => "the text is empty",
        _ if WORDS.iter().any(|word| word.starts_with(after) && *word != after) => {
            "the text ends too soon; it may have been cut short"
        }
        _ if matches!(error, Error::Str(_)) => return Want::Token(expected),
        (_, [b'/', b'/' | b'*', ..] | [b'#', ..]) => "JSON has no comments; use \"notes\" instead",
        ([.., b','], _) if is_end(after) => "JSON allows no comma after the last item",
        ([.., b'0'..=b'9', b','], [b'0'..=b'9', ..]) => {
            "a number has a comma in it; write a decimal point, and no separator for thousands"
        }
        ([.., b'0'..=b'9'], [b'a'..=b'z' | b'A'..=b'Z' | b'%', ..] | [0xc2, 0xb0, ..]) => {
            "a value with a unit needs double quotes, as in \"150 ms\""
        }
        (_, [b'\'', ..] | [0xe2, 0x80, 0x98..=0x9e, ..]) => "JSON needs straight double quotes",
        _ => return Want::Token(expected),
    })
}
