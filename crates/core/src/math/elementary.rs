//! Every call to libm. clippy.toml forbids calling it from any other file.
//!
//! libm's patch releases have changed last bits. So whatever feeds a stream is computed here in
//! `f64` and rounded once; the `f32` functions are for the classic methods alone.

#![allow(clippy::disallowed_methods)]

pub fn sqrt(x: f64) -> f64 {
    libm::sqrt(x)
}

pub fn sin(x: f64) -> f64 {
    libm::sin(x)
}

pub fn sin_cos(x: f64) -> (f64, f64) {
    libm::sincos(x)
}

pub fn tan(x: f64) -> f64 {
    libm::tan(x)
}

pub fn atan2(y: f64, x: f64) -> f64 {
    libm::atan2(y, x)
}

pub fn exp(x: f64) -> f64 {
    libm::exp(x)
}

/// e^x - 1, accurate near zero.
pub fn exp_m1(x: f64) -> f64 {
    // Never inlined: the optimiser then runs its branch for huge results on every x, which overflows.
    core::hint::black_box(libm::expm1 as fn(f64) -> f64)(x)
}

/// ln(1 + x), accurate near zero.
pub fn ln_1p(x: f64) -> f64 {
    libm::log1p(x)
}

pub fn pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}

pub fn erf(x: f64) -> f64 {
    libm::erf(x)
}

/// 1 - erf(x), accurate in the tail.
pub fn erfc(x: f64) -> f64 {
    libm::erfc(x)
}

pub fn sin_cos_f32(x: f32) -> (f32, f32) {
    libm::sincosf(x)
}

pub fn ln_f32(x: f32) -> f32 {
    libm::logf(x)
}

/// For targets where `math::sqrt` cannot reach the hardware.
#[allow(dead_code, reason = "only some targets call it")]
pub fn sqrt_f32(x: f32) -> f32 {
    libm::sqrtf(x)
}

/// `above / below`, for a divisor that is not negative, with no exception. From 1e150 up it is
/// infinite, so its square cannot overflow, and so is 0 / 0.
#[inline]
pub fn quotient(above: f64, below: f64) -> f64 {
    if above.abs() * 1e-150 >= below {
        return f64::INFINITY.copysign(above);
    }
    // Unless the divisor is hidden, the optimiser may divide first and choose afterwards.
    above / core::hint::black_box(below)
}

/// Use this in place of a float's `min`, which firmware would need a C library for, and whose
/// choice between the two zeros differs between targets. A NaN `value` gives `limit`.
#[inline]
pub fn at_most<T: PartialOrd>(value: T, limit: T) -> T {
    if value < limit { value } else { limit }
}

/// The same, for a float's `max`.
#[inline]
pub fn at_least<T: PartialOrd>(value: T, limit: T) -> T {
    if value > limit { value } else { limit }
}
