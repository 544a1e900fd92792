//! Making directions.

use std::array;

use scattershot::{
    Aim, Angle, Cause, Cone, Direction2, Direction3, Keyed, Point2, Point3, Sampler, UnitSphere,
    Vector2, Vector3,
};

use super::support::{AXES, Inputs, assert_along, assert_refused, bits, norm, wide};

#[test]
fn any_finite_vector_has_a_direction() {
    let mut inputs = Inputs::new();
    for _ in 0..100_000 {
        let (flat, solid) = (Vector2::from(inputs.any_size()), Vector3::from(inputs.any_size()));
        assert_along(Direction2::new(flat).unwrap(), wide(flat));
        assert_along(Direction3::new(solid).unwrap(), wide(solid));
        assert_along(Direction3::new(solid.to_f64()).unwrap(), wide(solid));
    }
}

#[test]
fn squares_neither_underflow_nor_overflow() {
    for size in [f32::from_bits(1), 1e-30, 1e30, f32::MAX] {
        assert_along(Direction2::new(Vector2::new(size, size)).unwrap(), [1.0, 1.0]);
        for axis in AXES {
            assert_eq!(Direction3::new(axis * size), Ok(axis));
        }
    }
    for size in [f64::from_bits(1), 1e-300, 1e-50, 1e50, 1e300, f64::MAX] {
        assert_along(Direction2::new(Vector2::new(size, -size)).unwrap(), [1.0, -1.0]);
    }
}

#[test]
fn a_unit_vector_keeps_its_bits() {
    let mut inputs = Inputs::new();
    for _ in 0..100_000 {
        let direction = inputs.direction();
        let vector = direction.to_vector();
        assert_eq!(bits(Direction3::new(vector).unwrap()), bits(direction));
        assert_eq!(bits(Direction3::new(vector.to_f64()).unwrap()), bits(direction));
    }
}

/// A few samples in 100,000 are further from unit length than normalising leaves a vector.
#[test]
fn a_sampled_direction_keeps_its_bits() {
    let mut rng = Keyed::new(1, 2, 3);
    let cone = Cone::new(Vector3::new(1.0, 2.0, -3.0), Angle::from_radians(1.0)).unwrap();
    for _ in 0..200_000 {
        for direction in [UnitSphere.sample(&mut rng), cone.sample(&mut rng)] {
            let vector = direction.to_vector();
            for again in [
                Direction3::new(vector),
                Direction3::between(Point3::ORIGIN, Point3::ORIGIN + vector),
                Aim::new(vector, Vector3::ZERO).map(|aim| aim.forward()),
            ] {
                assert_eq!(again, Ok(direction));
            }
        }
    }
}

#[test]
fn a_nearly_unit_vector_is_kept_only_within_the_bound() {
    let mut inputs = Inputs::new();
    for step in (-10_i8..=10).cycle().take(200_000) {
        let vector = inputs.direction() * (1.0 + f32::from(step) * 0.5 * f32::EPSILON);
        let direction = Direction3::new(vector).unwrap();
        match bits(direction) == bits(vector) {
            true => assert!((norm(wide(vector)) - 1.0).abs() < 5e-7, "{vector:?} was kept"),
            false => assert_along(direction, wide(vector)),
        }
    }
}

#[test]
fn errors_tell_zero_from_nan_from_infinity() {
    for (components, cause) in [
        ([0.0, -0.0, 0.0], Cause::Zero),
        ([1.0, 0.0, f32::NAN], Cause::NotANumber),
        ([1.0, f32::NEG_INFINITY, 0.0], Cause::Infinite),
        ([f32::INFINITY, f32::NAN, 0.0], Cause::NotANumber),
    ] {
        let (vector, point) = (Vector3::from(components), Point3::from(components));
        assert_refused(Direction3::new(vector), "vector", cause);
        assert_refused(Direction3::new(vector.to_f64()), "vector", cause);
        assert_refused(Direction3::between(Point3::ORIGIN, point), "to", cause);
        if cause != Cause::Zero {
            assert_refused(Direction3::between(point, point), "from", cause);
        }
    }
}

#[test]
fn coincident_points_have_no_direction() {
    let point = Point3::new(1.0_f32, 2.0, 3.0);
    assert_refused(Direction3::between(point, point), "to", Cause::Zero);
    assert_refused(Direction3::between(point.to_f64(), point.to_f64()), "to", Cause::Zero);
}

#[test]
fn between_is_the_direction_of_the_difference() {
    let mut inputs = Inputs::new();
    for _ in 0..100_000 {
        let (from, to) = (Point3::from(inputs.in_cube()), Point3::from(inputs.in_cube()));
        assert_eq!(Direction3::between(from, to), Direction3::new(to - from));

        let [a, b, c, d] = inputs.any_size();
        let (from, to) = (Point2::new(a, b), Point2::new(c, d));
        let exact = array::from_fn(|i| wide(to)[i] - wide(from)[i]);
        assert_along(Direction2::between(from, to).unwrap(), exact);
    }
}

#[test]
fn between_survives_a_difference_that_overflows() {
    let (from, to) = (Point2::new(-f32::MAX, 0.0), Point2::new(f32::MAX, f32::MAX));
    assert_along(Direction2::between(from, to).unwrap(), [2.0, 1.0]);
    let (from, to) = (Point2::new(-f64::MAX, 0.0), Point2::new(f64::MAX, f64::MAX));
    assert_along(Direction2::between(from, to).unwrap(), [2.0, 1.0]);
}

#[test]
fn between_sees_the_least_step_beside_a_huge_coordinate() {
    let (from, to) = (Point2::new(f32::MAX, 0.0), Point2::new(f32::MAX, f32::from_bits(1)));
    assert_eq!(Direction2::between(from, to), Ok(Direction2::Y));
    let (from, to) = (Point2::new(f64::MAX, f64::from_bits(1)), Point2::new(f64::MAX, 0.0));
    assert_eq!(Direction2::between(from, to), Ok(Direction2::NEG_Y));
    let (from, to) = (Point2::new(1e300, 1.0), Point2::new(1e300_f64.next_up(), 2.0));
    assert_eq!(Direction2::between(from, to), Ok(Direction2::X));
}

#[test]
fn a_large_world_aims_as_well_far_out_as_at_home() {
    let from = Point3::new(1.5e11, -2.5e11, 7e10);
    let to = from + Vector3::new(0.375, 0.5, -0.125);
    assert_along(Direction3::between(from, to).unwrap(), [3.0, 4.0, -1.0]);
    assert_refused(Direction3::between(from.to_f32(), to.to_f32()), "to", Cause::Zero);
}
