//! Writing modifiers and events. Each function takes a path, and writes only what lies there.

use super::changes::split_axis;
use super::decimal::held;
use super::keys::first_step;
use super::write::{Amount, Entry, Spelling, scatter, time};
use crate::text::{Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::Settings;
use crate::weapon::settings::change::{Change, axes, kind};
use crate::weapon::settings::event::Event;
use crate::weapon::settings::field::{Field, Unit};
use crate::weapon::settings::modifier::{Modifier, members};
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::store::Store;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;

/// What goes before, between and after the members of an object.
type Brackets = [&'static str; 3];

const ON_ONE_LINE: Brackets = ["{ ", ", ", " }"];
const ONE_TO_A_LINE: Brackets = ["{\n    ", ",\n    ", "\n  }"];

/// With no path, each block starts with a comma, and is left out if it is empty.
#[inline(never)]
pub fn blocks<S: Scatter>(
    settings: &mut Settings<'_, S>,
    store: &Store,
    path: &[u8],
    to: Sink<'_>,
) {
    let brackets = if path.is_empty() { ONE_TO_A_LINE } else { ON_ONE_LINE };
    let mut file = Object::new([",\n  ", ",\n  ", ""], path);
    if !store.modifiers().is_empty()
        && let Some(path) = file.key("modifiers", to)
    {
        let mut block = Object::new(brackets, path);
        for (index, it) in store.modifiers_by_name() {
            if let Some(path) = block.key(store.text(it.name), to) {
                modifier(settings, store, (index, it), path, to);
            }
        }
        block.end(to);
    }
    if !store.events().is_empty()
        && let Some(path) = file.key("events", to)
    {
        let mut block = Object::new(brackets, path);
        for it in store.events() {
            if let Some(path) = block.key(store.text(it.name), to) {
                event(settings, it, path, to);
            }
        }
        block.end(to);
    }
}

/// One that is being written.
struct Object<'p> {
    brackets: Brackets,
    path: &'p [u8],
    is_open: bool,
}

impl<'p> Object<'p> {
    const fn new(brackets: Brackets, path: &'p [u8]) -> Self {
        Self { brackets, path, is_open: false }
    }

    /// Starts a member if its value is wanted, and gives the path within that.
    #[inline(never)]
    fn key(&mut self, key: &str, to: Sink<'_>) -> Option<&'p [u8]> {
        let (step, rest) = first_step(self.path);
        if step.is_empty() {
            self.start([key, ""], to);
        }
        (step.is_empty() || step == key.as_bytes()).then_some(rest)
    }

    fn start(&mut self, [key, axis]: [&str; 2], to: Sink<'_>) {
        say!(to, self.brackets[usize::from(self.is_open)], "\"", key, axis, "\": ");
        self.is_open = true;
    }

    fn end(self, to: Sink<'_>) {
        if self.path.is_empty() {
            to(if self.is_open { self.brackets[2] } else { "{}" });
        }
    }
}

fn modifier<S: Scatter>(
    settings: &mut Settings<'_, S>,
    store: &Store,
    (index, it): (usize, &Modifier),
    path: &[u8],
    to: Sink<'_>,
) {
    let mut object = Object::new(ON_ONE_LINE, path);
    for (key, set) in [("reads", it.reads), ("when", it.when), ("unless", it.unless)] {
        if set != 0 && object.key(key, to).is_some() {
            let [open, close] = if set.is_power_of_two() { ["", ""] } else { ["[", "]"] };
            to(open);
            for (place, other) in
                members(set).filter_map(|at| store.modifiers().get(at)).enumerate()
            {
                say!(to, if place == 0 { "\"" } else { ", \"" }, store.text(other.name), "\"");
            }
            to(close);
        }
    }
    let [input, by_shots] = [it.input, it.by_shots].map(|curve| curve.keys(store.keys()));
    let stacks = by_shots.iter().any(|&[_, weight]| weight > 1.0) || path == b"stacks";
    for (key, keys) in [("input", input), (if stacks { "stacks" } else { "by_shots" }, by_shots)] {
        if !keys.is_empty() && object.key(key, to).is_some() {
            say!(to, keys);
        }
    }
    if it.blend_us != 0 && object.key("blend", to).is_some() {
        time(it.blend_us, to);
    }
    for (listed, key) in (0..).zip(kind::KEYS) {
        let is_listed =
            |it: &Change| usize::from(it.owner) == index && kind::listed(it.kind) == listed;
        if store.changes().iter().any(is_listed)
            && let Some(path) = object.key(key, to)
        {
            changes(settings, store, &is_listed, path, to);
        }
    }
    object.end(to);
}

/// Those under one key of a modifier. A path may ask for one axis of a change to both.
fn changes<S: Scatter>(
    settings: &mut Settings<'_, S>,
    store: &Store,
    is_listed: &dyn Fn(&Change) -> bool,
    path: &[u8],
    to: Sink<'_>,
) {
    let (wanted, wanted_axes) = split_axis(path);
    let mut object = Object::new(ON_ONE_LINE, path);
    let mut all = store.changes().iter().filter(|it| is_listed(it)).peekable();
    while let Some(&first) = all.next() {
        let Some(setting) = Setting::with_id(first.setting.into()) else { continue };
        let is_entry =
            first.kind != kind::TIMES && matches!(setting.field(settings), Field::Offsets(..));
        // A spread or an entry whose axes differ is two changes, but one value.
        let is_pair = first.kind == kind::SET_SCALE || is_entry;
        let second = all.next_if(|next| is_pair && next.is_beside(&first));
        let amount = Offset { x: first.value, y: second.map_or(first.value, |it| it.value) };
        let mut axes =
            if second.is_some() || S::SPACE == Space::Two { axes::BOTH } else { first.axes };
        if path.is_empty() {
            let axis = ["", ".x", ".y", ""][usize::from(axes & axes::BOTH)];
            object.start([setting.path_without_unit(), axis], to);
        } else {
            // One axis of a whole spread is a scale, which a size for that axis is not.
            let is_there =
                if is_entry || first.kind == kind::TIMES { axes & wanted_axes } else { axes };
            if Setting::named(wanted) != Ok(setting) || is_there != wanted_axes {
                continue;
            }
            axes = wanted_axes;
        }
        let spelling = Spelling::of(setting, settings, true);
        let value = if axes == axes::Y { amount.y } else { amount.x };
        match (setting.field(settings), setting.unit()) {
            _ if first.kind == kind::TIMES => say!(to, value),
            (Field::Scatter(base), _) if first.kind == kind::SET_SCALE => {
                scatter(&base.sized(amount), spelling, to);
                to(" }");
            }
            _ if is_entry && axes == axes::BOTH => say!(to, Entry(amount.pair(), spelling)),
            (_, Unit::Microseconds)
                if (0.0..4e9).contains(&value) && value == whole(value) as f32 =>
            {
                time(whole(value), to);
            }
            (_, unit) => say!(to, Amount(value, unit, spelling)),
        }
    }
    object.end(to);
}

/// Limited first, since a conversion that overflows raises an exception.
fn whole(value: f32) -> u32 {
    held(value.into(), 0.0, 4e9).abs() as i64 as u32
}

fn event<S: Scatter>(settings: &Settings<'_, S>, it: &Event, path: &[u8], to: Sink<'_>) {
    let [sizes, kicks] =
        [Setting::Spread, Setting::Kicks].map(|it| Spelling::of(it, settings, true));
    let mut object = Object::new(ON_ONE_LINE, path);
    let numbers = [
        ("heat", it.heat, Unit::Heat),
        ("min_heat", it.min_heat, Unit::Heat),
        ("size", it.size, Unit::Offset),
    ];
    for (key, number, unit) in numbers {
        if number != 0.0 && object.key(key, to).is_some() {
            say!(to, Amount(number, unit, sizes));
        }
    }
    if !it.kick.is_zero() && object.key("kick", to).is_some() {
        say!(to, Entry(it.kick.pair(), kicks));
    }
    object.end(to);
}
