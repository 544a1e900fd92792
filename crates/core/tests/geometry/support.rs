//! Seeded inputs, and measurements in `f64`.

use std::array;
use std::fmt::Debug;

use rand_xoshiro::Xoshiro256PlusPlus;
use scattershot::rand_core::{Rng, SeedableRng};
use scattershot::{Aim, Cause, Direction3, Error, Handedness, Vector3};

pub const AXES: [Direction3; 6] = [
    Direction3::X,
    Direction3::Y,
    Direction3::Z,
    Direction3::NEG_X,
    Direction3::NEG_Y,
    Direction3::NEG_Z,
];

pub const HANDS: [Handedness; 2] = [Handedness::Right, Handedness::Left];

pub struct Inputs(Xoshiro256PlusPlus);

impl Inputs {
    pub fn new() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(1))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Components from -1 to 1.
    pub fn in_cube<const N: usize>(&mut self) -> [f32; N] {
        array::from_fn(|_| self.word() as i64 as f32 / i64::MAX as f32)
    }

    pub fn vector(&mut self) -> Vector3 {
        self.in_cube().into()
    }

    pub fn direction(&mut self) -> Direction3 {
        Direction3::new(self.vector()).unwrap()
    }

    /// Finite components of any size, subnormals too. Their exponents are near enough for each to
    /// matter.
    pub fn any_size<const N: usize>(&mut self) -> [f32; N] {
        let exponent = (self.word() % 255) as u32;
        array::from_fn(|_| {
            let exponent = exponent.saturating_sub((self.word() % 16) as u32);
            f32::from_bits(self.word() as u32 & 0x807f_ffff | exponent << 23)
        })
    }
}

pub fn wide<const N: usize>(v: impl Into<[f32; N]>) -> [f64; N] {
    v.into().map(f64::from)
}

pub fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn norm<const N: usize>(v: [f64; N]) -> f64 {
    dot(v, v).sqrt()
}

/// The angle between two vectors, from the chord between their directions.
pub fn radians_apart<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    let (length_a, length_b) = (norm(a), norm(b));
    let chord: [f64; N] = array::from_fn(|i| a[i] / length_a - b[i] / length_b);
    2.0 * (norm(chord) / 2.0).min(1.0).asin()
}

pub fn axes(aim: Aim) -> [Direction3; 3] {
    [aim.forward(), aim.right(), aim.up()]
}

pub fn bits<const N: usize>(v: impl Into<[f32; N]>) -> [u32; N] {
    v.into().map(f32::to_bits)
}

#[track_caller]
pub fn assert_unit<const N: usize>(direction: impl Into<[f32; N]>) {
    let direction = wide(direction);
    assert!((norm(direction) - 1.0).abs() < 3e-7, "{direction:?} is not unit");
}

#[track_caller]
pub fn assert_along<const N: usize>(direction: impl Into<[f32; N]> + Copy, expected: [f64; N]) {
    assert_unit(direction);
    let direction = wide(direction);
    assert!(radians_apart(direction, expected) < 2e-7, "{direction:?} is not along {expected:?}");
}

#[track_caller]
pub fn assert_orthonormal(aim: Aim) {
    let [forward, right, up] = axes(aim);
    for (a, b) in [(forward, right), (right, up), (up, forward)] {
        assert_unit(a);
        assert!(dot(wide(a), wide(b)).abs() < 2e-7, "{aim:?} is skewed");
    }
}

#[track_caller]
pub fn assert_refused(result: Result<impl Debug, Error>, argument: &str, cause: Cause) {
    let error = result.unwrap_err();
    assert_eq!((error.argument(), error.cause()), (argument, cause));
}
