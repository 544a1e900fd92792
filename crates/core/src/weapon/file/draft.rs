//! Settings that are still being read, with room for their lists and modifiers.

use super::read::Ruler;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::firing::weapon::Weapon;
use crate::weapon::settings::Settings;
use crate::weapon::settings::change::{Change, axes, kind};
use crate::weapon::settings::error::SettingError;
use crate::weapon::settings::field::Field;
use crate::weapon::settings::gauge::Gauge;
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::pellets::{MAX_PELLETS, Pattern, Pellets};
use crate::weapon::settings::store::{Modifiers, Shelf, Store};
use crate::weapon::settings::table::Setting;

/// What the text that is being read may say.
#[derive(Clone, Copy, PartialEq)]
pub enum Grammar {
    /// Only what version 1 of the file had.
    Version1,
    /// Everything, but no offset without a unit.
    Version2,
    /// Everything. Code may give a number in the library's own unit.
    ByName,
}

/// Settings that own their lists.
#[derive(Clone)]
pub struct Draft<S: Scatter> {
    /// Its own lists and modifiers are empty.
    pub settings: Settings<'static, S>,
    pub(crate) store: Store,
    pub(crate) grammar: Grammar,
    /// Whether the recoil's offsets are read as angles. It is fixed before any is read, so that the
    /// order of keys cannot matter.
    pub(crate) reads_angles: bool,
    /// Whether other files, which are not at hand, may declare modifiers.
    pub(super) is_part: bool,
    /// A bit for the id of each setting that has been given.
    given: u64,
    /// The same, for those that were given as their defaults.
    defaulted: u64,
    /// The same, for those that were given by their whole paths, with any `_us`.
    in_full: u64,
}

const _: () = assert!(Setting::ALL.len() < u64::BITS as usize);

impl<S: Scatter> Default for Draft<S> {
    #[inline(always)]
    fn default() -> Self {
        let (settings, mut store, reads_angles): (_, Store, _) = Default::default();
        store.implied_delays = delay_bit(Setting::DELAYS[0]) | delay_bit(Setting::DELAYS[1]);
        let (grammar, is_part) = (Grammar::ByName, false);
        Self { settings, store, grammar, reads_angles, is_part, given: 0, defaulted: 0, in_full: 0 }
    }
}

impl<S: Scatter> Draft<S> {
    /// Gives an empty draft a weapon's settings.
    #[inline(never)]
    pub fn start_from(&mut self, weapon: &Weapon<S>) {
        let modifiers = Modifiers::default();
        self.settings = Settings { pellet_table: &[], kicks: &[], modifiers, ..weapon.settings() };
        (self.store, self.reads_angles) = (weapon.store, self.settings.recoil_angles);
    }

    /// How to read a setting's offsets.
    pub(crate) fn ruler(&self, setting: Setting) -> Ruler {
        Ruler::of(setting, S::SPACE, self.reads_angles, self.grammar != Grammar::Version2)
    }

    /// The kicks, or the pellet table.
    pub(crate) fn list(&self, list: Setting) -> &[S::Output] {
        self.store.all(shelf_of(list))
    }

    /// `None` if there is no room.
    pub(crate) fn push(&mut self, list: Setting, entry: S::Output) -> Option<()> {
        self.store.push(shelf_of(list), entry)
    }

    /// Keeps only the first entries of a list.
    pub(crate) fn truncate(&mut self, list: Setting, length: usize) {
        self.store.remove::<S::Output>(shelf_of(list), length..self.list(list).len());
    }

    /// Takes on the pellets that its table implies, and gives them. Any setting may then be given
    /// again.
    #[inline(never)]
    pub(super) fn settle(&mut self) -> Pellets {
        (self.settings.pellets, self.given, self.defaulted) = (self.completed().pellets, 0, 0);
        self.settings.pellets
    }

    /// Notes that a setting is given, and whether its key lacks `_us`. False if it was already.
    pub fn give(&mut self, setting: Setting, needs_unit: bool) -> bool {
        let is_new = !self.is_named(setting);
        self.given |= 1 << setting as u32;
        self.in_full |= u64::from(!needs_unit) << setting as u32;
        self.store.implied_delays &= !delay_bit(setting);
        is_new
    }

    /// Whether it has been given, even as `null`.
    pub(super) fn is_named(&self, setting: Setting) -> bool {
        self.given >> setting as u32 & 1 != 0
    }

    pub(super) fn is_given(&self, setting: Setting) -> bool {
        self.is_named(setting) && !self.is_defaulted(setting)
    }

    /// Whether it has been given as `null`.
    pub(super) fn is_defaulted(&self, setting: Setting) -> bool {
        self.defaulted >> setting as u32 & 1 != 0
    }

