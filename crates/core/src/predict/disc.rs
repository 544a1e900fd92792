//! A round target.
//!
//! Most quantities here have two forms. One measures from the centre, and suits a small disc far
//! from the aim. The other measures from the aim, and suits a huge disc whose edge is near it.

use super::target::{Cuts, SIZING_ERROR, Target, direction_of, on_circle};
use super::{coordinates, round_gaussian, square};
use crate::error::check;
use crate::math::elementary::{at_least, at_most, pow, quotient, sqrt};
use crate::specify::calculus::bisect;
use crate::spread::AxisLaw;
use crate::{Error, Vector2};

/// Searches over a quadrant stay this far from the axes, where their functions can vanish.
const MARGIN: f64 = 1e-10;

#[derive(Clone, Copy, PartialEq)]
pub struct Disc {
    centre: [f64; 2],
    radius: f64,
    /// The aim's [`power`](Self::power).
    aim_power: f64,
}

impl Disc {
    pub fn new(centre: Vector2, radius: f32) -> Result<Self, Error> {
        let centre = coordinates("centre", centre)?;
        let radius = f64::from(check::up_to("radius", radius, f32::MAX)?);
        // Squares of f32s are exact, and in this order so is any difference that cancels.
        let [x, y] = centre.map(|coordinate| coordinate * coordinate);
        Ok(Self { centre, radius, aim_power: at_least(x, y) - radius * radius + at_most(x, y) })
    }

    pub fn centre(&self) -> [f64; 2] {
        self.centre
    }

    /// With x and y exchanged.
    pub fn transposed(&self) -> Self {
        Self { centre: [self.centre[1], self.centre[0]], ..*self }
    }

    /// The lowest and highest y that it holds at `x`, if it reaches there.
    pub fn span_at(&self, x: f64) -> Option<[f64; 2]> {
        let ([cx, cy], radius, power) = (self.centre, self.radius, self.power([x, 0.0]));
        let discriminant = match self.measures_from_aim() {
            true => cy * cy - power,
            false => (radius - (x - cx)) * (radius + (x - cx)),
        };
        // The roots' product is the power, which gives the smaller one without cancellation.
        let larger = cy.abs() + sqrt(at_least(discriminant, 0.0));
        let smaller = if larger > 0.0 { quotient(power, larger) } else { 0.0 };
        (discriminant >= 0.0).then_some(if cy < 0.0 {
            [-larger, -smaller]
        } else {
            [smaller, larger]
        })
    }

    fn measures_from_aim(&self) -> bool {
        self.aim_power < self.radius * self.radius
    }

    /// A point's squared distance from the centre, less the squared radius: negative inside.
    fn power(&self, [x, y]: [f64; 2]) -> f64 {
        let [cx, cy] = self.centre;
        signed_sum(match self.measures_from_aim() {
            true => [x * (x - 2.0 * cx), y * (y - 2.0 * cy), self.aim_power],
            false => [(x - cx) * (x - cx), (y - cy) * (y - cy), -self.radius * self.radius],
        })
    }

    /// The power of an ellipse's point in a direction.
    fn power_on(&self, [a, b]: [f64; 2], half_tangent: f64) -> f64 {
        let ([cos, sin], [cx, cy], radius) = (on_circle(half_tangent), self.centre, self.radius);
        let [x, y] = [a * cos, b * sin];
        if self.aim_power > -0.99 * radius * radius {
            return self.power([x, y]);
        }
        // The disc is nearly centred, so a ring may follow its edge closer than a point rounds.
        signed_sum([
            (a - radius) * (a + radius) * cos * cos,
            (b - radius) * (b + radius) * sin * sin,
            cx * (cx - 2.0 * x) + cy * (cy - 2.0 * y),
        ])
    }

    /// Directions, in order, between which an ellipse only nears the centre or only leaves it.
    fn turning_points(&self, [a, b]: [f64; 2]) -> [f64; 4] {
        let (pull_x, pull_y) = (a * self.centre[0], b * self.centre[1]);
        let nearing = |half_tangent| {
            let [cos, sin] = on_circle(half_tangent);
            ((a - b) * (a + b) * cos - pull_x) * sin + pull_y * cos
        };
        // Over sin cos, `nearing` has at most this one extremum, so at most one root either side.
        let (first, last) = (MARGIN, 1.0 - MARGIN);
        let extremum = match pull_x * pull_y < 0.0 {
            true => direction_of([1.0, pow(quotient(pull_y.abs(), pull_x.abs()), 1.0 / 3.0)]),
            false => first,
        };
        let extremum = at_most(at_least(extremum, first), last);
        let early = root(first, extremum, nearing).unwrap_or(first);
        [first, early, root(extremum, last, nearing).unwrap_or(last), last]
    }
}

