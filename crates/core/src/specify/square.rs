//! A square spread's exact distribution.

use super::calculus::{bisect, integrate};
use crate::math::elementary::{at_least, at_most, quotient, sqrt};
use crate::spread::AxisLaw;

impl AxisLaw {
    /// The share of an axis of this half size in a closed interval.
    pub fn share_between(self, half_size: f64, [from, to]: [f64; 2]) -> f64 {
        if half_size == 0.0 {
            return f64::from(from <= 0.0 && 0.0 <= to);
        }
        let from_middle =
            |end: f64| self.share_within(quotient(end.abs(), half_size)).copysign(end);
        at_least(0.5 * (from_middle(to) - from_middle(from)), 0.0)
    }

    /// The density at a place from -1 to 1.
    pub fn density(self, place: f64) -> f64 {
        match self {
            Self::Uniform => 0.5,
            Self::Triangular => 1.0 - place.abs(),
        }
    }

    /// The share that is up to `reach` either way, in units of the half size.
    fn share_within(self, reach: f64) -> f64 {
        let reach = at_most(reach, 1.0);
        match self {
            Self::Uniform => reach,
            Self::Triangular => reach * (2.0 - reach),
        }
    }
}

/// The smallest radius that holds `share`, which is above 0 and up to 1. `major` is not zero.
pub fn radius_holding(law: AxisLaw, [minor, major]: [f64; 2], share: f64, tolerance: f64) -> f64 {
    let corner = sqrt(minor * minor + major * major);
    if share == 1.0 {
        return corner;
    }
    // Strips along the major axis, at each place on the minor one.
    let share_in_circle = |radius: f64| {
        let other_side = |side: f64| sqrt(at_least((radius - side) * (radius + side), 0.0));
        let [all_inside, some_inside] =
            [other_side(major), radius].map(|length| at_most(quotient(length, minor), 1.0));
        let strip = |place: f64| law.share_within(other_side(place * minor) / major);
        match minor == 0.0 {
            true => strip(0.0),
            false => {
                let weighed = |place| 2.0 * law.density(place) * strip(place);
                law.share_within(all_inside)
                    + integrate(all_inside, some_inside, tolerance, &weighed)
            }
        }
    };
    // No smaller circle holds that share of even the major axis.
    bisect(0.5 * share * major, corner, |radius| share_in_circle(radius) < share)[1]
}
