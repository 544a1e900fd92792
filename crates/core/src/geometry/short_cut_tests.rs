//! The short cuts of `math::ordinary` give the general code's bits, in a world of any size.

use super::{Aim, Direction3, Handedness, Point3, Real, Vector3, components};
use crate::Keyed;
use rand_core::Rng;

/// Two points within `2^exponent` of the origin. Their coordinates are often zero, shared or close.
fn points(rng: &mut Keyed, exponent: i32) -> [[f64; 3]; 2] {
    let mut pair = || {
        let mut any = || libm::scalbn(rng.next_u64() as i64 as f64, exponent - 63);
        let (from, to) = (any(), any());
        match rng.next_u64() % 8 {
            0 | 1 => [from, from],
            2 => [from, 0.0],
            3 => [-0.0, 0.0],
            4 => [from, from + to * 1e-6],
            5 => [from * 1e-9, to * 1e-9],
            _ => [from, to],
        }
    };
    let pairs = [pair(), pair(), pair()];
    [0, 1].map(|point| pairs.map(|pair| pair[point]))
}

fn bits(direction: Direction3) -> [u32; 3] {
    direction.to_array().map(f32::to_bits)
}

/// Whether the short cut took them.
fn check<T: Real>(from: [T; 3], to: [T; 3]) -> bool {
    let Some(quick) = Direction3::ordinary_between(Point3::from(from), Point3::from(to)) else {
        return false;
    };
    let step = components::scaled_difference(from, to);
    let general = Direction3::keep_or_normalise_any("to", step).unwrap();
    assert_eq!(bits(quick), bits(general), "{:?} to {:?}", from.map(T::to_f64), to.map(T::to_f64));

    for up in [Direction3::X, Direction3::Y, Direction3::Z].map(Vector3::from) {
        let [quick, general] = [Aim::along, Aim::along_any].map(|aim| {
            let aim = aim(quick, up, Handedness::Right).unwrap();
            [aim.forward(), aim.right(), aim.up()].map(bits)
        });
        assert_eq!(quick, general);
    }
    true
}

#[test]
fn they_give_the_general_bits_and_take_nearly_all_of_any_usual_world() {
    let mut rng = Keyed::new(27, 0, 0);
    for exponent in -150..=127 {
        let mut taken = [0; 2];
        for _ in 0..400 {
            let [from, to] = points(&mut rng, exponent);
            taken[0] += u32::from(check(from.map(|x| x as f32), to.map(|x| x as f32)));
            taken[1] += u32::from(check(from, to));
        }
        // The rest are mostly the pairs that coincide.
        if (-4..=60).contains(&exponent) {
            assert!(taken.iter().all(|&taken| taken > 300), "{taken:?} at 2^{exponent}");
        }
    }
}
