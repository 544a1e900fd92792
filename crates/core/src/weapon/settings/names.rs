//! The names of modifiers and events.

use super::store::{Shelf, Store};
use core::ffi::CStr;

/// The longest name of a modifier or an event, in UTF-8.
pub const MAX_NAME_BYTES: usize = 31;

/// Where a name starts on its shelf. It ends in a NUL, so that C can point to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Name(u16);

impl Store {
    /// `None` if there is no room.
    pub fn add_name(&mut self, name: &[u8]) -> Option<Name> {
        let start = Name(self.all::<[u8; 4]>(Shelf::Names).len() as u16);
        let mut bytes = name.iter().copied();
        for _ in 0..=name.len() / 4 {
            self.push(Shelf::Names, [(); 4].map(|()| bytes.next().unwrap_or(0)))?;
        }
        Some(start)
    }

    /// With no NUL.
    #[inline(never)]
    pub fn name(&self, name: Name) -> &[u8] {
        self.from(name).split(|&byte| byte == 0).next().unwrap_or_default()
    }

    /// The same, for C.
    pub fn c_name(&self, name: Name) -> &CStr {
        CStr::from_bytes_until_nul(self.from(name)).unwrap_or_default()
    }

    #[inline(always)]
    fn from(&self, Name(start): Name) -> &[u8] {
        self.all::<[u8; 4]>(Shelf::Names).get(start.into()..).unwrap_or_default().as_flattened()
    }

    /// The same, for a message or a file.
    pub fn text(&self, name: Name) -> &str {
        str::from_utf8(self.name(name)).unwrap_or_default()
    }

    /// The index of `wanted` among some names.
    pub fn find(&self, mut names: impl Iterator<Item = Name>, wanted: &[u8]) -> Option<usize> {
        names.position(|name| self.name(name) == wanted)
    }
}
