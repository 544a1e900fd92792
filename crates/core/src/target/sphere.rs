//! A sphere anywhere about the shooter. Its outline may be an ellipse or a hyperbola.

use super::{Outline, coordinate};
use crate::error::check;
use crate::math::elementary::{at_least, quotient, sqrt};
use crate::{Aim, Error, Vector3};

pub struct Sphere {
    /// Along the aim's right, up and forward.
    centre: [f64; 3],
    radius: f64,
    /// The length of a tangent from the muzzle, or zero from inside.
    tangent: f64,
}

impl Sphere {
    pub fn new(aim: &Aim, muzzle_to_centre: Vector3, radius: f32) -> Result<Self, Error> {
        let part = |value| coordinate("muzzle_to_centre", value);
        let [x, y, z] = muzzle_to_centre.to_array();
        let [x, y, z] = [part(x)?, part(y)?, part(z)?];
        let radius = f64::from(check::up_to("radius", radius, f32::MAX)?);
        let tangent = sqrt(at_least(x * x + y * y + z * z - radius * radius, 0.0));
        Ok(Self { centre: aim.parts_of([x, y, z]), radius, tangent })
    }

    pub fn holds_muzzle(&self) -> bool {
        self.tangent == 0.0
    }
}

impl Outline for Sphere {
    fn chord(&self, [x, y]: [f64; 2]) -> Option<[f64; 2]> {
        const ALL: [f64; 2] = [0.0, f64::INFINITY];
        let Self { centre: [right, up, ahead], radius, tangent } = *self;
        if self.holds_muzzle() {
            return Some(ALL);
        }
        let length = sqrt(x * x + y * y);
        if length == 0.0 {
            return (ahead > 0.0 && right * right + up * up <= radius * radius).then_some(ALL);
        }
        // The plane of these shots cuts the sphere in a circle. The chord runs between its tangents.
        let along = quotient(right * x + up * y, length);
        let across = quotient((right * y - up * x).abs(), length);
        if across > radius {
            return None;
        }
        let circle = sqrt(at_least((radius - across) * (radius + across), 0.0));
        let [[first_aside, first_ahead], [last_aside, last_ahead]] = [-circle, circle]
            .map(|side| [along * tangent + ahead * side, ahead * tangent - along * side]);
        let in_steps = |aside: f64, ahead: f64| quotient(aside, at_least(ahead, 0.0) * length);
        if first_aside <= 0.0 {
            (last_aside >= 0.0 && ahead > 0.0).then(|| [0.0, in_steps(last_aside, last_ahead)])
        } else {
            (first_ahead > 0.0).then(|| {
                [in_steps(first_aside, first_ahead), in_steps(last_aside.abs(), last_ahead)]
            })
        }
    }

    fn heading(&self) -> [f64; 2] {
        [self.centre[0], self.centre[1]]
    }

    fn depth(&self, [x, y, z]: [f64; 3]) -> f64 {
        let Self { centre: [a, b, c], radius, tangent } = *self;
        let along = a * x + b * y + c * z;
        let cross = [y * c - z * b, z * a - x * c, x * b - y * a];
        let aside = sqrt(cross[0] * cross[0] + cross[1] * cross[1] + cross[2] * cross[2]);
        // The sine of the sphere's half angle less the direction's, which falls again past a right angle.
        match self.holds_muzzle() {
            true => 1.0,
            false if along * tangent + aside * radius < 0.0 => -1.0,
            false => {
                quotient(radius * along - tangent * aside, tangent * tangent + radius * radius)
            }
        }
    }
}
