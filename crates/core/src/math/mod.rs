//! The arithmetic under the samplers.
//!
//! Each kernel is written once, over [`Lanes`], from integer operations and IEEE add, subtract,
//! multiply, divide and square root. Those give the same bits on every target and at every width.

pub mod backend;
pub mod circle;
#[allow(clippy::approx_constant, reason = "a fit starts near its Taylor series")]
mod coefficients;
mod components;
pub mod elementary;
pub mod exp2;
mod lanes;
pub mod log;
pub mod memory;
mod normalise;
pub mod ordinary;
mod pair;
pub mod probit;
#[cfg(test)]
mod tests;
mod uniform;

pub use backend::hardware::{both_over, from_count, over, sqrt};
pub use components::{Components, Cross};
pub use lanes::{Bits, Lanes, Mask, Select, Words, two_to};
pub use normalise::{exact_size, flush, flush_each, normalise, polish, square, tolerance, unit};
pub use pair::{Pair, Two};
pub use uniform::{Uniform, Word};

/// Tells the compiler to lay the other side of a branch out first.
#[cold]
#[inline(always)]
pub fn unlikely() {}
