//! A fan's exact CDF. Angles wrap round.

use super::bands::GAUSSIAN_REACH;
use super::calculus::bisect;
use super::reach;
use crate::math::elementary::{at_least, at_most, erf, quotient};
use crate::spread::{AxisLaw, FanShape};
use crate::{Error, Fan, MAX_SCALE};
use core::f64::consts::{FRAC_1_SQRT_2, PI, TAU};

/// The copies of an interval, whole turns apart, that a fan can reach: the interval is within a
/// turn of the aim, and the widest Gaussian within four.
pub const LAPS: usize = 11;

/// The interval's copy on one of the [`LAPS`]. No two copies overlap.
pub fn on_lap(lap: usize, [from, to]: [f64; 2]) -> [f64; 2] {
    let shift = TAU * (lap as f64 - (LAPS / 2) as f64);
    [from + shift, at_most(to, from + TAU) + shift]
}

/// A standard normal's share between two values.
pub fn normal_between(from: f64, to: f64) -> f64 {
    0.5 * (erf(to * FRAC_1_SQRT_2) - erf(from * FRAC_1_SQRT_2))
}

/// The shape of a fan, apart from its scale.
pub struct FanLaw {
    /// The farthest angle, in units of the scale.
    cap: Option<f64>,
    density: Density,
}

enum Density {
    Edged(AxisLaw),
    /// `kept` is the uncapped Gaussian's share inside the cap.
    Gaussian {
        kept: f64,
    },
}

impl FanLaw {
    pub fn of(fan: &Fan) -> Self {
        if let FanShape::Edged(law) = fan.shape() {
            return Self { cap: Some(1.0), density: Density::Edged(law) };
        }
        let cap = f64::from(fan.cap.max_sigmas);
        let density = Density::Gaussian { kept: normal_between(-cap, cap) };
        Self { cap: (fan.cap.max_sigmas < MAX_SCALE).then_some(cap), density }
    }

    /// In units of the scale: the farthest angle, or a share of 1 refused.
    pub fn rim(&self) -> Result<f64, Error> {
        reach(self.cap)
    }

    /// In units of the scale: where the logarithm of the angle's size is densest.
    pub fn log_mode(&self) -> f64 {
        match self.density {
            Density::Edged(AxisLaw::Triangular) => 0.5,
            _ => at_most(self.cap.unwrap_or(1.0), 1.0),
        }
    }

    /// The share of the angles, as they are drawn, in a closed interval.
    pub fn share_on_lap(&self, scale: f64, [from, to]: [f64; 2]) -> f64 {
        if scale == 0.0 {
            return f64::from(from <= 0.0 && 0.0 <= to);
        }
        let edge = at_most(self.cap.unwrap_or(GAUSSIAN_REACH), GAUSSIAN_REACH);
        let (from, to) =
            (at_least(quotient(from, scale), -edge), at_most(quotient(to, scale), edge));
        match self.density {
            _ if from >= to => 0.0,
            Density::Gaussian { kept } => normal_between(from, to) / kept,
            Density::Edged(law) => law.share_between(1.0, [from, to]),
        }
    }

    /// The share of the directions in a closed interval of angles.
    pub fn share_between(&self, scale: f64, interval: [f64; 2]) -> f64 {
        (0..LAPS).map(|lap| self.share_on_lap(scale, on_lap(lap, interval))).sum()
    }

    /// The smallest half angle that holds at least `share`, from 0 to 1. It is at most pi.
    pub fn half_angle_holding(&self, scale: f64, share: f64) -> Result<f64, Error> {
        if share == 0.0 || scale == 0.0 {
            return Ok(0.0);
        }
        if share == 1.0 {
            return Ok(at_most(scale * self.rim()?, PI));
        }
        Ok(bisect(0.0, PI, |half| self.share_between(scale, [-half, half]) < share)[1])
    }
}
