//! The circle that holds every pellet.

use super::view::View;
use crate::math::backend::scalar::Wrapping;
use crate::math::circle;
use crate::math::elementary::{at_least, at_most, quotient, sqrt};
use crate::specify::{bands, reach};
use crate::{Error, Spread};

/// The search starts from the best of 2 to this power headings.
const HEADING_BITS: u32 = 6;
/// Its last step is 2 to this power, in turns of 2^32.
const LAST_STEP_BITS: u32 = 17;

/// The convex hull of a spread's offsets.
#[derive(Clone, Copy)]
pub struct Hull {
    half_axes: [f64; 2],
    is_square: bool,
}

impl Hull {
    /// An uncapped Gaussian of any size has none.
    pub fn of(spread: &Spread) -> Result<Self, Error> {
        let rim = if spread.scale == [0.0; 2] { 0.0 } else { reach(bands::rim(&spread.profile))? };
        Ok(Self {
            half_axes: spread.scale.map(|scale| f64::from(scale) * rim),
            is_square: spread.profile.square().is_some(),
        })
    }

    /// Its farthest point along a heading.
    fn farthest(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [a, b] = self.half_axes;
        if self.is_square {
            return [a.copysign(x), b.copysign(y)];
        }
        let (x, y) = (a * x, b * y);
        let shrink = 1.0 / sqrt(at_least(x * x + y * y, 1e-200));
        [a * x * shrink, b * y * shrink]
    }
}

/// How far from the middle of the view `offset` plus a point of each hull can be. It is the largest
/// float if that can be behind the viewer.
pub fn farthest(view: &View, offset: [f64; 2], hulls: &[Hull]) -> f64 {
    let radius = |turn: u32| {
        let heading = circle::unit_at_turn::<f32>(Wrapping(turn)).map(f64::from);
        let points = hulls.iter().map(|hull| hull.farthest(heading));
        let [right, up, ahead] = view.place(points.fold(offset, |[x, y], [a, b]| [x + a, y + b]));
        at_most(quotient(sqrt(right * right + up * up), at_least(ahead, 0.0)), f32::MAX.into())
    };
    let better = |best: (u32, f64), turn| match radius(turn) {
        found if found > best.1 => (turn, found),
        _ => best,
    };
    let gap_bits = u32::BITS - HEADING_BITS;
    let mut best = (0..1 << HEADING_BITS).map(|index| index << gap_bits).fold((0, 0.0), better);
    for step in (LAST_STEP_BITS..gap_bits).rev().map(|bits| 1 << bits) {
        best =
            [best.0.wrapping_sub(step), best.0.wrapping_add(step)].into_iter().fold(best, better);
    }
    best.1
}
