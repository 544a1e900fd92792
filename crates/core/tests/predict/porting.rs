//! The manual's porting table is as close as it says.

use crate::cases::{AIM, assert_near};
use crate::profile::Profile;
use crate::statistics::normal_cdf;
use scattershot::{Angle, Spread};
use std::f64::consts::PI;

/// The largest gap between a spread's share inside a radius up to 1 and another distribution's.
fn gap(spread: &Spread, cdf: impl Fn(f64) -> f64) -> f64 {
    let gap_at =
        |radius: f32| f64::from(spread.hit_disc(AIM, radius).unwrap()) - cdf(radius.into());
    (0..=200).map(|step| gap_at(step as f32 / 200.0).abs()).fold(0.0, f64::max)
}

#[test]
fn uniform_in_radius_is_nearly_uniform_in_angle() {
    for (degrees, share) in [(10.0, 0.496), (30.0, 0.464)] {
        let half_angle = Angle::from_degrees(degrees);
        let spread = Profile::Power(1.0).build([1.0, 1.0]).with_half_angle(half_angle).unwrap();
        let half_way = (half_angle.radians() / 2.0).tan();
        assert_near(spread.hit_disc(AIM, half_way).unwrap(), share, 5e-4);
    }
}

#[test]
fn two_triangles_in_a_disc_are_nearly_a_capped_gaussian() {
    // The integral of (1 - |x|)(1 - |y|) over a disc.
    let mass = |r: f64| PI * r.powi(2) - 8.0 / 3.0 * r.powi(3) + 0.5 * r.powi(4);
    let port = Profile::Capped(2.2).build([1.0, 1.0]).with_share_in_radius(1.0, 1.0, 1.0).unwrap();
    assert!(gap(&port, |radius| mass(radius) / mass(1.0)) < 0.01);
}

#[test]
fn a_half_normal_radius_needs_a_curve() {
    const RADII: &[f32] = &[
        0.0, 0.037, 0.075, 0.113, 0.152, 0.192, 0.232, 0.275, 0.32, 0.367, 0.418, 0.473, 0.536,
        0.607, 0.695, 0.81, 1.0,
    ];
    let cdf = |radius: f64| (normal_cdf(2.0 * radius) - 0.5) / (normal_cdf(2.0) - 0.5);
    assert!(gap(&Profile::Curve(RADII).build([1.0, 1.0]), cdf) < 0.006);
    assert_near(Profile::Capped(2.0).build([1.0, 1.0]).hit_disc(AIM, 1.0).unwrap(), 0.455, 5e-4);
    assert_near(cdf(0.5) as f32, 0.715, 5e-4);
}
