//! Whether text is JSON at all, and what a person probably did if it is not.

use super::flaw::{Blame, Flaw, Want};
use super::json::{Json, MAX_DEPTH, WORDS, skip_value};
use crate::Cause;
use hifijson::str::Lex as _;
use hifijson::token::Lex as _;
use hifijson::{Error, Expect, Read as _, SliceLexer};

/// The largest weapon file: 1 MB.
pub const MAX_FILE_BYTES: usize = 1 << 20;

pub fn check_size(size: usize) -> Result<(), Flaw<Json<'static>>> {
    let too_long =
        Json(&[]).flaw(Cause::TooLarge, Want::Saying("the text is over the limit of 1 MB"));
    if size > MAX_FILE_BYTES { Err(too_long) } else { Ok(()) }
}

/// The text without its byte-order mark, if it is UTF-8 and not too long.
pub fn decoded(text: &[u8]) -> Result<&[u8], Flaw<Json<'_>>> {
    let start = text.get(..0).unwrap_or_default();
    check_size(text.len()).map_err(|flaw| Flaw { at: Json(start), ..flaw })?;
    if let Err(error) = str::from_utf8(text) {
        let why = Want::Saying("this character is not UTF-8; save the text as UTF-8");
        return Err(
            Json(text.get(error.valid_up_to()..).unwrap_or(start)).flaw(Cause::Malformed, why)
        );
    }
    Ok(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text))
}

/// The one value that `text` holds.
pub fn check(text: &[u8]) -> Result<Json<'_>, Flaw<Json<'_>>> {
    let mut lexer = SliceLexer::new(text);
    let Err(error) = lexer.exactly_one(SliceLexer::ws_peek, |_, lexer| skip_value(lexer, 0)) else {
        return Ok(Json(text.trim_ascii()));
    };
    let after = lexer.as_slice();
    let before = text.get(..text.len().saturating_sub(after.len())).unwrap_or_default();
    let (cause, want) = match (&error, before, after) {
        (Error::Depth, ..) => (Cause::TooLarge, Want::Saying("lists and objects are over 16 deep")),
        _ => (Cause::Malformed, diagnosis(&error, before, after)),
    };
    let looks_whole = after.is_empty() && before.trim_ascii_end().ends_with(b"}");
    if looks_whole && let Some(bracket) = unclosed(text) {
        let why = "by the indents, this bracket is not closed where it should be";
        return Err(Json(bracket).flaw(cause, Want::Saying(why)));
    }
    // A comma at the end of a line is that line's fault.
    let comma = before.trim_ascii_end().strip_suffix(b",").filter(|_| is_end(after));
    Err(Json(comma.and_then(|start| text.get(start.len()..)).unwrap_or(after)).flaw(cause, want))
}

/// The text from the first bracket that is still open at a line which is no further in than its own.
#[inline(never)]
fn unclosed(text: &[u8]) -> Option<&[u8]> {
    let mut open = [(0, text); MAX_DEPTH as usize];
    let (mut lexer, mut depth, mut indent) = (SliceLexer::new(text), 0_usize, 0);
    loop {
        let rest = lexer.as_slice();
        match lexer.take_next()? {
            b'"' => lexer.str_ignore().ok()?,
            b'[' | b'{' => (*open.get_mut(depth)?, depth) = ((indent, rest), depth + 1),
            b']' | b'}' => depth = depth.checked_sub(1)?,
            b'\n' => {
                let line = lexer.as_slice();
                indent = line.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
                let &(own, bracket) = open.get(depth.wrapping_sub(1)).unwrap_or(&(0, text));
                let is_outside = match line.get(indent)? {
                    b'\r' | b'\n' => false,
                    b']' | b'}' => indent < own,
                    _ => indent <= own && own > 0,
                };
                if is_outside {
                    return Some(bracket);
                }
            }
            _ => {}
        }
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
        (_, [0, ..]) => "the text has a NUL byte; if it is UTF-16, save it as UTF-8",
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
