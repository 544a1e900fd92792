//! Cosine and sine together.
//!
//! One pair of polynomials covers half the circle and a sign covers the other half, so nothing
//! is swapped or selected.

use super::coefficients::{COSINE, SINE};
use super::lanes::{Bits, Lanes, two_to};
use super::normalise::{flush_each, polish};
use super::pair::Pair;
use core::f32::consts::FRAC_1_PI;

/// The point `turn / 2^32` of the way round the unit circle, from +x toward +y.
#[inline(always)]
pub fn unit_at_turn<F: Lanes>(turn: F::Bits) -> [F; 2] {
    at_turn(turn, F::from_bits(turn).splat(1.0))
}

/// [`unit_at_turn`], on a circle of `radius`.
#[inline(always)]
pub fn at_turn<F: Lanes>(turn: F::Bits, radius: F) -> [F; 2] {
    stretched(turn, [radius, radius]).split()
}

/// [`at_turn`], with a scale for each axis. The radius joins last, as it is usually the slowest.
#[inline(always)]
pub fn on_ellipse<F: Lanes>(turn: F::Bits, radius: F, scale: [F; 2]) -> [F; 2] {
    stretched(turn, scale).times(Pair::new(radius, radius)).split()
}

#[inline(always)]
fn stretched<F: Lanes>(turn: F::Bits, [scale_x, scale_y]: [F; 2]) -> F::Pair {
    // Read as signed, the turn is an angle from -pi to pi. Measure its size back from +y.
    let from_y = F::from_int(turn.splat(1 << 30) - turn.unsigned_abs()) * two_to(-30);
    sine_and_cosine(from_y, [scale_x, scale_y.flip(turn)])
}

/// The point of the unit circle at an angle of a few turns at most. Small angles keep their
/// relative accuracy, and zero gives exactly (1, 0).
#[inline(always)]
pub fn at_radians<F: Lanes>(radians: F) -> [F; 2] {
    let half_turns = radians * FRAC_1_PI;
    let (whole, count) = half_turns.round_whole();
    let sign = radians.splat(1.0).flip(count << 31);
    let [sin, cos] = sine_and_cosine((half_turns - whole) * 2.0, [sign, sign]).split();
    [cos, sin]
}

/// A unit vector, turned from +x toward +y by a few turns at most. Zero keeps its bits.
#[inline(always)]
pub fn turned<F: Lanes>([x, y]: [F; 2], radians: F) -> [F; 2] {
    let [cos, sin] = at_radians(radians);
    flush_each(polish([x * cos - y * sin, y * cos + x * sin]), [x, y])
}

/// For -1 to 1 quarter turns, each times its factor.
#[inline(always)]
fn sine_and_cosine<F: Lanes>(x: F, [sine_factor, cosine_factor]: [F; 2]) -> F::Pair {
    let square = F::Pair::new(x, x).times(F::Pair::new(x, x));
    let mut sum = F::Pair::new(x.splat(SINE[4]), x.splat(COSINE[4]));
    for power in (0..4).rev() {
        sum = sum.times(square).plus(F::Pair::new(x.splat(SINE[power]), x.splat(COSINE[power])));
    }
    sum.times(F::Pair::new(x * sine_factor, cosine_factor))
}
