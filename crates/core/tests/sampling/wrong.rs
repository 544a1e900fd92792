//! Plausible mistakes, which the tests must reject.

use std::array;
use std::f64::consts::TAU;

use scattershot::rand_core::Rng;

use super::exact::unit;
use super::support::{COUNT, rng};

/// [`COUNT`] samples of a formula on independent uniform numbers between 0 and 1.
pub fn from_uniforms<const U: usize, T>(formula: impl Fn([f64; U]) -> T) -> Vec<T> {
    let mut rng = rng();
    let mut uniform = || (f64::from(rng.next_u32()) + 0.5) / 2_f64.powi(32);
    (0..COUNT).map(|_| formula(array::from_fn(|_| uniform()))).collect()
}

pub fn polar(radius: f64, turn: f64) -> [f64; 2] {
    [radius * (TAU * turn).cos(), radius * (TAU * turn).sin()]
}

/// At `angle` from +z.
pub fn spherical(angle: f64, turn: f64) -> [f64; 3] {
    let [x, y] = polar(angle.sin(), turn);
    [x, y, angle.cos()]
}

pub fn rayleigh(u: f64) -> f64 {
    (-2.0 * u.ln()).sqrt()
}

/// Points of a square or cube, normalised with none discarded: they crowd the diagonals.
pub fn normalised_cube<const N: usize>() -> Vec<[f64; N]> {
    from_uniforms(|point: [f64; N]| unit(point.map(|u| 2.0 * u - 1.0)))
}

/// One number for both radius and angle. Each is right by itself, so only a joint test sees it.
pub fn spiral(quantile: impl Fn(f64) -> f64) -> Vec<[f64; 2]> {
    from_uniforms(|[u]| polar(quantile(u), u))
}
