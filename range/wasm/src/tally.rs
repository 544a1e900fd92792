//! Hits, counted and expected. The page keeps the totals between calls.

use crate::page;

/// A normal value is within this many deviations 95 times in 100.
const DEVIATIONS_FOR_95: f64 = 1.96;

/// A figure with this variance is this close to its mean 95 times in 100.
pub fn luck(variance: f64) -> f64 {
    DEVIATIONS_FOR_95 * libm::sqrt(variance)
}

pub struct Tally {
    pub shots: f64,
    pellets: f64,
    hits: f64,
    expected_hits: f64,
    variance: f64,
}

impl Tally {
    pub fn from_page() -> Self {
        let [shots, pellets, hits, expected_hits, variance] =
            page::array("tally").unwrap_or_default();
        Self { shots, pellets, hits, expected_hits, variance }
    }

    /// `are_independent` if each pellet has that very chance, whatever the others do.
    pub fn add_shot(&mut self, pellets: usize, hits: usize, chance: f32, are_independent: bool) {
        let (pellets, hits, chance) = (pellets as f64, hits as f64, f64::from(chance));
        let (expected, surprise) = (pellets * chance, hits - pellets * chance);
        self.shots += 1.0;
        self.pellets += pellets;
        self.hits += hits;
        self.expected_hits += expected;
        self.variance +=
            if are_independent { expected * (1.0 - chance) } else { surprise * surprise };
    }

    pub fn write(&self) {
        let Self { shots, pellets, hits, expected_hits, variance } = *self;
        page::write("tally", [shots, pellets, hits, expected_hits, variance]);
        page::write("chances", [expected_hits, hits, luck(variance)].map(|hits| hits / pellets));
    }
}
