//! Numbers with units, as a designer writes them: `150 ms`, `2.5 deg`, `80% within 12 cm at 50 m`.
//!
//! These feed the hash, so every conversion is frozen.

use super::decimal::{self, held};
use crate::Angle;
use crate::math::elementary::{at_least, atan2, ln_1p, quotient, tan};
use crate::weapon::settings::rate::US_PER_MINUTE;
use crate::weapon::settings::tunable::Space;
use core::f32::consts::FRAC_PI_2;
use core::f64::consts::LN_2;

/// The spellings of each unit, in any case, and what it stands for. The first is the one written.
pub type Units<T> = &'static [(&'static [&'static str], T)];

/// The constructor for each.
pub const ANGLES: Units<fn(f32) -> Angle> = &[
    // Keyboards that have no degree sign offer the ordinal's, or a ring.
    (&["deg", "°", "º", "˚", "degs", "degree", "degrees"], Angle::from_degrees),
    (&["mrad", "mrads", "milliradian", "milliradians"], Angle::from_mrad),
    (&["MOA", "arcmin", "arcmins", "arcminute", "arcminutes"], Angle::from_moa),
    (&["rad", "rads", "radian", "radians"], Angle::from_radians),
];
/// In microseconds.
pub const TIMES: Units<f64> = &[
    (SECOND, 1e6),
    (&["ms", "msec", "msecs", "millisecond", "milliseconds"], 1e3),
    (&["us", "µs", "μs", "usec", "usecs", "microsecond", "microseconds"], 1.0),
];
/// In metres.
pub const LENGTHS: Units<f64> = &[
    (&["mm", "millimetre", "millimetres", "millimeter", "millimeters"], 0.001),
    (&["cm", "centimetre", "centimetres", "centimeter", "centimeters"], 0.01),
    (&["m", "metre", "metres", "meter", "meters"], 1.0),
    (&["km", "kilometre", "kilometres", "kilometer", "kilometers"], 1000.0),
    (&["in", "inch", "inches"], 0.0254),
    (&["ft", "foot", "feet"], 0.3048),
    (&["yd", "yds", "yard", "yards"], 0.9144),
];
/// What a speed is for each of.
pub const SECOND: &[&str] = &["s", "sec", "secs", "second", "seconds"];
/// What stands between a speed's angle and its second.
pub const PER: &[&str] = &["/", "per"];
/// Rates of fire, in shots a minute.
pub const RATES: Units<f64> = &[
    (&["rpm", "/min", "/ min", "per minute", "rounds per minute", "shots per minute"], 1.0),
    (&["rps", "Hz", "rounds per second", "shots per second"], 60.0),
];
/// What follows a percentage.
pub const PERCENT: &[&str] = &["%", "percent", "per cent", "pct"];
/// What stands between a length and its distance.
pub const AT: &[&str] = &["at", "@"];

/// Word processors, spreadsheets and web pages put in spaces that do not break, or do not show.
pub const fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ' | '\u{a0}' | '\u{3000}' | '\u{feff}')
        || matches!(character, '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{205f}' | '\u{2060}')
}

/// `text` with no space at either end.
#[inline(never)]
pub fn trimmed(text: &[u8]) -> &[u8] {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = text {
        return text;
    }
    str::from_utf8(text).map_or(text, |text| text.trim_matches(is_space).as_bytes())
}

/// Word processors also turn a hyphen into a dash, or into a true minus.
pub const fn is_minus(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A way to say how far something is from the aim.
#[derive(Clone, Copy)]
pub enum Extent {
    Angle(Angle),
    /// Both in metres. The distance is above zero.
    Length {
        across: f64,
        distance: f64,
    },
}

impl Extent {
    /// As a weapon measures offsets. In 3D no angle reaches a quarter turn.
    pub fn offset(self, space: Space) -> Option<f32> {
        Some(narrowed(match (self, space) {
            (Self::Angle(angle), Space::Two) => return Some(angle.radians()),
            (Self::Angle(angle), _) if angle.radians().abs() >= FRAC_PI_2 => return None,
            (Self::Angle(angle), Space::Three) => tan(angle.radians().into()),
            (Self::Length { across, distance }, Space::Two) => atan2(across, distance),
            (Self::Length { across, distance }, Space::Three) => across / distance,
        }))
    }
}

/// What is left to read of some words.
#[derive(Clone, Copy)]
pub struct Phrase<'w>(&'w str);

impl<'w> Phrase<'w> {
    /// What `read` makes of `words`, if it takes them all.
    pub fn whole<T>(words: &'w [u8], read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut phrase = Self(str::from_utf8(words).ok()?);
        let value = read(&mut phrase)?;
        phrase.skip_spaces();
        phrase.0.is_empty().then_some(value)
    }

