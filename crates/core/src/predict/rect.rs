//! A rectangular target with its sides along the axes.

use super::target::{Cuts, Target, direction_of, on_ellipse};
use crate::math::elementary::{at_least, at_most, quotient, sqrt};
use crate::specify::fan_law::normal_between;
use crate::spread::AxisLaw;
use crate::{Error, Vector2};

/// The least and greatest coordinates on each axis.
#[derive(PartialEq)]
pub struct Rect {
    x: [f64; 2],
    y: [f64; 2],
}

impl Rect {
    pub fn new(min_corner: Vector2, max_corner: Vector2) -> Result<Self, Error> {
        crate::target::Rect::new(min_corner, max_corner)
            .map(|sides| Self { x: sides.0[0], y: sides.0[1] })
    }

    /// The range of multiples of `step` between the sides, for each axis.
    fn in_steps(&self, [x, y]: [f64; 2]) -> [[f64; 2]; 2] {
        [(self.x, x), (self.y, y)].map(|([low, high], step)| {
            if step > 0.0 {
                [quotient(low, step), quotient(high, step)]
            } else if low <= 0.0 && 0.0 <= high {
                [f64::NEG_INFINITY, f64::INFINITY]
            } else {
                [f64::INFINITY; 2]
            }
        })
    }
}

impl Target for Rect {
    fn holds_aim(&self) -> bool {
        self.holds([0.0; 2], 0.0)
    }

    fn holds(&self, half_axes: [f64; 2], half_tangent: f64) -> bool {
        let [x, y] = on_ellipse(half_axes, half_tangent);
        [(self.x, x), (self.y, y)].iter().all(|&([low, high], at)| low <= at && at <= high)
    }

    fn nearest_radius(&self, scale: [f64; 2]) -> f64 {
        let [x, y] = self.in_steps(scale).map(|[low, high]| at_least(at_least(low, -high), 0.0));
        sqrt(x * x + y * y)
    }

    fn gaussian_chance(&self, sigma: [f64; 2]) -> Option<f64> {
        let [x, y] = self.in_steps(sigma).map(|[low, high]| normal_between(low, high));
        Some(x * y)
    }

    fn square_chance(&self, law: AxisLaw, [width, height]: [f64; 2]) -> f64 {
        law.share_between(width, self.x) * law.share_between(height, self.y)
    }

    fn mirrored(&self, [sign_x, sign_y]: [f64; 2]) -> Self {
        let mirrored = |[low, high]: [f64; 2], sign| match sign < 0.0 {
            true => [-high, -low],
            false => [low, high],
        };
        Self { x: mirrored(self.x, sign_x), y: mirrored(self.y, sign_y) }
    }

    fn chord(&self, step: [f64; 2]) -> Option<[f64; 2]> {
        let [[left, right], [bottom, top]] = self.in_steps(step);
        let (near, far) = (at_least(at_least(left, bottom), 0.0), at_most(right, top));
        (near <= far).then_some([near, far])
    }

    fn cut_at_outline(&self, scale: [f64; 2], cuts: &mut Cuts) {
        for x in self.x {
            for y in self.y {
                cuts.toward([x, y], scale);
            }
        }
    }

    fn cut_at_ring(&self, half_axes: [f64; 2], cuts: &mut Cuts) {
        let [cosines, sines] = self.in_steps(half_axes);
        let crosses = |side: &f64| 0.0 < *side && *side < 1.0;
        let other = |side: f64| sqrt((1.0 - side) * (1.0 + side));
        for cos in cosines.into_iter().filter(crosses) {
            cuts.at(direction_of([cos, other(cos)]));
        }
        for sin in sines.into_iter().filter(crosses) {
            cuts.at(direction_of([other(sin), sin]));
        }
    }
}
