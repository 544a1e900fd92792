//! Reading modifiers and events.
//!
//! Each function takes the rest of a path, and the value at its end. A file has no path left, and
//! gives an object. An edit by name has one, such as `crouch.times.spread`.

use super::changes::{Target, either_way};
use super::draft::Draft;
use super::flaw::{Blame, Keys, Want};
use super::keys::first_step;
use super::read::{Read, Reading, Ruler};
use super::terms::{is_space, trimmed};
use super::value::Value;
use crate::list::List;
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::change::kind;
use crate::weapon::settings::curve::MAX_CURVE_KEYS;
use crate::weapon::settings::event::Event;
use crate::weapon::settings::field::{Range, Unit};
use crate::weapon::settings::modifier::{
    MAX_BLEND_US, MAX_INPUT, MAX_MODIFIERS, MAX_STACKS, Modifier,
};
use crate::weapon::settings::names::MAX_NAME_BYTES;
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::weapon::settings::store::Shelf;
use crate::weapon::settings::table::{HEAT, Setting};
use crate::{Cause, MIN_SCALE};

/// The keys of a modifier. The first three are the kinds of change.
pub const MODIFIER_KEYS: &[&str; 10] =
    &["set", "times", "plus", "blend", "input", "by_shots", "stacks", "reads", "when", "unless"];
/// The keys of an event.
pub const EVENT_KEYS: &[&str; 4] = &["heat", "min_heat", "size", "kick"];

/// In the bits of the keys that have been given: the whole was given as `null`.
const EMPTIED: u32 = 1 << 15;

/// Takes a key, the value to blame for it, the rest of the path, and the value.
type Visit<'f, V> = &'f mut dyn FnMut(&[u8], V, &[u8], V) -> Reading<V, ()>;

/// Takes the next step of a path, or with none left, each member of an object.
#[inline(never)]
fn descend<V: Value>(path: &[u8], value: V, visit: Visit<'_, V>) -> Reading<V, ()> {
    if path.is_empty() {
        return value.object()?.members().enumerate().try_for_each(|(index, (key, member))| {
            let name = key.words();
            // Few keys are good, so this cannot take long.
            match value.members().take(index).any(|it| it.0.words().as_slice() == name.as_slice()) {
                true => Err(key.flaw(Cause::Conflict, Want::Once)),
                false => visit(name.as_slice(), key, &[], member),
            }
        });
    }
    let (step, rest) = first_step(path);
    visit(step, value, rest, value)
}

/// The same under `set`, `times` or `plus`, where all the rest of a path is one key.
pub fn each_target<V: Value, S: Scatter>(
    path: &[u8],
    value: V,
    visit: &mut dyn FnMut(Target, V) -> Reading<V, ()>,
) -> Reading<V, ()> {
    match path {
        [] => descend(path, value, &mut |path, key, _, value| {
            visit(Target::named::<V, S>(path, key)?, value)
        }),
        path => visit(Target::named::<V, S>(path, value)?, value),
    }
}

impl<S: Scatter> Draft<S> {
    /// Adds an empty modifier for each new name, so that any may refer to any other.
    pub(crate) fn declare_modifiers<V: Value>(&mut self, path: &[u8], value: V) -> Reading<V, ()> {
        descend(path, value, &mut |name, key, _, _| {
            if self.store.find_modifier(checked_name(name, key)?).is_some() {
                return Ok(());
            } else if self.store.modifiers().len() == MAX_MODIFIERS {
                let why = "is one modifier too many: a weapon has at most 32";
                return Err(key.flaw(Cause::TooLarge, Want::Because(why)));
            }
            self.store.add_modifier(name).map(drop).ok_or(key.flaw(Cause::TooLarge, Want::Room))
        })
    }

    /// They have been declared.
    #[inline(never)]
    pub(crate) fn read_modifiers<V: Value>(&mut self, path: &[u8], value: V) -> Reading<V, ()> {
        descend(path, value, &mut |name, _, path, value| {
            let index = self.store.find_modifier(name).unwrap_or(0);
            if path.is_empty() && value.is_null() {
                return self.empty_modifier(index, value);
            }
            descend(path, value, &mut |name, key, path, value| {
                let place = index_of(MODIFIER_KEYS, name, key)?;
                if place < kind::KEYS.len() {
                    self.claim_key(index, key, 0)?;
                    return each_target::<V, S>(path, value, &mut |target, value| {
                        self.read_change(index as u8, place as u8, target, value)
                    });
                }
                // `stacks` is `by_shots` with a wider range.
                self.claim_key(index, key, if name == b"stacks" { place - 1 } else { place })?;
                self.read_modifier_key(index, name, leaf(path, value)?)
            })
        })
    }

