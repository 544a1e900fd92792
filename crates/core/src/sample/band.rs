//! The part of the sphere that a cone covers, about +z.

use super::directions::latitude;
use crate::math::elementary::{self, at_least, at_most};
use crate::math::{Lanes, Uniform, Word, circle, flush, ordinary};
use core::f32::consts::FRAC_PI_2;
use core::f64::consts::PI;

/// Rounding moves a sample by a few 1e-7 of its distance from the axis. Drawing each rim in by
/// as much keeps samples inside, and shifts no probability by as much as 1e-6.
const RIM_MARGIN: f64 = 3.5e-7;

/// Taylor's coefficients for (1 - cos x) / 2, from that of x^2 up: 1 / (2 (2 k)!), with signs in turn.
const HALF_VERSINE: [f64; 8] = {
    let (mut terms, mut k) = ([0.25; 8], 1);
    while k < terms.len() {
        terms[k] = -terms[k - 1] / ((2 * k + 1) * (2 * k + 2)) as f64;
        k += 1;
    }
    terms
};

/// Three shares of the sphere's area, which add up to 1. Shares, unlike cosines, do not round a
/// narrow cone away.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Band {
    above: f32,
    within: f32,
    below: f32,
    /// Not zero for the cosine-weighted hemisphere, which is a uniform disc lifted (Malley).
    lifted_disc: u32,
}

impl Band {
    pub const HEMISPHERE: Self = {
        let margin = 0.5 * RIM_MARGIN as f32;
        Self { above: 0.0, within: 0.5 - margin, below: 0.5 + margin, lifted_disc: 0 }
    };
    pub const COSINE_HEMISPHERE: Self =
        Self { above: 0.0, within: 1.0, below: 0.0, lifted_disc: 1 };

    /// For half angles in radians, in order, from 0 to pi as f32 rounds it.
    #[inline]
    pub fn between(inner: f32, outer: f32) -> Self {
        let quick = if ordinary::ENABLED && inner == 0.0 { Self::solid_cone(outer) } else { None };
        quick.unwrap_or_else(|| Self::between_any(inner, outer))
    }

    /// The bits of [`between_any`](Self::between_any) from one series, up to a right angle. It gives
    /// up where its own error could change a rounding: about once in a thousand.
    #[inline]
    fn solid_cone(half_angle: f32) -> Option<Self> {
        ordinary::require(0.0 < half_angle && half_angle <= FRAC_PI_2)?;
        // (1 - cos) / 2 by Taylor, and then the margin by its derivative: good to 2e-12 in all.
        let square = f64::from(half_angle) * f64::from(half_angle);
        let pair = |at: usize| HALF_VERSINE[at] + square * HALF_VERSINE[at + 1];
        let fourth = square * square;
        let (low, high) = (pair(0) + fourth * pair(2), pair(4) + fourth * pair(6));
        let share = square * (low + fourth * fourth * high);
        let within = share - 2.0 * RIM_MARGIN * share * (1.0 - share);

        let rounded = |exact: f64| {
            // The 29 bits that rounding drops. 2^17 of them is at least 1.4e-11 of the whole.
            let from_a_tie = (exact.to_bits() % (1 << 29)).abs_diff(1 << 28);
            (from_a_tie > 1 << 17).then_some(exact as f32)
        };
        Some(Self {
            above: 0.0,
            within: rounded(within)?,
            below: rounded(1.0 - within)?,
            lifted_disc: 0,
        })
    }

    #[inline(never)]
    fn between_any(inner: f32, outer: f32) -> Self {
        let [inner, outer] = [inner, outer].map(|angle| at_most(f64::from(angle), PI));
        let middle = 0.5 * (inner + outer);
        let inner = at_most(inner + RIM_MARGIN * elementary::sin(inner), middle);
        let outer = at_least(outer - RIM_MARGIN * elementary::sin(outer), middle);

        let half_sine = |angle: f64| elementary::sin(0.5 * angle);
        let (near, far) = (half_sine(inner), half_sine(PI - outer));
        Self {
            above: (near * near) as f32,
            within: (half_sine(outer + inner) * half_sine(outer - inner)) as f32,
            below: flush((far * far) as f32),
            lifted_disc: 0,
        }
    }

    /// Within an angle of the equator, from 0 to pi / 2 as f32 rounds it.
    pub fn belt(half_height: f32) -> Self {
        let half_height = at_most(f64::from(half_height), 0.5 * PI);
        let to_pole = elementary::sin(0.25 * PI - 0.5 * half_height);
        let cap = flush((to_pole * to_pole) as f32);
        Self { above: cap, within: elementary::sin(half_height) as f32, below: cap, lifted_disc: 0 }
    }

    /// Whether it is narrower than about a third of the gap between `count` directions round it.
    #[inline]
    pub fn is_ring(&self, count: f32) -> bool {
        let half = 0.5 * self.within;
        self.within * count < 4.0 * (self.above + half) * (self.below + half)
    }

    #[inline(always)]
    pub fn direction<F: Lanes>(&self, word: Word<F>) -> [F; 3] {
        let [height, radius] = self.latitude(word.low);
        let [x, y] = circle::at_turn(word.high, radius);
        [x, y, height]
    }

    /// The cosine and sine of the angle from +z that holds a share `bits` / 2^32 of the band.
    #[inline(always)]
    pub fn latitude<F: Lanes>(&self, bits: F::Bits) -> [F; 2] {
        let u = Uniform::<F>::new(bits);
        let above = u.value() * self.within + self.above;
        let below = u.complement().value() * self.within + self.below;
        match self.lifted_disc {
            0 => latitude(above, below),
            _ => [below.sqrt(), above.sqrt()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_the_series_has_the_bits_of_the_sines(step: usize) {
        let angles = (crate::MIN_SCALE.to_bits()..=FRAC_PI_2.to_bits()).rev().step_by(step);
        let (total, mut given_up) = (angles.clone().count(), 0);
        for angle in angles.map(f32::from_bits) {
            match Band::solid_cone(angle) {
                Some(band) => assert_eq!(band, Band::between_any(0.0, angle), "{angle}"),
                None => given_up += 1,
            }
        }
        assert!(given_up < total / 500, "{given_up} of {total}");
    }

    #[test]
    fn the_series_has_the_bits_of_the_sines() {
        assert_the_series_has_the_bits_of_the_sines(499);
    }

    #[test]
    #[ignore = "every angle"]
    fn exhaustive_series() {
        assert_the_series_has_the_bits_of_the_sines(1);
    }
}
