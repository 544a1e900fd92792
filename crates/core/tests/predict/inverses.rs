//! The largest factor that gives a hit chance.

use super::cases::{Cases, PROFILES, Target, assert_near};
use crate::support::profile::Profile;
use crate::support::statistics::share;
use scattershot::{Cause, Error, MAX_SCALE, Sampler, Spread};

/// Checks `max_factor` by a scan of `chance_at`, which has no value for a factor out of range. The
/// wanted chances are just under and over the scan's peak, and at `fraction` of it.
pub fn assert_matches_a_scan(
    chance_at: impl Fn(f32) -> Option<f32>,
    max_factor: impl Fn(f32) -> Result<f32, Error>,
    fraction: f32,
) {
    let factors = (-200..200).map(|step| 10_f32.powf(step as f32 / 80.0));
    let scan: Vec<_> = factors.filter_map(|factor| Some((factor, chance_at(factor)?))).collect();
    let peak = scan.iter().fold(0.0, |peak, &(_, chance)| chance.max(peak));
    for wanted in [fraction, 0.9999, 1.01].map(|part| (peak * part).clamp(1e-6, 1.0)) {
        let found = max_factor(wanted).inspect_err(|error| {
            assert_eq!((error.argument(), error.cause()), ("chance", Cause::Unreachable));
        });
        if let Ok(factor) = found {
            assert!(chance_at(factor).unwrap() >= wanted);
            assert!(chance_at(factor.next_up()).is_none_or(|chance| chance < wanted));
        }
        for &(factor, chance) in scan.iter().filter(|(factor, _)| *factor > found.unwrap_or(0.0)) {
            assert!(chance < wanted + 1e-6, "{factor} gives {chance}, yet {wanted} gave {found:?}");
        }
    }
}

#[test]
fn no_larger_factor_would_do() {
    let mut cases = Cases::new(20);
    for profile in PROFILES {
        for turn in 0..12 {
            let spread = cases.spread(profile, turn);
            let target = cases.target(&spread, turn);
            assert_matches_a_scan(
                |factor| Some(target.chance(&spread.scaled(factor).ok()?)),
                |chance| target.max_factor(&spread, chance),
                cases.between(0.0, 1.0),
            );
        }
    }
}

#[test]
fn a_centred_disc_has_the_closed_form() {
    let factor = Target::disc(0.0, 0.0, 3.0).max_factor(&Profile::Gaussian.build([0.5, 0.5]), 0.5);
    assert_near(factor.unwrap(), 6.0 / 4_f64.ln().sqrt(), 2e-6);
}

#[test]
fn a_target_beside_the_aim_gets_the_looser_of_its_two_spreads() {
    let (spread, target) = (Profile::Gaussian.build([1.0, 1.0]), Target::disc(3.0, 0.0, 1.0));
    let factor = target.max_factor(&spread, 0.02).unwrap();
    assert!(factor > 4.0 && target.chance(&spread.scaled(2.0).unwrap()) > 0.04);
    assert!(target.chance(&spread) < 0.02);

    let (loose, mut cases) = (spread.scaled(factor).unwrap(), Cases::new(21));
    share((0..500_000).map(|_| target.holds(loose.sample(&mut cases.0))), 0.02)
        .assert_accepts("the spread found");
    assert_eq!(target.max_factor(&spread, 0.05).unwrap_err().cause(), Cause::Unreachable);
}

#[test]
fn either_of_two_peaks_can_be_the_answer() {
    // The outer band holds more, and peaks at the smaller factor.
    let spread = Profile::Curve(&[0.1, 0.11, 0.9, 0.93, 0.96, 1.0]).build([1.0, 1.0]);
    let target = Target::disc(1.0, 0.0, 0.1);
    assert!((9.0..11.0).contains(&target.max_factor(&spread, 0.005).unwrap()));
    assert!((1.0..1.2).contains(&target.max_factor(&spread, 0.015).unwrap()));
}

/// Radii in equal ratios give a chance that ripples just under its peak over a wide range.
#[test]
fn a_long_ripple_matches_a_scan() {
    for (ratio, scale_y, target) in [
        (1.5_f32, 0.01, Target::disc(0.35, 0.0, 0.025)),
        (1.22, 0.01, Target::disc(0.35, 0.002, 0.0175)),
        (2.0, 1.0, Target::disc(0.3, 0.2, 0.2)),
    ] {
        let radii: Vec<_> = (-16..=0).map(|power| ratio.powi(power)).collect();
        let spread = Spread::curve(1.0, scale_y, &radii).unwrap();
        let chance_at = |factor| Some(target.chance(&spread.scaled(factor).ok()?));
        assert_matches_a_scan(chance_at, |chance| target.max_factor(&spread, chance), 0.99);
    }
}

#[test]
fn a_ring_finds_a_speck_and_stops_at_a_jump() {
    let ring = Profile::Power(0.0).build([0.7, 0.7]);
    let factor = Target::disc(0.0, 700.0, 0.007).max_factor(&ring, 3e-6).unwrap();
    assert_near(factor, 1000.0, 0.01);

    let centred = Target::disc(0.0, 0.0, 0.3);
    let factor = centred.max_factor(&ring, 0.5).unwrap();
    assert_eq!(centred.chance(&ring.scaled(factor).unwrap()), 1.0);
    assert_near(factor, 3.0 / 7.0, 1e-7);
}

#[test]
fn the_ends_of_the_range() {
    let spread = Profile::Gaussian.build([4.0, 1.0]);
    let corner = Target::rect([0.0, 1e30], [0.0, 1e30]);
    assert_eq!(corner.max_factor(&spread, 0.2), Ok(MAX_SCALE / 4.0));
    assert_eq!(corner.max_factor(&spread, 0.3), Ok(0.0));
    assert_eq!(corner.max_factor(&Spread::default(), 1.0), Ok(MAX_SCALE));
    assert!(Target::disc(2.0, 0.0, 1.0).max_factor(&Spread::default(), 1e-6).is_err());

    let sure = Target::rect([-1.0, 5.0], [-3.0, 3.0])
        .max_factor(&Profile::Capped(2.0).build([1.0, 1.0]), 1.0);
    assert_near(sure.unwrap(), 0.5, 1e-4);
}
