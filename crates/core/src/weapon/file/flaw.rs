//! What is wrong with a piece of text, in words for a designer.

use super::json::Value;
use super::{FILE_VERSION, Space, keys};
use crate::Cause;
use crate::text::{Piece, Sink, say};
use crate::weapon::SettingError;
use crate::weapon::field::Range;

/// The most characters of a user's text that a message repeats.
const MAX_EXCERPT: usize = 48;

#[derive(Clone, Copy)]
pub struct Flaw<'t> {
    pub at: Value<'t>,
    pub cause: Cause,
    pub want: Want,
}

/// What should have been there.
#[derive(Clone, Copy)]
pub enum Want {
    /// The whole message, for text that is not JSON.
    Saying(&'static str),
    /// A part of JSON's syntax.
    Token(&'static str),
    /// What follows "must be".
    Form(&'static str),
    /// A range, and the number that the value was read as.
    Within(Range, f32),
    Whole([u32; 2]),
    Word(&'static [&'static str]),
    AtMost(usize),
    Key(Keys),
    /// Exactly one of these keys.
    OneOf(&'static [&'static str]),
    Member(&'static str),
    Once,
    Version,
    /// The space of the weapon that was asked for.
    Space(Space),
    Setting(SettingError),
}

/// The keys that an object may have.
#[derive(Clone, Copy)]
pub enum Keys {
    Group(&'static str),
    Listed(&'static [&'static str]),
    /// The settings' names, with one for each whole group.
    Names,
}

impl<'t> Value<'t> {
    pub fn flaw(self, cause: Cause, want: Want) -> Flaw<'t> {
        Flaw { at: self, cause, want }
    }

    pub fn must_be(self, form: &'static str) -> Flaw<'t> {
        self.flaw(Cause::Malformed, Want::Form(form))
    }
}

impl Flaw<'_> {
    /// `whole` is the value that holds the flaw. `name` is its own path, which a file lacks.
    pub fn explain(&self, name: Option<&[u8]>, whole: Value<'_>, to: Sink<'_>) {
        let (at, path) = (self.at, Path { name, whole, part: self.at });
        let must_be = |to: Sink<'_>| say!(to, path, " is ", at, ", but must be ");
        if let (Some(name), Want::Saying(_) | Want::Token(_)) = (name, self.want) {
            say!(to, "`", Excerpt(name), "`: ");
        }
        match self.want {
            Want::Saying(text) => to(text),
            Want::Token(token) => say!(to, "expected ", token, ", but found ", Found(at.0)),
            Want::Setting(error) => error.explain(to),
            Want::Form(form) => say!(to, path, " is ", at, ", but must be ", form, comma_hint(at)),
            Want::Within(range, number) if at.number().is_err() => {
                say!(to, path, " is ", at, ", which comes to ", number, ", but must be ", range);
            }
            Want::Within(range, _) => {
                must_be(to);
                say!(to, range);
            }
            Want::Whole([min, max]) => {
                must_be(to);
                say!(to, "a whole number from ", min, " to ", max, comma_hint(at));
            }
            Want::Word(words) => {
                must_be(to);
                say!(to, "one of ", Keys::Listed(words));
            }
            Want::AtMost(max) => {
                say!(to, path, " has ", at.items().count(), " entries, but may have at most ", max);
            }
            Want::Key(keys) => say!(to, path, " is unknown; expected one of ", keys),
            Want::OneOf(keys) => say!(to, path, " must have exactly one of ", Keys::Listed(keys)),
            Want::Member(key) => say!(to, path, " lacks `", key, "`"),
            Want::Once => say!(to, path, " is given twice"),
            Want::Version => {
                say!(to, path, " is ", at, ", but this library reads up to version ", FILE_VERSION);
                to("; the file is from a newer one");
            }
            Want::Space(Space::Two) => {
                say!(to, path, " is for a 3D weapon, but a 2D one was asked for");
                to("; a 2D file has \"dimensions\": 2");
            }
            Want::Space(Space::Three) => {
                say!(to, path, " is for a 2D weapon, but a 3D one was asked for");
                if at.is_object() {
                    to("; in 3D, write an angle as text, such as \"2.5 deg\"");
                }
            }
        }
    }
}

fn comma_hint(value: Value<'_>) -> &'static str {
    let is_split_number = |part: &[u8]| matches!(part, [b'0'..=b'9', b',', b'0'..=b'9']);
    match !value.is_object() && value.0.windows(3).any(is_split_number) {
        true => "; write a decimal point for a decimal comma, and no separator for thousands",
        false => "",
    }
}

/// The keys and indices that lead from `whole` to `part`, or to the key that `part` is.
#[derive(Clone, Copy)]
struct Path<'t> {
    name: Option<&'t [u8]>,
    whole: Value<'t>,
    part: Value<'t>,
}

impl Piece for Path<'_> {
    fn write(self, to: Sink<'_>) {
        let Self { name, mut whole, part } = self;
        if name.is_none() && whole.0.as_ptr() == part.0.as_ptr() {
            return to("the file");
        }
        say!(to, "`", Excerpt(name.unwrap_or_default()));
        let mut dot = if name.is_none() { "" } else { "." };
        loop {
            let leads_there =
                |(key, value): &(Value<'_>, Value<'_>)| key.holds(part) || value.holds(part);
            if whole.is_object()
                && let Some((key, value)) = whole.members().find(leads_there)
            {
                say!(to, dot, Excerpt(key.unquoted()));
                whole = value;
            } else if let Some((index, item)) =
                whole.items().enumerate().find(|(_, item)| item.holds(part))
            {
                say!(to, "[", index, "]");
                whole = item;
            } else {
                return to("`");
            }
            dot = ".";
        }
    }
}

