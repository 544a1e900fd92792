//! Formulas on bare components, written once for both dimensions and both precisions.
//!
//! Scaling by a power of two is exact. Those here that could overflow or underflow use it to work
//! near 1, where neither can happen and flush-to-zero has nothing to flush.

use core::array;
use core::cmp::Ordering;
use core::hint::black_box;

use super::{Angle, Real, Vector3};
use crate::math::{self, elementary};
use crate::{Cause, Error};

/// Below the exponent of any float.
const NO_EXPONENT: i32 = -2048;

/// Refuses a NaN, and failing that an infinity.
pub fn finite<T: Real, const N: usize>(argument: &'static str, v: [T; N]) -> Result<[T; N], Error> {
    // Unless the bits are hidden, the optimiser compares floats, which a signalling NaN traps.
    match black_box(largest_size(v)).cmp(&T::INFINITE_SIZE) {
        Ordering::Less => Ok(v),
        Ordering::Equal => Err(Error::new(argument, Cause::Infinite)),
        Ordering::Greater => Err(Error::new(argument, Cause::NotANumber)),
    }
}

fn largest_size<T: Real, const N: usize>(v: [T; N]) -> u64 {
    v.iter().fold(0, |largest, c| largest.max(c.size()))
}

pub fn has_nan<T: Real, const N: usize>(v: [T; N]) -> bool {
    largest_size(v) > T::INFINITE_SIZE
}

pub fn dot<T: Real, const N: usize>(a: [T; N], b: [T; N]) -> T {
    // Negative zero is the identity of addition, so the compiler drops it.
    a.iter().zip(&b).fold(-T::ZERO, |sum, (&a, &b)| sum + a * b)
}

pub fn length<T: Real, const N: usize>(v: [T; N]) -> T {
    if largest_size(v) < T::power_of_two(62).size() || has_nan(v) {
        let squared = dot(v, v);
        if squared.size() > T::power_of_two(-60).size() {
            return squared.sqrt();
        }
    }
    let (scaled, exponent) = factor_out_exponent(v);
    dot(scaled, scaled).sqrt() * T::power_of_two(exponent)
}

pub fn midpoint<T: Real>(a: T, b: T) -> T {
    let halvings = i32::from(largest_size([a, b]) >= T::HUGE_SIZE);
    let shrink = T::power_of_two(-halvings);
    (a * shrink + b * shrink) * T::power_of_two(halvings - 1)
}

/// Measures from the nearer end, so that both ends are exact and equal ends stay put.
pub fn lerp<T: Real>(a: T, b: T, t: T) -> T {
    if (b * T::HALF - a * T::HALF).size() >= T::HUGE_SIZE {
        math::unlikely();
        return black_box(a) * (T::ONE - t) + black_box(b) * t;
    }
    let (end, share) = if t < T::HALF { (a, t) } else { (b, -(T::ONE - t)) };
    end + (b - a) * share
}

/// `to - from` times a power of two that brings it well within the range of `f32`. A difference of
/// length 1 is left as it is. Both points are finite.
pub fn scaled_difference<T: Real, const N: usize>(from: [T; N], to: [T; N]) -> [f32; N] {
    // Each axis has its own exponent: points may agree in a huge x and differ in a tiny y.
    let steps: [(T, i32); N] = array::from_fn(|i| difference(from[i], to[i]));
    let largest = largest_exponent(&steps);
    // A difference of length 1 has its largest exponent from -1 to 60, and is not shifted.
    let shift = if largest < -1 { -1 - largest } else { (60 - largest).min(0) };
    steps.map(|(step, exponent)| (step * T::power_of_two(exponent + shift)).to_f32())
}

/// `to - from`, as a number and the exponent of a power of two to multiply it by.
#[inline(never)]
fn difference<T: Real>(from: T, to: T) -> (T, i32) {
    let ([from, to], exponent) = factor_out_exponent([from, to]);
    let step = to - from;
    (step, if step == T::ZERO { NO_EXPONENT } else { exponent })
}

/// The angle from 0 to pi between two finite vectors that are not zero. A NaN gives NaN.
pub fn angle_between<T: Real, const N: usize>(a: [T; N], b: [T; N]) -> Angle {
    if has_nan(a) || has_nan(b) {
        return Angle::from_radians(f32::NAN);
    }
    // The arccosine of a dot product would lose half its digits near 0 and pi.
    let [a, b] = [a, b].map(|v| {
        let (scaled, _) = factor_out_exponent(v);
        let axis = |i: usize| scaled.get(i).map_or(0.0, |c| c.to_f64());
        Vector3::new(axis(0), axis(1), axis(2))
    });
    Angle::from_radians(math::flush(elementary::atan2(a.cross(b).length(), a.dot(b)) as f32))
}

/// Writes `v` as components below 2 in magnitude, times a power of two.
fn factor_out_exponent<T: Real, const N: usize>(v: [T; N]) -> ([T; N], i32) {
    let parts = v.map(T::split);
    let largest = largest_exponent(&parts);
    (parts.map(|(part, exponent)| part * T::power_of_two(exponent - largest)), largest)
}

fn largest_exponent<T>(parts: &[(T, i32)]) -> i32 {
    parts.iter().fold(NO_EXPONENT, |largest, part| largest.max(part.1))
}

/// What points and vectors share: public coordinates, and conversions.
macro_rules! coordinates {
    ($name:ident, $n:literal, $($axis:ident)+) => {
        impl<T: Real> $name<T> {
            /// From its coordinates.
            pub const fn new($($axis: T),+) -> Self {
                Self { $($axis),+ }
            }

            /// The coordinates, x first.
            pub const fn to_array(self) -> [T; $n] {
                [$(self.$axis),+]
            }
        }

        impl $name<f32> {
            /// The same in `f64`.
            pub const fn to_f64(self) -> $name<f64> {
                $name::new($(self.$axis as f64),+)
            }
        }

        impl $name<f64> {
            /// The nearest in `f32`.
            pub const fn to_f32(self) -> $name<f32> {
                $name::new($(self.$axis as f32),+)
            }
        }

        impl<T: Real> From<[T; $n]> for $name<T> {
            fn from([$($axis),+]: [T; $n]) -> Self {
                Self { $($axis),+ }
            }
        }

        impl<T: Real> From<$name<T>> for [T; $n] {
            fn from(value: $name<T>) -> Self {
                value.to_array()
            }
        }
    };
}

pub(super) use coordinates;
