//! Every constructor names the argument that it refuses, and why. Its limits are accepted.

use std::f32::consts::PI;

use scattershot::{
    Ball, Cause, Chance, Cone, Disc, Error, Fan, FloatRange, IntBelow, MAX_SCALE, MIN_SCALE,
    Normal, Spread, Vector3,
};

use crate::support::{OBLIQUE, facing, radians};

#[track_caller]
fn refuses<T>(result: Result<T, Error>, argument: &str, cause: Cause) {
    assert_eq!(
        result.err().map(|error| (error.argument(), error.cause())),
        Some((argument, cause))
    );
}

#[track_caller]
fn needs_finite<T>(argument: &str, build: impl Fn(f32) -> Result<T, Error>) {
    refuses(build(f32::NAN), argument, Cause::NotANumber);
    refuses(build(f32::INFINITY), argument, Cause::Infinite);
    refuses(build(f32::NEG_INFINITY), argument, Cause::Infinite);
}

/// From `min` to `max`, and never negative.
#[track_caller]
fn needs_range<T>(argument: &str, [min, max]: [f32; 2], build: impl Fn(f32) -> Result<T, Error>) {
    needs_finite(argument, &build);
    assert_eq!([min, max].map(|limit| build(limit).err()), [None; 2]);
    for negative in [-1.0, -1e-45] {
        refuses(build(negative), argument, Cause::Negative);
    }
    refuses(build(max.next_up()), argument, Cause::TooLarge);
    if min > 0.0 {
        refuses(build(min.next_down()), argument, Cause::TooSmall);
        refuses(build(1e-45), argument, Cause::TooSmall);
    }
}

#[track_caller]
fn needs_size<T>(argument: &str, max: f32, build: impl Fn(f32) -> Result<T, Error>) {
    assert_eq!([0.0, -0.0].map(|zero| build(zero).err()), [None; 2]);
    needs_range(argument, [MIN_SCALE, max], build);
}

#[track_caller]
fn needs_scale<T>(argument: &str, build: impl Fn(f32) -> Result<T, Error>) {
    needs_size(argument, MAX_SCALE, build);
}

#[track_caller]
fn needs_cap<T>(build: impl Fn(f32) -> Result<T, Error>) {
    refuses(build(0.0), "max_sigmas", Cause::Zero);
    needs_range("max_sigmas", [1e-6, 1e12], build);
}

#[track_caller]
fn needs_radii<T>(build: impl Fn(f32, f32) -> Result<T, Error>) {
    needs_scale("inner_radius", |inner| build(inner, MAX_SCALE));
    needs_scale("outer_radius", |outer| build(0.0, outer));
    refuses(build(1_f32.next_up(), 1.0), "inner_radius", Cause::OutOfOrder);
}

#[test]
fn cones() {
    let hollow = |inner, outer| Cone::hollow(OBLIQUE, radians(inner), radians(outer));
    needs_size("half_angle", PI, |angle| Cone::new(OBLIQUE, radians(angle)));
    needs_size("inner_half_angle", PI, |inner| hollow(inner, PI));
    needs_size("outer_half_angle", PI, |outer| hollow(0.0, outer));
    refuses(hollow(0.3, 0.2), "inner_half_angle", Cause::OutOfOrder);
    // Degrees, passed as radians.
    refuses(Cone::new(OBLIQUE, radians(20.0)), "half_angle", Cause::TooLarge);

    let builders: [fn(Vector3) -> Result<Cone, Error>; 5] = [
        |axis| Cone::new(axis, radians(0.1)),
        |axis| Cone::hollow(axis, radians(0.1), radians(0.2)),
        Cone::hemisphere,
        Cone::cosine_hemisphere,
        |axis| Cone::hemisphere(OBLIQUE)?.with_axis(axis),
    ];
    for build in builders {
        needs_finite("axis", |y| build(Vector3::new(1.0, y, 0.0)));
        refuses(build(Vector3::new(0.0, -0.0, 0.0)), "axis", Cause::Zero);
        for size in [1e-45, f32::MAX] {
            assert_eq!(build(Vector3::new(0.0, size, 0.0)).unwrap().axis().y(), 1.0);
        }
    }
}

