//! World positions, as seen along an aim.

use super::coordinate;
use crate::math::elementary::{at_least, quotient};
use crate::{Aim, Cause, Error, MAX_SCALE, Vector2, Vector3};

impl Aim {
    /// The offset whose shot passes through a point: where it is on the plane one unit ahead, with x
    /// to the right and y up. It is in the unit of a spread's scales and of its hit chances.
    ///
    /// ```
    /// use scattershot::{Aim, Point3, Vector2};
    ///
    /// let (muzzle, head): (Point3, _) = (Point3::new(0.0, 1.5, 0.0), Point3::new(32.0, 1.75, 1.0));
    /// assert_eq!(Aim::default().offset_of(head - muzzle)?, Vector2::new(1.0, 0.25) / 32.0);
    /// # Ok::<(), scattershot::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The vector is zero, NaN or infinite; or [`Unreachable`](Cause::Unreachable) if the point is
    /// behind the muzzle, or so nearly beside it that the offset would reach 1e12.
    pub fn offset_of(&self, muzzle_to_point: Vector3) -> Result<Vector2, Error> {
        const NAME: &str = "muzzle_to_point";
        let [x, y, z] = muzzle_to_point.to_array();
        let exact = [widened(NAME, x)?, widened(NAME, y)?, widened(NAME, z)?];
        if exact == [0.0; 3] {
            return Err(Error::new(NAME, Cause::Zero));
        }
        let [right, up, ahead] = self.parts_of(exact);
        if ahead * f64::from(MAX_SCALE) <= at_least(right.abs(), up.abs()) {
            return Err(Error::new(NAME, Cause::Unreachable));
        }
        let offset = |aside: f64| match quotient(aside, ahead) {
            tiny if tiny.abs() < f32::MIN_POSITIVE.into() => 0.0,
            offset => offset as f32,
        };
        Ok(Vector2::new(offset(right), offset(up)))
    }

    /// A vector's parts along right, up and forward.
    pub(super) fn parts_of(&self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        [self.right(), self.up(), self.forward()].map(|axis| {
            let [a, b, c] = axis.to_array().map(|part| coordinate("aim", part).unwrap_or(0.0));
            a * x + b * y + c * z
        })
    }
}

/// A finite number. Only a vector's direction matters here, so a subnormal keeps its value, which
/// is read from its bits in case denormals are zero.
fn widened(argument: &'static str, value: f32) -> Result<f64, Error> {
    let bits = value.abs().to_bits();
    if bits >= f32::MIN_POSITIVE.to_bits() {
        return coordinate(argument, value);
    }
    let size = f64::from(bits) * f64::from_bits((1023 - 149) << 52);
    Ok(if value.is_sign_negative() { -size } else { size })
}
