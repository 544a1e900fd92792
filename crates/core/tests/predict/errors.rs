//! Bad input gets an error that names the argument and the cause.

use super::cases::{AIM, POINT_AND_RINGS};
use crate::support::profile::Profile;
use scattershot::Cause::{self, *};
use scattershot::{Angle, Error, Fan, Spread, Vector2};
use std::fmt::Debug;

#[track_caller]
fn refused(result: Result<impl Debug, Error>, argument: &str, cause: Cause) {
    let error = result.unwrap_err();
    assert_eq!((error.argument(), error.cause()), (argument, cause));
}

fn degrees(degrees: f32) -> Angle {
    Angle::from_degrees(degrees)
}

#[test]
fn values_that_no_size_or_share_can_have() {
    let (spread, fan) =
        (Profile::Power(1.0).build([1.0, 2.0]), Fan::uniform(degrees(5.0)).unwrap());
    let (corner, small) = (Vector2::new(1.0, 1.0), degrees(1.0));
    for (bad, cause) in [(f32::NAN, NotANumber), (f32::INFINITY, Infinite), (-1.0, Negative)] {
        refused(spread.with_half_angle(degrees(bad)), "half_angle", cause);
        refused(spread.with_full_angle(degrees(bad)), "full_angle", cause);
        refused(spread.with_share_in_radius(bad, 1.0, 1.0), "share", cause);
        refused(spread.with_share_in_radius(0.5, bad, 1.0), "radius", cause);
        refused(spread.with_share_in_radius(0.5, 1.0, bad), "distance", cause);
        refused(spread.with_share_in_half_angle(0.5, degrees(bad)), "half_angle", cause);
        refused(spread.matching(&spread, bad), "share", cause);
        refused(Spread::gaussian_from_group(5, bad, 1.0), "mean_diameter", cause);
        refused(spread.radius(bad), "share", cause);
        refused(spread.radius_pixels(0.5, degrees(bad), 1080.0), "full_fov", cause);
        refused(spread.radius_pixels(0.5, degrees(60.0), bad), "screen_pixels", cause);
        refused(spread.hit_disc(AIM, bad), "radius", cause);
        refused(spread.max_factor_for_disc(AIM, 1.0, bad), "chance", cause);
        refused(spread.max_factor_for_rect(AIM, corner, bad), "chance", cause);
        refused(fan.with_share_in_half_angle(bad, small), "share", cause);
        refused(fan.with_share_in_half_angle(0.5, degrees(bad)), "half_angle", cause);
        refused(fan.matching(&fan, bad), "share", cause);
        refused(fan.half_angle(bad), "share", cause);
        refused(fan.max_factor_for_interval(-small, small, bad), "chance", cause);
    }
    for (bad, cause) in [(f32::NAN, NotANumber), (f32::NEG_INFINITY, Infinite)] {
        refused(spread.hit_disc(Vector2::new(0.0, bad), 1.0), "centre", cause);
        refused(spread.hit_rect(Vector2::new(bad, 0.0), corner), "min_corner", cause);
        refused(spread.hit_rect(AIM, Vector2::new(1.0, bad)), "max_corner", cause);
        refused(fan.hit_interval(degrees(bad), small), "from", cause);
        refused(fan.hit_interval(small, degrees(bad)), "to", cause);
    }
    refused(spread.hit_rect(AIM, Vector2::new(1.0, -1.0)), "max_corner", OutOfOrder);
    refused(fan.hit_interval(small, -small), "to", OutOfOrder);
}

#[test]
fn an_angle_is_never_taken_for_a_sigma_or_a_sigma_for_a_rim() {
    for gaussian in [Spread::default(), Profile::Capped(3.0).build([1.0, 1.0])] {
        refused(gaussian.with_half_angle(degrees(2.0)), "self", Cause::WrongProfile);
        refused(gaussian.with_full_angle(degrees(2.0)), "self", Cause::WrongProfile);
    }
    for rimmed in [Profile::Power(0.5), Profile::Curve(&[0.0, 1.0])] {
        let by_sigma = rimmed.build([1.0, 1.0]).with_sigma_angle(degrees(2.0));
        refused(by_sigma, "self", Cause::WrongProfile);
    }
    let message = Cause::WrongProfile.to_string();
    assert!(message.contains("with_sigma_angle") && message.contains("with_share_in_half_angle"));
}

#[test]
fn values_past_a_limit() {
    let [spread, disc] = [Profile::Gaussian, Profile::Power(0.5)].map(|it| it.build([1.0, 1.0]));
    refused(spread.with_sigma_angle(degrees(90.0)), "sigma", TooLarge);
    refused(disc.with_half_angle(degrees(90.0)), "half_angle", TooLarge);
    refused(disc.with_full_angle(degrees(180.0)), "full_angle", TooLarge);
    assert!(disc.with_half_angle(degrees(89.99999)).unwrap().scale().x > 1e6);
    refused(spread.radius_pixels(0.5, degrees(180.0), 1.0), "full_fov", TooLarge);
    refused(spread.with_share_in_radius(0.5, 1.0, 0.0), "distance", Zero);
    refused(spread.with_share_in_radius(0.5, 1e12, 0.1), "radius", TooLarge);
    refused(spread.with_share_in_radius(0.5, 1e-12, 10.0), "radius", TooSmall);
    refused(Spread::gaussian_from_group(1, 1.0, 1.0), "shots", TooSmall);
    refused(Spread::gaussian_from_group(31, 1.0, 1.0), "shots", TooLarge);
    refused(spread.max_factor_for_disc(AIM, 1.0, 0.0), "chance", Zero);
    refused(spread.max_factor_for_disc(AIM, 1.0, 80.0), "chance", TooLarge);

    let fan = Fan::gaussian(degrees(1.0)).unwrap();
    refused(fan.hit_interval(degrees(0.0), degrees(361.0)), "to", TooLarge);
    refused(fan.with_share_in_half_angle(0.4, degrees(90.0)), "half_angle", TooLarge);
}

#[test]
fn shares_that_no_size_holds() {
    let (gaussian, fan) =
        (Profile::Gaussian.build([1.0, 1.0]), Fan::gaussian(degrees(1.0)).unwrap());
    let atoms = Profile::Curve(POINT_AND_RINGS).build([1.0, 1.0]);
    refused(atoms.radius(1.5), "share", TooLarge);
    refused(gaussian.radius(1.0), "share", TooLarge);
    refused(gaussian.with_share_in_radius(1.0, 1.0, 1.0), "share", TooLarge);
    refused(gaussian.with_share_in_radius(0.0, 1.0, 1.0), "share", Zero);
    refused(atoms.matching(&gaussian, 1.0), "share", TooLarge);
    refused(atoms.with_share_in_radius(0.3, 1.0, 1.0), "share", Unreachable);
    refused(fan.half_angle(1.0), "share", TooLarge);
    refused(fan.with_share_in_half_angle(1.0, degrees(5.0)), "share", TooLarge);
}
