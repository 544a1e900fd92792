//! Engines run with flush-to-zero and denormals-are-zero on. Neither may change a direction.

use scattershot::internal::{checked_direction2, checked_direction3, direction2, direction3};
use scattershot::{
    Aim, Angle, Direction2, Direction3, Handedness, Point2, Point3, Vector2, Vector3,
};

use super::support::Inputs;
use crate::support::float_modes::{
    DENORMALS_ARE_ZERO, FLUSH_TO_ZERO, assert_same_in_every_mode, in_mode,
};

/// Components that are zero, subnormal or barely normal, or that are so once squared or divided.
fn awkward<const N: usize>(inputs: &mut Inputs) -> [f32; N] {
    const SIZES: [f32; 10] = [0.0, 1e-44, 1e-39, 3e-38, 1e-31, 1e-20, 2e-18, 1e-9, 1.0, 3e38];
    let choices = 1 + inputs.word() as usize % SIZES.len();
    inputs.in_cube().map(|c| c * SIZES[inputs.word() as usize % choices])
}

#[test]
fn the_modes_do_change_plain_arithmetic() {
    assert_eq!(in_mode(FLUSH_TO_ZERO, f32::MIN_POSITIVE, |x| x / 2.0), 0.0);
    assert_eq!(in_mode(DENORMALS_ARE_ZERO, 1e-40_f32, |x| x * 1e20), 0.0);
}

#[test]
fn directions_and_aims_do_not_change() {
    let mut inputs = Inputs::new();
    for _ in 0..10_000 {
        let vectors = [(); 3].map(|()| Vector3::from(awkward(&mut inputs)));
        assert_same_in_every_mode(vectors, |[a, b, c]| {
            let packed = Aim::new(a, b).map(|aim| (aim, aim.pack()));
            (Direction3::new(a), packed, Aim::from_axes(a, b, c), a.angle_between(b))
        });
    }
}

#[test]
fn directions_between_points_do_not_change() {
    let mut inputs = Inputs::new();
    for _ in 0..10_000 {
        let [from, to] = [(); 2].map(|()| Point3::from(awkward(&mut inputs)));
        let close = Point3::new(from.x, from.y.next_up(), from.z.next_down());
        assert_same_in_every_mode([from, to, close], |[from, to, close]| {
            (Direction3::between(from, to), Direction3::between(from, close))
        });
        for scale in [1.0, 1e-270] {
            let points = [from, to]
                .map(|point| Point2::from([point.x, point.y].map(|c| f64::from(c) * scale)));
            assert_same_in_every_mode(points, |[from, to]| Direction2::between(from, to));
        }
    }
}

#[test]
fn angles_and_turns_do_not_change() {
    let mut inputs = Inputs::new();
    for _ in 0..10_000 {
        assert_same_in_every_mode(awkward(&mut inputs), |[x, y, size]| {
            let angle = Angle::from_radians(size);
            let turned = Direction2::new(Vector2::new(x, y)).and_then(|d| d.rotated(angle));
            let made = [Angle::from_degrees, Angle::from_mrad, Angle::from_moa].map(|f| f(size));
            let read = [angle.degrees(), angle.mrad(), angle.moa()];
            (turned.map(|d| (d, d.heading(), d.pack())), made, read)
        });
    }
}

/// C can fill in a direction that is unit and yet has a subnormal component.
#[test]
fn directions_filled_in_by_hand_do_not_change() {
    let mut inputs = Inputs::new();
    for _ in 0..10_000 {
        let (parts, up) = (awkward(&mut inputs), Vector3::from(inputs.in_cube()));
        assert_same_in_every_mode(parts, |[y, z]| {
            let aim = checked_direction3(direction3([1.0, y, z]))
                .and_then(|forward| Aim::along(forward, up, Handedness::Right));
            let flat = direction2([-1.0, y]);
            let turned = checked_direction2(flat).and_then(|d| d.rotated(Angle::from_radians(z)));
            (aim, turned, flat.heading())
        });
    }
}
