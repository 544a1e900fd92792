//! Cosine and sine together.
//!
//! One pair of polynomials covers half the circle and a sign covers the other half, so nothing
//! is swapped or selected. Zero gives exactly (1, 0).

use super::coefficients::{COSINE, SINE};
use super::lanes::{Lanes, two_to};
use core::f32::consts::FRAC_1_PI;

/// The point `turn / 2^32` of the way round a circle of `radius`, from +x toward +y.
#[inline(always)]
pub fn at_turn<F: Lanes>(turn: F::Bits, radius: F) -> [F; 2] {
    let [cos, sin] = right_half(F::from_int(turn << 1) * two_to(-31));
    let radius = radius.flip(left_half::<F>(turn));
    [cos * radius, sin * radius]
}

/// [`at_turn`] with a radius of 1.
#[inline(always)]
pub fn unit_at_turn<F: Lanes>(turn: F::Bits) -> [F; 2] {
    at_turn(turn, F::from_bits(turn).splat(1.0))
}

/// The point of the unit circle at an angle of a few turns at most. Small angles keep their
/// relative accuracy.
#[inline(always)]
pub fn at_radians<F: Lanes>(radians: F) -> [F; 2] {
    let half_turns = radians * FRAC_1_PI;
    let (whole, count) = half_turns.round_whole();
    let [cos, sin] = right_half((half_turns - whole) * 2.0);
    [cos.flip(count << 31), sin.flip(count << 31)]
}

/// The top bit is set in the second and third quadrants.
#[inline(always)]
fn left_half<F: Lanes>(turn: F::Bits) -> F::Bits {
    turn ^ (turn << 1)
}

/// For -1 to 1 quarter turns.
#[inline(always)]
fn right_half<F: Lanes>(quarter_turns: F) -> [F; 2] {
    let square = quarter_turns * quarter_turns;
    [square.polynomial(COSINE) * square + 1.0, square.polynomial(SINE) * quarter_turns]
}
