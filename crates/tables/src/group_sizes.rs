//! The mean size of a group of shots, by seeded Monte Carlo: it has no closed form.

use libm::{exp, lgamma, log, sincos, sqrt};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use std::f64::consts::{SQRT_2, TAU};

const MAX_SHOTS: usize = 30;
const GROUPS: u32 = 1 << 24;

/// A mean and its standard error.
struct Estimate {
    mean: f64,
    error: f64,
}

/// The text of the core's `specify/group_sizes.rs`.
pub fn source() -> String {
    let estimates = estimates(GROUPS);
    let error = estimates.iter().map(|estimate| estimate.error).fold(0.0, f64::max);
    let mut text = format!(
        "//! Written by `cargo run --release -p scattershot-tables -- --slow`.\n\n\
         /// The mean distance between the two farthest of 2, 3, ... shots, in sigmas of a round\n\
         /// Gaussian. No standard error is above {error:.1e}.\n\
         #[rustfmt::skip]\n\
         pub const MEAN_GROUP_SIZES: [f64; {}] = [\n",
        estimates.len()
    );
    for (shots, Estimate { mean, .. }) in (2..).zip(estimates) {
        text += &format!("    {mean:.4}, // {shots}\n");
    }
    text + "];\n"
}

/// The mean size for each number of shots from 2.
///
/// A Gaussian group's shape is independent of its scatter, whose mean is known. So only the ratio
/// of size to scatter is sampled, which varies less than the size, and for two shots not at all.
fn estimates(groups: u32) -> Vec<Estimate> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut sums = [[0.0; 2]; MAX_SHOTS - 1];
    for _ in 0..groups {
        let group = std::array::from_fn(|_| shot(&mut rng));
        for ([sum, sum_of_squares], ratio) in sums.iter_mut().zip(sizes_over_scatter(&group)) {
            *sum += ratio;
            *sum_of_squares += ratio * ratio;
        }
    }
    let estimate = |(shots, sums): (u32, [f64; 2])| {
        let [mean, mean_square] = sums.map(|sum| sum / f64::from(groups));
        let error = sqrt((mean_square - mean * mean).max(0.0) / f64::from(groups));
        Estimate { mean: mean * mean_scatter(shots), error: error * mean_scatter(shots) }
    };
    (2..).zip(sums).map(estimate).collect()
}

/// For the first 2, 3, ... shots. The scatter is the root of the summed squared distances from the
/// group's centre, and that sum is the one over all pairs divided by the number of shots.
fn sizes_over_scatter(group: &[[f64; 2]; MAX_SHOTS]) -> impl Iterator<Item = f64> {
    let (mut widest, mut all_pairs) = (0.0_f64, 0.0);
    (1..MAX_SHOTS).map(move |newest| {
        let [x, y] = group[newest];
        for [other_x, other_y] in &group[..newest] {
            let squared = (x - other_x) * (x - other_x) + (y - other_y) * (y - other_y);
            widest = widest.max(squared);
            all_pairs += squared;
        }
        sqrt(widest * (newest + 1) as f64 / all_pairs)
    })
}

/// The mean of the chi distribution with 2 (`shots` - 1) degrees of freedom.
fn mean_scatter(shots: u32) -> f64 {
    let shots = f64::from(shots);
    SQRT_2 * exp(lgamma(shots - 0.5) - lgamma(shots - 1.0))
}

fn shot(rng: &mut impl Rng) -> [f64; 2] {
    let mut uniform = || ((rng.next_u64() >> 12) as f64 + 0.5) / (1_u64 << 52) as f64;
    let (radius, (sin, cos)) = (sqrt(-2.0 * log(uniform())), sincos(TAU * uniform()));
    [radius * cos, radius * sin]
}

#[test]
fn a_short_run_agrees_with_the_committed_table() {
    let committed: Vec<f64> = include_str!("../../core/src/specify/group_sizes.rs")
        .lines()
        .filter_map(|line| line.split_once(',')?.0.trim().parse().ok())
        .collect();
    let estimates = estimates(100_000);
    assert_eq!(committed.len(), estimates.len());
    for (size, Estimate { mean, error }) in committed.into_iter().zip(estimates) {
        assert!((size - mean).abs() < 4.0 * error + 1e-4, "{size} against {mean}");
    }
}
