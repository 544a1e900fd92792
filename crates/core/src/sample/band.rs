//! The part of the sphere that a cone covers, about +z.

use super::directions::latitude;
use crate::math::elementary::{self, at_least, at_most};
use crate::math::{Lanes, Uniform, Word, circle, flush};
use core::f64::consts::PI;

/// Rounding moves a sample by a few 1e-7 of its distance from the axis. Drawing each rim in by
/// as much keeps samples inside, and shifts no probability by as much as 1e-6.
const RIM_MARGIN: f64 = 3.5e-7;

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
    pub fn between(inner: f32, outer: f32) -> Self {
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

    #[inline(always)]
    pub fn direction<F: Lanes>(&self, word: Word<F>) -> [F; 3] {
        let u = Uniform::<F>::new(word.low);
        let above = u.value() * self.within + self.above;
        let below = u.complement().value() * self.within + self.below;
        let [height, radius] = match self.lifted_disc {
            0 => latitude(above, below),
            _ => [below.sqrt(), above.sqrt()],
        };
        let [x, y] = circle::at_turn(word.high, radius);
        [x, y, height]
    }
}
