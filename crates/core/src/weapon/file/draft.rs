//! Settings that are still being read, with room for their lists.

use crate::list::List;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::firing::weapon::Weapon;
use crate::weapon::settings::Settings;
use crate::weapon::settings::error::SettingError;
use crate::weapon::settings::field::Field;
use crate::weapon::settings::pellets::{MAX_PELLETS, Pattern, Pellets};
use crate::weapon::settings::recoil::MAX_KICKS;
use crate::weapon::settings::table::Setting;

/// Settings that own their lists.
#[derive(Default)]
pub struct Draft<S: Scatter> {
    /// Its own lists are empty.
    pub settings: Settings<'static, S>,
    /// The settings' table.
    pub pellet_table: List<S::Output, MAX_PELLETS>,
    /// The settings' kicks.
    pub kicks: List<S::Output, MAX_KICKS>,
    /// A bit for the id of each setting that has been given.
    given: u64,
    /// The same, for those that were given as their defaults.
    defaulted: u64,
    /// The same, for those that were given by their whole paths, with any `_us`.
    in_full: u64,
}

const _: () = assert!(Setting::ALL.len() < u64::BITS as usize);

impl<S: Scatter> Draft<S> {
    /// Gives an empty draft a weapon's settings.
    #[inline(never)]
    pub fn start_from(&mut self, weapon: &Weapon<S>) {
        let Settings {
            spread,
            pellet_spread,
            pellet_table,
            kicks,
            kick_noise,
            pellets,
            bloom,
            recoil,
        } = weapon.settings();
        let own = &mut self.settings;
        (own.spread, own.pellet_spread, own.kick_noise) = (spread, pellet_spread, kick_noise);
        (own.pellets, own.bloom, own.recoil) = (pellets, bloom, recoil);
        self.pellet_table.extend(pellet_table);
        self.kicks.extend(kicks);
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
        let is_new = self.given >> setting as u32 & 1 == 0;
        self.given |= 1 << setting as u32;
        self.in_full |= u64::from(!needs_unit) << setting as u32;
        is_new
    }

    fn is_given(&self, setting: Setting) -> bool {
        (self.given & !self.defaulted) >> setting as u32 & 1 != 0
    }

    /// Whether it has been given as `null`.
    pub(super) fn is_defaulted(&self, setting: Setting) -> bool {
        self.defaulted >> setting as u32 & 1 != 0
    }

    /// Puts a setting back to its default, as if it had been left out.
    pub fn reset(&mut self, setting: Setting) {
        self.defaulted |= 1 << setting as u32;
        match (setting.field(&mut self.settings), setting.field::<S>(&mut Settings::default())) {
            (Field::Number(value, _), Field::Number(default, _)) => *value = *default,
            (Field::Whole(value, _), Field::Whole(default, _)) => *value = *default,
            (Field::Flag(value), Field::Flag(default)) => *value = *default,
            (Field::Pattern(value), Field::Pattern(default)) => *value = *default,
            (Field::Scatter(value), Field::Scatter(default)) => *value = *default,
            (Field::Curve(value, _), Field::Curve(default, _)) => *value = *default,
            _ if setting == Setting::Kicks => self.kicks.clear(),
            _ => self.pellet_table.clear(),
        }
    }

    /// A table that is given says what the pattern and the count are, unless they are given too.
    #[inline(always)]
    fn completed(&self) -> Settings<'_, S> {
        let (pellet_table, kicks) = (self.pellet_table.as_slice(), self.kicks.as_slice());
        let mut settings = Settings { pellet_table, kicks, ..self.settings };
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
        settings
    }

    fn spelled(&self, error: SettingError) -> SettingError {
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
        blank.build(&mut self.completed()).map_err(|error| self.spelled(error))
    }

    /// The weapon, by value.
    #[inline(always)]
    pub fn build(&self) -> Result<Weapon<S>, SettingError> {
        let mut weapon = Weapon::blank();
        self.build_in(&mut weapon)?;
        Ok(weapon)
    }
}
