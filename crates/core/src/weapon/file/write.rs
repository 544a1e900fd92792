//! Writing a file: a line for each setting, and for each entry of a list.

use super::decimal::held;
use super::keys;
use super::keys::FILE_VERSION;
use super::spreads::{
    BOX, CAPPED, CURVE, FAN_KEYS, GAUSSIAN, HALF_ANGLE, POWER, PROFILES, ROUND, SPREAD_KEYS,
    TRIANGULAR, UNIFORM,
};
use super::terms::{ANGLES, Extent};
use crate::math::elementary::atan2;
use crate::spread::{AxisLaw, Cap, FanShape, Shape};
use crate::text::{Piece, Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::Settings;
use crate::weapon::settings::field::{Field, Unit};
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::{Either, Space};
use crate::{Angle, Fan, Spread};

pub fn weapon<S: Scatter>(settings: &mut Settings<'_, S>, to: Sink<'_>) {
    say!(to, "{\n  \"version\": ", FILE_VERSION);
    if S::SPACE != Space::Three {
        say!(to, ",\n  \"dimensions\": ", S::SPACE as u32);
    }
    for head in keys::heads() {
        let (group, mut is_open) = (head.group(), false);
        for &setting in Setting::ALL.iter().filter(|setting| setting.head() == head.head()) {
            if setting.is_default(settings) {
                continue;
            }
            match (group, is_open) {
                ("", _) => to(",\n  "),
                (_, false) => say!(to, ",\n  \"", group, "\": {\n    "),
                (_, true) => to(",\n    "),
            }
            is_open = !group.is_empty();
            say!(to, "\"", setting.key_without_unit(), "\": ");
            value(settings, setting, ["[\n    ", ",\n    ", "\n  ]"], to);
        }
        if is_open {
            to("\n  }");
        }
    }
    to("\n}\n");
}

/// `brackets` are what goes before, between and after the entries of a list of offsets.
#[inline(never)]
pub fn value<S: Scatter>(
    settings: &mut Settings<'_, S>,
    setting: Setting,
    brackets: [&str; 3],
    to: Sink<'_>,
) {
    match (setting.field(settings), setting.unit()) {
        (Field::Number(&mut number, _), Unit::Offset) => say!(to, Offset(number, S::SPACE)),
        (Field::Number(&mut number, _), _) => say!(to, number),
        (Field::Whole(&mut us, _), Unit::Microseconds) => time(us, to),
        (Field::Whole(&mut whole, _), _) => say!(to, whole),
        (Field::Flag(&mut flag), _) => to(if flag { "true" } else { "false" }),
        (Field::Pattern(&mut pattern), _) => say!(to, "\"", Pattern::NAMES[pattern as usize], "\""),
        (Field::Scatter(scatter), _) => match scatter.either() {
            Either::Spread(it) => spread(it, to),
            Either::Fan(it) => fan(it, to),
        },
        (Field::Curve(curve, _), _) => say!(to, curve.keys()),
        (Field::Offsets(list, _), _) => {
            let [before, between, after] = brackets;
            to(before);
            for (index, &entry) in list.iter().enumerate() {
                to(if index == 0 { "" } else { between });
                match S::to_pair(entry).map(|axis| Offset(axis, S::SPACE)) {
                    [angle, _] if S::SPACE == Space::Two => say!(to, angle),
                    pair => say!(to, pair),
                }
            }
            to(after);
        }
    }
}

fn spread(spread: &Spread, to: Sink<'_>) {
    let (profile, number) = match spread.profile.shape() {
        Shape::Gaussian => (GAUSSIAN, None),
        Shape::Capped(cap) => (CAPPED, Some(cap.max_sigmas)),
        Shape::Power { exponent: 0.5 } => (UNIFORM, None),
        Shape::Power { exponent } => (POWER, Some(exponent)),
        Shape::Curve { .. } => (CURVE, None),
        Shape::Square(AxisLaw::Uniform) => (BOX, None),
        Shape::Square(AxisLaw::Triangular) => (TRIANGULAR, None),
    };
    let [round, .., width, height, _, shape] = SPREAD_KEYS[profile];
    let [x, y] = spread.scale.map(|scale| Offset(scale, Space::Three));
    say!(to, "{ \"", PROFILES[profile], "\": { \"");
    match x.0 == y.0 && !round.is_empty() {
        true => say!(to, round, "\": ", x),
        false => say!(to, width, "\": ", x, ", \"", height, "\": ", y),
    }
    if let Some(number) = number {
        say!(to, ", \"", shape, "\": ", number);
    } else if let Shape::Curve { segments, radii } = spread.profile.shape() {
        say!(to, ", \"", shape, "\": ", radii.get(..=segments as usize).unwrap_or_default());
    }
    to(" } }");
}

fn fan(fan: &Fan, to: Sink<'_>) {
    let (profile, way) = match fan.shape() {
        FanShape::Edged(AxisLaw::Uniform) => (UNIFORM, HALF_ANGLE),
        FanShape::Edged(AxisLaw::Triangular) => (TRIANGULAR, HALF_ANGLE),
        FanShape::Gaussian(cap) if *cap == Cap::NONE => (GAUSSIAN, ROUND),
        FanShape::Gaussian(_) => (CAPPED, ROUND),
    };
    let (keys @ [.., shape], size) = (FAN_KEYS[profile], Offset(fan.scale, Space::Two));
    say!(to, "{ \"", PROFILES[profile], "\": { \"", keys[way], "\": ", size);
    if profile == CAPPED {
        say!(to, ", \"", shape, "\": ", fan.cap.max_sigmas);
    }
    to(" } }");
}

/// In seconds from one second up, and in milliseconds below, with every digit that it needs.
fn time(us: u32, to: Sink<'_>) {
    let (mut place, unit) = if us < 1_000_000 { (1000, " ms\"") } else { (1_000_000, " s\"") };
    let mut rest = us % place;
    say!(to, "\"", us / place, if rest == 0 { "" } else { "." });
    while rest != 0 && place >= 10 {
        place /= 10;
        say!(to, rest / place);
        rest %= place;
    }
    to(unit);
}

/// One number of an offset. It is written as an angle where a short one gives the very same bits.
#[derive(Clone, Copy)]
struct Offset(f32, Space);

impl Piece for Offset {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let Self(offset, space) = self;
        let radians = if space == Space::Two { offset } else { atan2(offset.into(), 1.0) as f32 };
        let is_short = space == Space::Three && shortened(offset, 1e6) == offset;
        let in_unit = |&(spellings, from_unit): &(&[&'static str], fn(f32) -> Angle)| {
            let amount = shortened(radians / from_unit(1.0).radians(), 1e3);
            let is_exact = Extent::Angle(from_unit(amount)).offset(space) == Some(offset);
            Some((amount, *spellings.first()?)).filter(|_| is_exact && !is_short)
        };
        let length = |&(amount, _): &(f32, _)| zmij::Buffer::new().format(amount.abs()).len();
        // Any offset is some long number in some unit, by chance.
        let angle = ANGLES.iter().filter_map(in_unit).min_by_key(length);
        match (angle.filter(|angle| length(angle) <= "1.234".len()), space) {
            (Some((amount, unit)), _) => say!(to, "\"", amount, " ", unit, "\""),
            (None, Space::Two) => say!(to, "\"", offset, " rad\""),
            (None, Space::Three) => say!(to, offset),
        }
    }
}

/// The nearest multiple of one over `steps`, for a number of moderate size.
fn shortened(number: f32, steps: f64) -> f32 {
    let scaled = held(f64::from(number) * steps, 0.0, 1e9);
    (f64::from((scaled + 0.5_f64.copysign(scaled)) as i32) / steps) as f32
}
