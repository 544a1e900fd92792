//! Aims.

use scattershot::{Aim, Cause, Direction3, Handedness, Point3, Vector3};

use super::support::{
    AXES, HANDS, Inputs, assert_along, assert_orthonormal, assert_refused, axes, bits, dot,
    radians_apart, wide,
};

const X: Vector3 = Direction3::X.to_vector();
const Y: Vector3 = Direction3::Y.to_vector();
const Z: Vector3 = Direction3::Z.to_vector();

#[test]
fn right_is_right_in_each_engine() {
    for (engine, aim, [forward, right, up], handedness) in [
        ("Unreal", Aim::new_left_handed(X, Z), [X, Y, Z], Handedness::Left),
        ("Unity", Aim::new_left_handed(Z, Y), [Z, X, Y], Handedness::Left),
        ("Godot and Bevy", Aim::new(-Z, Y), [-Z, X, Y], Handedness::Right),
    ] {
        let aim = aim.unwrap();
        assert_eq!(axes(aim).map(Vector3::from), [forward, right, up], "{engine}");
        assert_eq!(aim.handedness(), handedness, "{engine}");
        assert_eq!(Aim::from_axes(forward, right, up), Ok(aim), "{engine}");
    }
    assert_eq!(Aim::new(X, Y), Ok(Aim::default()));
}

#[test]
fn up_is_the_nearest_to_the_hint() {
    let mut inputs = Inputs::new();
    for _ in 0..100_000 {
        let (forward, hint) = (inputs.direction(), Vector3::from(inputs.any_size()));
        let [right_handed, left_handed] = HANDS.map(|h| Aim::along(forward, hint, h).unwrap());
        assert_orthonormal(right_handed);
        assert_eq!(bits(right_handed.forward()), bits(forward));
        assert_eq!(axes(left_handed), [forward, -right_handed.right(), right_handed.up()]);

        let side = forward.to_vector().to_f64().cross(hint.to_f64());
        let sine = side.length() / hint.to_f64().length();
        assert!(radians_apart(wide(right_handed.right()), side.into()) < 3e-7 / sine);
        assert!(dot(wide(right_handed.up()), wide(hint)) > 0.0);
    }
}

#[test]
fn a_nearly_parallel_hint_still_gives_square_axes() {
    let mut inputs = Inputs::new();
    for halvings in 0..30 {
        for _ in 0..5000 {
            let forward = inputs.vector();
            let hint = forward + inputs.vector() * 0.5_f32.powi(halvings);
            assert_orthonormal(Aim::new(forward, hint).unwrap());
            // Doubled, since a forward that is already unit is kept as it is.
            assert_orthonormal(Aim::new((Y + (hint - forward)) * 2.0, Y).unwrap());
        }
    }
}

#[test]
fn a_useless_hint_gives_way_to_y_and_then_z() {
    let mut inputs = Inputs::new();
    for forward in AXES.into_iter().chain((0..10_000).map(|_| inputs.direction())) {
        let stand_in = if forward.y().abs() == 1.0 { Z } else { Y };
        let expected = Aim::along(forward, stand_in, Handedness::Right);
        for hint in [Vector3::ZERO, forward * 3.0, forward * -1e-20] {
            assert_eq!(Aim::along(forward, hint, Handedness::Right), expected);
        }
    }
    assert_eq!(Aim::new(-Y, Y).unwrap().up(), Direction3::Z);
    assert_along(Aim::new(Y + X * 5e-7, Y).unwrap().up(), [0.0, 0.0, 1.0]);
    assert_along(Aim::new(Y + X * 2e-6, Y).unwrap().up(), [-1.0, 2e-6, 0.0]);
}

#[test]
fn two_points_aim_like_their_difference() {
    let (from, step) = (Point3::new(1.0, 2.0, 3.0), Vector3::new(4.0, -1.0, 0.5));
    assert_eq!(Aim::between(from, from + step, Y, Handedness::Right), Aim::new(step, Y));
    let far = Point3::new(1e12, 2e12, -3e12);
    let aim = Aim::between(far, far + step.to_f64(), Z, Handedness::Left);
    assert_eq!(aim, Aim::new_left_handed(step, Z));
    assert_refused(Aim::between(from, from, Y, Handedness::Right), "to", Cause::Zero);
}

#[test]
fn skewed_axes_keep_their_handedness() {
    let mut inputs = Inputs::new();
    for _ in 0..10_000 {
        let [forward, right, up] = [1e-20, 1.0, 1e20].map(|scale| inputs.vector() * scale);
        let volume = forward.to_f64().cross(up.to_f64()).dot(right.to_f64());
        let twin = if volume > 0.0 { Aim::new } else { Aim::new_left_handed };
        assert_eq!(Aim::from_axes(forward, right, up), twin(forward, up));
    }
}

#[test]
fn axes_in_one_plane_are_refused() {
    let mut inputs = Inputs::new();
    for _ in 0..1000 {
        let (a, b) = (inputs.vector(), inputs.vector());
        assert_refused(Aim::from_axes(a, a + b, b), "right", Cause::Coplanar);
        assert_refused(Aim::from_axes(a, b, a * -3.0), "up", Cause::Coplanar);
    }
}

#[test]
fn errors_name_the_vector() {
    for (bad, cause) in [
        (Vector3::ZERO, Cause::Zero),
        (Vector3::new(0.0, f32::NAN, 1.0), Cause::NotANumber),
        (Vector3::new(0.0, 1.0, f32::INFINITY), Cause::Infinite),
    ] {
        assert_refused(Aim::new(bad, Y), "forward", cause);
        assert_refused(Aim::new_left_handed(bad, Y), "forward", cause);
        assert_refused(Aim::from_axes(bad, Z, Y), "forward", cause);
        assert_refused(Aim::from_axes(X, bad, Y), "right", cause);
        assert_refused(Aim::from_axes(X, Z, bad), "up", cause);
        if cause != Cause::Zero {
            assert_refused(Aim::new(X, bad), "up", cause);
        }
    }
}
