//! Where a weapon keeps everything that varies in length.
//!
//! Its lists, modifiers and events share one room, so a weapon that has no modifier is no larger
//! for those that it could have had.

use super::gauge::Gauge;
use super::table::Setting;
use crate::math::memory::Record;
use core::cell::Cell;
use core::ops::Range;

/// The room that a weapon's kicks, pellet table, modifiers and events share. The longest list of
/// kicks and the longest table just fill it.
pub const ROOM_BYTES: usize = 3072;

/// The parts of the room, in their order.
#[derive(Clone, Copy)]
pub enum Shelf {
    Kicks,
    PelletTable,
    Modifiers,
    Changes,
    /// The keys of the modifiers' curves.
    Keys,
    Events,
    Names,
}

/// Plain numbers, because C may hand back any bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Store {
    /// For each of [`Setting::SPREADS`].
    gauges: [Gauge; 3],
    /// A bit for the id of each delay that follows from the rate, since no file or edit gave it.
    pub implied_delays: u32,
    /// Where each shelf starts, and where the last ends.
    bounds: [u16; 8],
    words: [u32; ROOM_BYTES / 4],
}

impl Default for Store {
    #[inline(always)]
    fn default() -> Self {
        Self { gauges: [Gauge::OWN; 3], implied_delays: 0, bounds: [0; _], words: [0; _] }
    }
}

impl Store {
    #[inline(always)]
    pub fn all<T: Record>(&self, shelf: Shelf) -> &[T] {
        T::all_in(self.words.get(self.span(shelf)).unwrap_or_default())
    }

    /// Whether anything is on a shelf.
    #[inline(always)]
    pub fn has(&self, shelf: Shelf) -> bool {
        !self.span(shelf).is_empty()
    }

    pub fn all_mut<T: Record>(&mut self, shelf: Shelf) -> &mut [T] {
        let span = self.span(shelf);
        T::all_in_mut(self.words.get_mut(span).unwrap_or_default())
    }

    /// `None` if there is no room.
    pub fn insert<T: Record>(&mut self, shelf: Shelf, index: usize, record: T) -> Option<()> {
        self.resize(shelf, index * T::WORDS, 0, T::WORDS)?;
        self.all_mut(shelf).get_mut(index).map(|place| *place = record)
    }

    /// `None` if there is no room.
    pub fn push<T: Record>(&mut self, shelf: Shelf, record: T) -> Option<()> {
        self.insert(shelf, self.all::<T>(shelf).len(), record)
    }

    pub fn remove<T: Record>(&mut self, shelf: Shelf, indices: Range<usize>) {
        self.resize(shelf, indices.start * T::WORDS, indices.len() * T::WORDS, 0);
    }

    pub fn clear(&mut self, shelf: Shelf) {
        self.resize(shelf, 0, self.span(shelf).len(), 0);
    }

    /// The words of the modifiers and the events.
    pub fn after_lists(&self) -> &[u32] {
        let span = self.span(Shelf::Modifiers).start..self.span(Shelf::Names).end;
        self.words.get(span).unwrap_or_default()
    }

    #[inline(always)]
    pub fn gauge(&self, spread: Setting) -> Gauge {
        *self.gauge_of(spread as u8)
    }

    /// The same, by its id.
    #[inline(always)]
    pub fn gauge_of(&self, id: u8) -> &Gauge {
        let mut all = self.gauges.iter().zip(Setting::SPREADS);
        all.find(|&(_, spread)| spread as u8 == id).map_or(&Gauge::OWN, |(gauge, _)| gauge)
    }

    pub fn set_gauge(&mut self, spread: Setting, gauge: Gauge) {
        let places = self.gauges.iter_mut().zip(Setting::SPREADS);
        places.filter(|&(_, it)| it == spread).for_each(|(place, _)| *place = gauge);
    }

    #[inline(always)]
    fn span(&self, shelf: Shelf) -> Range<usize> {
        self.bounds[shelf as usize].into()..self.bounds[shelf as usize + 1].into()
    }

    /// Puts `added` words in the place of `removed` ones, `at` words into a shelf.
    #[inline(never)]
    fn resize(&mut self, shelf: Shelf, at: usize, removed: usize, added: usize) -> Option<()> {
        let (start, end) = (self.span(shelf).start + at, self.span(Shelf::Names).end);
        let rest = self.words.get_mut(start..end + added.saturating_sub(removed))?;
        let rest = Cell::from_mut(rest).as_slice_of_cells();
        let moves = rest.get(added..)?.iter().zip(rest.get(removed..)?);
        if added > removed {
            moves.rev().for_each(|(to, from)| to.set(from.get()));
        } else {
            moves.for_each(|(to, from)| to.set(from.get()));
        }
        for bound in self.bounds.iter_mut().skip(shelf as usize + 1) {
            *bound = bound.wrapping_add(added as u16).wrapping_sub(removed as u16);
        }
        Some(())
    }
}

/// A weapon's modifiers and events, as its [`settings`](crate::weapon::Weapon::settings) lend them.
/// Only a file or an edit makes any. The default is none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers<'a>(pub(crate) Option<&'a Store>);

/// For an editor, to tell which settings are in force.
#[doc(hidden)]
impl Modifiers<'_> {
    pub fn change(self, setting: Setting) -> bool {
        self.0.is_some_and(|store| store.changes_to(setting).next().is_some())
    }

    pub fn count_shots(self) -> bool {
        self.0.is_some_and(|store| store.modifiers().iter().any(|it| it.by_shots.is_used()))
    }

    pub fn have_kick(self) -> bool {
        self.0.is_some_and(|store| store.events().iter().any(|event| !event.kick.is_zero()))
    }
}

impl PartialEq for Modifiers<'_> {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.0.map_or(&[][..], Store::after_lists));
        own == others
    }
}
