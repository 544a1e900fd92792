//! Points and vectors.

use scattershot::{Direction3, Point2, Point3, Vector2, Vector3};

use super::support::{Inputs, norm, wide};

#[test]
fn operators_work_component_by_component() {
    let (a, b) = (Vector3::new(1.0_f32, 2.0, 3.0), Vector3::new(4.0, -6.0, 8.0));
    assert_eq!(a + b, Vector3::new(5.0, -4.0, 11.0));
    assert_eq!(a - b, Vector3::new(-3.0, 8.0, -5.0));
    assert_eq!(-a * 2.0, Vector3::new(-2.0, -4.0, -6.0));
    assert_eq!(b / 2.0, Vector3::new(2.0, -3.0, 4.0));
    assert_eq!(a.dot(b), 16.0);
    assert_eq!(a.cross(b), Vector3::new(34.0, 4.0, -14.0));
    assert_eq!(Vector2::new(1.0_f64, 2.0).cross(Vector2::new(4.0, -6.0)), -14.0);
    assert_eq!(Direction3::NEG_Y * 3.0, Vector3::new(0.0, -3.0, 0.0));

    let start = Point3::new(10.0, 20.0, 30.0);
    assert_eq!(start + a, Point3::new(11.0, 22.0, 33.0));
    assert_eq!(start - a, Point3::new(9.0, 18.0, 27.0));
    assert_eq!((start + a) - start, a);

    let (mut point, mut vector) = (start, a);
    point += a;
    point -= b;
    vector += a;
    vector -= b;
    assert_eq!((point, vector), (start + a - b, a + a - b));
}

#[test]
fn points_are_scaled_and_measured_from_a_place() {
    let (anchor, point) = (Point2::new(1.0_f64, 1.0), Point2::new(4.0, 5.0));
    assert_eq!(point.scaled_about(anchor, 3.0), Point2::new(10.0, 13.0));
    assert_eq!(point.scaled_about(anchor, -1.0), Point2::new(-2.0, -3.0));
    assert_eq!(point.relative_to(anchor), Point2::new(3.0, 4.0));
    assert_eq!(point.distance(anchor), 5.0);
    assert_eq!(point.to_f32().to_f64(), point);
}

#[test]
fn moving_the_origin_changes_only_a_raw_sum() {
    let mut inputs = Inputs::new();
    // Whole coordinates keep the arithmetic exact.
    let mut place = || Point3::from(inputs.in_cube().map(|c| (c * 1e5).round()));
    let raw_sum = |a: Point3, b: Point3| Point3::new(a.x + b.x, a.y + b.y, a.z + b.z);
    for _ in 0..400 {
        let (a, b, origin) = (place(), place(), place());
        let moved = |point: Point3| point.relative_to(origin);
        assert_eq!(moved(b) - moved(a), b - a);
        assert_eq!(moved(a).midpoint(moved(b)), moved(a.midpoint(b)));
        assert_eq!(moved(a).lerp(moved(b), 0.75), moved(a.lerp(b, 0.75)));
        assert_eq!(moved(a).scaled_about(moved(b), 3.0), moved(a.scaled_about(b, 3.0)));
        assert_eq!(Direction3::between(moved(a), moved(b)), Direction3::between(a, b));
        assert_ne!(raw_sum(moved(a), moved(b)), moved(raw_sum(a, b)));
    }
}

#[test]
fn length_is_accurate_at_every_size() {
    let mut inputs = Inputs::new();
    for _ in 0..100_000 {
        let vector = Vector3::from(inputs.any_size());
        let exact = norm(wide(vector));
        if exact > f64::from(f32::MAX) {
            assert_eq!(vector.length(), f32::INFINITY);
        } else {
            let allowed = 2e-7 * exact + f64::from(f32::from_bits(1));
            assert!((f64::from(vector.length()) - exact).abs() <= allowed, "{vector:?}");
        }
    }
    for scale in [f64::from_bits(1), 2f64.powi(-600), 1.0, 2f64.powi(1021)] {
        assert_eq!((Vector2::new(3.0, -4.0) * scale).length(), 5.0 * scale);
    }
}

#[test]
fn length_passes_on_zero_infinity_and_nan() {
    assert_eq!(Vector3::<f32>::ZERO.length(), 0.0);
    assert_eq!(Vector2::new(1.0, f32::NEG_INFINITY).length(), f32::INFINITY);
    assert_eq!(Vector2::new(f64::INFINITY, 0.0).length(), f64::INFINITY);
    assert!(Vector2::new(1.0, f32::NAN).length().is_nan());
}

#[test]
fn lerp_is_exact_at_its_ends_and_between_equal_points() {
    let mut inputs = Inputs::new();
    for _ in 0..10_000 {
        let (a, b) = (Point3::from(inputs.any_size()), Point3::from(inputs.any_size()));
        let [t] = inputs.in_cube();
        assert_eq!((a.lerp(b, 0.0), a.lerp(b, 1.0)), (a, b));
        assert_eq!((a.lerp(a, t), a.midpoint(a)), (a, a));
    }
}

#[test]
fn midpoint_and_lerp_do_not_overflow() {
    let (a, b) = (Point2::new(f32::MAX, f32::MAX), Point2::new(-f32::MAX, f32::MAX));
    assert_eq!(a.midpoint(b), Point2::new(0.0, f32::MAX));
    assert_eq!(a.lerp(b, 0.5), Point2::new(0.0, f32::MAX));
    assert_eq!((a.lerp(b, 0.0), a.lerp(b, 1.0)), (a, b));
}
