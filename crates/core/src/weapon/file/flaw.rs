//! What is wrong with a piece of text, in words for a designer.

use super::keys;
use super::keys::FILE_VERSION;
use super::terms::{ANGLES, LENGTHS, TIMES, Units};
use super::value::{Kind, MAX_WORDS_BYTES, Value};
use crate::Cause;
use crate::text::{Piece, Sink, say};
use crate::weapon::settings::error::NO_ROOM;
use crate::weapon::settings::field::Range;
use crate::weapon::settings::tunable::Space;

/// The most characters of a user's text that a message repeats.
pub const MAX_EXCERPT: usize = 48;

#[derive(Clone, Copy)]
pub struct Flaw<V> {
    pub at: V,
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
    /// The same, for a form with units, which the message lists.
    Term(&'static str, Measure),
    /// A range, and what the value comes to if it is not a plain number.
    Within(Range, Option<f32>),
    Whole([u32; 2]),
    Word(&'static [&'static str]),
    AtMost(usize),
    Key(Keys),
    /// Exactly one of these keys.
    OneOf(&'static [&'static str]),
    Member(&'static str),
    Once,
    Version,
    /// A file that says that it is of version 2.
    Version2,
    /// What follows the path.
    Because(&'static str),
    /// A size of at most this.
    EitherWay(f32),
    /// Less of what shares a weapon's room.
    Room,
    /// The space of the weapon that was asked for.
    Space(Space),
}

/// What a unit measures.
#[derive(Clone, Copy)]
pub enum Measure {
    Time,
    Angle,
    /// An angle or a length.
    Extent,
}

/// The keys that an object may have.
#[derive(Clone, Copy)]
pub enum Keys {
    Group(&'static str),
    Listed(&'static [&'static str]),
    /// The settings' names, with one for each whole group.
    Names,
}

impl Keys {
    /// Those that a path in `group` may have meant.
    pub fn near(group: &[u8]) -> Self {
        let known = keys::in_group(group).next().filter(|_| !group.is_empty());
        known.map_or(Self::Names, |setting| Self::Group(setting.group()))
    }
}

/// Finding fault with a value.
pub trait Blame: Value {
    fn flaw(self, cause: Cause, want: Want) -> Flaw<Self> {
        Flaw { at: self, cause, want }
    }

    fn must_be(self, form: &'static str) -> Flaw<Self> {
        self.flaw(Cause::Malformed, Want::Form(form))
    }

    fn must_measure(self, measure: Measure, form: &'static str) -> Flaw<Self> {
        self.flaw(Cause::Malformed, Want::Term(form, measure))
    }
}

impl<V: Value> Blame for V {}

impl<V: Value> Flaw<V> {
    /// `whole` is the value that holds the flaw. `name` is its own path, which a file lacks.
    #[inline(never)]
    pub fn explain(&self, name: Option<&[u8]>, whole: V, to: Sink<'_>) {
        let (at, path) = (self.at, Path { name, whole, part: self.at });
        let is = |to: Sink<'_>| say!(to, path, " is ", Quoted(at));
        let must_be = |to: Sink<'_>| {
            is(to);
            to(", but must be ");
        };
        if let (Some(name), Want::Saying(_) | Want::Token(_)) = (name, self.want) {
            say!(to, "`", Excerpt(name), "`: ");
        }
        match self.want {
            Want::Saying(text) => to(text),
            Want::Token(token) => say!(to, "expected ", token, ", but found ", Found(at.text())),
            Want::Form(form) => {
                must_be(to);
                say!(to, form, Hint(at));
            }
            Want::Term(form, measure) => {
                must_be(to);
                say!(to, form, measure, Hint(at));
            }
            Want::Within(range, Some(number)) => {
                is(to);
                say!(to, ", which comes to ", number, ", but must be ", range);
            }
            Want::Within(range, None) => {
                must_be(to);
                say!(to, range);
            }
            Want::Whole([min, max]) => {
                must_be(to);
                say!(to, "a whole number from ", min, " to ", max, Hint(at));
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
                is(to);
                say!(to, ", but this library reads up to version ", FILE_VERSION);
                to("; the file is from a newer one");
            }
            Want::Version2 => say!(to, path, " needs \"version\": 2"),
            Want::Because(why) => say!(to, path, " ", why),
            Want::EitherWay(max) => {
                must_be(to);
                say!(to, "from ", -max, " to ", max, ", in the library's own unit");
            }
            Want::Room => say!(to, path, NO_ROOM),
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

impl Piece for Measure {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        match self {
            Self::Time => say!(to, "; a time is in ", TIMES),
            Self::Angle => say!(to, "; an angle is in ", ANGLES),
            Self::Extent => say!(to, Self::Angle, ", and a length in ", LENGTHS),
        }
    }
}

impl<T> Piece for Units<T> {
    fn write(self, to: Sink<'_>) {
        for (index, (spellings, _)) in self.iter().enumerate() {
            let gap = if index + 1 == self.len() { " or " } else { ", " };
            say!(to, if index == 0 { "" } else { gap }, *spellings.first().unwrap_or(&""));
        }
    }
}

/// Why a value that may look right is not.
struct Hint<V>(V);

impl<V: Value> Piece for Hint<V> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let Self(value) = self;
        let text = if value.is_object() { &[] } else { value.unquoted() };
        let is_split_number = |part: &[u8]| matches!(part, [b'0'..=b'9', b',', b'0'..=b'9']);
        let is_mil =
            |word: &[u8]| word.eq_ignore_ascii_case(b"mil") || word.eq_ignore_ascii_case(b"mils");
        if text.len() > MAX_WORDS_BYTES && !value.is_list() && value.parsed_number().is_none() {
            say!(to, "; the text of a value has a limit of ", MAX_WORDS_BYTES, " bytes");
        } else if text.windows(3).any(is_split_number) {
            to("; write a decimal point for a decimal comma, and no separator for thousands");
        } else if text.split(|byte| !byte.is_ascii_alphabetic()).any(is_mil) {
            to("; a mil is ambiguous: 1 mrad on a scope, but 0.05625 deg in NATO's artillery");
        }
    }
}

