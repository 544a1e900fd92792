//! Packing directions and aims into integers, for networking.

use scattershot::{Aim, Direction2, Direction3, Handedness, Vector2, Vector3};

use super::support::{
    AXES, HANDS, Inputs, assert_along, assert_orthonormal, assert_unit, axes, bits, radians_apart,
    wide,
};

/// The documented bounds, in radians.
const DIRECTION2_ERROR: f64 = 0.062e-3;
const DIRECTION3_ERROR: f64 = 0.044e-3;
const AIM_ERROR: f64 = 0.076e-3;

fn code(u: i16, v: i16) -> u32 {
    u32::from(u as u16) | u32::from(v as u16) << 16
}

/// Every code on or beside the square's border, its centre lines and the equator.
fn seam_codes() -> impl Iterator<Item = u32> {
    (i16::MIN..=i16::MAX).flat_map(|u| {
        let equator = i16::MAX - u.saturating_abs();
        [0, i16::MAX, -i16::MAX, equator, -equator]
            .into_iter()
            .flat_map(|v| [v - 1, v, v.saturating_add(1)])
            .flat_map(move |v| [code(u, v), code(v, u)])
    })
}

/// Whether `code` is the one that `pack` gives for its direction.
fn assert_direction_settles(code: u32) -> bool {
    let direction = Direction3::unpack(code);
    assert_unit(direction);
    let repacked = direction.pack();
    if repacked != code {
        assert_eq!(bits(Direction3::unpack(repacked)), bits(direction), "{code:#x}");
        let on_border = |half: u32| (half as i16).saturating_abs() == i16::MAX;
        assert!(on_border(code) || on_border(code >> 16), "{code:#x} has no twin");
    }
    repacked == code
}

fn assert_aim_settles(code: u64) {
    let aim = Aim::unpack(code);
    assert_orthonormal(aim);
    assert_eq!(axes(Aim::unpack(aim.pack())).map(bits), axes(aim).map(bits), "{code:#x}");
}

/// The error in forward, right and up.
fn assert_aim_survives(aim: Aim) -> [f64; 3] {
    let code = aim.pack();
    let unpacked = Aim::unpack(code);
    assert_eq!((unpacked.pack(), code as u32, code >> 49), (code, aim.forward().pack(), 0));
    assert_eq!(unpacked.handedness(), aim.handedness());
    let errors = [0, 1, 2].map(|i| radians_apart(wide(axes(aim)[i]), wide(axes(unpacked)[i])));
    assert!(errors[0] < DIRECTION3_ERROR && errors[1].max(errors[2]) < AIM_ERROR, "{aim:?}");
    errors
}

#[test]
fn every_2d_code_packs_back_and_is_close_to_the_next() {
    for code in 0..=u16::MAX {
        let [direction, next] = [code, code.wrapping_add(1)].map(Direction2::unpack);
        assert_unit(direction);
        assert_eq!(direction.pack(), code);
        let half_way = Direction2::new(direction * 1.0 + next * 1.0).unwrap();
        assert!(
            radians_apart(wide(half_way), wide(Direction2::unpack(half_way.pack())))
                < DIRECTION2_ERROR
        );
    }
}

#[test]
fn every_seam_code_settles() {
    let twins = seam_codes().filter(|&code| !assert_direction_settles(code)).count();
    assert!(twins > 0, "the seams were missed");
}

#[test]
fn any_bits_are_an_aim_that_settles() {
    let mut inputs = Inputs::new();
    for forward in seam_codes() {
        assert_aim_settles(inputs.word() << 32 | u64::from(forward));
    }
    for _ in 0..200_000 {
        assert_aim_settles(inputs.word());
    }
}

#[test]
fn aims_survive_anywhere() {
    let mut inputs = Inputs::new();
    for i in 0..200_000 {
        assert_aim_survives(Aim::along(inputs.direction(), inputs.vector(), HANDS[i % 2]).unwrap());
    }
}

#[test]
fn aims_survive_near_the_poles_and_seams() {
    let mut inputs = Inputs::new();
    for halvings in 0..26 {
        let nearness = 0.5_f32.powi(halvings);
        for axis in AXES {
            for _ in 0..500 {
                let near_pole = axis * 1.0 + inputs.vector() * nearness;
                let near_seam = axis.to_vector().cross(inputs.vector()) + axis * nearness;
                for forward in [near_pole, near_seam] {
                    assert_aim_survives(Aim::new(forward, inputs.vector()).unwrap());
                }
            }
        }
    }
}

#[test]
fn axes_are_exact() {
    for axis in [Direction2::X, Direction2::Y, Direction2::NEG_X, Direction2::NEG_Y] {
        assert_eq!(bits(Direction2::unpack(axis.pack())), bits(axis));
    }
    for forward in AXES {
        assert_eq!(bits(Direction3::unpack(forward.pack())), bits(forward));
        for up in AXES {
            for aim in HANDS.map(|h| Aim::along(forward, up.to_vector(), h).unwrap()) {
                assert_eq!(Aim::unpack(aim.pack()), aim);
            }
        }
    }
}

/// The codes are worked out from the format: 32767 is 7 times 4681, and 16384 is 4 times 4096.
#[test]
fn the_format_is_as_documented() {
    for (vector, expected) in [
        ([0.0, 0.0, 1.0], code(0, 0)),
        ([0.0, 0.0, -1.0], code(32767, 32767)),
        ([1.0, -2.0, 4.0], code(4681, -2 * 4681)),
        ([1.0, -2.0, -4.0], code(5 * 4681, -6 * 4681)),
    ] {
        assert_eq!(Direction3::new(Vector3::<f64>::from(vector)).unwrap().pack(), expected);
        assert_along(Direction3::unpack(expected), vector);
    }
    assert_eq!(Direction2::new(Vector2::new(3.0, 1.0)).unwrap().pack(), 4096);
    assert_eq!(Direction2::new(Vector2::new(-1.0, -3.0)).unwrap().pack(), 11 * 4096);

    let rolled = Aim::along(Direction3::X, Vector3::new(0.0, 3.0, 1.0), Handedness::Left).unwrap();
    assert_eq!(rolled.pack(), 0x1_1000_0000_7fff);
}

/// Peers on different releases must agree to the last bit. The tests above show these to be right.
#[test]
fn unpacked_bits_are_frozen() {
    let mut inputs = Inputs::new();
    let unpacked = (0..10_000).flat_map(|_| axes(Aim::unpack(inputs.word()))).flat_map(bits);
    let hash = unpacked.fold(0_u64, |hash, bits| hash.wrapping_mul(1_000_003) ^ u64::from(bits));
    assert_eq!(hash, 0x01db_56e0_04a7_baf7);
}

#[test]
#[ignore = "exhaustive: takes minutes"]
fn exhaustive_round_trip_and_the_worst_errors() {
    let packable = (0..=u32::MAX).filter(|&code| assert_direction_settles(code)).count();
    // The whole-numbered points on an octahedron of radius n number 4 n^2 + 2.
    assert_eq!(packable as u64, 4 * 32767 * 32767 + 2);

    let mut inputs = Inputs::new();
    let mut worst = [0.0_f64; 3];
    for _ in 0..100_000_000 {
        let errors = assert_aim_survives(Aim::new(inputs.vector(), inputs.vector()).unwrap());
        worst = [0, 1, 2].map(|i| worst[i].max(errors[i] * 1e3));
    }
    println!("worst error in forward, right and up: {worst:.4?} mrad");
}
