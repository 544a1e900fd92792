//! A profile's exact distribution of radius, as bands that hold equal shares of the shots.
//!
//! A curve has a band for each segment and the other profiles have one, so nothing has a kink
//! inside a band. Radii are in units of the scales. A square has no bands: see `square.rs`.

use crate::math::elementary::{at_least, at_most, exp_m1, ln_1p, pow, quotient, sqrt};
use crate::spread::{MAX_RADII, Profile, Shape};
use core::f64::consts::SQRT_2;

/// Less than 2e-14 of a Gaussian lies beyond this many sigmas.
pub const GAUSSIAN_REACH: f64 = 8.0;
/// The most bands in a profile.
pub const MAX_BANDS: usize = MAX_RADII - 1;
/// A smaller exponent leaves every radius within 3e-11 of 1.
const RING_EXPONENT: f32 = 1e-12;

/// Shots between two radii. When those are equal, it is a ring.
#[derive(Clone, Copy)]
pub struct Band {
    pub inner: f64,
    pub outer: f64,
    law: Law,
}

#[derive(Clone, Copy)]
enum Law {
    Uniform,
    /// `kept` is the uncapped Gaussian's share inside the band.
    Rayleigh {
        kept: f64,
    },
    Power {
        exponent: f64,
    },
}

impl Band {
    fn uniform(inner: f32, outer: f32) -> Self {
        Self { inner: inner.into(), outer: outer.into(), law: Law::Uniform }
    }

    fn rayleigh(cap: f64) -> Self {
        let outer = at_most(cap, GAUSSIAN_REACH);
        Self { inner: 0.0, outer, law: Law::Rayleigh { kept: -exp_m1(-0.5 * outer * outer) } }
    }

    /// The band's share at or inside `radius`.
    pub fn share_inside(&self, radius: f64) -> f64 {
        match self.law {
            _ if radius >= self.outer => 1.0,
            _ if radius <= self.inner => 0.0,
            Law::Uniform => (radius - self.inner) / (self.outer - self.inner),
            Law::Rayleigh { kept } => -exp_m1(-0.5 * radius * radius) / kept,
            Law::Power { exponent } => pow(radius, quotient(1.0, exponent)),
        }
    }

    /// Where the logarithm of the radius is densest.
    pub fn log_mode(&self) -> f64 {
        match self.law {
            Law::Rayleigh { .. } => at_most(self.outer, SQRT_2),
            Law::Uniform | Law::Power { .. } => self.outer,
        }
    }

    fn quantile(&self, share: f64) -> f64 {
        match self.law {
            Law::Uniform => self.inner + share * (self.outer - self.inner),
            Law::Rayleigh { kept } => sqrt(-2.0 * ln_1p(-share * kept)),
            Law::Power { exponent } => pow(share, exponent),
        }
    }
}

/// From 1 to [`MAX_BANDS`].
pub fn count(profile: &Profile) -> usize {
    match profile.shape() {
        Shape::Curve { segments, .. } => (segments.max(1) as usize).min(MAX_BANDS),
        _ => 1,
    }
}

/// The band at `index`, counting outward.
pub fn band(profile: &Profile, index: usize) -> Band {
    match profile.shape() {
        Shape::Gaussian => Band::rayleigh(GAUSSIAN_REACH),
        Shape::Capped(cap) => Band::rayleigh(cap.max_sigmas.into()),
        Shape::Power { exponent: ..RING_EXPONENT } | Shape::Square(_) => Band::uniform(1.0, 1.0),
        Shape::Power { exponent } => {
            Band { inner: 0.0, outer: 1.0, law: Law::Power { exponent: exponent.into() } }
        }
        Shape::Curve { radii, .. } => match radii.get(index..) {
            Some(&[inner, outer, ..]) => Band::uniform(inner, outer),
            _ => Band::uniform(1.0, 1.0),
        },
    }
}

/// The mean of `share` over the bands, which is that share of all the shots.
pub fn mean(profile: &Profile, share: impl Fn(&Band) -> f64) -> f64 {
    let count = count(profile);
    (0..count).map(|index| share(&band(profile, index))).sum::<f64>() / count as f64
}

/// The radius that holds a `share` below 1.
pub fn quantile(profile: &Profile, share: f64) -> f64 {
    let bands_inside = share * count(profile) as f64;
    let index = bands_inside as usize;
    at_least(band(profile, index).quantile(bands_inside - index as f64), 0.0)
}

/// The radius that holds every shot, if one does.
pub fn rim(profile: &Profile) -> Option<f64> {
    match profile.shape() {
        Shape::Gaussian => None,
        Shape::Capped(cap) => Some(cap.max_sigmas.into()),
        _ => Some(1.0),
    }
}
