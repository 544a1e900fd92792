//! Writing a file: a line for each setting, and for each entry of a list.

use super::decimal::held;
use super::draft::delay_bit;
use super::keys;
use super::read::Ruler;
use super::spreads::{
    BOX, CAPPED, CURVE, FAN_KEYS, GAUGE_KEY, GAUGE_KEYS, GAUSSIAN, HALF_ANGLE, POWER, PROFILES,
    ROUND, SPREAD_KEYS, TRIANGULAR, UNIFORM,
};
use super::terms::{ANGLES, Extent};
use super::write_modifiers;
use crate::math::elementary::atan2;
use crate::spread::{AxisLaw, Cap, FanShape, Shape};
use crate::text::{Piece, Sink, say};
use crate::weapon::firing::scatter::Scatter;
use crate::weapon::settings::Settings;
use crate::weapon::settings::field::{Field, Unit};
use crate::weapon::settings::gauge::Gauge;
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::slips::slip;
use crate::weapon::settings::store::{Modifiers, Store};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::{Either, Space};
use crate::{Angle, Fan, Spread};

/// How a setting's offsets are written.
#[derive(Clone, Copy)]
pub struct Spelling(Ruler);

impl Spelling {
    pub fn of<S: Scatter>(
        setting: Setting,
        settings: &Settings<'_, S>,
        is_version_2: bool,
    ) -> Self {
        Self(Ruler::of(setting, S::SPACE, settings.recoil_angles, !is_version_2))
    }
}

/// Whether version 1 of the file cannot hold the weapon. That version is written wherever it can.
#[inline(never)]
pub fn needs_version_2<S: Scatter>(settings: &mut Settings<'_, S>) -> bool {
    settings.modifiers != Modifiers::default()
        || Setting::ALL.iter().any(|setting| setting.needs_version_2(settings))
}

/// Whether a file that leaves it out gives the same value.
fn is_implied<S: Scatter>(
    setting: Setting,
    settings: &mut Settings<'_, S>,
    store: &Store,
    is_version_2: bool,
) -> bool {
    let (implied_us, grows) = (setting.delay_at(settings.rate), settings.grows(setting));
    match (setting.field(settings), implied_us) {
        // Only a delay that no file gave goes on following the rate.
        (_, Some(_)) if is_version_2 => store.implied_delays & delay_bit(setting) != 0,
        (Field::Whole(us, _), Some(implied_us)) => *us == implied_us,
        (Field::Flag(on), _) if setting == Setting::RecoilAngles => {
            *on == (is_version_2 && S::SPACE == Space::Three)
        }
        (Field::Scatter(_), _)
            if grows || is_version_2 && store.gauge(setting).has_profile != 0 =>
        {
            false
        }
        _ => setting.is_default(settings),
    }
}

pub fn weapon<S: Scatter>(settings: &mut Settings<'_, S>, store: &Store, to: Sink<'_>) {
    let is_version_2 = needs_version_2(settings);
    say!(to, "{\n  \"version\": ", 1 + u32::from(is_version_2));
    if S::SPACE != Space::Three {
        say!(to, ",\n  \"dimensions\": ", S::SPACE as u32);
    }
    for head in keys::heads() {
        let (group, mut is_open) = (head.group(), false);
        for &setting in Setting::ALL.iter().filter(|setting| setting.head() == head.head()) {
            if is_implied(setting, settings, store, is_version_2) {
                continue;
            }
            match (group, is_open) {
                ("", _) => to(",\n  "),
                (_, false) => say!(to, ",\n  \"", group, "\": {\n    "),
                (_, true) => to(",\n    "),
            }
            is_open = !group.is_empty();
            say!(to, "\"", setting.key_without_unit(), "\": ");
            value(settings, setting, is_version_2, ["[\n    ", ",\n    ", "\n  ]"], to);
        }
        if is_open {
            to("\n  }");
        }
    }
    if is_version_2 {
        write_modifiers::blocks(settings, store, &[], to);
        let mut before = ",\n  \"allow\": [\"";
        for slip in Setting::ALL.iter().filter_map(|&setting| slip(setting, settings, store)) {
            say!(to, core::mem::replace(&mut before, "\", \""), slip.setting.path_without_unit());
        }
        to(if before.starts_with(',') { "" } else { "\"]" });
    }
    to("\n}\n");
}

