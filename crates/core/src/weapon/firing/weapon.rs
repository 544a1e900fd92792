//! Building a weapon.

use super::halves::Halves;
use super::layout::Strata;
use super::scatter::Scatter;
use super::weights::derived;
use crate::weapon::settings::Settings;
use crate::weapon::settings::error::SettingError;
use crate::weapon::settings::hash::hash;
use crate::weapon::settings::offset::tidied;
use crate::weapon::settings::pellets::{MAX_PELLETS, Pattern, Pellets};
use crate::weapon::settings::recoil::{MAX_KICKS, Recoil};
use crate::weapon::settings::store::{Modifiers, Shelf, Store};
use crate::weapon::settings::tuning::{PelletNumbers, Tuning};
use crate::{Error, Spread};

/// A weapon's tuning, checked: `Weapon<Spread>` in 3D, `Weapon<Fan>` in 2D.
///
/// It never changes and holds no pointers, so any number of guns and threads can share one. It
/// takes a few kilobytes: pass it by reference. Two are equal if their hashes are.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Weapon<S: Scatter = Spread> {
    pub(super) hash: Halves,
    pub(super) spread: S,
    pub(super) pellet_spread: S,
    pub(super) kick_noise: S,
    pub(super) strata: Strata,
    /// See [`derived`].
    pub(super) derived: u32,
    /// With no modifier in force.
    pub(super) tuning: Tuning,
    pub(crate) store: Store,
}

impl<S: Scatter> PartialEq for Weapon<S> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl<S: Scatter> Weapon<S> {
    /// Checks the settings and copies them, lists included.
    ///
    /// # Errors
    ///
    /// A setting is outside its range, or the table's length does not match the pellets.
    /// [`Settings::check`] says which, with its value and its range.
    pub fn new(settings: &Settings<'_, S>) -> Result<Self, Error> {
        let mut weapon = Self::blank();
        weapon.build(&mut { *settings })?;
        Ok(weapon)
    }

    /// Room for [`build`](Self::build).
    #[doc(hidden)]
    #[inline(always)]
    pub fn blank() -> Self {
        let (spread, pellet_spread, kick_noise, strata, derived, store) = Default::default();
        let tuning = Tuning::of::<S>(&Settings::default());
        Self { hash: 0.into(), spread, pellet_spread, kick_noise, strata, derived, tuning, store }
    }

    /// Builds a blank weapon in place, and tidies the settings in place, since a microcontroller's
    /// stack has no room for copies of either.
    #[doc(hidden)]
    pub fn build(&mut self, settings: &mut Settings<'_, S>) -> Result<(), SettingError> {
        settings.check_and_tidy().map(|()| self.build_checked(settings))
    }

    /// The same, from settings that have been checked and tidied.
    #[doc(hidden)]
    pub fn build_checked(&mut self, settings: &mut Settings<'_, S>) {
        if let Modifiers(Some(store)) = settings.modifiers {
            self.store = *store;
            self.store.implied_delays = 0;
        }
        let lists = [(Shelf::Kicks, settings.kicks), (Shelf::PelletTable, settings.pellet_table)];
        lists.iter().for_each(|&(shelf, _)| self.store.clear(shelf));
        for (shelf, list) in lists {
            // The check has found room for them.
            list.iter().for_each(|&it| _ = self.store.push(shelf, S::from_pair(tidied::<S>(it))));
        }
        (self.spread, self.kick_noise) = (settings.spread, settings.kick_noise);
        self.pellet_spread = settings.pellet_spread;
        self.tuning = Tuning::of(settings);
        self.strata = self.strata_for(settings.pellets.count);
        self.derived = derived(self.store.modifiers());
        self.hash = hash(settings).into();
    }

    /// Settings that build this weapon again. They borrow its lists and its modifiers.
    pub fn settings(&self) -> Settings<'_, S> {
        let mut settings = self.settings_as_kept();
        if settings.kicks.is_empty() {
            settings.recoil.repeat_last = Recoil::default().repeat_last;
        }
        settings
    }

    /// The same, with `repeat_last` cut to the number of kicks even if there are none.
    pub(crate) fn settings_as_kept(&self) -> Settings<'_, S> {
        let Tuning { rate, recoil_angles, pellets, bloom, recoil, .. } = self.tuning;
        let PelletNumbers { count, pattern, centre, keep_size } = pellets;
        let pattern = Pattern::ALL.get(pattern as usize).copied().unwrap_or_default();
        // C may hand back any bytes, and then copy a list to an array of the most that it may hold.
        let list = |shelf, most| {
            let all = self.store.all::<S::Output>(shelf);
            all.get(..most).unwrap_or(all)
        };
        Settings {
            spread: self.spread,
            pellet_spread: self.pellet_spread,
            pellet_table: list(Shelf::PelletTable, MAX_PELLETS),
            kicks: list(Shelf::Kicks, MAX_KICKS),
            kick_noise: self.kick_noise,
            pellets: Pellets { count, pattern, centre: centre != 0, keep_size: keep_size != 0 },
            bloom,
            recoil,
            rate,
            recoil_angles: recoil_angles != 0,
            modifiers: self.modifiers(),
        }
    }

    /// Its modifiers and events, to build another weapon with.
    #[doc(hidden)]
    #[inline]
    pub fn modifiers(&self) -> Modifiers<'_> {
        Modifiers(Some(&self.store))
    }

    /// Whether its settings would build another weapon without [`modifiers`](Self::modifiers).
    #[doc(hidden)]
    pub fn must_lend_modifiers(&self) -> bool {
        !self.store.after_lists().is_empty() || self.tuning.bloom.max_size != 0.0
    }

    /// A hash of the tuning, for peers to compare. It is the same on every target and never zero.
    /// It is not cryptographic.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.hash.word()
    }

    /// How many pellets a shot has, unless a modifier changes that: see
    /// [`Shot::pellet_count`](crate::weapon::Shot::pellet_count).
    #[inline]
    pub const fn pellet_count(&self) -> usize {
        pellet_count(self.tuning.pellets.count)
    }

    #[inline(always)]
    pub(super) fn has_modifiers(&self) -> bool {
        self.store.has(Shelf::Modifiers)
    }
}

/// C may hand back any bytes, and then fill an array of `MAX_PELLETS` with this many.
#[inline(always)]
pub const fn pellet_count(kept: u32) -> usize {
    if (kept as usize) < MAX_PELLETS { kept as usize } else { MAX_PELLETS }
}
