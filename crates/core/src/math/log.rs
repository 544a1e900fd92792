//! -2 ln x for x up to 1: the square of Box-Muller's radius.
//!
//! With x = (1 + f) / 2^n and 1 + f within a factor sqrt 2 of 1, ln x = 2 atanh(s) - n ln 2,
//! where s = f / (2 + f). f is never formed by subtracting 1 from a rounded x, so the result is
//! relatively accurate at both ends.

use super::coefficients::LOG;
use super::lanes::{Bits, EXPONENT_SHIFT, Lanes, SIGN, Select, two_to};
use super::uniform::Uniform;
use core::f32::consts::{LN_2, SQRT_2};

/// -2 ln u. The reduction is exact, in integers.
#[inline(always)]
pub fn minus_two_ln<F: Lanes>(u: Uniform<F>) -> F {
    const ONE: f32 = two_to(31);
    let doublings = doublings(F::from_int(u.steps), ONE);
    let excess = F::from_int((u.steps << doublings) ^ SIGN);
    reduced(excess / (excess + 2.0 * ONE), doublings)
}

/// -2 ln x, given x and 1 - x, each accurate by itself. x is at least 2^-126.
#[inline(always)]
pub fn minus_two_ln_of<F: Lanes>(x: F, one_minus_x: F) -> F {
    let doublings = doublings(x, 1.0);
    let doubled = F::from_bits(x.to_bits() + (doublings << EXPONENT_SHIFT));
    let excess = doublings.less_than(doublings.splat(1)).select(-one_minus_x, doubled - 1.0);
    reduced(excess / (excess + 2.0), doublings)
}

/// How often x must double to come within a factor sqrt 2 of `one`.
#[inline(always)]
fn doublings<F: Lanes>(x: F, one: f32) -> F::Bits {
    (x.splat(SQRT_2 * one).to_bits() - x.to_bits()) >> EXPONENT_SHIFT
}

#[inline(always)]
fn reduced<F: Lanes>(s: F, doublings: F::Bits) -> F {
    (s * s).polynomial(LOG) * s + F::from_int(doublings) * (2.0 * LN_2)
}
