//! Reading the value of one setting.

use super::draft::Draft;
use super::read::{Read, Reading};
use super::spreads;
use super::value::Value;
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
    let (unit, space) = (setting.unit(), S::SPACE);
    let entry = |entry: V| entry.entry(space).map(S::from_pair);
    match setting.field(&mut draft.settings) {
        Field::Number(number, range) => {
            *number = value.within(range, value.measure(unit, space)?)?
        }
        Field::Whole(us, _) if unit == Unit::Microseconds => *us = value.time(needs_unit)?,
        Field::Whole(whole, limits) => *whole = value.whole(limits)?,
        Field::Flag(flag) => *flag = value.choice(&["false", "true"])? != 0,
        Field::Pattern(pattern) => {
            *pattern = Pattern::ALL.get(value.choice(Pattern::NAMES)?).copied().unwrap_or_default();
        }
        Field::Scatter(scatter) => *scatter = spreads::read(value)?,
        Field::Offsets(..) if setting == Setting::Kicks => value.list(&mut draft.kicks, &entry)?,
        Field::Offsets(..) => value.list(&mut draft.pellet_table, &entry)?,
        Field::Curve(curve, _) => {
            let mut keys = List::<_, MAX_CURVE_KEYS>::default();
            value.list(&mut keys, &|key| {
                let [heat, value] = key.pair("[heat, value]")?;
                Ok([heat.measure(Unit::Heat, space)?, value.measure(unit, space)?])
            })?;
            *curve = HeatCurve::new(keys.as_slice());
        }
    }
    Ok(())
}
