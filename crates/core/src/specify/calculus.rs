//! Quadrature and root finding, each in a bounded number of steps whatever its function returns.

use crate::math::elementary::exp;
use core::f64::consts::FRAC_PI_2;

/// Where `holds` stops holding between `low` and `high`, which are not negative: a value on either
/// side of the change, within 2^-34 of each other in proportion. Neither end is tested.
///
/// It halves the range of bit patterns, so that 46 steps cover any range of sizes.
pub fn bisect(low: f64, high: f64, holds: impl Fn(f64) -> bool) -> [f64; 2] {
    let (mut low, mut high) = (low.to_bits(), high.to_bits());
    while high.saturating_sub(low) > 1 << 18 {
        let middle = low.midpoint(high);
        if holds(f64::from_bits(middle)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    [low, high].map(f64::from_bits)
}

/// The integral of a bounded function that is smooth inside the range, though maybe not at its ends.
///
/// This is Takahasi and Mori's tanh-sinh rule, whose nodes crowd toward the ends. Its step halves
/// until two estimates agree within `tolerance`, which takes from 45 to 359 nodes.
pub fn integrate(from: f64, to: f64, tolerance: f64, function: &dyn Fn(f64) -> f64) -> f64 {
    /// A node here is 1e-11 of the range from its end.
    const LAST_NODE: f64 = 2.8;
    const LEVELS: u32 = 6;

    let width = to - from;
    let (mut sum, mut weights) = (0.5 * function(from + 0.5 * width), 0.5);
    let (mut step, mut stride, mut estimate) = (0.5, 0.5, 0.0);
    for level in 0..LEVELS {
        let (mut t, mut exp_t, growth) = (step, exp(step), exp(stride));
        while t < LAST_NODE {
            let inset = 1.0 / (1.0 + exp(FRAC_PI_2 * (exp_t - 1.0 / exp_t)));
            let weight = (exp_t + 1.0 / exp_t) * inset * (1.0 - inset);
            sum += weight * (function(from + inset * width) + function(to - inset * width));
            weights += 2.0 * weight;
            (t, exp_t) = (t + stride, exp_t * growth);
        }
        let previous = estimate;
        estimate = width * sum / weights;
        let unsettled = (estimate - previous).abs() > tolerance;
        if level > 1 && !unsettled {
            break;
        }
        (step, stride) = (0.5 * step, step);
    }
    estimate
}
