//! Building a weapon.

use super::hash::hash;
use super::hasher::Halves;
use super::kicks::Kicks;
use super::pellets::Layout;
use super::table::Setting;
use super::{Bloom, MAX_PELLETS, Scatter, Settings};
use crate::{Error, Spread};

/// A weapon's tuning, checked: `Weapon<Spread>` in 3D, `Weapon<Fan>` in 2D.
///
/// It never changes and holds no pointers, so any number of guns and threads can share one. It
/// takes a few kilobytes: pass it by reference.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Weapon<S: Scatter = Spread> {
    pub(super) hash: Halves,
    /// Not 0 if it has only the settings of version 1.
    pub(super) is_plain: u32,
    pub(super) spread: S,
    pub(super) bloom: Bloom,
    pub(super) kicks: Kicks<S>,
    pub(super) layout: Layout<S>,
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
        let (is_plain, spread, bloom) = Default::default();
        Self {
            hash: 0.into(),
            is_plain,
            spread,
            bloom,
            kicks: Kicks::blank(),
            layout: Layout::blank(),
        }
    }

    /// Builds a blank weapon in place, and tidies the settings in place, since a microcontroller's
    /// stack has no room for copies of either.
    #[doc(hidden)]
    pub fn build(&mut self, settings: &mut Settings<'_, S>) -> Result<(), Error> {
        settings.check_and_tidy()?;
        (self.spread, self.bloom) = (settings.spread, settings.bloom);
        self.kicks.build(&settings.recoil, settings.kicks, &settings.kick_noise);
        self.layout.build(settings.pellets, settings.pellet_table, &settings.pellet_spread);
        let later = later_settings_in_use(settings);
        self.hash = hash(settings, later, &self.layout.table[..self.pellet_count()]);
        self.is_plain = (later == 0).into();
        Ok(())
    }

    /// Settings that build this weapon again.
    #[cfg(feature = "serde")]
    pub(crate) fn settings(&self) -> Settings<'_, S> {
        let (recoil, kicks, kick_noise) = self.kicks.settings();
        let (pellets, pellet_table) = self.layout.settings();
        let (spread, pellet_spread, bloom) = (self.spread, self.layout.spread, self.bloom);
        Settings { spread, pellet_spread, pellet_table, kicks, kick_noise, pellets, bloom, recoil }
    }

    /// A hash of the tuning, for peers to compare. It is the same on every target and never zero.
    /// It is not cryptographic.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.hash.word()
    }

    /// How many pellets a shot has.
    #[inline]
    pub const fn pellet_count(&self) -> usize {
        // C may hand back any bytes, and then fill an array of `MAX_PELLETS` with this many.
        let count = self.layout.count as usize;
        if count < MAX_PELLETS { count } else { MAX_PELLETS }
    }
}

/// A bit at the id of each setting that version 1 lacks, unless it has its default. It is out of
/// line so that the defaults leave a microcontroller's stack before the next step.
#[inline(never)]
fn later_settings_in_use<S: Scatter>(settings: &mut Settings<'_, S>) -> u64 {
    const { assert!(Setting::ALL.len() < u64::BITS as usize) };
    let is_used = |setting: &&Setting| !setting.is_in_version_1() && !setting.is_default(settings);
    Setting::ALL.iter().filter(is_used).fold(0, |bits, &setting| bits | 1 << setting as u32)
}
