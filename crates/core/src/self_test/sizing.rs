//! Sizing spreads, fitting them and making shots certain: the work that is done in `f64`.

use super::inputs::{aim, fans, keyed, profiles, squares};
use super::probe::{Generator, Probe, single_draw};
use crate::{Angle, Error, Fit, ShotKey, Spread, Vector2};
use core::array;
use core::hint::black_box;

/// Only the scales change, so only those are hashed.
pub fn sizes(probe: &mut Probe) -> Result<(), Error> {
    let digest = &mut probe.digest;
    let (share, angle, radius, distance) = black_box((0.8, Angle::from_radians(0.03), 0.25, 91.0));

    let round = profiles([0.02, 0.02])?;
    let [gaussian, capped, ..] = &round;
    digest.value(capped.with_sigma_angle(angle)?.scale());
    digest.value(Spread::power(0.02, 0.02, 1.0)?.with_full_angle(angle)?.scale());
    digest.value(Spread::gaussian_from_group(black_box(5), radius, distance)?.scale());
    for spread in &round {
        digest.value(spread.with_share_in_half_angle(share, angle)?.scale());
        digest.value(spread.matching(gaussian, share)?.scale());
    }

    // An ellipse or a square takes a search over an integral, which is slow without hardware for f64.
    let ellipse = Spread::gaussian(radius, black_box(0.26))?;
    digest.value(ellipse.with_share_in_radius(share, radius, distance)?.scale());
    let [_, square] = squares()?;
    digest.value(square.with_share_in_radius(share, radius, distance)?.scale());

    let fans = fans()?;
    for fan in &fans {
        digest.value(fan.with_share_in_half_angle(share, angle)?.scale());
        digest.value(fan.matching(&fans[0], share)?.scale());
    }
    fit(probe)
}

#[inline(never)]
fn fit(probe: &mut Probe) -> Result<(), Error> {
    let (spread, mut rng) =
        (black_box(Spread::gaussian(0.3, 2.6)?), Generator::Keyed(keyed([1, 2, 3])));
    let holes: [Vector2; 5] = array::from_fn(|_| single_draw(&spread, &mut rng));
    let fit = Fit::to_holes(&holes, black_box(91.0))?;
    probe.digest.value(fit.centre);
    probe.digest.value(fit.axis_sigmas);
    for size in [fit.sigma, fit.sigma_low, fit.sigma_high].iter().chain(&fit.radii) {
        probe.digest.value(*size);
    }
    Ok(())
}

/// One that the first tries find, and one that takes the search in a round spread and in a square.
pub fn certain_shots(probe: &mut Probe) -> Result<(), Error> {
    let (aim, key) = (aim()?, ShotKey { match_seed: probe.digest.0, ..ShotKey::default() });
    let (sigma, corner) = black_box((0.02, Vector2::new(0.01, 0.03)));
    let spread = Spread::gaussian(sigma, sigma)?;
    probe.digest.value(spread.certain_shot_for_rect(key, &aim, -corner, corner, false)?);
    let ([_, square], centre) = (squares()?, aim.forward() * 10.0);
    for (spread, radius) in black_box([(spread, 1.0), (square, 2.85)].as_slice()) {
        probe.digest.value(spread.certain_shot_for_sphere(key, &aim, centre, *radius, false)?);
    }
    Ok(())
}
