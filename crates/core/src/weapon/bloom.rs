//! Heat, and the scale that it gives the spreads.

use super::elapsed::{Elapsed, SECONDS_PER_US, decay};
use super::offset::bounded;
use super::{HeatCurve, MAX_MULTIPLIER, MAX_TERMS, cooling};
use crate::math::elementary::at_least;

/// The most that the squares of the conditions' terms and a shot's can add up to.
pub const MAX_SQUARES: f32 = (MAX_TERMS + 1) as f32 * MAX_MULTIPLIER * MAX_MULTIPLIER;

/// How the spreads grow under fire. Shots add heat, from 0 to 1, and the heat sets their scale.
/// The default has no bloom.
///
/// A curve or a half-life takes the place of the plain settings that it names, which must then be
/// left at their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Bloom {
    /// The scale when cold: 0, or from 1e-12 to 1000. 1 by default.
    pub min_scale: f32,
    /// The scale at full heat, from `min_scale` to 1000, with a straight line between. 1 by default.
    pub max_scale: f32,
    /// What a shot adds once it has left: 0, the default, or from 1e-12 to 1.
    pub heat_per_shot: f32,
    /// How long after a shot the heat starts to fall. 150 ms by default.
    pub cool_delay_us: u32,
    /// How long full heat then takes to reach zero, at a steady rate. 500 ms by default.
    pub cool_us: u32,
    /// A first shot, or one at least this long after the last shot or added heat, has no shared
    /// error from bloom. 0, the default, turns that off.
    pub exact_after_us: u32,
    /// No shot is exact with a multiplier above this, such as in mid-air. From 0 to 1000, which
    /// is the default.
    pub exact_max_multiplier: f32,
    /// In place of `cool_us`: the heat halves in this time. 0, the default, turns that off.
    pub cool_half_life_us: u32,
    /// A [term](super::Conditions::terms) that each shot adds for an instant, to linger as the
    /// others do: 0, the default, or from 1e-12 to 1000. It needs `term_half_life_us`.
    pub shot_term: f32,
    /// Terms linger: the scale that they give a cold weapon, sqrt(1 + terms^2), halves in this time,
    /// but never falls below that of the present ones. With 0, the default, they end at once.
    pub term_half_life_us: u32,
    /// In place of `min_scale` and `max_scale`: the scale at each heat, which may rise or fall.
    /// Each value is 0, or from 1e-12 to 1000.
    pub scale_curve: HeatCurve,
    /// In place of `heat_per_shot`: what a shot adds at each heat. Each value is 0, or from 1e-12
    /// to 1.
    pub heat_per_shot_curve: HeatCurve,
    /// In place of `cool_us` and `cool_half_life_us`: the heat lost in a second at each heat. Each
    /// value is 0, or from 1e-6 to 1000.
    pub cooling_curve: HeatCurve,
}

impl Default for Bloom {
    #[inline]
    fn default() -> Self {
        Self {
            min_scale: 1.0,
            max_scale: 1.0,
            heat_per_shot: 0.0,
            cool_delay_us: 150_000,
            cool_us: 500_000,
            exact_after_us: 0,
            exact_max_multiplier: MAX_MULTIPLIER,
            cool_half_life_us: 0,
            shot_term: 0.0,
            term_half_life_us: 0,
            scale_curve: HeatCurve::default(),
            heat_per_shot_curve: HeatCurve::default(),
            cooling_curve: HeatCurve::default(),
        }
    }
}

impl Bloom {
    #[inline(always)]
    pub(super) fn heated(&self, heat: f32) -> f32 {
        added(heat, self.heat_per_shot_curve.at(heat).unwrap_or(self.heat_per_shot))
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
    pub(super) fn straight_scale(&self, heat: f32) -> f32 {
        let scale = (self.max_scale - self.min_scale) * heat + self.min_scale;
        if heat < 1.0 && scale < self.max_scale { scale } else { self.max_scale }
    }

    #[inline]
    pub(super) fn is_exact(&self, since_heat: Elapsed, multiplier: f32) -> bool {
        self.exact_after_us != 0
            && since_heat.has_lasted(self.exact_after_us)
            && multiplier <= self.exact_max_multiplier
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

#[inline]
pub fn added(heat: f32, per_shot: f32) -> f32 {
    bounded(heat + per_shot, 1.0)
}

/// `share_left` is what full heat would have fallen to.
#[inline(always)]
pub fn cooled_steadily(heat: f32, share_left: impl FnOnce() -> f32) -> f32 {
    if heat.to_bits() == 0 {
        return 0.0;
    }
    let lost = 1.0 - share_left();
    let heat = bounded(heat, 1.0);
    if heat > lost { heat - lost } else { 0.0 }
}
