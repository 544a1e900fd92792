//! Units, the angle between directions, and headings.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use scattershot::{Angle, Cause, Direction2, Direction3, Vector2, Vector3};

use super::support::{Inputs, assert_along, assert_refused, assert_unit, radians_apart, wide};

#[track_caller]
fn assert_close(actual: f32, expected: f64) {
    let error = (f64::from(actual) - expected).abs();
    assert!(error <= 2e-7 * expected.abs(), "{actual} is not {expected}");
}

#[test]
fn half_and_quarter_turns_are_exact() {
    for (degrees, radians) in [(180.0, PI), (90.0, FRAC_PI_2), (-45.0, -FRAC_PI_4), (0.0, 0.0)] {
        let angle = Angle::from_radians(radians);
        assert_eq!(Angle::from_degrees(degrees), angle);
        assert_eq!(Angle::from_moa(60.0 * degrees), angle);
        assert_eq!((angle.degrees(), angle.moa()), (degrees, 60.0 * degrees));
    }
}

#[test]
fn units_match_their_definitions() {
    assert_close(Angle::from_degrees(20.0).radians(), 20_f64.to_radians());
    assert_close(Angle::from_mrad(5.0).radians(), 0.005);
    assert_close(Angle::from_moa(1.0).mrad(), 0.290_888_21);
    assert_close(Angle::from_moa(90.0).degrees(), 1.5);
}

#[test]
fn angles_add_scale_and_compare() {
    let (a, b) = (Angle::from_radians(0.5), Angle::from_radians(2.0));
    assert_eq!([a + b, a - b, -a, a * 3.0].map(Angle::radians), [2.5, -1.5, -0.5, 1.5]);
    assert!(Angle::ZERO < a && a < b);
}

#[test]
fn angle_between_is_accurate_from_tiny_to_wide() {
    let mut inputs = Inputs::new();
    for halvings in 0..20 {
        for _ in 0..1000 {
            let a = inputs.direction();
            let b = Direction3::new(a * 1.0 + inputs.vector() * 0.5_f32.powi(halvings)).unwrap();
            let exact = radians_apart(wide(a), wide(b));
            assert_close(a.angle_between(b).radians(), exact);
            assert_close(a.angle_between(-b).radians(), std::f64::consts::PI - exact);
            assert_eq!([a, -a].map(|b| a.angle_between(b).radians()), [0.0, PI]);
        }
    }
}

#[test]
fn angle_between_takes_vectors_of_any_size_but_zero() {
    let (tiny, huge) = (Vector2::new(5e-324, 0.0), Vector2::new(f64::MAX, -f64::MAX));
    assert_eq!(tiny.angle_between(huge), Ok(Angle::from_degrees(45.0)));
    let x = Direction3::X.to_vector();
    assert_refused(x.angle_between(Vector3::ZERO), "other", Cause::Zero);
    assert_refused((x * f32::NAN).angle_between(x), "self", Cause::NotANumber);
}

#[test]
fn headings_run_from_x_toward_y() {
    for degrees in -179..180 {
        let angle = Angle::from_degrees(degrees as f32);
        let (sin, cos) = f64::from(angle.radians()).sin_cos();
        let direction = Direction2::from_heading(angle).unwrap();
        assert_along(direction, [cos, sin]);
        assert_close(direction.heading().radians(), angle.radians().into());
        assert_along(direction.perpendicular(), [-sin, cos]);
        assert_along(Vector2::new(0.0, 2.0).rotated(angle) / 2.0, [-sin, cos]);
    }
}

#[test]
fn a_turn_is_the_shorter_one_and_a_half_turn_is_positive() {
    let at = |degrees: f32| Direction2::from_heading(Angle::from_degrees(degrees)).unwrap();
    assert!((at(170.0).angle_to(at(-170.0)).degrees() - 20.0).abs() < 1e-4);
    assert_eq!(Direction2::Y.angle_to(Direction2::X).degrees(), -90.0);
    for west in [Direction2::NEG_X, -Direction2::X] {
        assert_eq!(west.heading().radians(), PI);
        assert_eq!(west.angle_to(Direction2::X).radians(), PI);
    }
}

#[test]
fn a_direction_stays_unit_however_often_it_turns() {
    const TURNS: u32 = 200_000;
    for radians in [1e-4, 0.1, -2.5] {
        let mut direction = Direction2::X;
        for _ in 0..TURNS {
            direction = direction.rotated(Angle::from_radians(radians)).unwrap();
            assert_unit(direction);
        }
        let (sin, cos) = (f64::from(radians) * f64::from(TURNS)).sin_cos();
        assert!(radians_apart(wide(direction), [cos, sin]) < 1e-3);
    }
}

#[test]
fn a_turn_must_be_finite() {
    let turned = |radians: f32| Direction2::from_heading(Angle::from_radians(radians));
    assert_refused(turned(f32::NAN), "angle", Cause::NotANumber);
    assert_refused(turned(f32::INFINITY), "angle", Cause::Infinite);
    assert_unit(turned(f32::MAX).unwrap());
}
