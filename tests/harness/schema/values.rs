//! The forms of one setting's value.

use scattershot::Spread;
use scattershot::internal::{
    ANGLES, ASPECTS, AT, CAPS, CURVE_KEYS_IN_VERSION_1, EXPONENTS, FAN_KEYS, Field, GAUGE_KEY,
    GAUGE_KEYS, GAUGES, KEYS_OF_VERSION_2, LENGTHS, PER, PERCENT, PROFILES, RATES, Range, SCALES,
    SECOND, SPREAD_KEYS, Setting, TIMES, Unit,
};
use scattershot::weapon::{MAX_CURVE_KEYS, Pattern, Settings};
use serde_json::{Value, json};

use super::parts::*;

/// A space, and a version of the format.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub is_2d: bool,
    pub version: u32,
}

impl Dialect {
    /// That of a definition which each has its own of.
    pub fn name(self, name: &str) -> String {
        format!("{name}_{}_v{}", if self.is_2d { "2d" } else { "3d" }, self.version)
    }

    pub fn reference(self, name: &str) -> Value {
        reference(&self.name(name))
    }

    pub fn extent(self) -> Value {
        reference(if self.is_2d { "extent_2d" } else { "extent" })
    }
}

pub fn terms() -> Value {
    let [time, angle, length] =
        [spellings(TIMES), spellings(ANGLES), spellings(LENGTHS)].map(|it| quantity(&it));
    let (extent, percentage) =
        (format!("{angle}|{length}~{}~{length}", any_of(AT)), quantity(PERCENT));
    let share = format!("{percentage}~{}~({extent})", any_of(&["within"]));
    let speed = format!(r"{angle}~{}~{}\.?", any_of(PER), any_of(SECOND));
    let frequency = format!(r"{}~{}~{}\.?", signed(DIGITS), any_of(PER), any_of(SECOND));
    let rate = format!("{}|{frequency}", quantity(&spellings(RATES)));
    let decay =
        format!("{frequency}|{percentage}~{}~{}~{time}", any_of(&["left"]), any_of(&["after"]));
    let quoted = |digits| json!({ "type": "string", "pattern": all_of(&signed(digits)) });
    let by_unit = ["radians", "degrees", "mrad", "moa"]
        .map(|unit| (unit, or_quoted(json!({ "type": "number" }))));
    let [angle_2d, extent_2d] = ["angle", "extent"]
        .map(|name| json!({ "anyOf": [reference(name), with_one_key(object(by_unit.clone()))] }));
    json!({
        "time": or_zero(text(&time, &["150 ms", "0.15 s"])),
        "angle": or_zero(text(&angle, &["2.5 deg", "4 mrad", "1.5 MOA"])),
        "extent": or_zero(text(&extent, &["2.5 deg", "4 mrad", "12 cm at 50 m"])),
        "share": text(&share, &["80% within 12 cm at 50 m", "95% within 2 deg"]),
        "percentage": text(&percentage, &["25%"]),
        "speed": text(&speed, &["30 deg/s"]),
        "rate": text(&rate, &["600 rpm", "10 /s"]),
        "decay": text(&decay, &["10% left after 0.368 s", "8 /s"]),
        "quoted_number": quoted(DIGITS),
        "zero": { "anyOf": [{ "const": 0 }, quoted(r"(0+\.?0*|\.0+)")] },
        "angle_2d": angle_2d,
        "extent_2d": extent_2d,
    })
}

/// A number in `unit`, or any other way to say the same.
pub fn measure(range: Range, unit: Unit, dialect: Dialect) -> Value {
    match (unit, dialect.version) {
        (Unit::Factor | Unit::Heat, _) => either([number(range), reference("percentage")]),
        (Unit::Offset, 1) => either([number(range), dialect.extent()]),
        (Unit::Offset, _) => dialect.extent(),
        (Unit::OffsetPerSecond, 1) => either([number(range), reference("speed")]),
        (Unit::OffsetPerSecond, _) => or_zero(reference("speed")),
        (Unit::PerMinute, _) => either(["rate", "time"].map(reference)),
        _ => number(range),
    }
}

