//! The chi distribution: the length of a vector of standard normals.

use super::calculus::bisect;
use crate::math::elementary::sqrt;
use core::f64::consts::FRAC_2_PI;

/// The mean length in `freedom` dimensions, from 1 up. Those of k and k + 1 multiply to k.
#[inline(never)]
pub fn mean_chi(freedom: u32) -> f64 {
    (1..freedom).fold(sqrt(FRAC_2_PI), |mean, k| f64::from(k) / mean)
}

/// What to multiply a length in `2 * pairs` dimensions by, for each end of the central 95%
/// confidence interval for its sigma.
#[inline(never)]
pub fn sigma_interval(pairs: u32) -> [f64; 2] {
    // Half the square of the length is the wait for that many events of a Poisson process.
    let (mean, reach) = (f64::from(pairs), 3.0 * sqrt(pairs.into()));
    let shortest = if pairs > 9 { mean - reach } else { 0.01 };
    [0.025, 0.975].map(|longer| {
        let [wait, _] = bisect(shortest, mean + reach, |wait| fewer_events(pairs, wait) > longer);
        1.0 / sqrt(2.0 * wait)
    })
}

/// The chance that a Poisson count is below `limit`. The terms are summed outward from the largest,
/// and in proportion to it, so that none needs a factorial.
#[inline(never)]
fn fewer_events(limit: u32, mean: f64) -> f64 {
    const NEGLIGIBLE: f64 = 1e-17;
    let (mut fewer, mut all) = (0.0, 0.0);
    let mut add = |events: i32, term: f64| {
        fewer += if events < limit as i32 { term } else { 0.0 };
        all += term;
    };
    let (mut events, mut term) = (mean as i32, 1.0);
    while term > NEGLIGIBLE {
        add(events, term);
        events += 1;
        term *= mean / f64::from(events);
    }
    (events, term) = (mean as i32, 1.0);
    while term > NEGLIGIBLE && events > 0 {
        term *= f64::from(events) / mean;
        events -= 1;
        add(events, term);
    }
    fewer / all
}
