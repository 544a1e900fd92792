//! Building a weapon.

use super::halves::Halves;
use super::kicks::Kicks;
use super::layout::Layout;
use super::scatter::Scatter;
use crate::weapon::settings::Settings;
use crate::weapon::settings::bloom::Bloom;
use crate::weapon::settings::error::SettingError;
use crate::weapon::settings::hash::hash;
use crate::weapon::settings::pellets::MAX_PELLETS;
use crate::weapon::settings::recoil::Recoil;
use crate::{Error, Spread};

/// A weapon's tuning, checked: `Weapon<Spread>` in 3D, `Weapon<Fan>` in 2D.
///
/// It never changes and holds no pointers, so any number of guns and threads can share one. It
/// takes a few kilobytes: pass it by reference.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Weapon<S: Scatter = Spread> {
    pub(super) hash: Halves,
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
        let (spread, bloom) = Default::default();
        Self { hash: 0.into(), spread, bloom, kicks: Kicks::blank(), layout: Layout::blank() }
    }

    /// Builds a blank weapon in place, and tidies the settings in place, since a microcontroller's
    /// stack has no room for copies of either.
    #[doc(hidden)]
    pub fn build(&mut self, settings: &mut Settings<'_, S>) -> Result<(), SettingError> {
        settings.check_and_tidy()?;
        (self.spread, self.bloom) = (settings.spread, settings.bloom);
        self.kicks.build(&settings.recoil, settings.kicks, &settings.kick_noise);
        self.layout.build(settings.pellets, settings.pellet_table, &settings.pellet_spread);
        self.hash = hash(settings).into();
        Ok(())
    }

    /// Settings that build this weapon again. They borrow its lists.
    pub fn settings(&self) -> Settings<'_, S> {
        let mut settings = self.settings_as_kept();
        if settings.kicks.is_empty() {
            settings.recoil.repeat_last = Recoil::default().repeat_last;
        }
        settings
    }

    /// The same, with `repeat_last` cut to the number of kicks even if there are none.
    pub(crate) fn settings_as_kept(&self) -> Settings<'_, S> {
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
