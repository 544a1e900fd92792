//! Heat, and the scale that it gives the spreads.

use super::MAX_MULTIPLIER;
use super::elapsed::Elapsed;
use super::offset::bounded;

/// How the spreads grow under fire. Heat runs from 0 to 1, and takes their scale in a straight
/// line from `min_scale` to `max_scale`. The default has no bloom.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Bloom {
    /// The scale when cold: 0, or from 1e-12 to 1000. 1 by default.
    pub min_scale: f32,
    /// The scale at full heat, from `min_scale` to 1000. 1 by default.
    pub max_scale: f32,
    /// What a shot adds once it has left: 0, the default, or from 1e-12 to 1.
    pub heat_per_shot: f32,
    /// How long after a shot the heat starts to fall. 150 ms by default.
    pub cool_delay_us: u32,
    /// How long full heat then takes to reach zero, at a steady rate. 500 ms by default.
    pub cool_us: u32,
    /// A first shot, or one at least this long after the last, has no shared error. 0, the
    /// default, turns that off.
    pub exact_after_us: u32,
    /// No shot is exact with a multiplier above this, such as in mid-air. From 0 to 1000, which
    /// is the default.
    pub exact_max_multiplier: f32,
}

impl Default for Bloom {
    fn default() -> Self {
        Self {
            min_scale: 1.0,
            max_scale: 1.0,
            heat_per_shot: 0.0,
            cool_delay_us: 150_000,
            cool_us: 500_000,
            exact_after_us: 0,
            exact_max_multiplier: MAX_MULTIPLIER,
        }
    }
}

impl Bloom {
    #[inline]
    pub(super) fn heated(&self, heat: f32) -> f32 {
        bounded(heat + self.heat_per_shot, 1.0)
    }

    #[inline]
    pub(super) fn cooled(&self, heat: f32, elapsed: Elapsed) -> f32 {
        if heat.to_bits() == 0 {
            return 0.0;
        }
        let lost = 1.0 - elapsed.share_left(self.cool_delay_us, self.cool_us);
        let heat = bounded(heat, 1.0);
        if heat > lost { heat - lost } else { 0.0 }
    }

    /// Exact at both ends.
    #[inline]
    pub(super) fn scale(&self, heat: f32) -> f32 {
        let scale = (self.max_scale - self.min_scale) * heat + self.min_scale;
        if heat < 1.0 && scale < self.max_scale { scale } else { self.max_scale }
    }

    #[inline]
    pub(super) fn is_exact(&self, elapsed: Elapsed, multiplier: f32) -> bool {
        self.exact_after_us != 0
            && elapsed.has_lasted(self.exact_after_us)
            && multiplier <= self.exact_max_multiplier
    }
}
