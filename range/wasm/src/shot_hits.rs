//! How many of each shot's pellets hit. The page keeps the counts between calls.

use scattershot::weapon::MAX_PELLETS;

use crate::page;

pub struct ShotHits {
    /// How many shots had no hit, one hit, and so on.
    counts: [f64; MAX_PELLETS + 1],
    /// The most that a shot has had.
    pellets: usize,
}

impl ShotHits {
    pub fn from_page() -> Self {
        let mut counts = [0.0; MAX_PELLETS + 1];
        let pellets = page::list("shot_hits", &mut counts).len().saturating_sub(1);
        Self { counts, pellets }
    }

    pub fn add_shot(&mut self, pellets: usize, hits: usize) {
        self.pellets = self.pellets.max(pellets);
        self.counts[hits] += 1.0;
    }

    /// Writes the counts, and each as a share of the shots.
    pub fn write(&self) {
        let counts = &self.counts[..=self.pellets];
        let shots: f64 = counts.iter().sum();
        for &count in counts {
            page::write("shot_hits", [count]);
            page::write("shot_hit_shares", [count / shots]);
        }
    }
}
