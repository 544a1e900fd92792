//! Numbers with units, as a designer writes them: `150 ms`, `2.5 deg`, `80% within 12 cm at 50 m`.
//!
//! These feed the hash, so every conversion is frozen.

use super::decimal;
use crate::Angle;
use crate::math::elementary::{at_least, atan2, tan};
use crate::weapon::settings::tunable::Space;
use core::f32::consts::FRAC_PI_2;

/// The spellings of each unit, in any case, and what it stands for. The first is the one written.
pub type Units<T> = &'static [(&'static [&'static str], T)];

/// The constructor for each.
pub const ANGLES: Units<fn(f32) -> Angle> = &[
    (&["deg", "°", "degrees", "degree"], Angle::from_degrees),
    (&["mrad"], Angle::from_mrad),
    (&["MOA"], Angle::from_moa),
    (&["rad", "radians", "radian"], Angle::from_radians),
];
/// In microseconds.
pub const TIMES: Units<f64> = &[
    (&["s", "sec", "seconds", "second"], 1e6),
    (&["ms", "milliseconds"], 1e3),
    (&["us", "µs", "μs", "microseconds"], 1.0),
];
/// In metres.
pub const LENGTHS: Units<f64> = &[
    (&["mm"], 0.001),
    (&["cm"], 0.01),
    (&["m"], 1.0),
    (&["km"], 1000.0),
    (&["in"], 0.0254),
    (&["ft"], 0.3048),
    (&["yd"], 0.9144),
];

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
pub struct Phrase<'w>(&'w [u8]);

impl<'w> Phrase<'w> {
    /// What `read` makes of `words`, if it takes them all.
    pub fn whole<T>(words: &'w [u8], read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut phrase = Self(words);
        let value = read(&mut phrase)?;
        phrase.skip_spaces();
        phrase.0.is_empty().then_some(value)
    }

    /// Word processors and spreadsheets put in spaces that do not break.
    fn skip_spaces(&mut self) {
        while let [b' ' | b'\t', rest @ ..]
        | [0xc2, 0xa0, rest @ ..]
        | [0xe2, 0x80, 0x89 | 0xaf, rest @ ..] = self.0
        {
            self.0 = rest;
        }
    }

    /// Takes `word`, in any case, unless it is only the start of a longer one.
    #[inline(never)]
    pub fn word(&mut self, word: &str) -> Option<()> {
        self.skip_spaces();
        let (found, rest) = self.0.split_at_checked(word.len())?;
        let runs_on =
            [found.last(), rest.first()].iter().all(|end| end.is_some_and(u8::is_ascii_alphabetic));
        (found.eq_ignore_ascii_case(word.as_bytes()) && !runs_on).then(|| self.0 = rest)
    }

    #[inline(never)]
    fn unit<T: Copy>(&mut self, units: Units<T>) -> Option<T> {
        let mut is_next =
            |spellings: &[&str]| spellings.iter().any(|word| self.word(word).is_some());
        units.iter().find(|(spellings, _)| is_next(spellings)).map(|&(_, meaning)| meaning)
    }

    /// A number, in any locale. No unit starts with an e.
    #[inline(never)]
    pub fn amount(&mut self) -> Option<f64> {
        let is_typeset_minus = self.word("\u{2212}").is_some();
        let is_part = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'.' | b'+' | b'-' | b'e' | b'E');
        let (digits, rest) = self.0.split_at_checked(self.0.iter().take_while(is_part).count())?;
        self.0 = rest;
        let number = decimal::parse(digits)?;
        match digits {
            [b'+' | b'-', ..] if is_typeset_minus => None,
            _ => Some(if is_typeset_minus { 0.0 - number } else { number }),
        }
    }

    pub fn percentage(&mut self) -> Option<f32> {
        let amount = self.amount()?;
        self.word("%").map(|()| narrowed(amount / 100.0))
    }

    pub fn microseconds(&mut self) -> Option<f64> {
        Some(self.amount()? * self.unit(TIMES)?)
    }

    #[inline(never)]
    pub fn angle(&mut self) -> Option<Angle> {
        let amount = self.amount()? as f32;
        self.unit(ANGLES).map(|from_unit| angle_in(from_unit, amount))
    }

    fn metres(&mut self) -> Option<f64> {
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
        let (across, (), distance) = (self.metres()?, self.word("at")?, self.metres()?);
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