/// `brackets` are what goes before, between and after the entries of a list of offsets.
#[inline(never)]
pub fn value<S: Scatter>(
    settings: &mut Settings<'_, S>,
    setting: Setting,
    is_version_2: bool,
    brackets: [&str; 3],
    to: Sink<'_>,
) {
    let spelling = Spelling::of(setting, settings, is_version_2);
    let gauge = settings.modifiers.0.map_or(Gauge::OWN, |store| store.gauge(setting));
    match (setting.field(settings), setting.unit()) {
        (Field::Number(&mut number, _), unit) => say!(to, Amount(number, unit, spelling)),
        (Field::Whole(&mut us, _), Unit::Microseconds) => time(us, to),
        (Field::Whole(&mut whole, _), _) => say!(to, whole),
        (Field::Flag(&mut flag), _) => to(if flag { "true" } else { "false" }),
        (Field::Pattern(&mut pattern), _) => say!(to, "\"", Pattern::NAMES[pattern as usize], "\""),
        (Field::Scatter(it), _) => {
            scatter(it, spelling, to);
            if is_version_2 && !gauge.is_own() {
                let key = GAUGE_KEYS[usize::from(gauge.is_full != 0)];
                say!(to, ", \"", GAUGE_KEY, "\": { \"", key, "\": ", gauge.scale_per_size, " }");
            }
            to(" }");
        }
        (Field::Curve(curve, _), _) => say!(to, curve.keys()),
        (Field::Offsets(list, _), _) => {
            let [before, between, after] = brackets;
            to(before);
            for (index, &entry) in list.iter().enumerate() {
                to(if index == 0 { "" } else { between });
                say!(to, Entry(S::to_pair(entry), spelling));
            }
            to(after);
        }
    }
}

/// All but its last bracket.
pub fn scatter<S: Scatter>(scatter: &S, spelling: Spelling, to: Sink<'_>) {
    match scatter.either() {
        Either::Spread(it) => spread(it, spelling, to),
        Either::Fan(it) => fan(it, spelling, to),
    }
}

fn spread(spread: &Spread, spelling: Spelling, to: Sink<'_>) {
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
    let [x, y] = spread.scale.map(|scale| Offset(scale, spelling));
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
    to(" }");
}

fn fan(fan: &Fan, spelling: Spelling, to: Sink<'_>) {
    let (profile, way) = match fan.shape() {
        FanShape::Edged(AxisLaw::Uniform) => (UNIFORM, HALF_ANGLE),
        FanShape::Edged(AxisLaw::Triangular) => (TRIANGULAR, HALF_ANGLE),
        FanShape::Gaussian(cap) if *cap == Cap::NONE => (GAUSSIAN, ROUND),
        FanShape::Gaussian(_) => (CAPPED, ROUND),
    };
    let (keys @ [.., shape], size) = (FAN_KEYS[profile], Offset(fan.scale, spelling));
    say!(to, "{ \"", PROFILES[profile], "\": { \"", keys[way], "\": ", size);
    if profile == CAPPED {
        say!(to, ", \"", shape, "\": ", fan.cap.max_sigmas);
    }
    to(" }");
}

/// In seconds from one second up, and in milliseconds below, with every digit that it needs.
pub fn time(us: u32, to: Sink<'_>) {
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

/// A number, with its unit where a file needs one.
pub struct Amount(pub f32, pub Unit, pub Spelling);

impl Piece for Amount {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let Self(number, unit, spelling) = self;
        let name = match unit {
            Unit::Offset => return say!(to, Offset(number, spelling)),
            Unit::OffsetPerSecond if !spelling.0.takes_bare => " rad/s",
            Unit::PerMinute => " rpm",
            Unit::Microseconds => " us",
            _ => return say!(to, number),
        };
        say!(to, "\"", number, name, "\"");
    }
}

/// A kick, or a pellet of a table.
pub struct Entry(pub [f32; 2], pub Spelling);

impl Piece for Entry {
    fn write(self, to: Sink<'_>) {
        match self.0.map(|axis| Offset(axis, self.1)) {
            [angle, _] if self.1.0.space == Space::Two => say!(to, angle),
            pair => say!(to, pair),
        }
    }
}

/// One number of an offset. It is written as an angle where a short one gives the very same bits.
#[derive(Clone, Copy)]
struct Offset(f32, Spelling);

impl Piece for Offset {
    #[inline(never)]
    fn write(self, to: Sink<'_>) {
        let Self(offset, Spelling(ruler)) = self;
        let space = ruler.measures_as();
        let radians = if space == Space::Two { offset } else { atan2(offset.into(), 1.0) as f32 };
        let is_bare = space == Space::Three && ruler.takes_bare;
        let is_short = is_bare && shortened(offset, 1e6) == offset;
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
            (None, Space::Three) if is_bare => say!(to, offset),
            (None, Space::Three) => say!(to, "\"", offset, " m at 1 m\""),
        }
    }
}

/// The nearest multiple of one over `steps`, for a number of moderate size.
fn shortened(number: f32, steps: f64) -> f32 {
    let scaled = held(f64::from(number) * steps, 0.0, 1e9);
    (f64::from((scaled + 0.5_f64.copysign(scaled)) as i32) / steps) as f32
}