fn profile(keys: &[&str; 8], dialect: Dialect) -> Value {
    let is_2d = dialect.is_2d;
    let angle = reference(if is_2d { "angle_2d" } else { "angle" });
    let size = if is_2d { reference("extent_2d") } else { measure(SCALES, Unit::Offset, dialect) };
    let radii = json!({ "type": "array", "items": number(SCALES), "minItems": 2, "maxItems": Spread::MAX_CURVE_RADII });
    let describe = |key: &str| {
        let (schema, help) = match key {
            "half_angle" => (angle.clone(), "From the aim to the rim, or the middle of a side."),
            "full_angle" => (angle.clone(), "From rim to rim."),
            "holds" => {
                (reference("share"), "A share of the shots, and how near the aim they land.")
            }
            "aspect" => (number(ASPECTS), "Width over height. A size is that of the longer axis."),
            "max_sigmas" => (number(CAPS), "Where the Gaussian is cut off."),
            "exponent" => {
                (number(EXPONENTS), "0.5 is even by area, 1 even by radius, and 0 a ring.")
            }
            "radii" => {
                (radii.clone(), "The radii at equal steps in the share of shots, times the scale.")
            }
            "half_width" => (size.clone(), "From the aim to the left and right sides."),
            "half_height" => (size.clone(), "From the aim to the top and bottom."),
            _ if key.ends_with("_x") => (size.clone(), "The size to the right."),
            _ if key.ends_with("_y") => (size.clone(), "The size upward."),
            _ => (size.clone(), "The size, from the aim."),
        };
        described(schema, help)
    };
    let given = |keys: &[&'_ str]| {
        keys.iter().filter(|key| !key.is_empty()).map(|&key| key.to_owned()).collect::<Vec<_>>()
    };
    let [.., x, y, aspect, shape] = *keys;
    let mut rules = json!({
        "oneOf": Vec::from_iter(given(&keys[..5]).iter().map(|key| json!({ "required": [key] }))),
        "required": given(&[shape]),
    });
    if !is_2d {
        rules["dependencies"] =
            json!({ x: { "required": [y], "not": { "required": [aspect] } }, y: [x] });
    }
    with(object(given(keys).iter().map(|key| (key, describe(key)))), rules)
}

pub fn spread(dialect: Dialect) -> Value {
    let keys = if dialect.is_2d { &FAN_KEYS[..] } else { &SPREAD_KEYS[..] };
    let by_name = PROFILES.iter().zip(keys).map(|(&name, keys)| (name, profile(keys, dialect)));
    let named = if dialect.version == 1 {
        with_one_key(object(by_name.filter(|(name, _)| !KEYS_OF_VERSION_2.contains(name))))
    } else {
        let has_one = PROFILES.map(|name| json!({ "required": [name] }));
        let gauge = with_one_key(object(GAUGE_KEYS.map(|key| (key, number(GAUGES)))));
        let gauge =
            described(gauge, "The terms of sizes given elsewhere, as the library writes them.");
        with(object(by_name.chain([(GAUGE_KEY, gauge)])), json!({ "oneOf": has_one }))
    };
    either([reference("share"), named, reference("zero")])
}

/// A kick, or a pellet of a table.
pub fn entry(dialect: Dialect) -> Value {
    if dialect.is_2d {
        return dialect.extent();
    }
    let limit = std::f32::consts::PI;
    let offset = |min| measure(Range::Within(min, limit), Unit::Offset, dialect);
    let angle = described(reference("angle"), "From straight up, toward the right.");
    let polar = with(
        object([("angle", angle), ("size", offset(0.0))]),
        json!({ "required": ["angle", "size"] }),
    );
    either([pair(offset(-limit), offset(-limit)), polar])
}

/// `in_us` is for the key of a time that ends in `_us`.
pub fn value(setting: Setting, in_us: bool, dialect: Dialect) -> Value {
    let unit = setting.unit();
    match setting.field(&mut Settings::<Spread>::default()) {
        Field::Number(_, range) => measure(range, unit, dialect),
        Field::Whole(_, limits) if unit == Unit::Microseconds => {
            let decay = setting.path().contains("half_life").then(|| reference("decay"));
            either(
                [Some(reference("time")), decay, in_us.then(|| whole(limits))]
                    .into_iter()
                    .flatten(),
            )
        }
        Field::Whole(_, limits) => whole(limits),
        Field::Flag(_) => choice(json!({ "type": "boolean" }), &["false", "true"]),
        Field::Pattern(_) => choice(json!({ "enum": Pattern::NAMES }), Pattern::NAMES),
        Field::Scatter(_) => dialect.reference("spread"),
        Field::Offsets(_, max) => list(dialect.reference("entry"), 0, max),
        Field::Curve(_, range) => {
            let heat = measure(Range::UpTo(1.0), Unit::Heat, dialect);
            let max = if dialect.version == 1 { CURVE_KEYS_IN_VERSION_1 } else { MAX_CURVE_KEYS };
            list(pair(heat, measure(range, unit, dialect)), 0, max)
        }
    }
}

/// Each path of a setting, and whether it is that of a time in microseconds.
pub fn paths(setting: Setting) -> impl Iterator<Item = (&'static str, bool)> {
    let in_us = (setting.unit() == Unit::Microseconds).then_some((setting.path(), true));
    [(setting.path_without_unit(), false)].into_iter().chain(in_us)
}
