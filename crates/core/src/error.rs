//! Why a value could not be built, and the checks that constructors share.

use core::ffi::CStr;
use core::fmt;

/// A refused argument: which one, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    argument: &'static str,
    cause: Cause,
}

/// What was wrong with an argument. The numbers are the C library's status codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// It was NaN, or held one.
    NotANumber = 1,
    /// It was infinite, or held an infinity.
    Infinite = 2,
    /// It was zero: a vector with no direction, two points that coincide, or a count of nothing.
    Zero = 3,
    /// It was below zero.
    Negative = 4,
    /// It was below the smallest value that the function documents.
    TooSmall = 5,
    /// It was above the largest value that the function documents.
    TooLarge = 6,
    /// Values that must rise, such as the ends of a range, did not.
    OutOfOrder = 7,
    /// Arrays that belong together had different lengths.
    LengthMismatch = 8,
    /// Axes that must span space lay in one plane.
    Coplanar = 9,
    /// The time was before that of the state's last change. If the clock is another one, see
    /// [`State::change_clock`](crate::weapon::State::change_clock).
    TimeRunsBackward = 10,
    /// Saved data was cut short, or a buffer had no room for it.
    TooShort = 11,
    /// Saved data failed its checksum, or was never saved by this library.
    Damaged = 12,
    /// Saved data or a file came from a newer version of this library.
    Newer = 13,
    /// Data was of another type, such as a 2D file for a 3D weapon, a shot was from a weapon with
    /// other tuning, or a setting that was read as a number is not one.
    WrongKind = 14,
    /// No shot goes there, or no size of spread gives that share or hit chance.
    Unreachable = 15,
    /// A setting was given twice, or beside one whose place it takes.
    Conflict = 16,
    /// Text was not JSON in UTF-8, or a value in it had the wrong form.
    Malformed = 17,
    /// No setting, key, choice, input or event has that name.
    UnknownName = 18,
    /// A Gaussian was sized by a plain half or full angle, which could mean its sigma or its rim,
    /// or another profile was sized by a sigma.
    WrongProfile = 19,
    /// The weapon has no rate of fire.
    NoRate = 20,
    /// A weapon's file, or one that it extends, was not among those given.
    MissingFile = 21,
}

impl Error {
    pub(crate) const fn new(argument: &'static str, cause: Cause) -> Self {
        Self { argument, cause }
    }

    /// The name of the argument, as the function's signature spells it.
    pub const fn argument(&self) -> &'static str {
        self.argument
    }

    /// What was wrong with it.
    pub const fn cause(&self) -> Cause {
        self.cause
    }
}

