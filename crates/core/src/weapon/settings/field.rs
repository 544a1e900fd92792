//! The kinds of value that a setting can hold, and their ranges.

use super::curve::HeatCurve;
use super::pellets::Pattern;
use super::tunable::Tunable;
use crate::Error;
use crate::error::check;

/// One field of some [`Settings`](crate::weapon::Settings), and what it allows.
#[derive(Debug, PartialEq)]
pub enum Field<'s, 'a, S: Tunable> {
    /// A float in a range.
    Number(&'s mut f32, Range),
    /// A whole number, from the first limit to the second.
    Whole(&'s mut u32, [u32; 2]),
    /// On or off.
    Flag(&'s mut bool),
    /// A pellet pattern.
    Pattern(&'s mut Pattern),
    /// A spread, or a fan in 2D. Its own constructor has checked it.
    Scatter(&'s mut S),
    /// A list of at most this many offsets.
    Offsets(&'s mut &'a [S::Output], usize),
    /// A curve over heat, with its values in a range.
    Curve(&'s mut HeatCurve, Range),
}

/// The values that a float may take. The limits are positive, and are themselves allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// From zero to the limit.
    UpTo(f32),
    /// Zero, or from the first limit to the second.
    ZeroOr(f32, f32),
    /// From the first limit to the second.
    Within(f32, f32),
}

impl Range {
    /// The largest that it allows.
    pub const fn max(self) -> f32 {
        let (Self::UpTo(max) | Self::ZeroOr(_, max) | Self::Within(_, max)) = self;
        max
    }

    /// The value as a weapon keeps it: never negative zero, and never subnormal.
    pub(crate) fn check(self, value: f32) -> Result<f32, Error> {
        match self {
            Self::UpTo(max) => check::up_to("", value, max),
            Self::ZeroOr(min, max) => check::zero_or_within("", value, min, max),
            Self::Within(min, max) => check::within("", value, min, max),
        }
    }
}

/// What a setting's numbers measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A count, a flag or a choice.
    None,
    /// A multiple of something else.
    Factor,
    /// A share of full heat.
    Heat,
    /// A duration.
    Microseconds,
    /// In 3D, a length on the plane one unit ahead of the muzzle. In 2D, radians.
    Offset,
    /// A share of full heat in a second.
    HeatPerSecond,
    /// An offset in a second.
    OffsetPerSecond,
    /// Places in the list of kicks in a second.
    KicksPerSecond,
    /// Shots in a minute.
    PerMinute,
}

impl Unit {
    /// What an editor calls it.
    pub const fn name(self) -> &'static core::ffi::CStr {
        match self {
            Self::None => c"",
            Self::Factor => c"factor",
            Self::Heat => c"heat",
            Self::Microseconds => c"us",
            Self::Offset => c"offset",
            Self::HeatPerSecond => c"heat/s",
            Self::OffsetPerSecond => c"offset/s",
            Self::KicksPerSecond => c"kicks/s",
            Self::PerMinute => c"rpm",
        }
    }
}
