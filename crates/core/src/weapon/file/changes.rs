//! Reading what is under `set`, `times` and `plus`, in a modifier or at the top of a layer.

use super::assign::duration;
use super::draft::Draft;
use super::flaw::{Blame, Keys, Measure, Want};
use super::keys;
use super::read::{Read, Reading, Ruler};
use super::spreads;
use super::terms::{narrowed, trimmed};
use super::value::Value;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::Settings;
use crate::weapon::settings::change::{Change, LAYER, MAX_FACTOR, axes, kind};
use crate::weapon::settings::field::{Field, Range, Unit};
use crate::weapon::settings::gauge::Gauge;
use crate::weapon::settings::offset::{MAX_OFFSET, Offset, bounded};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;
use crate::{Cause, MIN_SCALE};

/// What a change's key names.
#[derive(Clone, Copy)]
pub struct Target {
    pub setting: Setting,
    /// For a time whose key has no `_us`.
    pub needs_unit: bool,
    pub axes: u8,
}

impl Target {
    /// `key` is to blame for a path that is unknown.
    #[inline(never)]
    pub fn named<V: Value, S: Scatter>(path: &[u8], key: V) -> Reading<V, Self> {
        let (path, axes) = split_axis(path);
        let (group, name) = keys::split(path);
        let unknown = || key.flaw(Cause::UnknownName, Want::Key(Keys::near(group)));
        let (setting, needs_unit) = Setting::with_key(group, name).ok_or_else(unknown)?;
        let why = match setting.field(&mut Settings::<S>::default()) {
            _ if axes == axes::BOTH => None,
            Field::Scatter(_) | Field::Offsets(..) if S::SPACE == Space::Three => None,
            _ => Some("names an axis, but only a spread or a list in 3D has two"),
        };
        why.map_or(Ok(Self { setting, needs_unit, axes }), |why| {
            Err(key.flaw(Cause::UnknownName, Want::Because(why)))
        })
    }
}

/// A change's key without its `.x` or `.y`, and the axes that it is for.
pub fn split_axis(key: &[u8]) -> (&[u8], u8) {
    match key {
        [path @ .., b'.', b'x'] => (path, axes::X),
        [path @ .., b'.', b'y'] => (path, axes::Y),
        path => (path, axes::BOTH),
    }
}

impl<S: Scatter> Draft<S> {
    /// Takes one change of an owner's, in place of any that it had from an earlier text. `null` only
    /// removes that.
    #[inline(never)]
    pub(super) fn read_change<V: Value>(
        &mut self,
        owner: u8,
        listed: u8,
        target: Target,
        value: V,
    ) -> Reading<V, ()> {
        if let Field::Flag(_) | Field::Pattern(_) = target.setting.field(&mut self.settings) {
            let why = "is no number, so only a layer can change it, with `set`";
            return Err(value.flaw(Cause::WrongKind, Want::Because(why)));
        }
        let setting = target.setting as u8;
        let blank = Change { setting, owner, kind: listed, axes: target.axes, value: 0.0 };
        let overlaps = |it: &Change| it.is_beside(&blank) && it.axes & blank.axes != 0;
        if let Some(old) = self.store.changes().iter().find(|it| overlaps(it) && it.is_given()) {
            let has_axis =
                S::SPACE == Space::Three && old.axes & blank.axes & axes::BOTH != axes::BOTH;
            let by_axis = "is given twice: give both axes at once, or else `.x` and `.y`";
            let want = if has_axis { Want::Because(by_axis) } else { Want::Once };
            return Err(value.flaw(Cause::Conflict, want));
        }
        // Those of several layers all count.
        if owner != LAYER {
            self.store.make_way_for(&blank);
        }
        let no_room = value.flaw(Cause::TooLarge, Want::Room);
        if value.is_null() {
            // Another layer may not give it either, whichever comes first.
            let mark = Change { axes: blank.axes | axes::GIVEN | axes::REMOVED, ..blank };
            return if owner == LAYER {
                Ok(())
            } else {
                self.store.add_change(mark).ok_or(no_room)
            };
        }

        let (kind, amount) = self.amount(listed, target, value)?;
        let is_angle =
            S::SPACE == Space::Two && kind != kind::TIMES && self.is_list(target.setting);
        let parts = match (target.axes, amount.x.to_bits() == amount.y.to_bits()) {
            _ if is_angle => [(axes::X, amount.x), (0, 0.0)],
            (axes::BOTH, false) => [(axes::X, amount.x), (axes::Y, amount.y)],
            (axes, _) => [(axes, amount.x), (0, 0.0)],
        };
        for (axes, amount) in parts.into_iter().filter(|&(axes, _)| axes != 0) {
            let change = Change { kind, axes: axes | axes::GIVEN, value: amount, ..blank };
            self.store.add_change(change).ok_or(no_room)?;
        }
        Ok(())
    }

    fn is_list(&mut self, setting: Setting) -> bool {
        matches!(setting.field(&mut self.settings), Field::Offsets(..))
    }

