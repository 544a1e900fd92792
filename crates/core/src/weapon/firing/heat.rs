//! Heat, and the scale that it gives the spreads.

use super::conditions::{Conditions, MAX_TERMS};
use super::cooling;
use super::elapsed::{Elapsed, SECONDS_PER_US, decay};
use crate::math::elementary::at_least;
use crate::weapon::settings::bloom::{Bloom, MAX_MULTIPLIER};
use crate::weapon::settings::offset::bounded;

/// The most that the squares of the terms that linger add up to.
pub const MAX_SQUARES: f32 = (MAX_TERMS + 1) as f32 * MAX_MULTIPLIER * MAX_MULTIPLIER;

impl Bloom {
    #[inline(always)]
    pub(super) fn heated(&self, heat: f32) -> f32 {
        bounded(heat + self.heat_per_shot_curve.at(heat).unwrap_or(self.heat_per_shot), 1.0)
    }

    /// `heat` was last added `since_us` before the time that `elapsed` counts from.
    #[inline(always)]
    pub(super) fn cooled(&self, heat: f32, since_us: u32, elapsed: Elapsed, pace: f32) -> f32 {
        let delay_us = self.cool_delay_us.saturating_sub(since_us);
        if !self.cooling_curve.is_used() && self.cool_half_life_us == 0 {
            return cooled_steadily(heat, || {
                elapsed.paced_share_left(delay_us, self.cool_us, pace)
            });
        }
        let (heat, us) = (bounded(heat.abs(), 1.0), elapsed.after(delay_us) * pace);
        let left = match self.cool_half_life_us {
            _ if us == 0.0 => return heat,
            0 => cooling::cooled(&self.cooling_curve, heat, us * SECONDS_PER_US),
            half_life_us => heat * decay(us, half_life_us).left,
        };
        bounded(left, 1.0)
    }

    #[inline(always)]
    pub(super) fn scale(&self, heat: f32) -> f32 {
        self.scale_curve.at(heat).unwrap_or_else(|| self.straight_scale(heat))
    }

    /// Exact at both ends.
    #[inline]
    fn straight_scale(&self, heat: f32) -> f32 {
        let scale = (self.max_scale - self.min_scale) * heat + self.min_scale;
        if heat < 1.0 && scale < self.max_scale { scale } else { self.max_scale }
    }

    #[inline]
    pub(super) fn is_exact(&self, since_heat: Elapsed, multiplier: f32) -> bool {
        self.exact_after_us != 0
            && since_heat.has_lasted(self.exact_after_us)
            && multiplier <= self.exact_max_multiplier
    }

    /// The squares of the terms that hold now.
    #[inline(always)]
    pub(super) fn present_squares(&self, conditions: &Conditions) -> f32 {
        conditions.squares() + self.term * self.term
    }

    /// What is left of the squares of past terms, or the `present` ones if they are more.
    #[inline(always)]
    pub(super) fn lingering(&self, squares: f32, present: f32, elapsed: Elapsed, pace: f32) -> f32 {
        if self.term_half_life_us == 0 {
            return 0.0;
        }
        // 1 + squares is the square of a scale, so it halves twice as often.
        let decay = decay(elapsed.after(0) * pace * 2.0, self.term_half_life_us);
        let left = squares * decay.left - decay.lost;
        bounded(at_least(left, present), MAX_SQUARES)
    }

    /// The lingering squares once a shot has left.
    #[inline(always)]
    pub(super) fn with_shot_term(&self, squares: f32, present: f32) -> f32 {
        match self.shot_term {
            0.0 => squares,
            term => bounded(at_least(squares, present + term * term), MAX_SQUARES),
        }
    }
}

/// `share_left` is what full heat would have fallen to.
#[inline(always)]
fn cooled_steadily(heat: f32, share_left: impl FnOnce() -> f32) -> f32 {
    if heat.to_bits() == 0 {
        return 0.0;
    }
    let lost = 1.0 - share_left();
    let heat = bounded(heat, 1.0);
    if heat > lost { heat - lost } else { 0.0 }
}
