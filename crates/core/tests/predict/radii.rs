//! The circle that holds a share.

use super::cases::{AIM, Cases, POINT_AND_RINGS, PROFILES, assert_near};
use crate::support::profile::Profile;
use crate::support::statistics::share;
use scattershot::{Angle, Sampler, Spread};

#[test]
fn the_rayleigh_distribution_s_published_radii() {
    let spread = Profile::Gaussian.build([1.0, 1.0]);
    for (share, radius) in [(0.5, 1.1774), (0.9, 2.1460), (0.95, 2.4477), (0.99, 3.0349)] {
        assert_near(spread.radius(share).unwrap(), radius, 5e-5);
    }
}

#[test]
fn a_flat_spread_has_its_one_axis_s_quantiles() {
    assert_near(Profile::Gaussian.build([0.0, 1.0]).radius(0.95).unwrap(), 1.959_964, 1e-6);
    assert_near(Profile::Power(0.0).build([1.0, 0.0]).radius(1.0 / 3.0).unwrap(), 0.5, 1e-6);
}

#[test]
fn it_is_the_smallest_circle_with_that_chance() {
    let mut cases = Cases::new(10);
    for profile in PROFILES {
        for turn in 0..40 {
            let (spread, wanted) = (cases.spread(profile, turn), cases.between(0.34, 1.0));
            let radius = spread.radius(wanted).unwrap();
            let [under, at] =
                [0.999_999, 1.0].map(|part| spread.hit_disc(AIM, radius * part).unwrap());
            assert!(under - 1e-6 < wanted && wanted < at + 1e-6, "{spread:?} {wanted}");
        }
    }
}

#[test]
fn the_crosshair_holds_95_percent_of_the_samples() {
    let (mut cases, mut shots) = (Cases::new(11), vec![AIM; 200_000]);
    for profile in PROFILES {
        let spread = profile.build([0.01, 0.004]);
        let radius = spread.radius(0.95).unwrap();
        spread.fill(&mut cases.0, &mut shots);
        let within = |radius| share(shots.iter().map(|shot| shot.length() <= radius), 0.95);
        within(radius).assert_accepts(&format!("{profile:?}"));
        within(radius * 0.9).assert_rejects("a smaller crosshair");
    }
}

#[test]
fn no_shots_need_no_radius_and_all_need_the_rim() {
    assert_eq!(Profile::Power(0.0).build([2.0, 2.0]).radius(0.0), Ok(0.0));
    assert_eq!(Profile::Curve(POINT_AND_RINGS).build([2.0, 1.0]).radius(0.3), Ok(0.0));
    assert_eq!(Profile::Curve(POINT_AND_RINGS).build([2.0, 1.0]).radius(1.0), Ok(2.0));
    assert_eq!(Profile::Capped(100.0).build([1.0, 2.0]).radius(1.0), Ok(200.0));
    assert_eq!(Spread::default().radius(1.0), Ok(0.0));
}

#[test]
fn two_degrees_on_a_1080_pixel_screen() {
    let spread = Profile::Power(0.5).build([1.0, 1.0]).with_half_angle(Angle::from_degrees(2.0));
    let pixels = spread.unwrap().radius_pixels(1.0, Angle::from_degrees(60.0), 1080.0);
    assert_near(pixels.unwrap(), 32.66, 0.005);
}
