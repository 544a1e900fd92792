//! The circle about the aim that holds a share of the shots.

use super::bands::{self, Band};
use super::calculus::{bisect, integrate};
use super::{reach, square};
use crate::math::elementary::{at_least, at_most, atan2, quotient, sin, sqrt};
use crate::{Error, Spread};
use core::f64::consts::FRAC_PI_2;

/// The smallest radius that holds at least `share`, from 0 to 1.
pub fn holding(spread: &Spread, share: f64) -> Result<f64, Error> {
    let [x, y] = spread.scaled(1.0)?.scale.map(f64::from);
    let (minor, major) = (at_most(x, y), at_least(x, y));
    if share == 0.0 || major == 0.0 {
        return Ok(0.0);
    }
    let tolerance = 1e-8 * at_most(share, 1.0 - share) + 1e-14;
    if let Some(law) = spread.profile.square() {
        return Ok(square::radius_holding(law, [minor, major], share, tolerance));
    }
    if share == 1.0 {
        return Ok(major * reach(bands::rim(&spread.profile))?);
    }
    // The answer lies between the half axes of the ellipse that holds the share.
    let ellipse = bands::quantile(&spread.profile, share);
    let [_, radius] = bisect(minor * ellipse, major * ellipse, |radius| {
        let inside = |band: &Band| share_in_circle(band, [minor, major], radius, tolerance);
        bands::mean(&spread.profile, inside) < share
    });
    Ok(radius)
}

/// Averages over a quarter turn from the minor axis, along which the spread only widens.
fn share_in_circle(band: &Band, [minor, major]: [f64; 2], radius: f64, tolerance: f64) -> f64 {
    let angle_of_leaving = |ring: f64| {
        let width = at_most(quotient(radius, ring), major);
        let sine_squared = at_least((width - minor) * (width + minor), 0.0);
        atan2(sqrt(sine_squared), sqrt((major - width) * (major + width)))
    };
    let (all_inside, some_inside) = (angle_of_leaving(band.outer), angle_of_leaving(band.inner));
    let mut angle = all_inside;
    if all_inside < some_inside {
        angle += integrate(all_inside, some_inside, tolerance, &|angle| {
            let sine = sin(angle);
            let width = sqrt(minor * minor + (major - minor) * (major + minor) * sine * sine);
            band.share_inside(quotient(radius, width))
        });
    }
    angle / FRAC_PI_2
}