    /// Puts a setting back to its default, as if it had been left out.
    #[inline(never)]
    pub fn reset(&mut self, setting: Setting) {
        self.defaulted |= 1 << setting as u32;
        self.store.implied_delays |= delay_bit(setting);
        match (setting.field(&mut self.settings), setting.field::<S>(&mut Settings::default())) {
            (Field::Number(value, _), Field::Number(default, _)) => *value = *default,
            (Field::Whole(value, _), Field::Whole(default, _)) => *value = *default,
            (Field::Flag(value), Field::Flag(default)) => *value = *default,
            (Field::Pattern(value), Field::Pattern(default)) => *value = *default,
            (Field::Scatter(_), _) => self.replace_spread(setting, (S::default(), Gauge::OWN)),
            (Field::Curve(value, _), Field::Curve(default, _)) => *value = *default,
            _ => self.truncate(setting, 0),
        }
    }

    /// A modifier that sets the whole spread keeps only its scale, which means nothing in another
    /// profile. So a spread with no profile keeps that one, and any other marks the change.
    #[inline(never)]
    pub(super) fn replace_spread(&mut self, setting: Setting, (mut new, mut gauge): (S, Gauge)) {
        let Field::Scatter(old) = setting.field(&mut self.settings) else { return };
        for change in self.store.all_mut::<Change>(Shelf::Changes) {
            if (change.setting, change.kind) != (setting as u8, kind::SET_SCALE) {
                continue;
            } else if gauge.has_profile == 0 {
                (new, gauge.has_profile) = (old.sized(Offset::ZERO), 1);
            } else if old.sized(Offset::ONE) != new.sized(Offset::ONE) {
                change.axes |= axes::STALE;
            }
        }
        *old = new;
        self.store.set_gauge(setting, gauge);
    }

    /// Has a delay keep the value that the rate gives it now.
    pub(super) fn fix_delay(&mut self, setting: Setting) {
        imply_delay(&mut self.settings, setting, self.store.implied_delays);
        self.store.implied_delays &= !delay_bit(setting);
    }

    /// With what is implied: the delays by the rate, and the pattern and the count by a table that is
    /// given, unless they are given too.
    #[inline(always)]
    pub(super) fn completed(&self) -> Settings<'_, S> {
        let (pellet_table, kicks) = (self.list(Setting::PelletTable), self.list(Setting::Kicks));
        let modifiers = Modifiers(Some(&self.store));
        let mut settings = Settings { pellet_table, kicks, modifiers, ..self.settings };
        if self.is_given(Setting::PelletTable) && !pellet_table.is_empty() {
            let pellets = &mut settings.pellets;
            if !self.is_given(Setting::PelletPattern) {
                pellets.pattern = Pattern::Table;
            }
            if !self.is_given(Setting::PelletCount) && pellets.pattern == Pattern::Table {
                pellets.count =
                    (pellet_table.len() + usize::from(pellets.centre)).min(MAX_PELLETS) as u32;
            }
        }
        if settings.pellets.pattern != Pattern::Table {
            // The pattern was named, or a base weapon's was changed.
            settings.pellet_table = &[];
        }
        for delay in Setting::DELAYS {
            imply_delay(&mut settings, delay, self.store.implied_delays);
        }
        settings
    }

    pub(super) fn spelled(&self, error: SettingError) -> SettingError {
        error.spelled(|setting| self.in_full >> setting as u32 & 1 != 0)
    }

    /// Finds what building would refuse.
    #[inline(never)]
    pub fn check(&self) -> Result<(), SettingError> {
        self.completed().check_and_tidy().map_err(|error| self.spelled(error))
    }

    /// Builds a blank weapon in place, so that it need not be on a microcontroller's stack.
    #[inline(never)]
    pub fn build_in(&self, blank: &mut Weapon<S>) -> Result<(), SettingError> {
        blank.build(&mut self.completed()).map_err(|error| self.spelled(error))?;
        blank.store.implied_delays = self.store.implied_delays;
        Ok(())
    }

    /// The weapon, by value.
    #[inline(always)]
    pub fn build(&self) -> Result<Weapon<S>, SettingError> {
        let mut weapon = Weapon::blank();
        self.build_in(&mut weapon)?;
        Ok(weapon)
    }
}

pub const fn shelf_of(list: Setting) -> Shelf {
    if matches!(list, Setting::Kicks) { Shelf::Kicks } else { Shelf::PelletTable }
}

/// Its bit of [`Store::implied_delays`], or 0 for any other setting.
pub(super) fn delay_bit(setting: Setting) -> u32 {
    Setting::DELAYS.iter().position(|&delay| delay == setting).map_or(0, |index| 1 << index)
}

#[inline(never)]
fn imply_delay<S: Scatter>(settings: &mut Settings<'_, S>, setting: Setting, implied: u32) {
    if implied & delay_bit(setting) != 0
        && let Some(implied_us) = setting.delay_at(settings.rate)
        && let Field::Whole(us, _) = setting.field(settings)
    {
        *us = implied_us;
    }
}
