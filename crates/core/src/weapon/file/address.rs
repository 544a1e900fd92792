//! Names under the keys that version 2 adds, such as `modifiers.crouch.times.recoil.limit_y`.

use super::changes::split_axis;
use super::keys::first_step;
use super::modifiers::{EVENT_KEYS, MODIFIER_KEYS};
use crate::weapon::settings::change::kind;
use crate::weapon::settings::table::Setting;

/// The parts of a name. Those that it does not reach are empty.
#[derive(Clone, Copy)]
pub struct Address<'n> {
    /// The key of the file itself.
    pub head: &'n [u8],
    /// A modifier's name, or an event's.
    pub owner: &'n [u8],
    /// One of the owner's keys, or a layer's own `set`, `times` or `plus`.
    pub key: &'n [u8],
    /// What follows that.
    pub rest: &'n [u8],
}

impl<'n> Address<'n> {
    #[inline(never)]
    pub fn of(name: &'n [u8]) -> Self {
        let (head, tail) = first_step(name);
        let (owner, (key, rest)) = match head {
            b"modifiers" | b"events" => (first_step(tail).0, first_step(first_step(tail).1)),
            _ if is_among(kind::KEYS, head) => (&[][..], (head, tail)),
            _ => Default::default(),
        };
        Self { head, owner, key, rest }
    }

    /// Whether it is that of modifiers, events or a layer's changes.
    pub fn is_in_section(self) -> bool {
        matches!(self.head, b"modifiers" | b"events") || self.is_change()
    }

    /// Whether it is, or is under, a `set`, a `times` or a `plus`.
    pub fn is_change(self) -> bool {
        self.head != b"events" && is_among(kind::KEYS, self.key)
    }

    /// Whether its value replaces a number, so that a sign in it would mislead.
    pub fn is_absolute(self) -> bool {
        match self.head {
            b"extends" | b"game" => false,
            _ => !self.is_in_section() || matches!(self.key, b"set" | b"blend"),
        }
    }

    /// The key of its change, which may have dots in it, and the setting that this names. The rest
    /// is a path within the value.
    #[inline(never)]
    pub fn change(self) -> Option<(&'n [u8], Setting)> {
        let rest = Some(self.rest).filter(|_| self.is_change())?;
        let ends = (0..=rest.len()).filter(|&at| matches!(rest.get(at), None | Some(b'.' | b'[')));
        let keys = ends.take(3).filter_map(|end| rest.get(..end));
        keys.filter_map(|key| Some((key, Setting::named(split_axis(key).0).ok()?))).last()
    }

    /// Whether it is in a section, and names a whole value that a file may give there.
    #[inline(never)]
    pub fn is_known(self) -> bool {
        let keys: &[&str] = if self.head == b"events" { EVENT_KEYS } else { MODIFIER_KEYS };
        self.is_in_section()
            && (self.key.is_empty() || is_among(keys, self.key))
            && self.change().map_or(0, |(key, _)| key.len()) == self.rest.len()
    }
}

fn is_among(keys: &[&str], key: &[u8]) -> bool {
    keys.iter().any(|known| known.as_bytes() == key)
}
