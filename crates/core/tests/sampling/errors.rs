//! Checks that a constructor accepts its limits, and names the argument that it refuses and why.

use scattershot::{Cause, Error, MAX_SCALE, MIN_SCALE, Spread};

#[track_caller]
pub fn refuses<T>(result: Result<T, Error>, argument: &str, cause: Cause) {
    assert_eq!(
        result.err().map(|error| (error.argument(), error.cause())),
        Some((argument, cause))
    );
}

#[track_caller]
pub fn needs_finite<T>(argument: &str, build: impl Fn(f32) -> Result<T, Error>) {
    refuses(build(f32::NAN), argument, Cause::NotANumber);
    refuses(build(f32::INFINITY), argument, Cause::Infinite);
    refuses(build(f32::NEG_INFINITY), argument, Cause::Infinite);
}

/// From `min` to `max`, and never negative.
#[track_caller]
pub fn needs_range<T>(
    argument: &str,
    [min, max]: [f32; 2],
    build: impl Fn(f32) -> Result<T, Error>,
) {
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
pub fn needs_size<T>(argument: &str, max: f32, build: impl Fn(f32) -> Result<T, Error>) {
    assert_eq!([0.0, -0.0].map(|zero| build(zero).err()), [None; 2]);
    needs_range(argument, [MIN_SCALE, max], build);
}

#[track_caller]
pub fn needs_scale<T>(argument: &str, build: impl Fn(f32) -> Result<T, Error>) {
    needs_size(argument, MAX_SCALE, build);
}

#[track_caller]
pub fn needs_cap<T>(build: impl Fn(f32) -> Result<T, Error>) {
    refuses(build(0.0), "max_sigmas", Cause::Zero);
    needs_range("max_sigmas", [1e-6, 1e12], build);
}

#[track_caller]
pub fn needs_radii<T>(build: impl Fn(f32, f32) -> Result<T, Error>) {
    needs_scale("inner_radius", |inner| build(inner, MAX_SCALE));
    needs_scale("outer_radius", |outer| build(0.0, outer));
    assert_eq!([0.0, MIN_SCALE, 5.0, MAX_SCALE].map(|both| build(both, both).err()), [None; 4]);
    refuses(build(1_f32.next_up(), 1.0), "inner_radius", Cause::OutOfOrder);
}

#[test]
fn the_message_names_both() {
    let error = Spread::gaussian(1.0, -1.0).unwrap_err();
    assert_eq!(error.to_string(), "`sigma_y`: a value is negative");
}
