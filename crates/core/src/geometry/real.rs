//! The two precisions in which points and vectors come.

use core::fmt::Debug;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::components;
use crate::Cause;
use crate::math::{self, elementary};

/// The type of a coordinate: `f32`, or `f64` for large worlds. It is sealed.
pub trait Real:
    Float
    + Debug
    + Default
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
}

impl Real for f32 {}
impl Real for f64 {}

/// What the formulas need of a coordinate. No other crate can name it.
pub trait Float: Copy {
    const ZERO: Self;
    const HALF: Self;
    const ONE: Self;

    /// The [`size`](Self::size) of infinity. Only a NaN's is larger.
    const INFINITE_SIZE: u64;
    /// The size from which a sum of two may overflow.
    const HUGE_SIZE: u64;

    /// The bits of the magnitude. They have its order, and comparing them raises no exception.
    fn size(self) -> u64;
    fn sqrt(self) -> Self;
    fn from_f64(value: f64) -> Self;
    fn to_f64(self) -> f64;
    fn to_f32(self) -> f32;

    /// The significand, of magnitude below 2, and the exponent. They are read from the bits, so a
    /// subnormal survives denormals-are-zero.
    fn split(self) -> (Self, i32);

    /// Zero where the power would be subnormal. The exponent is at most that of infinity.
    fn power_of_two(exponent: i32) -> Self;

    /// An `f32` vector that points the same way, or is as surely zero, NaN or infinite.
    fn parallel_f32<const N: usize>(vector: [Self; N]) -> [f32; N];
}

macro_rules! float {
    ($float:ident, $bits:ty, sqrt: $sqrt:path, parallel_f32: $parallel:expr) => {
        impl Float for $float {
            const ZERO: Self = 0.0;
            const HALF: Self = 0.5;
            const ONE: Self = 1.0;

            const INFINITE_SIZE: u64 = Self::INFINITY.to_bits() as u64;
            const HUGE_SIZE: u64 = (Self::MAX / 2.0).to_bits() as u64 + 1;

            #[inline]
            fn size(self) -> u64 {
                self.abs().to_bits().into()
            }

            #[inline]
            fn sqrt(self) -> Self {
                $sqrt(self)
            }

            #[inline]
            fn from_f64(value: f64) -> Self {
                value as Self
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self.into()
            }

            #[inline]
            fn to_f32(self) -> f32 {
                self as f32
            }

            #[inline]
            fn split(self) -> (Self, i32) {
                let fraction_bits = Self::MANTISSA_DIGITS - 1;
                let magnitude = self.abs().to_bits();
                // Subnormals share the smallest normal exponent, and lack only its leading one.
                let steps = (magnitude >> fraction_bits).saturating_sub(1);
                let significand = (magnitude - (steps << fraction_bits)) as Self * Self::EPSILON;
                (significand.copysign(self), steps as i32 + Self::MIN_EXP - 1)
            }

            #[inline]
            fn power_of_two(exponent: i32) -> Self {
                let biased = (exponent + Self::MAX_EXP - 1).max(0);
                Self::from_bits((biased as $bits) << (Self::MANTISSA_DIGITS - 1))
            }

            #[inline]
            fn parallel_f32<const N: usize>(vector: [Self; N]) -> [f32; N] {
                $parallel(vector)
            }
        }
    };
}

float!(f32, u32, sqrt: math::sqrt, parallel_f32: core::convert::identity);
float!(f64, u64, sqrt: elementary::sqrt, parallel_f32: narrowed);

fn narrowed<const N: usize>(vector: [f64; N]) -> [f32; N] {
    if let Some(vector) = math::ordinary::difference_f64([0.0; N], vector) {
        return vector;
    }
    match components::finite("", vector).map_err(|error| error.cause()) {
        Ok(vector) => components::scaled_difference([0.0; N], vector),
        Err(Cause::Infinite) => [f32::INFINITY; N],
        Err(_) => [f32::NAN; N],
    }
}
