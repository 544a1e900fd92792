//! The chance of hitting a disc or a rectangle.

use super::cases::{AIM, Cases, POINT_AND_RINGS, PROFILES, Target, assert_near, oracle};
use crate::support::profile::Profile;
use crate::support::statistics::{normal_cdf, share};
use scattershot::{Sampler, Spread};
use std::f64::consts::PI;

const BOUND: f64 = 1e-5;

#[test]
fn marcum_s_published_miss_chances() {
    let spread = Profile::Gaussian.build([1.0, 1.0]);
    assert_near(1.0 - Target::disc(1.0, 0.0, 1.1).chance(&spread), 0.685377, 1e-6);
    assert_near(1.0 - Target::disc(1.2, -1.6, 2.1).chance(&spread), 0.561704, 1e-6);
}

#[test]
fn every_profile_agrees_with_the_oracle() {
    let (mut cases, mut telling) = (Cases::new(1), 0);
    for profile in PROFILES {
        for turn in 0..12 {
            let spread = cases.spread(profile, turn);
            let target = cases.target(&spread, turn);
            let (chance, exact) = (target.chance(&spread), oracle(profile, spread.scale(), target));
            assert!((f64::from(chance) - exact).abs() < BOUND, "{profile:?} {spread:?} {target:?}");
            telling += usize::from(0.001 < exact && exact < 0.999);
        }
    }
    assert!(telling > 100, "only {telling} cases were neither sure hits nor sure misses");
}

#[test]
fn every_profile_agrees_with_its_sampler() {
    let (mut cases, mut shots) = (Cases::new(2), vec![AIM; 200_000]);
    for profile in PROFILES {
        for turn in 0..12 {
            let spread = cases.spread(profile, turn);
            let target = cases.target(&spread, turn);
            spread.fill(&mut cases.0, &mut shots);
            share(shots.iter().map(|&shot| target.holds(shot)), target.chance(&spread).into())
                .assert_accepts(&format!("{profile:?} {:?} {target:?}", spread.scale()));
        }
    }
}

#[test]
fn the_samples_tell_a_spread_that_is_two_percent_wider() {
    let (spread, target) = (Profile::Capped(2.0).build([1.0, 0.5]), Target::disc(0.2, 0.0, 0.8));
    let mut shots = vec![AIM; 200_000];
    spread.scaled(1.02).unwrap().fill(&mut Cases::new(3).0, &mut shots);
    share(shots.iter().map(|&shot| target.holds(shot)), target.chance(&spread).into())
        .assert_rejects("a wider spread");
}

#[test]
fn the_gaussian_s_short_cuts_agree_with_the_integral() {
    let mut cases = Cases::new(4);
    for _ in 0..2000 {
        let radius = cases.size(-2.0, 3.0);
        let near = cases.between(-9.0, 9.0);
        let disc = Target::disc(0.6 * (radius + near), 0.8 * (radius + near), radius);
        let rect = Target::rect([near, near + radius], [-0.3, radius]);
        for target in [disc, rect] {
            let integral = target.chance(&Profile::Capped(100.0).build([1.0, 1.0]));
            assert_near(target.chance(&Profile::Gaussian.build([1.0, 1.0])), integral.into(), 1e-6);
        }
    }
}

#[test]
fn a_tiny_target_gets_its_area_times_the_density() {
    let (disc, rect) =
        (Target::disc(0.5, 0.25, 1e-5), Target::rect([0.5, 0.5 + 1.0 / 8192.0], [0.0, 1e-6]));
    let (disc_area, rect_area) = (PI * 1e-10, 1e-6 / 8192.0);
    let uniform = Profile::Power(0.5).build([2.0, 1.0]);
    assert_near(disc.chance(&uniform) / 1e-10, 0.5, 1e-4);
    assert_near(rect.chance(&uniform) / rect_area as f32, 0.5 / PI, 1e-4);
    let density = (-0.5 * 0.3125_f64).exp() / (2.0 * PI);
    assert_near(
        disc.chance(&Profile::Gaussian.build([1.0, 1.0])) / disc_area as f32,
        density,
        1e-6,
    );
}

#[test]
fn a_huge_disc_is_a_half_plane() {
    for [x, y] in [[1.0, 1.0], [1.0, 3.0], [1.0, 0.0], [1.0, 1e-12]] {
        let spread = Profile::Gaussian.build([x, y]);
        let edge = Target::disc(8_000_001.0, 0.0, 8_000_000.0);
        assert_near(edge.chance(&spread), normal_cdf(-1.0), 1e-6);
    }
    // The edge passes 2^-31 from the aim, which no f64 distance from the centre could show.
    let (radius, gap) = (2_f32.powi(40), 2_f32.powi(-31));
    for aspect in [1.0, 2.0] {
        let spread = Profile::Gaussian.build([gap, gap * aspect]);
        assert_near(Target::disc(radius, 32.0, radius).chance(&spread), normal_cdf(-1.0), 1e-6);
    }
}

