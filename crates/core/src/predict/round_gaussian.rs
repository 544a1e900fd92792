//! The usual case, a round Gaussian and a disc: one minus Marcum's Q function. Lengths are in sigmas.

use crate::math::elementary::{erfc, exp, sqrt};
use crate::specify::bands::GAUSSIAN_REACH;
use core::f64::consts::FRAC_1_SQRT_2;

/// The chance for a disc centred `distance` away. `gap` is `distance - radius`, accurate by itself.
pub fn disc_chance(distance: f64, radius: f64, gap: f64) -> f64 {
    if gap.abs() >= GAUSSIAN_REACH {
        (gap < 0.0).into()
    } else if radius < GAUSSIAN_REACH {
        by_series(distance, radius)
    } else {
        by_strips(radius, gap)
    }
}

/// The chance that a Poisson count with mean radius^2 / 2 beats one with mean distance^2 / 2.
fn by_series(distance: f64, radius: f64) -> f64 {
    let (winner_mean, loser_mean) = (0.5 * radius * radius, 0.5 * distance * distance);
    let (mut winner, mut loser) = (exp(-winner_mean), exp(-loser_mean));
    let (mut loser_below, mut chance) = (0.0, 0.0);
    // Seven deviations past the mean, and more where the count is too small to be near normal.
    let terms = (winner_mean + 5.0 * radius) as u8;
    for count in 1..terms.saturating_add(8) {
        let reciprocal = 1.0 / f64::from(count);
        loser_below += loser;
        loser *= loser_mean * reciprocal;
        winner *= winner_mean * reciprocal;
        chance += winner * loser_below;
    }
    chance
}

/// Sums strips that run toward the centre. The disc is so large that only its near edge matters,
/// and so smooth that a strip for each sigma is good to 1e-8.
fn by_strips(radius: f64, gap: f64) -> f64 {
    let (mut chance, mut weights) = (0.0, 0.0);
    for aside in [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5] {
        let squared: f64 = aside * aside;
        let edge = gap + squared / (radius + sqrt(radius * radius - squared));
        let weight = exp(-0.5 * squared);
        chance += weight * 0.5 * erfc(edge * FRAC_1_SQRT_2);
        weights += weight;
    }
    chance / weights
}
