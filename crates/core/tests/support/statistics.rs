//! Goodness-of-fit tests.

#![allow(clippy::disallowed_methods, reason = "libm feeds no stream here")]

use std::f64::consts::FRAC_1_SQRT_2;

/// The chance that a right sampler fails one test. It is the same for all, and is never tuned:
/// with a thousand tests, one change of the streams in a thousand raises a false alarm.
pub const SIGNIFICANCE: f64 = 1e-6;

/// How well samples fit a distribution.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Fit {
    /// The test's own measure of the misfit.
    pub statistic: f64,
    /// The chance that a right sampler fits as badly or worse.
    pub p_value: f64,
}

impl Fit {
    /// For the sampler under test.
    #[track_caller]
    pub fn assert_accepts(self, what: &str) {
        assert!(self.p_value >= SIGNIFICANCE, "{what} does not fit: {self:?}");
    }

    /// For the wrong sampler that shows that a test can fail.
    #[track_caller]
    pub fn assert_rejects(self, what: &str) {
        assert!(self.p_value < SIGNIFICANCE, "{what} is wrong, yet fits: {self:?}");
    }

    /// The worse of two tests of one sampler.
    pub fn and(self, other: Self) -> Self {
        if self.p_value < other.p_value || self.p_value.is_nan() { self } else { other }
    }
}

/// Kolmogorov and Smirnov's test against a continuous distribution function.
pub fn kolmogorov_smirnov(samples: impl IntoIterator<Item = f64>, cdf: impl Fn(f64) -> f64) -> Fit {
    uniform_shares(samples.into_iter().map(cdf).collect())
}

fn uniform_shares(mut shares: Vec<f64>) -> Fit {
    assert!(shares.len() >= 100, "too few samples for the limiting distribution");
    assert!(shares.iter().all(|share| share.is_finite()), "a sample is not a number");
    shares.sort_unstable_by(f64::total_cmp);

    let count = shares.len() as f64;
    let gaps = shares.iter().enumerate().map(|(rank, share)| share - rank as f64 / count);
    let statistic = gaps.map(|gap| gap.max(1.0 / count - gap)).fold(0.0, f64::max);
    // Massart's bound, which is all but exact in the tail.
    Fit { statistic, p_value: (2.0 * (-2.0 * count * statistic * statistic).exp()).min(1.0) }
}

/// Pearson's test of counts against the share that each cell should hold.
pub fn chi_square(counts: &[u64], shares: &[f64]) -> Fit {
    assert!(counts.len() == shares.len() && counts.len() >= 2);
    assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9, "the shares do not add up to 1");
    let total = counts.iter().sum::<u64>() as f64;
    let misfits = counts.iter().zip(shares).map(|(&count, share)| {
        let expected = share * total;
        assert!(expected >= 20.0, "a cell is too small for the limiting distribution");
        (count as f64 - expected).powi(2) / expected
    });
    let statistic = misfits.sum();
    Fit { statistic, p_value: chi_square_tail(statistic, counts.len() - 1) }
}

/// Whether points fill the unit cube evenly, by [`chi_square`] over `cuts` cells along each axis.
/// Points outside count for the nearest cell.
pub fn uniform_cells<const N: usize>(points: &[[f64; N]], cuts: usize) -> Fit {
    let mut counts = vec![0; cuts.pow(N as u32)];
    for point in points {
        let cells = point.map(|share| ((share * cuts as f64) as usize).min(cuts - 1));
        counts[cells.iter().fold(0, |index, cell| index * cuts + cell)] += 1;
    }
    chi_square(&counts, &vec![1.0 / counts.len() as f64; counts.len()])
}

/// The exact two-sided binomial test that each outcome is true with probability `expected`.
pub fn share(outcomes: impl IntoIterator<Item = bool>, expected: f64) -> Fit {
    let (hits, trials) = outcomes
        .into_iter()
        .fold((0_u64, 0_u64), |(hits, trials), hit| (hits + u64::from(hit), trials + 1));
    binomial(hits, trials, expected)
}

fn binomial(hits: u64, trials: u64, expected: f64) -> Fit {
    assert!(trials > 0 && (0.0..=1.0).contains(&expected));
    let statistic = hits as f64 / trials as f64;
    if expected == 0.0 || expected == 1.0 {
        return Fit { statistic, p_value: f64::from(statistic == expected) };
    }

    let ln_factorial = |n: u64| libm::lgamma(n as f64 + 1.0);
    let chance_of = |hits: u64| {
        let misses = trials - hits;
        let ways = ln_factorial(trials) - ln_factorial(hits) - ln_factorial(misses);
        (ways + hits as f64 * expected.ln() + misses as f64 * (-expected).ln_1p()).exp()
    };
    let matters = |chance: &f64| *chance > 1e-30;
    let tail: f64 = if statistic < expected {
        (0..=hits).rev().map(chance_of).take_while(matters).sum()
    } else {
        (hits..=trials).map(chance_of).take_while(matters).sum()
    };
    Fit { statistic, p_value: (2.0 * tail).min(1.0) }
}

/// The share of standard normals below `z`.
pub fn normal_cdf(z: f64) -> f64 {
    0.5 * libm::erfc(-z * FRAC_1_SQRT_2)
}

/// The share of standard normal pairs within `radius`.
pub fn rayleigh_cdf(radius: f64) -> f64 {
    -(-0.5 * radius * radius).exp_m1()
}

/// The regularised upper incomplete gamma function, which is a finite sum at half-integers.
fn chi_square_tail(statistic: f64, freedom: usize) -> f64 {
    let x = (0.5 * statistic).max(f64::MIN_POSITIVE);
    let (start, offset) = if freedom % 2 == 1 { (libm::erfc(x.sqrt()), 0.5) } else { (0.0, 0.0) };
    let powers = (0..freedom / 2).map(|term| term as f64 + offset);
    start + powers.map(|power| (power * x.ln() - x - libm::lgamma(power + 1.0)).exp()).sum::<f64>()
}
