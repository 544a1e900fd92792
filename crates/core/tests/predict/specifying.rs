//! Spreads from angles, shares, groups and other spreads.

use super::cases::{AIM, Cases, POINT_AND_RINGS, PROFILES, assert_near};
use crate::support::profile::Profile;
use crate::support::statistics::{SIGNIFICANCE, normal_cdf, share};
use scattershot::{Aim, Angle, Direction3, Fan, Sampler, Spread, Vector2};

#[test]
fn a_flat_stretch_that_is_sized_to_a_circle_hits_it() {
    for radii in [[0.3, 0.3, 0.3, 1.0], [0.0, 0.7, 0.7, 1.0], [0.1, 0.9, 0.9_f32.next_up(), 1.0]] {
        let curve = Spread::curve(1.0, 1.0, &radii).unwrap();
        for (step, distance) in (1..200_u8).zip([1.0, 25.0, 91.44].into_iter().cycle()) {
            let radius = 0.01 * f32::from(step);
            let sized = curve.with_share_in_radius(0.5, radius, distance).unwrap();
            let chance = |radius| sized.hit_disc(AIM, radius / distance).unwrap();
            assert!(chance(radius) >= 0.5, "{radii:?}, {radius} at {distance}");
            assert!(chance(radius * 0.999_999) < 0.34, "{radii:?}, {radius} at {distance}");
        }
    }
}

#[test]
fn an_angle_sets_the_larger_scale_and_keeps_the_rest() {
    for profile in PROFILES {
        let tangent = 10_f64.to_radians().tan() as f32;
        let has_sigma = matches!(profile, Profile::Gaussian | Profile::Capped(_));
        let resize = if has_sigma { Spread::with_sigma_angle } else { Spread::with_half_angle };
        let sized = resize(&profile.build([2.0, 4.0]), Angle::from_degrees(10.0)).unwrap();
        assert_near(sized.scale().y, tangent.into(), 2e-8);
        assert_eq!(sized, profile.build([sized.scale().y / 2.0, sized.scale().y]));
        assert_eq!(resize(&sized, Angle::ZERO), Ok(profile.build([0.0, 0.0])));
        let by_full_angle = profile.build([1.0, 2.0]).with_full_angle(Angle::from_degrees(20.0));
        assert_eq!(by_full_angle.ok(), (!has_sigma).then_some(sized));
    }
    let one_moa = Spread::default().with_sigma_angle(Angle::from_moa(1.0)).unwrap().scale();
    assert_near(one_moa.x * 1000.0, 0.290_888, 1e-6);
    let inches_at_1000_yards = one_moa.y * 36_000.0;
    assert_near(inches_at_1000_yards, 10.472, 5e-4);
}

#[test]
fn eighty_percent_inside_a_circle_5_mrad_across() {
    let by_angle = Spread::default().with_share_in_half_angle(0.8, Angle::from_mrad(2.5));
    let by_radius = Spread::default().with_share_in_radius(0.8, 0.25, 100.0);
    for spread in [by_angle, by_radius] {
        assert_near(spread.unwrap().scale().x * 1000.0, 1.3934, 5e-5);
    }
}

#[test]
fn shots_fly_within_the_angle_as_often_as_specified() {
    let (mut cases, mut shots) = (Cases::new(40), vec![Direction3::X; 200_000]);
    let aim = Aim::new(Direction3::X.into(), Direction3::Y.into()).unwrap();
    let half_angle = Angle::from_degrees(30.0);
    for profile in PROFILES {
        let spread = profile.build([1.0, 0.5]).with_share_in_half_angle(0.8, half_angle).unwrap();
        spread.shots(&aim).fill(&mut cases.0, &mut shots);
        share(shots.iter().map(|shot| shot.x() >= half_angle.radians().cos()), 0.8)
            .assert_accepts(&format!("{profile:?}"));
    }
}

#[test]
fn a_share_of_one_places_the_cap() {
    let spread = Profile::Capped(4.0).build([1.0, 0.5]).with_share_in_radius(1.0, 6.0, 3.0);
    assert_eq!(spread, Spread::capped(0.5, 0.25, 4.0));
}

