//! What the reader needs of a value, wherever it came from.

use crate::list::List;

/// Longer than any key, and than any sensible value with units.
pub const MAX_WORDS_BYTES: usize = 128;
pub type Words = List<u8, MAX_WORDS_BYTES>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Object,
    List,
    String,
    /// A number, `true`, `false` or `null`. A setting that is given by name may be any words.
    #[default]
    Bare,
}

/// A handle to one value of a file, which may hold others.
pub trait Value: Copy {
    /// Which of JSON's forms it has.
    fn kind(self) -> Kind;

    /// A list's items, or an object's keys and values in turn. Anything else has none.
    fn items(self) -> impl Iterator<Item = Self>;

    /// Whether `part` lies within it.
    fn holds(self, part: Self) -> bool;

    /// What a string or a bare value says. It is empty if that is too long or cannot be decoded.
    fn words(self) -> Words;

    /// Its number, if that need not be read from its words.
    fn parsed_number(self) -> Option<f64> {
        None
    }

    /// How a message quotes it. That may be empty for an object or a list.
    fn text(&self) -> &[u8];

    /// Its text with no quotes, and with any escapes still in it.
    fn unquoted(&self) -> &[u8] {
        match self.text() {
            [b'"', inside @ .., b'"'] => inside,
            whole => whole,
        }
    }

    /// Whether it is in `{` and `}`.
    fn is_object(self) -> bool {
        self.kind() == Kind::Object
    }

    /// Whether it is `null`.
    fn is_null(self) -> bool {
        self.kind() == Kind::Bare && self.text() == b"null"
    }

    /// Whether it is in `[` and `]`.
    fn is_list(self) -> bool {
        self.kind() == Kind::List
    }

    /// An object's keys, each with its value.
    fn members(self) -> impl Iterator<Item = (Self, Self)> {
        let mut items = self.items();
        core::iter::from_fn(move || items.next().zip(items.next()))
    }

    /// The value of an object's first member called `name`.
    #[inline(never)]
    fn member(self, name: &str) -> Option<Self> {
        let is_named = |(key, _): &(Self, _)| key.words().as_slice() == name.as_bytes();
        self.members().find(is_named).map(|(_, value)| value)
    }
}