impl Piece for Keys {
    fn write(self, to: Sink<'_>) {
        let mut before = "`";
        let mut list = |key: &str, rest: &str| {
            say!(to, core::mem::replace(&mut before, ", `"), key, rest, "`")
        };
        let mut plain = |key: &str| list(key, "");
        match self {
            Self::Listed(keys) => {
                keys.iter().copied().filter(|key| !key.is_empty()).for_each(plain)
            }
            Self::Names => keys::heads().for_each(|head| {
                list(head.head(), if head.group().is_empty() { "" } else { ".*" })
            }),
            Self::Group("") => {
                keys::heads().for_each(|setting| plain(setting.head()));
                keys::HEADER.into_iter().for_each(plain);
            }
            Self::Group(group) => {
                keys::in_group(group.as_bytes())
                    .for_each(|setting| plain(setting.key_without_unit()));
            }
        }
    }
}

impl Piece for Value<'_> {
    fn write(self, to: Sink<'_>) {
        let is_brief = self.0.len() <= MAX_EXCERPT && !self.0.iter().any(u8::is_ascii_control);
        match self.0 {
            [b'{', ..] if !is_brief => to("an object"),
            [b'[', ..] if !is_brief => to("a list"),
            text => say!(to, Excerpt(text)),
        }
    }
}

/// The start of a user's text, with nothing in it that a terminal would act on.
struct Excerpt<'t>(&'t [u8]);

impl Piece for Excerpt<'_> {
    fn write(self, to: Sink<'_>) {
        let mut characters = str::from_utf8(self.0).unwrap_or("?").chars();
        for character in characters.by_ref().take(MAX_EXCERPT) {
            let is_unsafe = character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
            to(if is_unsafe { '?' } else { character }.encode_utf8(&mut [0; 4]));
        }
        to(if characters.next().is_some() { "..." } else { "" });
    }
}

/// The first word or character of some text. One that may not show, or may pass for another, has
/// its code.
struct Found<'t>(&'t [u8]);

impl Piece for Found<'_> {
    fn write(self, to: Sink<'_>) {
        match str::from_utf8(self.0).ok().and_then(|text| text.chars().next()).unwrap_or_default() {
            '\n' | '\r' => to("the end of the line"),
            'a'..='z' | 'A'..='Z' => {
                let word =
                    self.0.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_').next();
                say!(to, "`", Excerpt(word.unwrap_or_default()), "`");
            }
            shown @ '!'..='~' => say!(to, "`", &*shown.encode_utf8(&mut [0; 4]), "`"),
            other => say!(to, "the character with the code ", u32::from(other)),
        }
    }
}
