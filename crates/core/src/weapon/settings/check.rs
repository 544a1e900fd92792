//! Checking settings against the table.

use super::Settings;
use super::curve::{HeatCurve, MAX_CURVE_KEYS};
use super::error::{Fault, SettingError};
use super::field::{Field, Range};
use super::offset::MAX_OFFSET;
use super::pellets::{MAX_PELLETS, Pattern};
use super::store::{ROOM_BYTES, Store};
use super::table::{HEAT, Setting};
use super::tunable::{Space, Tunable};
use crate::Cause;
use crate::error::check;

impl<S: Tunable> Settings<'_, S> {
    /// Finds what [`Weapon::new`](crate::weapon::Weapon::new) would refuse, in words for a
    /// designer.
    ///
    /// ```
    /// let mut settings = scattershot::weapon::Settings::<scattershot::Spread>::default();
    /// settings.bloom.heat_per_shot = 1.08;
    /// assert_eq!(
    ///     settings.check().unwrap_err().to_string(),
    ///     "`bloom.heat_per_shot` is 1.08, but must be 0, or from 1e-12 to 1"
    /// );
    /// ```
    ///
    /// # Errors
    ///
    /// The first setting that is outside its range, or does not fit another.
    pub fn check(&self) -> Result<(), SettingError> {
        { *self }.check_and_tidy()
    }

    /// Also leaves each number as a weapon keeps it, and drops a table that an even pattern has.
    #[doc(hidden)]
    pub fn check_and_tidy(&mut self) -> Result<(), SettingError> {
        if self.pellets.pattern == Pattern::Even {
            self.pellet_table = &[];
        }
        for &setting in Setting::ALL {
            check_field(setting.field(self))
                .map_err(|(cause, fault)| SettingError::new(setting, cause, fault))?;
            self.check_together(setting)?;
            if setting.is_bloom_size() {
                self.check_bloom_size(setting)?;
            }
            for &other in setting.replaces() {
                if !setting.is_default(self) && !other.is_default(self) {
                    return Err(SettingError::new(
                        setting,
                        Cause::Conflict,
                        Fault::Replaces { other },
                    ));
                }
            }
        }
        self.check_room()?;
        self.recoil_angles &= S::SPACE == Space::Three;
        for spread in Setting::SPREADS {
            self.give_profile(spread);
        }
        self.recoil.repeat_last = self.recoil.repeat_last.min(self.kicks.len() as u32);
        Ok(())
    }

    /// Whether a modifier or the sizes of bloom can give a spread a size that it does not have.
    #[inline(never)]
    pub(crate) fn grows(&self, spread: Setting) -> bool {
        spread == Setting::Spread && self.bloom.max_size != 0.0
            || self.modifiers.0.is_some_and(|store| store.may_raise(spread))
    }

    /// A spread that has no size, and no profile of its own, is uniform when it grows.
    fn give_profile(&mut self, spread: Setting) {
        let is_named = self.modifiers.0.is_some_and(|store| store.gauge(spread).has_profile != 0);
        if self.grows(spread)
            && !is_named
            && let Field::Scatter(scatter) = spread.field(self)
            && *scatter == S::default()
        {
            *scatter = *S::UNIFORM;
        }
    }

    fn check_room(&self) -> Result<(), SettingError> {
        let taken = self.modifiers.0.map_or(0, |store| size_of_val(store.after_lists()));
        if taken + size_of_val(self.kicks) + size_of_val(self.pellet_table) <= ROOM_BYTES {
            return Ok(());
        }
        let longer = match self.kicks.len() > self.pellet_table.len() {
            true => Setting::Kicks,
            false => Setting::PelletTable,
        };
        Err(SettingError::new(longer, Cause::TooLarge, Fault::NoRoom))
    }

    /// Sizes of bloom, wherever they are given, need a largest one.
    fn check_bloom_size(&mut self, setting: Setting) -> Result<(), SettingError> {
        let is_raised = |store: &Store| {
            store.may_raise(setting) || store.events().iter().any(|event| event.size != 0.0)
        };
        let is_used = !setting.is_default(self) || self.modifiers.0.is_some_and(is_raised);
        match is_used && self.bloom.max_size == 0.0 {
            true => Err(SettingError::new(Setting::MaxSize, Cause::Zero, Fault::NoLargestSize)),
            false => Ok(()),
        }
    }

    /// The rules that tie settings to each other, once the table has been checked up to `reached`.
    fn check_together(&self, reached: Setting) -> Result<(), SettingError> {
        let Self { bloom, pellets, .. } = self;
        let (length, centre) = (self.pellet_table.len(), usize::from(pellets.centre));
        let needed = (pellets.count as usize).saturating_sub(centre);
        let wrong_table = |cause| {
            SettingError::new(Setting::PelletTable, cause, Fault::TableLength { length, needed })
        };
        match reached {
            Setting::ExactMaxMultiplier if bloom.max_scale < bloom.min_scale => {
                let (value, floor) = (bloom.max_scale, bloom.min_scale);
                let fault = Fault::Below { value, other: Setting::MinScale, floor };
                Err(SettingError::new(Setting::MaxScale, Cause::OutOfOrder, fault))
            }
            Setting::TermHalfLife if bloom.shot_term != 0.0 && bloom.term_half_life_us == 0 => {
                Err(SettingError::new(
                    reached,
                    Cause::Zero,
                    Fault::NeededBy { other: Setting::ShotTerm },
                ))
            }
            Setting::PelletPattern if pellets.pattern == Pattern::Independent && length > 0 => {
                Err(SettingError::new(Setting::PelletTable, Cause::Conflict, Fault::UnreadTable))
            }
            Setting::CentrePellet if length > MAX_PELLETS - centre => {
                Err(wrong_table(Cause::TooLarge))
            }
            Setting::PelletTable if pellets.pattern == Pattern::Table && length != needed => {
                Err(wrong_table(Cause::LengthMismatch))
            }
            _ => Ok(()),
        }
    }
}