impl Cause {
    /// A sentence for people, as a C string so that both languages print the same one.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::NotANumber => c"a value is NaN",
            Self::Infinite => c"a value is infinite",
            Self::Zero => c"a value is zero, a vector has zero length or two points coincide",
            Self::Negative => c"a value is negative",
            Self::TooSmall => c"a value is too small: below its documented limit",
            Self::TooLarge => c"a value is too large: above its documented limit",
            Self::OutOfOrder => c"values that must rise are out of order",
            Self::LengthMismatch => c"arrays that belong together differ in length",
            Self::Coplanar => c"the axes lie in one plane",
            Self::TimeRunsBackward => {
                c"the time is before the state's last change; on a new clock, first call the state's `change_clock`"
            }
            Self::TooShort => c"saved data is cut short, or a buffer has no room for it",
            Self::Damaged => c"saved data is damaged, or was never saved by this library",
            Self::Newer => c"saved data or settings come from a newer version of this library",
            Self::WrongKind => {
                c"the setting is not a single number, or data belongs to another type or weapon"
            }
            Self::Unreachable => {
                c"no shot goes there, or no size of spread gives that share or hit chance"
            }
            Self::Conflict => c"a setting is given twice, or two settings exclude each other",
            Self::Malformed => c"the text is not JSON in UTF-8, or a value has the wrong form",
            Self::UnknownName => c"no setting, key, choice, input or event has that name",
            Self::NoRate => c"the weapon has no `rate` of fire",
            Self::MissingFile => c"a weapon's file, or one that it extends, was not given",
            Self::WrongProfile => {
                c"Gaussians take with_sigma_angle, or with_share_in_half_angle(1) for a rim; \
                  others, with_half_angle"
            }
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().to_str().map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`: {}", self.argument, self.cause)
    }
}

impl core::error::Error for Error {}

/// The smallest scale above zero. Between the two limits no kernel underflows or overflows.
pub const MIN_SCALE: f32 = 1e-12;
/// The largest scale.
pub const MAX_SCALE: f32 = 1e12;

/// Checks on one named argument. They read bits where a float comparison would give another
/// answer under denormals-are-zero.
pub(crate) mod check {
    use super::{Cause, Error, MAX_SCALE, MIN_SCALE};

    /// Any number but NaN and the infinities.
    #[inline]
    pub fn finite(argument: &'static str, value: f32) -> Result<f32, Error> {
        const INFINITY: u32 = f32::INFINITY.to_bits();
        match value.abs().to_bits() {
            ..INFINITY => Ok(value),
            INFINITY => Err(Error::new(argument, Cause::Infinite)),
            _ => Err(Error::new(argument, Cause::NotANumber)),
        }
    }

    /// Zero, or from `min` to `max`, which are positive. Negative zero comes back as zero.
    #[inline]
    pub fn zero_or_within(
        argument: &'static str,
        value: f32,
        min: f32,
        max: f32,
    ) -> Result<f32, Error> {
        // Positive floats have the order of their bits.
        if (min.to_bits()..=max.to_bits()).contains(&value.to_bits()) {
            return Ok(value);
        }
        zero_or_refusal(argument, value, min)
    }

    #[cold]
    #[inline(never)]
    fn zero_or_refusal(argument: &'static str, value: f32, min: f32) -> Result<f32, Error> {
        // Unless the bits are hidden, the optimiser makes the test for zero a float comparison.
        let bits = core::hint::black_box(finite(argument, value)?.to_bits());
        let cause = if bits << 1 == 0 {
            return Ok(0.0);
        } else if value.is_sign_negative() {
            Cause::Negative
        } else if bits < min.to_bits() {
            Cause::TooSmall
        } else {
            Cause::TooLarge
        };
        Err(Error::new(argument, cause))
    }

    /// From `min` to `max`, which are positive.
    pub fn within(argument: &'static str, value: f32, min: f32, max: f32) -> Result<f32, Error> {
        match zero_or_within(argument, value, min, max)? {
            0.0 => Err(Error::new(argument, Cause::Zero)),
            value => Ok(value),
        }
    }

    /// From zero to `max`. A subnormal comes back as zero.
    #[inline]
    pub fn up_to(argument: &'static str, value: f32, max: f32) -> Result<f32, Error> {
        let value = zero_or_within(argument, value, 0.0, max)?;
        Ok(if value < f32::MIN_POSITIVE { 0.0 } else { value })
    }

    /// A size: zero, or from [`MIN_SCALE`] to [`MAX_SCALE`].
    #[inline]
    pub fn scale(argument: &'static str, value: f32) -> Result<f32, Error> {
        zero_or_within(argument, value, MIN_SCALE, MAX_SCALE)
    }

    /// The radians of an angle from an axis: zero, or from [`MIN_SCALE`] to pi.
    #[inline]
    pub fn half_angle(argument: &'static str, angle: crate::Angle) -> Result<f32, Error> {
        zero_or_within(argument, angle.radians(), MIN_SCALE, core::f32::consts::PI)
    }

    /// Slices that belong together.
    #[inline]
    pub fn same_lengths(
        argument: &'static str,
        lengths: impl IntoIterator<Item = usize>,
    ) -> Result<(), Error> {
        let mut lengths = lengths.into_iter();
        let first = lengths.next();
        match lengths.all(|length| Some(length) == first) {
            true => Ok(()),
            false => Err(Error::new(argument, Cause::LengthMismatch)),
        }
    }
}
