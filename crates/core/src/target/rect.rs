//! A rectangle on the aim's plane, with its sides along the axes.

use super::{Outline, coordinates};
use crate::math::elementary::{at_least, at_most, quotient, sqrt};
use crate::{Cause, Error, Vector2};

/// The least and greatest coordinates on each axis.
pub struct Rect(pub [[f64; 2]; 2]);

impl Rect {
    pub fn new(min_corner: Vector2, max_corner: Vector2) -> Result<Self, Error> {
        let ([left, bottom], [right, top]) =
            (coordinates("min_corner", min_corner)?, coordinates("max_corner", max_corner)?);
        if right < left || top < bottom {
            return Err(Error::new("max_corner", Cause::OutOfOrder));
        }
        Ok(Self([[left, right], [bottom, top]]))
    }
}

impl Outline for Rect {
    fn chord(&self, step: [f64; 2]) -> Option<[f64; 2]> {
        let (mut near, mut far) = (0.0, f64::INFINITY);
        for ([low, high], step) in self.0.into_iter().zip(step) {
            let [low, high] = if step < 0.0 { [-high, -low] } else { [low, high] };
            if step != 0.0 {
                near = at_least(near, quotient(low, step.abs()));
                far = at_most(far, quotient(high, step.abs()));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (near <= far).then_some([near, far])
    }

    fn heading(&self) -> [f64; 2] {
        self.0.map(|[low, high]| low + high)
    }

    fn depth(&self, [x, y, ahead]: [f64; 3]) -> f64 {
        // Each side is a plane through the muzzle.
        let past = |part: f64, side: f64| (part - side * ahead) / sqrt(1.0 + side * side);
        let between = |part, [low, high]: [f64; 2]| at_most(past(part, low), -past(part, high));
        at_most(between(x, self.0[0]), between(y, self.0[1]))
    }
}
