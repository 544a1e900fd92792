//! The chance of hitting a convex target, as an integral over the direction of the offset.
//!
//! Along one direction the target is a range of radii, whose share the profile gives exactly. The
//! integral is cut wherever that share has a kink, so that each piece is smooth.
//!
//! The work is done a quadrant at a time, by mirroring the target. A direction in the first is
//! named by the tangent of half its angle, from 0 to 1, which needs no trigonometry. Angles are
//! those of the point on the circle, before the scales stretch it.

use crate::math::elementary::{at_least, atan2, quotient, sqrt};
use crate::specify::bands::Band;
use crate::specify::calculus::integrate;
use crate::spread::AxisLaw;
use core::f64::consts::TAU;

/// For each piece, in radians. It is far below the bound, so that two rough estimates do not agree
/// by luck.
const TOLERANCE: f64 = 2e-9;
/// A band's rim this close to the target's edge, in proportion, is on it.
const ROUNDING: f64 = 1e-14;
/// In proportion, what rounding a sized spread's scale and radii to `f32` can add up to.
pub const SIZING_ERROR: f64 = 2.0 * f32::EPSILON as f64;

/// A closed, convex region, in the unit of the offsets.
pub trait Target: Sized + PartialEq {
    /// Whether a whole circle about the aim is its edge, but for [`SIZING_ERROR`].
    fn has_on_its_edge(&self, _ring: f64) -> bool {
        false
    }

    fn holds_aim(&self) -> bool;

    /// Whether it holds the point of an ellipse in a direction.
    fn holds(&self, half_axes: [f64; 2], half_tangent: f64) -> bool;

    /// The smallest radius, in units of `scale`, at which a spread touches a target beside the aim.
    fn nearest_radius(&self, scale: [f64; 2]) -> f64;

    /// The chance for an uncapped Gaussian, if there is a quicker way to it than the integral.
    fn gaussian_chance(&self, sigma: [f64; 2]) -> Option<f64>;

    /// The chance for a square spread with these half sizes.
    fn square_chance(&self, law: AxisLaw, scale: [f64; 2]) -> f64;

    /// The target with each coordinate multiplied by a sign.
    fn mirrored(&self, signs: [f64; 2]) -> Self;

    /// The first and last multiples of `step` in the target, if any but negative ones are.
    /// `step` is in the first quadrant, and is not zero.
    fn chord(&self, step: [f64; 2]) -> Option<[f64; 2]>;

    /// Cuts where the chord starts, ends or turns sharply.
    fn cut_at_outline(&self, scale: [f64; 2], cuts: &mut Cuts);

    /// Cuts where the ellipse with these half axes crosses the target's edge, or comes closest.
    fn cut_at_ring(&self, half_axes: [f64; 2], cuts: &mut Cuts);
}

/// The cosine and sine of a direction.
pub fn on_circle(half_tangent: f64) -> [f64; 2] {
    let shrink = 1.0 / (1.0 + half_tangent * half_tangent);
    [(1.0 - half_tangent) * (1.0 + half_tangent) * shrink, 2.0 * half_tangent * shrink]
}

/// The point of an ellipse in a direction.
pub fn on_ellipse([a, b]: [f64; 2], half_tangent: f64) -> [f64; 2] {
    let [cos, sin] = on_circle(half_tangent);
    [a * cos, b * sin]
}

/// The direction of a vector in the first quadrant.
pub fn direction_of([x, y]: [f64; 2]) -> f64 {
    quotient(y, x + sqrt(x * x + y * y))
}

/// Directions strictly inside the first quadrant, in order, and then ones to fill the array.
pub struct Cuts([f64; 16]);

impl Cuts {
    pub fn at(&mut self, mut half_tangent: f64) {
        if half_tangent > 0.0 {
            for cut in &mut self.0 {
                if half_tangent < *cut {
                    core::mem::swap(cut, &mut half_tangent);
                }
            }
        }
    }

    /// Cuts where a spread with this `scale` heads for an offset, if that is in the quadrant.
    pub fn toward(&mut self, [x, y]: [f64; 2], [scale_x, scale_y]: [f64; 2]) {
        if x > 0.0 && y > 0.0 {
            self.at(direction_of([x * scale_y, y * scale_x]));
        }
    }
}

/// The share of one band's shots that hit.
pub fn band_chance(target: &impl Target, scale: [f64; 2], band: &Band) -> f64 {
    if scale == [0.0; 2] || band.outer == 0.0 {
        return target.holds_aim().into();
    }
    // A ring inside the rim lies at a product, so no scale need put it exactly on the circle that it
    // was sized to. It would be all in or all out, as the scale happened to round.
    let is_inner_ring = band.inner < 1.0 && band.outer - band.inner <= SIZING_ERROR * band.outer;
    if is_inner_ring && scale[0] == scale[1] && target.has_on_its_edge(scale[0] * band.outer) {
        return 1.0;
    }
    let is_level = target.mirrored([1.0, -1.0]) == *target;
    let radians = |signs| in_quadrant(&target.mirrored(signs), scale, band);
    let [right, left] = [radians([1.0, 1.0]), radians([-1.0, 1.0])];
    let [low_left, low_right] =
        if is_level { [left, right] } else { [radians([-1.0, -1.0]), radians([1.0, -1.0])] };
    (right + left + low_left + low_right) / TAU
}

fn in_quadrant(target: &impl Target, scale: [f64; 2], band: &Band) -> f64 {
    let mut cuts = Cuts([1.0; 16]);
    target.cut_at_outline(scale, &mut cuts);
    target.cut_at_ring(scale.map(|scale| scale * band.outer), &mut cuts);
    if 0.0 < band.inner && band.inner < band.outer {
        target.cut_at_ring(scale.map(|scale| scale * band.inner), &mut cuts);
    }
    let (mut radians, mut from) = (0.0, 0.0);
    for to in cuts.0 {
        if from < to {
            radians += in_piece(target, scale, band, [from, to]);
        }
        from = to;
    }
    radians
}

/// Between two cuts neither rim of the band crosses the edge, so the middle speaks for them all.
fn in_piece(target: &impl Target, scale: [f64; 2], band: &Band, [from, to]: [f64; 2]) -> f64 {
    let middle = 0.5 * (from + to);
    let whole = || 2.0 * atan2(to - from, 1.0 + to * from);
    if band.inner == band.outer {
        let hits = target.holds(scale.map(|scale| scale * band.outer), middle);
        return if hits { whole() } else { 0.0 };
    }
    let chord = |half_tangent| target.chord(on_ellipse(scale, half_tangent));
    match chord(middle) {
        Some([near, far])
            if near * (1.0 - ROUNDING) <= band.inner && band.outer <= far * (1.0 + ROUNDING) =>
        {
            whole()
        }
        Some([near, far]) if near < band.outer && band.inner < far => {
            integrate(from, to, TOLERANCE, &|half_tangent| {
                let Some([near, far]) = chord(half_tangent) else { return 0.0 };
                let share = at_least(band.share_inside(far) - band.share_inside(near), 0.0);
                2.0 * share / (1.0 + half_tangent * half_tangent)
            })
        }
        _ => 0.0,
    }
}
