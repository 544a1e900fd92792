//! Sizing spreads. Only their scales change, so only those are hashed.

use super::probe::Probe;
use super::samplers::{fans, profiles};
use crate::{Angle, Error, Spread};
use core::hint::black_box;

pub fn sizes(probe: &mut Probe) -> Result<(), Error> {
    let digest = &mut probe.digest;
    let (share, angle, radius, distance) = black_box((0.8, Angle::from_radians(0.03), 0.25, 91.0));

    let round = profiles([0.02, 0.02])?;
    let [gaussian, capped, ..] = &round;
    digest.value(capped.with_half_angle(angle)?.scale());
    digest.value(capped.with_full_angle(angle)?.scale());
    digest.value(Spread::gaussian_from_group(black_box(5), radius, distance)?.scale());
    for spread in &round {
        digest.value(spread.with_share_in_half_angle(share, angle)?.scale());
        digest.value(spread.matching(gaussian, share)?.scale());
    }

    // An ellipse takes a search over an integral, which is slow without hardware for f64.
    let ellipse = Spread::gaussian(radius, black_box(0.26))?;
    digest.value(ellipse.with_share_in_radius(share, radius, distance)?.scale());

    let fans = fans()?;
    for fan in &fans {
        digest.value(fan.with_share_in_half_angle(share, angle)?.scale());
        digest.value(fan.matching(&fans[0], share)?.scale());
    }
    super::emitters::fit(probe)
}
