//! The keys that version 2 adds: modifiers, events and layers.

use scattershot::Spread;
use scattershot::internal::{
    EVENT_KEYS, Field, MAX_FACTOR, MAX_INPUT, MAX_STACKS, MODIFIER_KEYS, Range, Setting, Unit,
};
use scattershot::weapon::{MAX_CURVE_KEYS, MAX_MODIFIERS, MAX_NAME_BYTES, Settings};
use serde_json::{Value, json};

use super::parts::*;
use super::values::{Dialect, measure, paths, value};

/// What a modifier's `set`, `times` or `plus` takes for a setting, if it can change it.
fn amount(kind: &str, setting: Setting, in_us: bool, dialect: Dialect) -> Option<Value> {
    let (unit, entry) = (setting.unit(), dialect.reference("entry"));
    let amount = match (setting.field(&mut Settings::<Spread>::default()), kind) {
        (Field::Flag(_) | Field::Pattern(_), _) => return None,
        (_, "times") => reference("factor"),
        (Field::Scatter(_), "set") => either([dialect.extent(), dialect.reference("spread")]),
        (Field::Scatter(_), _) => dialect.extent(),
        (Field::Offsets(..), _) => either([entry.clone(), list(entry, 1, 1), reference("zero")]),
        (Field::Number(_, range) | Field::Curve(_, range), "set") => measure(range, unit, dialect),
        (Field::Number(..), _) if unit == Unit::PerMinute => or_zero(reference("rate")),
        (Field::Number(_, range) | Field::Curve(_, range), _) => {
            measure(Range::Within(-range.max(), range.max()), unit, dialect)
        }
        (Field::Whole(..), "set") => value(setting, in_us, dialect),
        (Field::Whole(_, [_, max]), _) => {
            let is_time = unit == Unit::Microseconds;
            let bare = (in_us || !is_time).then(|| between(-(max as f32), max as f32));
            either(bare.into_iter().chain(is_time.then(|| reference("time"))))
        }
    };
    let stays_on = kind == "set" && setting.is_off_at_zero();
    Some(if stays_on { with(amount, json!({ "not": reference("zero") })) } else { amount })
}

/// A layer's own `set` also takes any setting's whole value.
fn changes(kind: &str, takes_whole: bool, dialect: Dialect) -> Value {
    let mut members = Vec::new();
    for &setting in Setting::ALL {
        let mut add = |key: String, forms: Vec<Value>| {
            let forms = forms.into_iter().chain([json!({ "type": "null" })]);
            members.push((key, described(either(forms), setting.help())));
        };
        for (path, in_us) in paths(setting) {
            let whole = takes_whole.then(|| value(setting, in_us, dialect));
            let mut forms = Vec::from_iter(whole);
            let is_one_number = matches!(
                setting.field(&mut Settings::<Spread>::default()),
                Field::Number(..) | Field::Whole(..)
            );
            forms.extend(
                amount(kind, setting, in_us, dialect).filter(|_| !(takes_whole && is_one_number)),
            );
            if !forms.is_empty() {
                add(path.into(), forms);
            }
        }
        if let Field::Scatter(_) | Field::Offsets(..) =
            setting.field(&mut Settings::<Spread>::default())
            && !dialect.is_2d
        {
            let form = reference(if kind == "times" { "factor" } else { "extent" });
            for axis in ["x", "y"] {
                add(format!("{}.{axis}", setting.path()), vec![form.clone()]);
            }
        }
    }
    object(members)
}

fn share(least: f32, most: f32) -> Value {
    either([between(least, most), reference("percentage")])
}

fn curve(least: f32, most: f32) -> Value {
    list(pair(between(least, MAX_INPUT), share(0.0, most)), 1, MAX_CURVE_KEYS)
}

