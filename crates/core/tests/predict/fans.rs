//! The same predictions, and specifying, for fans.

use super::cases::{Cases, assert_near};
use super::inverses::assert_matches_a_scan;
use crate::support::statistics::{Fit, normal_cdf, share};
use scattershot::{Angle, Fan, Sampler};
use std::f32::consts::{PI, TAU};

const fn rad(radians: f32) -> Angle {
    Angle::from_radians(radians)
}

/// Narrow ones, and ones that wrap round.
fn fans() -> impl Iterator<Item = Fan> {
    [0.05, 1.0, PI].map(rad).into_iter().flat_map(|scale| {
        [
            Fan::uniform(scale),
            Fan::gaussian(scale),
            Fan::capped(scale, 1.5),
            Fan::capped(scale, 0.1),
        ]
        .map(Result::unwrap)
    })
}

/// An interval about one of the fan's own shots.
fn interval(cases: &mut Cases, fan: &Fan) -> [Angle; 2] {
    let shot = (fan.sample(&mut cases.0).radians() + PI).rem_euclid(TAU) - PI;
    let size = fan.scale().radians() * cases.size(-2.0, 0.0);
    [shot - size * cases.between(0.0, 1.0), shot + size * cases.between(0.0, 1.0)].map(rad)
}

fn fit(cases: &mut Cases, fan: &Fan, [from, to]: [Angle; 2], chance: f32) -> Fit {
    let mut shots = vec![Angle::ZERO; 200_000];
    fan.fill(&mut cases.0, &mut shots);
    let hits =
        shots.iter().map(|&shot| (shot - from).radians().rem_euclid(TAU) <= (to - from).radians());
    share(hits, chance.into())
}

#[test]
fn exact_chances() {
    let gaussian = Fan::gaussian(rad(0.125)).unwrap();
    assert_near(gaussian.hit_interval(rad(-0.125), rad(0.125)).unwrap(), 0.682_689_5, 1e-6);
    assert_near(gaussian.half_angle(0.95).unwrap().radians(), 0.125 * 1.959_964, 1e-7);
    let capped = Fan::capped(rad(0.125), 2.0).unwrap();
    let exact = (normal_cdf(2.0) - normal_cdf(1.0)) / (normal_cdf(2.0) - normal_cdf(-2.0));
    assert_near(capped.hit_interval(rad(0.125), rad(3.0)).unwrap(), exact, 1e-6);
    assert_eq!(capped.half_angle(1.0), Ok(rad(0.25)));
    assert_eq!(Fan::uniform(rad(1.0)).unwrap().hit_interval(rad(0.5), rad(2.0)), Ok(0.25));

    assert_eq!(Fan::default().hit_interval(rad(0.0), rad(1.0)), Ok(1.0));
    assert_eq!(Fan::default().hit_interval(rad(1e-30), rad(1.0)), Ok(0.0));
    for fan in fans() {
        assert_eq!(fan.half_angle(0.0), Ok(Angle::ZERO));
        assert_eq!(fan.hit_interval(rad(-TAU), rad(TAU)), Ok(1.0));
        assert_eq!(fan.hit_interval(rad(-PI), rad(PI)), Ok(1.0));
    }
}

#[test]
fn a_wide_gaussian_has_the_wrapped_normal_s_fourier_series() {
    for sigma in [0.8, 2.0, PI] {
        for [from, to] in [[3.0, 3.4], [-6.0, -0.5], [-0.1, 0.2]] {
            let integral = |angle: f32| {
                let (angle, sigma) = (f64::from(angle), f64::from(sigma));
                let term = |n: f64| (-0.5 * (n * sigma).powi(2)).exp() * (n * angle).sin() / n;
                (0.5 * angle + (1..20).map(f64::from).map(term).sum::<f64>()) / f64::from(PI)
            };
            let chance = Fan::gaussian(rad(sigma)).unwrap().hit_interval(rad(from), rad(to));
            assert_near(chance.unwrap(), integral(to) - integral(from), 1e-6);
        }
    }
}

#[test]
fn chances_and_half_angles_agree_with_the_sampler() {
    let mut cases = Cases::new(30);
    for fan in fans() {
        let [from, to] = interval(&mut cases, &fan);
        fit(&mut cases, &fan, [from, to], fan.hit_interval(from, to).unwrap())
            .assert_accepts(&format!("{fan:?} {from:?} {to:?}"));
        let half = fan.half_angle(0.8).unwrap();
        fit(&mut cases, &fan, [-half, half], 0.8).assert_accepts(&format!("{fan:?}"));
        fit(&mut cases, &fan, [-half, half * 0.9], 0.8).assert_rejects("a narrower interval");
    }
}

#[test]
fn no_larger_factor_would_do() {
    let mut cases = Cases::new(31);
    for fan in fans() {
        for _ in 0..100 {
            let [from, to] = interval(&mut cases, &fan);
            assert_matches_a_scan(
                |factor| Some(fan.scaled(factor).ok()?.hit_interval(from, to).unwrap()),
                |chance| fan.max_factor_for_interval(from, to, chance),
                cases.between(0.0, 1.0),
            );
        }
    }
}

#[test]
fn a_specified_fan_holds_its_share() {
    for fan in fans().chain([Fan::default()]) {
        for (share, half) in [(0.8, rad(0.1)), (0.01, rad(1e-6)), (0.9, rad(0.25))] {
            let sized = fan.with_share_in_half_angle(share, half).unwrap();
            assert_near(sized.hit_interval(-half, half).unwrap(), share.into(), 1e-6);
        }
        let other = Fan::gaussian(rad(0.02)).unwrap();
        let matched = fan.matching(&other, 0.5).unwrap().half_angle(0.5).unwrap();
        assert_near(matched.radians(), 0.02 * 0.674_489_75, 1e-8);
    }
    let gaussian = Fan::gaussian(Angle::ZERO).unwrap();
    let wrapping = gaussian.with_share_in_half_angle(0.5, rad(1.4)).unwrap();
    assert_near(wrapping.hit_interval(rad(-1.4), rad(1.4)).unwrap(), 0.5, 1e-6);

    assert_eq!(Fan::default().with_share_in_half_angle(0.5, rad(PI / 2.0)), Fan::uniform(rad(PI)));
    assert_eq!(gaussian.with_share_in_half_angle(0.5, Angle::ZERO), Ok(gaussian));
    let capped = Fan::capped(rad(1.0), 2.0).unwrap();
    assert_eq!(capped.with_share_in_half_angle(1.0, rad(0.5)), Fan::capped(rad(0.25), 2.0));
}
