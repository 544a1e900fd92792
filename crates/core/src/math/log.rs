//! -2 ln x for x up to 1: the square of Box-Muller's radius.
//!
//! With x = (1 + f) / 2^n and 1 + f within a factor sqrt 2 of 1, ln x = 2 atanh(s) - n ln 2,
//! where s = f / (2 + f). f is never formed by subtracting 1 from a rounded x, so the result is
//! relatively accurate at both ends.

use super::coefficients::LOG;
use super::lanes::{Bits, EXPONENT_SHIFT, Lanes, Select, multiples, two_to};
use super::uniform::Uniform;
use core::f32::consts::{LN_2, SQRT_2};

const TWO_LN_2: f32 = 2.0 * LN_2;
static MULTIPLES_OF_TWO_LN_2: [f32; 32] = multiples(TWO_LN_2);

/// -2 ln u. The reduction is exact, in integers.
#[inline(always)]
pub fn minus_two_ln<F: Lanes>(u: Uniform<F>) -> F {
    let fraction = u.steps << 1;
    let doublings = F::doublings_to_root_two(fraction);
    // 1 + f, counted in steps of 2^-32, wraps round to f.
    let excess = F::from_int(fraction.shifted_left(doublings));
    let whole = F::multiple(&MULTIPLES_OF_TWO_LN_2, TWO_LN_2, doublings);
    series(excess / (excess + two_to(33)), whole)
}

/// -2 ln x, given x and 1 - x, each accurate by itself. x is at least 2^-126.
#[inline(always)]
pub fn minus_two_ln_of<F: Lanes>(x: F, one_minus_x: F) -> F {
    let doublings = x.doublings(SQRT_2);
    let doubled = F::from_bits(x.to_bits() + (doublings << EXPONENT_SHIFT));
    // No doublings. Tested on the floats, since one lane would otherwise choose by a branch.
    let excess = x.splat(SQRT_2 / 2.0).less_than(x).select(-one_minus_x, doubled - 1.0);
    series(excess / (excess + 2.0), F::from_int(doublings) * TWO_LN_2)
}

/// `whole` - 4 atanh(s), in two halves that do not wait for each other.
#[inline(always)]
fn series<F: Lanes>(s: F, whole: F) -> F {
    let square = s * s;
    (s * LOG[0] + whole) + s * LOG[2] * square * (square + LOG[1] / LOG[2])
}
