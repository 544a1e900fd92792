//! Powers of numbers up to 1, and exponential decay.

use super::coefficients::EXP2;
use super::elementary::{at_least, at_most};
use super::lanes::{EXPONENT_SHIFT, Lanes, Select, two_to};
use super::over;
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
    let (exponent, excess) = split(y);
    let scaled = F::from_bits((excess + 1.0).to_bits() + exponent);
    y.less_than(y.splat(FLOOR as f32)).select(y.splat(0.0), scaled)
}

/// 1 - 2^y, for y from -100 to 0. It is accurate near 0.
#[inline(always)]
pub fn lost<F: Lanes>(y: F) -> F {
    let (exponent, excess) = split(y);
    let power = F::from_bits(exponent + 1.0_f32.to_bits());
    (-power + 1.0) - power * excess
}

/// 2^y as 2^n (1 + excess), with n in the place of a float's exponent.
#[inline(always)]
fn split<F: Lanes>(y: F) -> (F::Bits, F) {
    let (whole, exponent) = y.round_whole();
    let fraction = y - whole;
    (exponent << EXPONENT_SHIFT, fraction.polynomial(EXP2) * fraction)
}

/// What some halvings do to a quantity. Each field is accurate by itself.
#[derive(Clone, Copy)]
pub struct Decay {
    /// The share that is left: 0, or at least [`Self::LEAST_LEFT`].
    pub left: f32,
    /// 1 - `left`.
    pub lost: f32,
    /// The mean of `left` along the way.
    pub mean: f32,
}

impl Decay {
    pub const LEAST_LEFT: f32 = two_to(FLOOR);

    /// For `halvings` of zero or more.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn over(halvings: f32) -> Self {
        let y = at_most(-halvings, -two_to(-30));
        let (exponent, excess) = split(at_least(y, FLOOR as f32));
        let power = <f32 as Lanes>::from_bits(exponent + 1.0_f32.to_bits());
        let power = if y > FLOOR as f32 { power } else { 0.0 };
        let (left, lost) = (power + power * excess, (1.0 - power) - power * excess);
        Self { left, lost, mean: lost * over(-LOG2_E, y) }
    }

    /// What is left of `value`, if it also falls steadily, by `steady` in all. It may pass zero.
    #[inline(always)]
    pub fn applied(self, value: f32, steady: f32) -> f32 {
        value * self.left - steady * self.mean
    }
}