    /// What has not been taken.
    pub fn rest(&self) -> &'w str {
        self.0
    }

    /// Takes the next character, if it is a wanted one.
    #[inline(never)]
    fn take(&mut self, is_wanted: fn(char) -> bool) -> bool {
        let mut rest = self.0.chars();
        rest.next().filter(|&next| is_wanted(next)).map(|_| self.0 = rest.as_str()).is_some()
    }

    /// Every other method starts with this.
    pub fn skip_spaces(&mut self) {
        while self.take(is_space) {}
    }

    /// Takes `word`, in any case, unless it is only the start of a longer one.
    #[inline(never)]
    pub fn word(&mut self, word: &str) -> Option<()> {
        self.skip_spaces();
        let (found, rest) = self.0.split_at_checked(word.len())?;
        let ends = [found.as_bytes().last(), rest.as_bytes().first()];
        let runs_on = ends.iter().all(|end| end.is_some_and(u8::is_ascii_alphabetic));
        (found.eq_ignore_ascii_case(word) && !runs_on).then(|| self.0 = rest)
    }

    /// Takes the first of some words that comes next.
    #[inline(never)]
    pub fn any_of(&mut self, spellings: &[&str]) -> Option<()> {
        spellings.iter().find_map(|word| self.word(word))
    }

    /// A unit may end in a point, as `in.` does.
    pub fn unit_spelled(&mut self, spellings: &[&str]) -> Option<()> {
        self.any_of(spellings).map(|()| _ = self.take(|next| next == '.'))
    }

    #[inline(never)]
    fn unit<T: Copy>(&mut self, units: Units<T>) -> Option<T> {
        units.iter().find_map(|&(spellings, unit)| self.unit_spelled(spellings).map(|()| unit))
    }

    /// A number, in any locale. No unit starts with an e.
    #[inline(never)]
    pub fn amount(&mut self) -> Option<f64> {
        self.skip_spaces();
        let is_negative = !self.take(|next| next == '+') && self.take(is_minus);
        self.skip_spaces();
        let is_part = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'+' | b'-' | b'e' | b'E');
        let (digits, rest) = self.0.split_at_checked(self.0.bytes().take_while(is_part).count())?;
        self.0 = rest;
        match digits.as_bytes() {
            [b'+' | b'-', ..] => None,
            digits => {
                decimal::parse(digits).map(|size| if is_negative { 0.0 - size } else { size })
            }
        }
    }

    /// As a share of 1.
    pub fn percentage(&mut self) -> Option<f32> {
        let amount = self.amount()?;
        self.unit_spelled(PERCENT).map(|()| narrowed(amount / 100.0))
    }

    /// The angle that is turned in a second.
    pub fn speed(&mut self) -> Option<Angle> {
        let (angle, (), ()) = (self.angle()?, self.any_of(PER)?, self.unit_spelled(SECOND)?);
        Some(angle)
    }

    /// A number of times in a second.
    fn frequency(&mut self) -> Option<f64> {
        let (amount, (), ()) = (self.amount()?, self.any_of(PER)?, self.unit_spelled(SECOND)?);
        Some(amount)
    }

    /// What `read` takes, or else nothing.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut rest = *self;
        read(&mut rest).inspect(|_| *self = rest)
    }

    /// Shots in a minute, from a rate or from the time between them.
    #[inline(never)]
    pub fn rate(&mut self) -> Option<f32> {
        let from_interval =
            |us: f64| quotient(US_PER_MINUTE.into(), at_least(us.abs(), 1e-6)).copysign(us);
        (self.attempt(|it| Some(it.amount()? * it.unit(RATES)?)))
            .or_else(|| self.attempt(Self::frequency).map(|in_a_second| in_a_second * 60.0))
            .or_else(|| self.microseconds().map(from_interval))
            .map(narrowed)
    }

    /// In microseconds, from a rate of decay or from the share that is left after some time.
    #[inline(never)]
    pub fn half_life(&mut self) -> Option<f64> {
        let (decay, us) = self.attempt(|it| Some((it.frequency()?, 1e6))).or_else(|| {
            let (amount, (), ()) =
                (self.amount()?, self.unit_spelled(PERCENT)?, self.word("left")?);
            let ((), us) = (self.word("after")?, self.microseconds()?);
            let share = Some(amount / 100.0).filter(|share| (1e-12..1.0).contains(share))?;
            Some((-ln_1p(held(share, 1e-12, 1.0) - 1.0), us))
        })?;
        // A time that rounds to 0 would turn the decay off.
        (decay > 0.0 && us > 0.0)
            .then(|| at_least(quotient(us * LN_2, at_least(decay, 1e-30)), 1.0))
    }

    /// A time, in any unit.
    pub fn microseconds(&mut self) -> Option<f64> {
        Some(self.amount()? * self.unit(TIMES)?)
    }

    /// An angle, in any unit.
    #[inline(never)]
    pub fn angle(&mut self) -> Option<Angle> {
        let amount = self.amount()? as f32;
        self.unit(ANGLES).map(|from_unit| angle_in(from_unit, amount))
    }

    /// A length, in any unit.
    pub fn metres(&mut self) -> Option<f64> {
        Some(self.amount()? * self.unit(LENGTHS)?)
    }

    /// An angle, or a length at a distance.
    #[inline(never)]
    pub fn extent(&mut self) -> Option<Extent> {
        let start = *self;
        if let Some(angle) = self.angle() {
            return Some(Extent::Angle(angle));
        }
        *self = start;
        let (across, (), distance) = (self.metres()?, self.any_of(AT)?, self.metres()?);
        (distance > 0.0).then_some(Extent::Length { across, distance })
    }

    /// A share of the shots, and how far from the aim they land at most.
    pub fn share_within(&mut self) -> Option<(f32, Extent)> {
        let (share, (), extent) = (self.percentage()?, self.word("within")?, self.extent()?);
        Some((share, extent))
    }
}

/// An amount that is not zero is kept far enough from it to be no subnormal in radians, or when
/// halved. One that had to move is still far below every limit.
pub fn angle_in(from_unit: fn(f32) -> Angle, amount: f32) -> Angle {
    from_unit(if amount == 0.0 { 0.0 } else { at_least(amount.abs(), 1e-30).copysign(amount) })
}

pub fn narrowed(number: f64) -> f32 {
    decimal::moderate(number) as f32
}