fn check_field<S: Tunable>(field: Field<'_, '_, S>) -> Result<(), (Cause, Fault)> {
    match field {
        Field::Number(value, range) => {
            let fault = Fault::Number { value: *value, range };
            *value = range.check(*value).map_err(|error| (error.cause(), fault))?;
        }
        Field::Whole(&mut value, [min, max]) if !(min..=max).contains(&value) => {
            let cause = match value {
                0 => Cause::Zero,
                _ if value < min => Cause::TooSmall,
                _ => Cause::TooLarge,
            };
            return Err((cause, Fault::Whole { value, min, max }));
        }
        Field::Offsets(list, max) => check_offsets::<S>(list, max)?,
        Field::Curve(curve, range) => check_curve(curve, range)?,
        Field::Whole(..) | Field::Flag(_) | Field::Pattern(_) | Field::Scatter(_) => {}
    }
    Ok(())
}

fn check_offsets<S: Tunable>(list: &[S::Output], max: usize) -> Result<(), (Cause, Fault)> {
    if list.len() > max {
        return Err((Cause::TooLarge, Fault::TooLong { length: list.len(), max }));
    }
    for (index, &offset) in list.iter().enumerate() {
        for (value, &axis) in S::to_pair(offset).into_iter().zip(S::SPACE.axes()) {
            let fault = Fault::Entry { index, axis, value };
            if check::finite("", value).map_err(|error| (error.cause(), fault))?.abs() > MAX_OFFSET
            {
                return Err((Cause::TooLarge, fault));
            }
        }
    }
    Ok(())
}

fn check_curve(curve: &mut HeatCurve, values: Range) -> Result<(), (Cause, Fault)> {
    let length = curve.count as usize;
    let Some((keys, unused)) = curve.keys.split_at_mut_checked(length) else {
        return Err((Cause::TooLarge, Fault::TooLong { length, max: MAX_CURVE_KEYS }));
    };
    if length == 0 && unused.as_flattened().iter().any(|number| number.to_bits() != 0) {
        return Err((Cause::Zero, Fault::UncountedKeys));
    }
    unused.fill([0.0; 2]);
    let mut before = -1.0;
    for (index, key) in keys.iter_mut().enumerate() {
        for (value, (part, range)) in key.iter_mut().zip([("heat", HEAT), ("value", values)]) {
            let fault = Fault::Key { index, part, value: *value, range };
            *value = range.check(*value).map_err(|error| (error.cause(), fault))?;
        }
        let [heat, _] = *key;
        if heat <= before {
            return Err((Cause::OutOfOrder, Fault::KeyOrder { index, heat, before }));
        }
        before = heat;
    }
    Ok(())
}