/// A key of a modifier, or of an event.
fn member(key: &str, dialect: Dialect) -> Value {
    // A name of digits may go without its quotes.
    let name = || either([reference("name"), json!({ "type": ["integer", "boolean"] })]);
    let names = || either([name(), json!({ "type": "array", "items": name() })]);
    let (schema, help) = match key {
        "set" => return described(dialect.reference(key), "Values that settings move toward."),
        "times" => return described(dialect.reference(key), "Factors on settings."),
        "plus" => return described(dialect.reference(key), "Amounts added to settings."),
        "blend" => (reference("time"), "How long its weight takes to go from 0 to 1."),
        "input" => (curve(-MAX_INPUT, 1.0), "Its weight at each input, as [input, weight]."),
        "by_shots" => (curve(0.0, 1.0), "Its weight by the shots so far, as [shots, weight]."),
        "stacks" => (curve(0.0, MAX_STACKS), "How many times it counts, as [shots, times]."),
        "reads" => (name(), "The modifier whose input it takes."),
        "when" => (names(), "Modifiers whose weights multiply its own."),
        "unless" => (names(), "Modifiers that turn it off, by their weights."),
        "heat" => (share(-1.0, 1.0), "The heat that it adds."),
        "min_heat" => (share(0.0, 1.0), "The heat rises to at least this."),
        "size" => {
            (dialect.extent(), "The size that it adds to the bloom. It needs `bloom.max_size`.")
        }
        "kick" => (or_zero(dialect.reference("entry")), "What it adds to the recoil."),
        _ => panic!("the schema lacks `{key}`"),
    };
    described(or_null(schema), help)
}

/// The schema of one of the file's own keys.
pub fn section(key: &str, dialect: Dialect) -> Value {
    let by_name = |keys: &[&str]| {
        let each = object(keys.iter().map(|&key| (key, member(key, dialect))));
        let each = with(
            each,
            json!({ "type": ["object", "null"], "not": { "type": "object", "required": ["by_shots", "stacks"] } }),
        );
        json!({ "type": "object", "propertyNames": reference("name"), "additionalProperties": each })
    };
    let (schema, help) = match key {
        "extends" => (
            json!({ "type": "string", "maxLength": 128, "pattern": r"^[^/\\:\u0000-\u001f][^:\u0000-\u001f]*$" }),
            "The file that this one is laid over, as a path from its own folder.",
        ),
        "modifiers" => (
            with(by_name(MODIFIER_KEYS), json!({ "maxProperties": MAX_MODIFIERS })),
            "What stances, sights and the like do, by name.",
        ),
        "events" => (by_name(EVENT_KEYS), "What a landing or a hit does, by name."),
        "set" => (changes(key, true, dialect), "New values, by their paths."),
        "game" => (json!({ "type": "object" }), "Your own data. It is no part of the hash."),
        "allow" => {
            let names = Setting::ALL.iter().flat_map(|&it| paths(it)).map(|(path, _)| path);
            let name = json!({ "enum": Vec::from_iter(names) });
            (list(name, 0, Setting::ALL.len()), "Settings that look like slips, but are meant.")
        }
        _ => return member(key, dialect),
    };
    described(schema, help)
}

pub fn definitions() -> Value {
    let letter = r"[^\u0000-\u002c./:-@\[-\^`{-\u00a0]";
    let has_plus = json!({ "type": "string", "pattern": all_of(r"\+.*") });
    let mut all = json!({
        "name": {
            "type": "string",
            "maxLength": MAX_NAME_BYTES,
            "pattern": format!("^{letter}( *{letter})*$"),
            "patternErrorMessage": "A name has letters, digits, _, - and spaces between them.",
        },
        "factor": with(share(0.0, MAX_FACTOR), json!({ "not": has_plus })),
    });
    for dialect in [false, true].map(|is_2d| Dialect { is_2d, version: 2 }) {
        for kind in ["set", "times", "plus"] {
            all[dialect.name(kind)] = changes(kind, false, dialect);
        }
    }
    all
}
