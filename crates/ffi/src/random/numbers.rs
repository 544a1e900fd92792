//! Everyday draws.
//!
//! Each takes one word, and checks its arguments at every call.

use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_into};
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Chance, FloatRange, IntBelow, Normal};

/// Two independent numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct sct_pair {
    pub first: f32,
    pub second: f32,
}

impl From<[f32; 2]> for sct_pair {
    #[inline]
    fn from([first, second]: [f32; 2]) -> Self {
        Self { first, second }
    }
}

/// A uniform float from `low` up to, but never, `high`, in 2^24 steps. The ends are any finite
/// numbers but subnormals. They are at least 1e-12 apart, or equal, which gives that one number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_range(
    low: f32,
    high: f32,
    rng: *mut sct_rng,
    out: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_into(FloatRange::new(low, high), rng, out) }
}

/// `sct_random_range`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_range(
    low: f32,
    high: f32,
    rng: *mut sct_rng,
    out: *mut f32,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(FloatRange::new(low, high), rng, strided(out, count, stride)) }
}

/// A uniform integer from 0 to `bound - 1`, for a bound of 1 or more. Nothing is rejected, so the
/// relative bias is up to `bound / 2^64`, which is below 2.4e-10.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_below(
    bound: u32,
    rng: *mut sct_rng,
    out: *mut u32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_into(IntBelow::new(bound), rng, out) }
}

/// `sct_random_below`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_below(
    bound: u32,
    rng: *mut sct_rng,
    out: *mut u32,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(IntBelow::new(bound), rng, strided(out, count, stride)) }
}

/// 1 with a probability from 0 to 1, to within 2^-63, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_chance(
    probability: f32,
    rng: *mut sct_rng,
    out: *mut u8,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_into(Chance::new(probability), rng, out) }
}

/// `sct_random_chance`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_chance(
    probability: f32,
    rng: *mut sct_rng,
    out: *mut u8,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Chance::new(probability), rng, strided(out, count, stride)) }
}

/// A normal number, up to 6.5 deviations from a finite mean. `deviation` is the standard
/// deviation, never the variance: 0, or from 1e-12 to 1e12.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_normal(
    mean: f32,
    deviation: f32,
    rng: *mut sct_rng,
    out: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_into(Normal::new(mean, deviation), rng, out) }
}

/// `sct_random_normal`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_normal(
    mean: f32,
    deviation: f32,
    rng: *mut sct_rng,
    out: *mut f32,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Normal::new(mean, deviation), rng, strided(out, count, stride)) }
}

/// Two independent normal numbers from one word. The first is the one that `sct_random_normal`
/// gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_normal_pair(
    mean: f32,
    deviation: f32,
    rng: *mut sct_rng,
    out: *mut sct_pair,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_into(Normal::new(mean, deviation).map(Normal::pair), rng, out) }
}

/// `sct_random_normal_pair`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_normal_pair(
    mean: f32,
    deviation: f32,
    rng: *mut sct_rng,
    out: *mut sct_pair,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        fill(Normal::new(mean, deviation).map(Normal::pair), rng, strided(out, count, stride))
    }
}

/// `sct_fill_normal_pair`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_normal_pair_planar(
    mean: f32,
    deviation: f32,
    rng: *mut sct_rng,
    first: *mut f32,
    second: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        fill(Normal::new(mean, deviation).map(Normal::pair), rng, planar([first, second], count))
    }
}
