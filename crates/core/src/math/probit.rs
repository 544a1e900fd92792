//! The inverse of the normal distribution function.

use super::coefficients::{PROBIT_ABOVE, PROBIT_BELOW};
use super::lanes::Lanes;
use super::log::minus_two_ln_of;

/// The z for which a standard normal lies between -z and z with probability `inside`.
///
/// `outside` is 1 - `inside`, accurate by itself, and at least 2^-32. The variable w is from
/// Giles, "Approximating the erfinv function" (2010); one ratio in it covers the whole range.
#[inline(always)]
pub fn half_width<F: Lanes>(inside: F, outside: F) -> F {
    let w = minus_two_ln_of(outside * (inside + 1.0), inside * inside);
    inside * (w.polynomial(PROBIT_ABOVE) / w.polynomial(PROBIT_BELOW))
}