#[test]
fn a_target_that_touches_the_aim_gets_its_angle_and_any_shots_on_the_aim() {
    for profile in PROFILES.into_iter().chain([Profile::Power(1000.0), Profile::Capped(1e-6)]) {
        let on_aim =
            if matches!(profile, Profile::Curve(POINT_AND_RINGS)) { 1.0 / 3.0 } else { 0.0 };
        let spread = profile.build([1.0, 0.25]);
        let corner = Target::rect([0.0, 100.0], [-100.0, 0.0]);
        assert_near(corner.chance(&spread), on_aim + (1.0 - on_aim) / 4.0, 1e-6);
        let touching = Target::disc(-3072.0, 4096.0, 5120.0).chance(&spread.scaled(1e-6).unwrap());
        assert_near(touching, on_aim + (1.0 - on_aim) / 2.0, 1e-6);
        assert_near(Target::disc(0.0, 0.0, 0.0).chance(&spread), on_aim, 1e-7);
    }
}

#[test]
fn extreme_exponents_and_caps() {
    let steep = Profile::Power(1000.0).build([1.0, 1.0]);
    assert_near(Target::disc(0.0, 0.0, 1e-30).chance(&steep), 1e-30_f64.powf(0.001), 1e-6);
    let beside = Target::disc(0.3, 0.1, 0.3125);
    assert_near(beside.chance(&steep), oracle(Profile::Power(1000.0), steep.scale(), beside), 1e-6);

    let target = Target::disc(0.9, 0.3, 0.5);
    let [uniform, ring] =
        [0.5, 0.0].map(|power| target.chance(&Profile::Power(power).build([1.0, 0.5])));
    assert_near(target.chance(&Profile::Capped(1e-6).build([1e6, 5e5])), uniform.into(), 1e-6);
    for exponent in [1e-7, 1e-11, 1e-15] {
        assert_near(target.chance(&Profile::Power(exponent).build([1.0, 0.5])), ring.into(), 1e-6);
    }
}

#[test]
fn targets_include_their_edges() {
    let ring = Profile::Power(0.0).build([0.3, 0.3]);
    assert_eq!(Target::disc(0.0, 0.0, 0.3).chance(&ring), 1.0);
    assert_eq!(Target::disc(0.0, 0.0, 0.3_f32.next_down()).chance(&ring), 0.0);
    assert_near(Target::disc(1e-20, -2e-20, 0.3).chance(&ring), 0.5, 1e-6);

    let flat = Profile::Gaussian.build([1.0, 0.0]);
    assert_near(Target::rect([-1.0, 1.0], [0.0, 0.0]).chance(&flat), 0.682_689_5, 1e-6);
    assert_eq!(Target::rect([-1.0, 1.0], [1e-30, 1.0]).chance(&flat), 0.0);

    for none in [Spread::default(), Profile::Power(1.0).build([0.0, 0.0])] {
        assert_eq!(Target::disc(3.0, 4.0, 5.0).chance(&none), 1.0);
        assert_eq!(Target::disc(3.0, 4.0, 5_f32.next_down()).chance(&none), 0.0);
        assert_eq!(Target::rect([0.0, 1.0], [-1.0, 0.0]).chance(&none), 1.0);
        assert_eq!(Target::rect([1e-30, 1.0], [-1.0, 0.0]).chance(&none), 0.0);
    }
}

#[test]
fn a_ring_that_hugs_a_disc_does_not_hit_it() {
    // Each disc has the ellipse's own curvature at a vertex, from the inside or the outside.
    let ring = Profile::Power(0.0).build([2.0, 1.0]);
    assert_near(Target::disc(1.5, 0.0, 0.5).chance(&ring), 0.0, 1e-6);
    assert_near(Target::disc(0.0, 3.0, 4.0).chance(&ring), 1.0, 1e-6);
    let upright = Profile::Power(0.0).build([1.0, 2.0]);
    assert_near(Target::disc(0.0, -1.5, 0.5).chance(&upright), 0.0, 1e-6);
}

#[test]
fn a_ring_can_cross_a_disc_four_times() {
    let (ring, target) = (Profile::Power(0.0).build([2.0, 0.5]), Target::disc(0.2, -0.1, 1.0));
    assert_near(target.chance(&ring), oracle(Profile::Power(0.0), ring.scale(), target), 3e-6);
}
