//! Powers of numbers up to 1.

use super::coefficients::EXP2;
use super::lanes::{EXPONENT_SHIFT, Lanes, Select};
use core::f32::consts::LOG2_E;

/// Results below 2 to this power become zero, so that no later product is subnormal.
pub const FLOOR: i32 = -50;

/// x^exponent, given -2 ln x from [`super::log`] and an exponent of zero or more. Never above 1.
#[inline(always)]
pub fn power<F: Lanes>(minus_two_ln: F, exponent: f32) -> F {
    exp2(minus_two_ln * (-0.5 * LOG2_E * exponent))
}

/// 2^y, for y up to 0.
#[inline(always)]
fn exp2<F: Lanes>(y: F) -> F {
    let (whole, exponent) = y.round_whole();
    let fraction = y - whole;
    let near_one = fraction.polynomial(EXP2) * fraction + 1.0;
    let scaled = F::from_bits(near_one.to_bits() + (exponent << EXPONENT_SHIFT));
    y.less_than(y.splat(FLOOR as f32)).select(y.splat(0.0), scaled)
}