/// The sum, or zero where rounding could have set its sign.
fn signed_sum([a, b, c]: [f64; 3]) -> f64 {
    let sum = a + b + c;
    if sum.abs() < 2e-15 * (a.abs() + b.abs() + c.abs()) { 0.0 } else { sum }
}

/// Where a function with at most one root changes sign.
fn root(from: f64, to: f64, function: impl Fn(f64) -> f64) -> Option<f64> {
    let start = function(from);
    (start * function(to) < 0.0).then(|| bisect(from, to, |at| start * function(at) > 0.0)[0])
}

impl Target for Disc {
    fn has_on_its_edge(&self, ring: f64) -> bool {
        self.centre == [0.0; 2] && (ring - self.radius).abs() <= SIZING_ERROR * ring
    }

    fn holds_aim(&self) -> bool {
        self.aim_power <= 0.0
    }

    fn holds(&self, half_axes: [f64; 2], half_tangent: f64) -> bool {
        self.power_on(half_axes, half_tangent) <= 0.0
    }

    fn nearest_radius(&self, scale: [f64; 2]) -> f64 {
        // The nearest point, in units of the scales, for each value of a Lagrange multiplier.
        let nearest = |multiplier: f64| {
            let along = |centre, scale: f64| centre * scale / (1.0 / multiplier + scale * scale);
            [along(self.centre[0], scale[0]), along(self.centre[1], scale[1])]
        };
        let [_, multiplier] = bisect(1e-200, 1e100, |multiplier| {
            let [x, y] = nearest(multiplier);
            self.power([x * scale[0], y * scale[1]]) > 0.0
        });
        let [x, y] = nearest(multiplier);
        sqrt(x * x + y * y)
    }

    fn gaussian_chance(&self, [sigma, sigma_y]: [f64; 2]) -> Option<f64> {
        (sigma == sigma_y && sigma > 0.0).then(|| {
            let [x, y] = self.centre;
            let distance = sqrt(x * x + y * y);
            let gap = self.aim_power / at_least(distance + self.radius, f64::MIN_POSITIVE);
            round_gaussian::disc_chance(distance / sigma, self.radius / sigma, gap / sigma)
        })
    }

    fn square_chance(&self, law: AxisLaw, scale: [f64; 2]) -> f64 {
        square::disc_chance(self, law, scale)
    }

    fn mirrored(&self, [sign_x, sign_y]: [f64; 2]) -> Self {
        Self { centre: [self.centre[0] * sign_x, self.centre[1] * sign_y], ..*self }
    }

    fn chord(&self, [x, y]: [f64; 2]) -> Option<[f64; 2]> {
        let [cx, cy] = self.centre;
        let (squared, along, across) = (x * x + y * y, x * cx + y * cy, x * cy - y * cx);
        let discriminant = match self.measures_from_aim() {
            true => along * along - self.aim_power * squared,
            false => self.radius * self.radius * squared - across * across,
        };
        if !self.holds_aim() && (along <= 0.0 || discriminant < 0.0) {
            return None;
        }
        // The roots' product is known, which gives the smaller one without cancellation.
        let larger = along.abs() + sqrt(at_least(discriminant, 0.0));
        let smaller = quotient(self.aim_power.abs(), larger);
        let near = if self.holds_aim() { 0.0 } else { smaller };
        Some([near, if along < 0.0 { smaller } else { quotient(larger, squared) }])
    }

    fn cut_at_outline(&self, scale: [f64; 2], cuts: &mut Cuts) {
        // The tangents from the aim. From inside, the chord turns fastest along the nearest edge.
        let ([x, y], along) = (self.centre, sqrt(at_least(self.aim_power, 0.0)));
        for across in [-self.radius, self.radius] {
            cuts.toward([x * along - y * across, y * along + x * across], scale);
        }
    }

    fn cut_at_ring(&self, half_axes: [f64; 2], cuts: &mut Cuts) {
        let power = |half_tangent| self.power_on(half_axes, half_tangent);
        let [mut from, rest @ ..] = self.turning_points(half_axes);
        for to in rest {
            if let Some(crossing) = root(from, to, power) {
                cuts.at(crossing);
            }
            if MARGIN < to && to < 1.0 - MARGIN {
                cuts.at(to);
            }
            from = to;
        }
    }
}
