//! A change: a setting, and `set`, `times` or `plus`. Modifiers and layers are both made of these.

use super::event::Event;
use super::modifier::{MAX_MODIFIERS, Modifier};
use super::offset::Offset;
use super::store::{Shelf, Store};
use super::table::Setting;
use crate::math::memory::records;

/// The largest factor of one change.
pub const MAX_FACTOR: f32 = 1000.0;

/// What a change does with its value.
pub mod kind {
    /// Replaces the setting.
    pub const SET: u8 = 0;
    /// Multiplies it.
    pub const TIMES: u8 = 1;
    /// Adds to it.
    pub const PLUS: u8 = 2;
    /// `set`, to a spread's very scale rather than to a size in its terms.
    pub const SET_SCALE: u8 = 3;

    /// The keys of the first three in a file.
    pub const KEYS: &[&str; 3] = &["set", "times", "plus"];

    /// The one whose key it is under.
    pub const fn listed(kind: u8) -> u8 {
        if kind == SET_SCALE { SET } else { kind }
    }
}

/// The bits of [`Change::axes`].
pub mod axes {
    pub const X: u8 = 1;
    pub const Y: u8 = 2;
    pub const BOTH: u8 = X | Y;
    /// The text being read has given the change, so it may not give it again.
    pub const GIVEN: u8 = 4;
    /// It has given it as `null`, so the change goes once that text has been read.
    pub const REMOVED: u8 = 8;
    /// It is the scale of a profile that its spread no longer has.
    pub const STALE: u8 = 16;
}

/// The owner of a layer's changes, which last only until they are baked into the settings.
pub const LAYER: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Change {
    /// A setting's id.
    pub setting: u8,
    /// A modifier's index, or [`LAYER`].
    pub owner: u8,
    pub kind: u8,
    /// A single number counts as both.
    pub axes: u8,
    pub value: f32,
}

records!(Change = 8);

impl Change {
    #[inline(always)]
    pub fn owner_index(&self) -> usize {
        usize::from(self.owner) % MAX_MODIFIERS
    }

    /// 1 on each axis that it is for, and 0 on the other.
    #[inline(always)]
    pub fn on_each_axis(&self) -> Offset {
        const AXES: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];
        Offset::of(AXES[usize::from(self.axes & axes::BOTH)])
    }

    fn rank(&self) -> (u8, u8, u8, u8, u32) {
        (self.setting, self.owner, self.kind, self.axes & axes::BOTH, self.value.to_bits())
    }

    /// Whether the text being read has given it.
    pub const fn is_given(&self) -> bool {
        self.axes & axes::GIVEN != 0
    }

    /// Whether they have one owner, one setting and one key.
    pub fn is_beside(&self, other: &Self) -> bool {
        (self.setting, self.owner, kind::listed(self.kind))
            == (other.setting, other.owner, kind::listed(other.kind))
    }
}

impl Store {
    /// Those of each setting lie together, in an order that no file has a say in.
    #[inline(always)]
    pub fn changes(&self) -> &[Change] {
        self.all(Shelf::Changes)
    }

    pub fn changes_to(&self, setting: Setting) -> impl Iterator<Item = &Change> {
        self.changes().iter().filter(move |change| change.setting == setting as u8)
    }

    /// Whether a change can raise a setting from zero.
    #[inline(never)]
    pub fn may_raise(&self, setting: Setting) -> bool {
        self.changes_to(setting).any(|change| change.kind != kind::TIMES)
    }

    /// `None` if there is no room.
    pub fn add_change(&mut self, change: Change) -> Option<()> {
        let index = self.changes().iter().filter(|it| it.rank() < change.rank()).count();
        self.insert(Shelf::Changes, index, change)
    }

    /// Removes what a new change takes the place of. An axis of a list leaves the other as it was. A
    /// spread's two axes depend on each other, so they go together.
    pub fn make_way_for(&mut self, new: &Change) {
        let is_spread = Setting::SPREADS.iter().any(|&it| it as u8 == new.setting);
        for old in self.all_mut::<Change>(Shelf::Changes).iter_mut().filter(|it| it.is_beside(new))
        {
            let is_whole =
                old.kind == kind::SET_SCALE || old.kind != kind::TIMES && old.axes == axes::BOTH;
            old.axes &= if is_spread && is_whole { 0 } else { !new.axes };
        }
        self.remove_changes(&|it| it.axes & axes::BOTH == 0);
    }

    /// Lets the next of several layers change the same settings.
    pub fn forget_layer_given(&mut self) {
        let all = self.all_mut::<Change>(Shelf::Changes).iter_mut();
        all.filter(|it| it.owner == LAYER).for_each(|it| it.axes &= axes::BOTH);
    }

    /// Lets a later text give anything again.
    #[inline(never)]
    pub fn forget_given(&mut self) {
        self.remove_changes(&|it| it.axes & axes::REMOVED != 0);
        self.all_mut::<Change>(Shelf::Changes).iter_mut().for_each(|it| it.axes &= axes::BOTH);
        self.all_mut::<Modifier>(Shelf::Modifiers).iter_mut().for_each(|it| it.given = 0);
        self.all_mut::<Event>(Shelf::Events).iter_mut().for_each(|it| it.given = 0);
        self.join_axes();
    }

    /// An entry for a list whose axes are equal is one change, however it was given. A file writes
    /// it as one value, which must give the same hash.
    fn join_axes(&mut self) {
        let lists = [Setting::Kicks as u8, Setting::PelletTable as u8];
        let all = self.all_mut::<Change>(Shelf::Changes);
        // `chunk_by_mut` would bring panic code.
        for index in 0..all.len() {
            if let Some([x, y, ..]) = all.get_mut(index..)
                && x.is_beside(y)
                && lists.contains(&x.setting)
                && x.owner != LAYER
                && x.kind != kind::TIMES
                && x.value.to_bits() == y.value.to_bits()
            {
                (x.axes, y.axes) = (axes::BOTH, 0);
            }
        }
        self.remove_changes(&|it| it.axes == 0);
    }

    #[inline(never)]
    pub fn remove_changes(&mut self, is_gone: &dyn Fn(&Change) -> bool) {
        for index in (0..self.changes().len()).rev() {
            if self.changes().get(index).is_some_and(is_gone) {
                self.remove::<Change>(Shelf::Changes, index..index + 1);
            }
        }
    }
}
