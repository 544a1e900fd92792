//! The exact distributions, and measurements, in `f64`.

use std::array;
use std::f64::consts::TAU;

use scattershot::Fan;

use super::support::radians;
use crate::support::profile::Profile;
use crate::support::statistics::normal_cdf;

pub fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|axis| a[axis] * b[axis]).sum()
}

pub fn length<const N: usize>(v: [f64; N]) -> f64 {
    dot(v, v).sqrt()
}

pub fn unit<const N: usize>(v: [f64; N]) -> [f64; N] {
    v.map(|component| component / length(v))
}

pub fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    array::from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

/// The angle from +x, as a share of the circle from 0 to 1.
pub fn turn([x, y]: [f64; 2]) -> f64 {
    (y.atan2(x) / TAU).rem_euclid(1.0)
}

/// The signed angle from one 2D vector to another.
pub fn angle_from([x, y]: [f64; 2], to: [f64; 2]) -> f64 {
    dot([-y, x], to).atan2(dot([x, y], to))
}

/// The angle from `axis`, and the turn about it, in a frame that is not the library's.
pub fn about(axis: [f64; 3]) -> impl Fn([f64; 3]) -> [f64; 2] {
    let axis = unit(axis);
    let first = unit(cross(axis, [0.3, 0.8, -0.5]));
    let second = cross(axis, first);
    move |v| {
        let sideways = [dot(v, first), dot(v, second)];
        [length(sideways).atan2(dot(v, axis)), turn(sideways)]
    }
}

/// Two shares that are uniform when the direction of `v` is (Archimedes).
pub fn sphere_shares(v: [f64; 3]) -> [f64; 2] {
    let [x, y, z] = unit(v);
    [0.5 + 0.5 * y, turn([z, x])]
}

/// How far `value` is from `low` to `high`.
pub fn along(value: f64, low: f64, high: f64) -> f64 {
    (value - low) / (high - low)
}

impl Profile {
    /// An offset's radius and turn, as shares.
    pub fn shares(self, scale: [f32; 2]) -> impl Fn([f64; 2]) -> [f64; 2] {
        move |offset| {
            let round = in_scales(offset, scale);
            [self.cdf(length(round)), turn(round)]
        }
    }
}

pub fn in_scales([x, y]: [f64; 2], scale: [f32; 2]) -> [f64; 2] {
    [x / f64::from(scale[0]), y / f64::from(scale[1])]
}

/// A fan's shape.
#[derive(Clone, Copy, Debug)]
pub enum FanShape {
    Uniform,
    Gaussian,
    Capped(f32),
}

impl FanShape {
    pub fn build(self, scale: f32) -> Fan {
        let fan = match self {
            Self::Uniform => Fan::uniform(radians(scale)),
            Self::Gaussian => Fan::gaussian(radians(scale)),
            Self::Capped(cap) => Fan::capped(radians(scale), cap),
        };
        fan.unwrap()
    }

    /// The share below `angle`, at a scale of 1.
    pub fn cdf(self, angle: f64) -> f64 {
        let share = match self {
            Self::Uniform => along(angle, -1.0, 1.0),
            Self::Gaussian => normal_cdf(angle),
            Self::Capped(cap) => {
                along(normal_cdf(angle), normal_cdf((-cap).into()), normal_cdf(cap.into()))
            }
        };
        share.clamp(0.0, 1.0)
    }
}