/// The keys and indices that lead from `whole` to `part`, or to the key that `part` is.
#[derive(Clone, Copy)]
struct Path<'t, V> {
    name: Option<&'t [u8]>,
    whole: V,
    part: V,
}

impl<V: Value> Piece for Path<'_, V> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let Self { name, mut whole, part } = self;
        if name.is_none() && part.holds(whole) {
            return to("the file");
        }
        say!(to, "`", Excerpt(name.unwrap_or_default()));
        let mut dot = if name.is_none() { "" } else { "." };
        loop {
            let leads_there = |(key, value): &(V, V)| key.holds(part) || value.holds(part);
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
    #[inline(never)]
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
                keys::SECTIONS.into_iter().chain(keys::HEADER).for_each(plain);
            }
            Self::Group(group) => {
                keys::in_group(group.as_bytes())
                    .for_each(|setting| plain(setting.key_without_unit()));
            }
        }
    }
}

/// A value as it was written, or else its kind.
pub struct Quoted<V>(pub V);

impl<V: Value> Piece for Quoted<V> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let text = self.0.text();
        let is_brief =
            matches!(text.len(), 1..=MAX_EXCERPT) && !text.iter().any(u8::is_ascii_control);
        match self.0.kind() {
            Kind::Object if !is_brief => to("an object"),
            Kind::List if !is_brief => to("a list"),
            _ => say!(to, Excerpt(text)),
        }
    }
}

/// The start of a user's text, with nothing in it that a terminal would act on.
pub struct Excerpt<'t>(pub &'t [u8]);

impl Piece for Excerpt<'_> {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let text = str::from_utf8(self.0).unwrap_or("?");
        let shown = text.char_indices().take(MAX_EXCERPT).take_while(|it| it.0 < 2 * MAX_EXCERPT);
        let mut end = 0;
        for (at, character) in shown {
            end = at + character.len_utf8();
            let is_unsafe = character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
            to(if is_unsafe { '?' } else { character }.encode_utf8(&mut [0; 4]));
        }
        to(if end < text.len() { "..." } else { "" });
    }
}

/// The first word or character of some text. One that may not show, or may pass for another, has
/// its code.
struct Found<'t>(&'t [u8]);

impl Piece for Found<'_> {
    #[inline(never)]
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