    /// The kind of change, and its value on each axis.
    fn amount<V: Value>(&mut self, kind: u8, target: Target, value: V) -> Reading<V, (u8, Offset)> {
        let Target { setting, axes, .. } = target;
        let ruler = Ruler { takes_bare: false, ..self.ruler(setting) };
        let is_whole = axes == axes::BOTH;
        let amount = match setting.field(&mut self.settings) {
            Field::Flag(_) | Field::Pattern(_) => Offset::ZERO,
            _ if kind == kind::TIMES => Offset::splat(factor(value)?),
            Field::Scatter(_) if kind == kind::SET && is_whole && !is_size(value, ruler) => {
                return self.scale_of(setting, value, ruler);
            }
            Field::Offsets(..) if is_whole && !value.is_zero() => entry(value, ruler)?,
            Field::Scatter(_) if kind == kind::SET => {
                Offset::splat(value.within(SIZES, value.offset(ruler)?)?)
            }
            Field::Scatter(_) | Field::Offsets(..) => {
                Offset::splat(either_way(value, value.offset(ruler)?, MAX_OFFSET)?)
            }
            Field::Curve(..) if value.is_list() => return Err(value.must_be(ONE_FOR_ALL)),
            Field::Number(_, range) | Field::Curve(_, range) => {
                Offset::splat(number(kind, setting, value, range, ruler)?)
            }
            Field::Whole(_, limits) => Offset::splat(whole(kind, target, value, limits)?),
        };
        match kind == kind::SET && amount.is_zero() && setting.is_off_at_zero() {
            true => {
                Err(value.flaw(Cause::Zero, Want::Form("above 0: a modifier cannot turn it off")))
            }
            false => Ok((kind, amount)),
        }
    }

    /// The scale of a whole spread, whose profile must be the weapon's unless that has none yet.
    fn scale_of<V: Value>(
        &mut self,
        setting: Setting,
        value: V,
        ruler: Ruler,
    ) -> Reading<V, (u8, Offset)> {
        let (new, gauge) = (spreads::read::<V, S>(value, ruler)?.0, self.store.gauge(setting));
        if let Field::Scatter(base) = setting.field(&mut self.settings) {
            if gauge.has_profile == 0 && *base == S::default() {
                *base = new.sized(Offset::ZERO);
                self.store.set_gauge(setting, Gauge { has_profile: 1, ..gauge });
            } else if base.sized(Offset::ONE) != new.sized(Offset::ONE) {
                let form = "a size, or a spread of the weapon's own profile: a modifier cannot \
                            change the profile";
                return Err(value.flaw(Cause::Conflict, Want::Form(form)));
            }
        }
        Ok((kind::SET_SCALE, new.size()))
    }
}

const SIZES: Range = Range::ZeroOr(MIN_SCALE, MAX_OFFSET);
const ONE_FOR_ALL: &str = "one value for all its entries: only a layer can replace the whole";

/// Whether it is a size for a spread, rather than a spread.
pub fn is_size<V: Value>(value: V, ruler: Ruler) -> bool {
    value.amount().is_some() || value.extent(ruler.space).is_ok()
}

/// Whether it is a list of offsets, rather than one offset.
pub fn is_offsets<V: Value>(value: V, space: Space) -> bool {
    let is_entry = |first: V| space == Space::Two || first.is_list() || first.is_object();
    value.is_list() && value.items().next().is_none_or(is_entry)
}

fn entry<V: Value>(value: V, ruler: Ruler) -> Reading<V, Offset> {
    let only = match (is_offsets(value, ruler.space), value.items().count()) {
        (false, _) => value,
        (true, 1) => value.items().next().unwrap_or(value),
        (true, _) => return Err(value.must_be(ONE_FOR_ALL)),
    };
    let [x, y] = only.entry(ruler)?.map(|axis| either_way(only, axis, MAX_OFFSET));
    Ok(Offset { x: x?, y: y? })
}

fn factor<V: Value>(value: V) -> Reading<V, f32> {
    let factor = value.share().ok();
    // "+10%" would be a tenth, where a tenth more was meant.
    match factor.filter(|_| !trimmed(value.words().as_slice()).starts_with(b"+")) {
        Some(factor) => value.within(Range::ZeroOr(MIN_SCALE, MAX_FACTOR), factor),
        None => Err(value.must_be("a factor, such as 0.6 or \"110%\"")),
    }
}

fn number<V: Value>(
    kind: u8,
    setting: Setting,
    value: V,
    range: Range,
    ruler: Ruler,
) -> Reading<V, f32> {
    let number = value.measure(setting.unit(), ruler)?;
    if kind == kind::SET {
        return value.within(range, number).map(|number| bounded(number, range.max()));
    } else if value.phrase(|phrase| phrase.microseconds()).is_some() {
        return Err(value.must_be("shots to add, such as \"60 rpm\""));
    }
    either_way(value, number, range.max())
}

fn whole<V: Value>(kind: u8, target: Target, value: V, limits: [u32; 2]) -> Reading<V, f32> {
    let is_time = target.setting.unit() == Unit::Microseconds;
    let amount = match (kind, is_time) {
        (kind::SET, true) => duration(target.setting, value, target.needs_unit)?.into(),
        (kind::SET, false) => value.whole(limits)?.into(),
        (_, true) => (value.phrase(|phrase| phrase.microseconds()))
            .or(value.amount().filter(|_| value.is_zero() || !target.needs_unit))
            .ok_or(value.must_measure(Measure::Time, "a time with its unit, such as \"-50 ms\""))?,
        (_, false) => value.number()?.into(),
    };
    either_way(value, narrowed(amount), limits[1] as f32)
}

/// `number` is what it was read as.
#[inline(never)]
pub fn either_way<V: Value>(value: V, number: f32, max: f32) -> Reading<V, f32> {
    match number.abs() <= max {
        true => Ok(bounded(number, max)),
        false => Err(value.flaw(Cause::TooLarge, Want::EitherWay(max))),
    }
}
