//! Events: what a landing or a hit does to a gun.

use super::names::Name;
use super::offset::Offset;
use super::store::{Shelf, Store};
use crate::math::memory::records;

/// A disturbance with a name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Event {
    pub name: Name,
    /// A bit for each of its keys that the text being read has given.
    pub given: u16,
    pub heat: f32,
    pub min_heat: f32,
    /// Added to the bloom, in the terms that the spread is sized in.
    pub size: f32,
    pub kick: Offset,
}

records!(Event = 24);

impl Store {
    /// In the order of their names.
    pub fn events(&self) -> &[Event] {
        self.all(Shelf::Events)
    }

    pub fn find_event(&self, name: &[u8]) -> Option<usize> {
        self.find(self.events().iter().map(|event| event.name), name)
    }

    /// Adds one that does nothing, and gives its index. `None` if there is no room.
    pub fn add_event(&mut self, name: &[u8]) -> Option<usize> {
        let index = self.events().iter().filter(|it| self.name(it.name) < name).count();
        let name = self.add_name(name)?;
        self.insert(Shelf::Events, index, Event { name, ..Event::default() }).map(|()| index)
    }
}
