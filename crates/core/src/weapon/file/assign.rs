//! Reading the value of one setting.

use super::draft::{Draft, Grammar};
use super::flaw::{Blame, Want};
use super::read::{Read, Reading, rounded_time};
use super::spreads;
use super::value::Value;
use crate::Cause;
use crate::list::List;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::curve::{HeatCurve, MAX_CURVE_KEYS};
use crate::weapon::settings::field::{Field, Unit};
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::table::Setting;

/// `needs_unit` is for a time whose key has no `_us`.
pub fn assign<V: Value, S: Scatter>(
    draft: &mut Draft<S>,
    setting: Setting,
    value: V,
    needs_unit: bool,
) -> Reading<V, ()> {
    let (unit, ruler) = (setting.unit(), draft.ruler(setting));
    match setting.field(&mut draft.settings) {
        Field::Number(number, range) => {
            *number = value.within(range, value.measure(unit, ruler)?)?
        }
        Field::Whole(us, _) if unit == Unit::Microseconds => {
            *us = duration(setting, value, needs_unit)?
        }
        Field::Whole(whole, limits) => *whole = value.whole(limits)?,
        Field::Flag(flag) => *flag = value.flag()?,
        Field::Pattern(pattern) => {
            *pattern = Pattern::ALL.get(value.choice(Pattern::NAMES)?).copied().unwrap_or_default();
        }
        Field::Scatter(_) => draft.replace_spread(setting, spreads::read(value, ruler)?),
        Field::Offsets(_, max) => {
            draft.truncate(setting, 0);
            value.each_item(max, &mut |entry| {
                let entry = S::from_pair(entry.entry(ruler)?);
                draft.push(setting, entry).ok_or(value.flaw(Cause::TooLarge, Want::Room))
            })?;
        }
        Field::Curve(curve, _) => {
            let mut keys = List::<_, MAX_CURVE_KEYS>::default();
            value.list(&mut keys, &|key| {
                let [heat, value] = key.pair("[heat, value]")?;
                Ok([heat.measure(Unit::Heat, ruler)?, value.measure(unit, ruler)?])
            })?;
            *curve = HeatCurve::new(keys.as_slice());
        }
    }
    let has_new_key = || spreads::KEYS_OF_VERSION_2.iter().any(|key| value.member(key).is_some());
    match draft.grammar == Grammar::Version1
        && (value.is_object() && has_new_key() || setting.needs_version_2(&mut draft.settings))
    {
        true => Err(value.flaw(Cause::UnknownName, Want::Version2)),
        false => Ok(()),
    }
}

/// A half-life may also be given by the decay that it stands for.
pub fn duration<V: Value>(setting: Setting, value: V, needs_unit: bool) -> Reading<V, u32> {
    let is_half_life = setting.path().ends_with("half_life_us");
    match value.phrase(|phrase| phrase.half_life()).filter(|_| is_half_life) {
        Some(us) => rounded_time(value, us),
        None => value.time(needs_unit),
    }
}