    /// Refuses a key that has been given. The first may be given in any number of parts.
    fn claim_key<V: Value>(&mut self, index: usize, key: V, place: usize) -> Reading<V, ()> {
        let Some(Modifier { given, .. }) = self.store.modifier_mut(index) else { return Ok(()) };
        *given = claimed(*given & !u32::from(place == 0), 1 << place, key)?;
        Ok(())
    }

    /// It keeps its name, so that a game may still give its input.
    fn empty_modifier<V: Value>(&mut self, index: usize, value: V) -> Reading<V, ()> {
        self.store.remove_changes(&|change| usize::from(change.owner) == index);
        self.store.set_curve(index, |it| &mut it.input, &[]);
        self.store.set_curve(index, |it| &mut it.by_shots, &[]);
        let Some(it) = self.store.modifier_mut(index) else { return Ok(()) };
        let given = claimed(it.given, u32::MAX, value)?;
        *it = Modifier { tag: it.tag, name: it.name, given, ..Modifier::default() };
        Ok(())
    }

    fn read_modifier_key<V: Value>(
        &mut self,
        index: usize,
        key: &[u8],
        value: V,
    ) -> Reading<V, ()> {
        let no_room = value.flaw(Cause::TooLarge, Want::Room);
        let (number, place): (u32, fn(&mut Modifier) -> &mut u32) = match key {
            b"input" => {
                let keys = curve(value, "[input, weight]", -MAX_INPUT, 1.0)?;
                return self
                    .store
                    .set_curve(index, |it| &mut it.input, keys.as_slice())
                    .ok_or(no_room);
            }
            b"by_shots" | b"stacks" => {
                let most = if key == b"stacks" { MAX_STACKS } else { 1.0 };
                let keys = curve(value, "[shots, weight]", 0.0, most)?;
                let set = self.store.set_curve(index, |it| &mut it.by_shots, keys.as_slice());
                return set.ok_or(no_room);
            }
            b"blend" => (blend(value)?, |it| &mut it.blend_us),
            b"reads" if value.is_list() => return Err(value.must_be("one modifier's name")),
            b"reads" => (self.others(index, value)?, |it| &mut it.reads),
            b"when" => (self.others(index, value)?, |it| &mut it.when),
            _ => (self.others(index, value)?, |it| &mut it.unless),
        };
        self.store.modifier_mut(index).into_iter().for_each(|it| *place(it) = number);
        Ok(())
    }

    /// The set of modifiers that a name, or a list of names, stands for.
    fn others<V: Value>(&self, own: usize, value: V) -> Reading<V, u32> {
        let bit = |name: V| {
            let form = "the name of another modifier. One that is just {} declares an input";
            let words = name.words();
            match self.store.find_modifier(words.as_slice()) {
                Some(index) if index != own => Ok(1 << index),
                None if self.is_part && checked_name(words.as_slice(), name).is_ok() => Ok(0),
                _ => Err(name.flaw(Cause::UnknownName, Want::Form(form))),
            }
        };
        match value.is_list() || value.is_null() {
            true => value.items().try_fold(0, |set, name| Ok(set | bit(name)?)),
            false => bit(value),
        }
    }

    #[inline(never)]
    pub(crate) fn read_events<V: Value>(&mut self, path: &[u8], value: V) -> Reading<V, ()> {
        let [sizes, kicks] = [Setting::Spread, Setting::Kicks]
            .map(|setting| Ruler { takes_bare: false, ..self.ruler(setting) });
        descend(path, value, &mut |name, key, path, value| {
            let index = self.store.find_event(checked_name(name, key)?);
            let index = index.or_else(|| self.store.add_event(name));
            let event = index.and_then(|index| self.store.all_mut(Shelf::Events).get_mut(index));
            let event: &mut Event = event.ok_or(key.flaw(Cause::TooLarge, Want::Room))?;
            if path.is_empty() && value.is_null() {
                let given = claimed(event.given.into(), u32::MAX, value)? as u16;
                *event = Event { name: event.name, given, ..Event::default() };
                return Ok(());
            }
            descend(path, value, &mut |name, key, path, value| {
                let (place, value) = (index_of(EVENT_KEYS, name, key)?, leaf(path, value)?);
                event.given = claimed(event.given.into(), 1 << place, key)? as u16;
                read_event_key(event, name, value, [sizes, kicks])
            })
        })
    }
}