#[test]
fn any_profile_matches_any_other() {
    let mut cases = Cases::new(41);
    for (turn, from) in PROFILES.into_iter().enumerate() {
        for to in PROFILES {
            let old = cases.spread(from, turn % 2);
            for share in [0.5, 0.95] {
                let new = to.build([0.0, 3.0]).matching(&old, share).unwrap();
                let wanted = f64::from(old.radius(share).unwrap());
                assert_near(new.radius(share).unwrap(), wanted, 3e-7 * wanted);
            }
        }
    }
}

/// Sigmas in the mean group.
fn group_size(shots: u32) -> f32 {
    1.0 / Spread::gaussian_from_group(shots, 100.0, 100.0).unwrap().scale().x
}

#[test]
fn published_group_sizes() {
    assert_near(group_size(2), std::f64::consts::PI.sqrt(), 1e-4);
    for (shots, size) in [(3, 2.4085), (5, 3.0658), (10, 3.8114)] {
        assert_near(group_size(shots), size, 1e-3);
    }
}

#[test]
fn sampled_groups_have_the_mean_size() {
    const GROUPS: usize = 40_000;
    let mut cases = Cases::new(42);
    for shots in 2..=Spread::MAX_GROUP_SHOTS {
        let mut holes = vec![AIM; GROUPS * shots as usize];
        Spread::gaussian_from_group(shots, 1.0, 1.0).unwrap().fill(&mut cases.0, &mut holes);
        let sizes: Vec<f64> = holes.chunks(shots as usize).map(extreme_spread).collect();
        let mean = sizes.iter().sum::<f64>() / GROUPS as f64;
        let deviations = sizes.iter().map(|size| (size - mean).powi(2)).sum::<f64>().sqrt();
        let p_value =
            |wanted: f64| 2.0 * normal_cdf(-(mean - wanted).abs() * GROUPS as f64 / deviations);
        assert!(p_value(1.0) >= SIGNIFICANCE, "{shots} shots average {mean}");
        assert!(p_value(1.03) < SIGNIFICANCE);
    }
}

fn extreme_spread(holes: &[Vector2]) -> f64 {
    let pairs = holes.iter().enumerate().flat_map(|(i, &a)| holes[..i].iter().map(move |&b| a - b));
    f64::from(pairs.map(|step| step.x * step.x + step.y * step.y).fold(0.0, f32::max)).sqrt()
}

/// The tests above show these to be right. They feed streams, so they may never change.
#[test]
fn specified_scales_keep_their_bits() {
    let (half, gaussian) = (Angle::from_degrees(2.0), Profile::Gaussian.build([1.0, 0.3]));
    let spreads = [
        gaussian.with_sigma_angle(half),
        Profile::Power(1.0).build([1.0, 0.3]).with_full_angle(half),
        gaussian.with_share_in_half_angle(0.8, half),
        Spread::default().with_share_in_radius(0.8, 0.12, 50.0),
        Profile::Capped(2.0).build([1.0, 0.0]).matching(&gaussian, 0.95),
        Profile::Power(1.5).build([1.0, 0.5]).matching(&gaussian, 0.5),
        Profile::Curve(POINT_AND_RINGS).build([1.0, 0.7]).matching(&gaussian, 0.6),
    ];
    let fans = [Fan::uniform(half), Fan::gaussian(half), Fan::capped(half, 1.5)]
        .map(|fan| fan.unwrap().with_share_in_half_angle(0.9, half).unwrap());
    let groups = (2..=30).map(|shots| Spread::gaussian_from_group(shots, 0.03, 100.0).unwrap());
    let groups =
        groups.fold(0_u32, |hash, spread| hash.rotate_left(7) ^ spread.scale().x.to_bits());
    assert_eq!(
        spreads.map(|spread| spread.unwrap().scale().x.to_bits()),
        [0x3d0f_0916, 0x3c8e_fdee, 0x3cd8_def3, 0x3aaf_55ce, 0x3fa1_6ac8, 0x4038_8b6d, 0x4002_37b1]
    );
    assert_eq!(
        fans.map(|fan| fan.scale().radians().to_bits()),
        [0x3d1e_dd20, 0x3cad_d922, 0x3ce9_44ff]
    );
    assert_eq!(groups, 0x697f_3876);
}
