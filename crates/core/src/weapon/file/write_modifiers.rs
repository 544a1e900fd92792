//! Writing modifiers and events, one to a line.

use super::decimal::held;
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

/// Each block starts with a comma, and is left out if it is empty.
#[inline(never)]
pub fn blocks<S: Scatter>(settings: &mut Settings<'_, S>, store: &Store, to: Sink<'_>) {
    let mut block = Object::new([",\n  \"modifiers\": {\n    ", ",\n    ", "\n  }"]);
    for (index, it) in store.modifiers_by_name() {
        block.key(store.text(it.name), to);
        modifier(settings, store, index, it, to);
    }
    block.end("", to);
    let mut block = Object::new([",\n  \"events\": {\n    ", ",\n    ", "\n  }"]);
    for it in store.events() {
        block.key(store.text(it.name), to);
        event(settings, it, to);
    }
    block.end("", to);
}

/// What goes before, between and after the members of an object that is being written.
struct Object {
    brackets: [&'static str; 3],
    is_open: bool,
}

impl Object {
    const ON_ONE_LINE: Self = Self::new(["{ ", ", ", " }"]);

    const fn new(brackets: [&'static str; 3]) -> Self {
        Self { brackets, is_open: false }
    }

    fn key(&mut self, key: &str, to: Sink<'_>) {
        self.key_of([key, ""], to);
    }

    #[inline(never)]
    fn key_of(&mut self, [key, axis]: [&str; 2], to: Sink<'_>) {
        say!(to, self.brackets[usize::from(self.is_open)], "\"", key, axis, "\": ");
        self.is_open = true;
    }

    fn end(self, if_empty: &str, to: Sink<'_>) {
        to(if self.is_open { self.brackets[2] } else { if_empty });
    }
}

fn modifier<S: Scatter>(
    settings: &mut Settings<'_, S>,
    store: &Store,
    index: usize,
    it: &Modifier,
    to: Sink<'_>,
) {
    let mut object = Object::ON_ONE_LINE;
    for (key, set) in [("reads", it.reads), ("when", it.when), ("unless", it.unless)] {
        if set != 0 {
            object.key(key, to);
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
    let stacks = by_shots.iter().any(|&[_, weight]| weight > 1.0);
    for (key, keys) in [("input", input), (if stacks { "stacks" } else { "by_shots" }, by_shots)] {
        if !keys.is_empty() {
            object.key(key, to);
            say!(to, keys);
        }
    }
    if it.blend_us != 0 {
        object.key("blend", to);
        time(it.blend_us, to);
    }
    for (listed, key) in (0..).zip(kind::KEYS) {
        let is_listed =
            |it: &&Change| usize::from(it.owner) == index && kind::listed(it.kind) == listed;
        let (mut own, mut all) =
            (Object::ON_ONE_LINE, store.changes().iter().filter(is_listed).peekable());
        if all.peek().is_some() {
            object.key(key, to);
        }
        while let Some(first) = all.next() {
            // A spread whose axes differ is two changes, but one value.
            let second = all.next_if(|next| next.kind == kind::SET_SCALE && next.is_beside(first));
            change(settings, &mut own, first, second, to);
        }
        own.end("", to);
    }
    object.end("{}", to);
}

fn change<S: Scatter>(
    settings: &mut Settings<'_, S>,
    object: &mut Object,
    first: &Change,
    second: Option<&Change>,
    to: Sink<'_>,
) {
    let Some(setting) = Setting::with_id(first.setting.into()) else { return };
    let (Change { kind, value, .. }, spelling) = (*first, Spelling::of(setting, settings, true));
    let axis = match first.axes {
        _ if kind == kind::SET_SCALE || S::SPACE == Space::Two => "",
        axes::X => ".x",
        axes::Y => ".y",
        _ => "",
    };
    object.key_of([setting.path_without_unit(), axis], to);
    match (setting.field(settings), setting.unit()) {
        _ if kind == kind::TIMES => say!(to, value),
        (Field::Scatter(base), _) if kind == kind::SET_SCALE => {
            let size = Offset { x: value, y: second.map_or(value, |it| it.value) };
            scatter(&base.sized(size), spelling, to);
            to(" }");
        }
        (Field::Offsets(..), _) if axis.is_empty() => say!(to, Entry([value; 2], spelling)),
        (_, Unit::Microseconds) if (0.0..4e9).contains(&value) && value == whole(value) as f32 => {
            time(whole(value), to);
        }
        (_, unit) => say!(to, Amount(value, unit, spelling)),
    }
}

/// Limited first, since a conversion that overflows raises an exception.
fn whole(value: f32) -> u32 {
    held(value.into(), 0.0, 4e9).abs() as i64 as u32
}

fn event<S: Scatter>(settings: &Settings<'_, S>, it: &Event, to: Sink<'_>) {
    let [sizes, kicks] =
        [Setting::Spread, Setting::Kicks].map(|it| Spelling::of(it, settings, true));
    let mut object = Object::ON_ONE_LINE;
    let numbers = [
        ("heat", it.heat, Unit::Heat),
        ("min_heat", it.min_heat, Unit::Heat),
        ("size", it.size, Unit::Offset),
    ];
    for (key, number, unit) in numbers.into_iter().filter(|&(_, number, _)| number != 0.0) {
        object.key(key, to);
        say!(to, Amount(number, unit, sizes));
    }
    if !it.kick.is_zero() {
        object.key("kick", to);
        say!(to, Entry(it.kick.pair(), kicks));
    }
    object.end("{}", to);
}