fn read_event_key<V: Value>(
    event: &mut Event,
    key: &[u8],
    value: V,
    [sizes, kicks]: [Ruler; 2],
) -> Reading<V, ()> {
    let is_nothing = value.is_null() || value.is_zero();
    let measure = |unit| if is_nothing { Ok(0.0) } else { value.measure(unit, sizes) };
    match key {
        b"heat" => event.heat = either_way(value, measure(Unit::Heat)?, 1.0)?,
        b"min_heat" => event.min_heat = value.within(HEAT, measure(Unit::Heat)?)?,
        b"size" => event.size = either_way(value, measure(Unit::Offset)?, MAX_OFFSET)?,
        _ if is_nothing => event.kick = Offset::ZERO,
        _ => {
            let [x, y] = value.entry(kicks)?.map(|axis| either_way(value, axis, MAX_OFFSET));
            event.kick = Offset { x: x?, y: y? };
        }
    }
    Ok(())
}

/// `given` with `bits` too, unless it has any of them, or the whole has been emptied.
fn claimed<V: Value>(given: u32, bits: u32, key: V) -> Reading<V, u32> {
    match given & (bits | EMPTIED) {
        0 => Ok(given | bits),
        _ => Err(key.flaw(Cause::Conflict, Want::Once)),
    }
}

fn index_of<V: Value>(keys: &'static [&'static str], name: &[u8], key: V) -> Reading<V, usize> {
    let index = keys.iter().position(|known| known.as_bytes() == name);
    index.ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Listed(keys))))
}

fn leaf<V: Value>(path: &[u8], value: V) -> Reading<V, V> {
    let why = "is a part of a value, so give the whole";
    if path.is_empty() {
        Ok(value)
    } else {
        Err(value.flaw(Cause::UnknownName, Want::Because(why)))
    }
}

/// No name needs an escape in a file, or can be mistaken for a path.
fn checked_name<V: Value>(name: &[u8], key: V) -> Reading<V, &[u8]> {
    let is_plain = |it: char| match it.is_ascii() {
        true => it.is_ascii_alphanumeric() || matches!(it, '_' | '-' | ' '),
        false => !it.is_control() && !is_space(it) && !matches!(it, '\u{2028}'..='\u{202e}'),
    };
    let is_good = (1..=MAX_NAME_BYTES).contains(&name.len())
        && trimmed(name) == name
        && str::from_utf8(name).is_ok_and(|name| name.chars().all(is_plain));
    let why = "needs a name of 1 to 31 bytes: letters, digits, `_`, `-` and spaces between them";
    if is_good { Ok(name) } else { Err(key.flaw(Cause::Malformed, Want::Because(why))) }
}

fn blend<V: Value>(value: V) -> Reading<V, u32> {
    match if value.is_null() { 0 } else { value.time(true)? } {
        us @ ..=MAX_BLEND_US => Ok(us),
        _ => Err(value.flaw(Cause::TooLarge, Want::Form("at most 60 s"))),
    }
}

/// Keys that rise from `least`, with weights up to `most`.
#[inline(never)]
fn curve<V: Value>(
    value: V,
    form: &'static str,
    least: f32,
    most: f32,
) -> Reading<V, List<[f32; 2], MAX_CURVE_KEYS>> {
    let mut keys = List::<[f32; 2], _>::default();
    if value.is_null() {
        return Ok(keys);
    }
    value.each_item(MAX_CURVE_KEYS, &mut |key| {
        let [place, weight] = key.pair(form)?;
        let at = either_way(place, place.number()?, MAX_INPUT)?;
        if at < least {
            return Err(place.flaw(Cause::Negative, Want::Form("0 or more")));
        } else if keys.as_slice().last().is_some_and(|&[before, _]| at <= before) {
            return Err(place.flaw(Cause::OutOfOrder, Want::Form("above that of the key before")));
        }
        keys.push([at, weight.within(Range::ZeroOr(MIN_SCALE, most), weight.share()?)?]);
        Ok(())
    })?;
    if keys.as_slice().is_empty() {
        Err(value.must_be("a list of at least one key"))
    } else {
        Ok(keys)
    }
}
