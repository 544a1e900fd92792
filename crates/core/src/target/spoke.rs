//! A square spread's shots along one line from the aim to its rim.

use super::HALF_TURN;
use crate::math::elementary::{at_least, at_most};
use crate::spread::AxisLaw;

const EIGHTH_TURN: f64 = (HALF_TURN / 4) as f64;

/// A line to the rim of the square from -1 to 1. Equal steps of `turn` are equal steps along the
/// rim, from +x toward +y.
pub struct Spoke {
    law: AxisLaw,
    pub end: [f64; 2],
}

impl Spoke {
    /// No spoke has more than this [`weight`](Self::weight).
    pub const MAX_WEIGHT: f64 = 4.0 / 3.0;

    pub fn new(law: AxisLaw, turn: u32) -> Self {
        // It falls from 2 to -2 over half a turn either way, and the sides cut it off.
        let wave = |turn: u32| 2.0 - f64::from((turn as i32).unsigned_abs()) / EIGHTH_TURN;
        let coordinate = |turn| at_most(at_least(wave(turn), -1.0), 1.0);
        Self { law, end: [coordinate(turn), coordinate(turn.wrapping_sub(HALF_TURN / 2))] }
    }

    /// The shots up to `reach` of the way along it. The mean of all the spokes' is a share.
    pub fn weight(&self, reach: f64) -> f64 {
        let (reach, aside) = (at_most(reach, 1.0), (self.end[0] * self.end[1]).abs());
        // The rim's length, 8, times the integral of r times the density.
        let over_square = match self.law {
            AxisLaw::Uniform => 1.0,
            AxisLaw::Triangular => {
                4.0 + reach * (2.0 * aside * reach - (1.0 + aside) * (8.0 / 3.0))
            }
        };
        reach * reach * over_square
    }
}