#[test]
fn discs_and_balls() {
    needs_scale("radius", Disc::new);
    needs_scale("radius", Ball::new);
    needs_radii(Disc::annulus);
    needs_radii(Ball::shell);
    needs_radii(|inner, outer| Disc::sector(facing(), radians(1.0), inner, outer));
    needs_size("half_angle", PI, |angle| Disc::sector(facing(), radians(angle), 0.0, 1.0));
}

#[test]
fn spreads() {
    needs_scale("sigma_x", |x| Spread::gaussian(x, 1.0));
    needs_scale("sigma_y", |y| Spread::gaussian(1.0, y));
    needs_scale("sigma_x", |x| Spread::capped(x, 1.0, 2.0));
    needs_scale("sigma_y", |y| Spread::capped(1.0, y, 2.0));
    needs_cap(|cap| Spread::capped(1.0, 1.0, cap));
    needs_scale("radius_x", |x| Spread::power(x, 1.0, 0.5));
    needs_scale("radius_y", |y| Spread::power(1.0, y, 0.5));
    needs_range("exponent", [0.0, 1000.0], |exponent| Spread::power(1.0, 1.0, exponent));

    let scaled = |y, factor| Spread::gaussian(1.0, y)?.scaled(factor);
    needs_scale("factor", |factor| scaled(1.0, factor));
    refuses(scaled(1e7, 1e7), "factor", Cause::TooLarge);
    refuses(scaled(1e-7, 1e-7), "factor", Cause::TooSmall);
}

#[test]
fn curves() {
    let curve = |radii: &[f32]| Spread::curve(1.0, 1.0, radii);
    needs_scale("scale_x", |x| Spread::curve(x, 1.0, &[0.0, 1.0]));
    needs_scale("scale_y", |y| Spread::curve(1.0, y, &[0.0, 1.0]));
    needs_scale("radii", |first| curve(&[first, MAX_SCALE]));
    needs_scale("radii", |last| curve(&[0.0, 0.0, last]));
    refuses(curve(&[]), "radii", Cause::TooSmall);
    refuses(curve(&[1.0]), "radii", Cause::TooSmall);
    assert!(curve(&[1.0; Spread::MAX_CURVE_RADII]).is_ok());
    refuses(curve(&[1.0; Spread::MAX_CURVE_RADII + 1]), "radii", Cause::TooLarge);
    refuses(curve(&[0.0, 0.6, 0.5, 1.0]), "radii", Cause::OutOfOrder);
    refuses(Spread::curve(1e7, 1.0, &[0.0, 1e7]), "radii", Cause::TooLarge);
}

#[test]
fn fans() {
    needs_size("half_angle", PI, |angle| Fan::uniform(radians(angle)));
    needs_size("sigma", PI, |sigma| Fan::gaussian(radians(sigma)));
    needs_size("sigma", PI, |sigma| Fan::capped(radians(sigma), 2.0));
    needs_cap(|cap| Fan::capped(radians(0.1), cap));
    needs_size("factor", PI, |factor| Fan::uniform(radians(1.0))?.scaled(factor));
}

#[test]
fn numbers() {
    needs_finite("mean", |mean| Normal::new(mean, 1.0));
    needs_scale("deviation", |deviation| Normal::new(f32::MIN, deviation));
    needs_range("probability", [0.0, 1.0], Chance::new);
    refuses(IntBelow::new(0), "bound", Cause::Zero);

    needs_finite("low", |low| FloatRange::new(low, 1.0));
    needs_finite("high", |high| FloatRange::new(0.0, high));
    refuses(FloatRange::new(-1e-40, 1.0), "low", Cause::TooSmall);
    refuses(FloatRange::new(-1.0, 1e-40), "high", Cause::TooSmall);
    refuses(FloatRange::new(0.0, 9e-13), "high", Cause::TooSmall);
    refuses(FloatRange::new(1.0, 1.0), "high", Cause::OutOfOrder);
    refuses(FloatRange::new(2.0, 1.0), "high", Cause::OutOfOrder);
}

#[test]
fn the_message_names_both() {
    let error = Spread::gaussian(1.0, -1.0).unwrap_err();
    assert_eq!(error.to_string(), "`sigma_y`: a value is negative");
}
