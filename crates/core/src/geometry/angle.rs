//! Angles that carry their unit.

use core::f32::consts::PI;
use core::ops::{Add, Mul, Neg, Sub};

const DEGREES_PER_HALF_TURN: f32 = 180.0;
const MOA_PER_HALF_TURN: f32 = 60.0 * DEGREES_PER_HALF_TURN;
const MRAD_PER_RADIAN: f32 = 1000.0;

/// An angle, held as `f32` radians. Whatever takes one checks its range.
///
/// 180 degrees is exactly [`PI`], and 90 exactly half of it. Below 1e-30 in any unit, an angle
/// converts to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(C)]
pub struct Angle {
    radians: f32,
}

impl Angle {
    /// No angle.
    pub const ZERO: Self = Self::from_radians(0.0);

    /// From radians.
    pub const fn from_radians(radians: f32) -> Self {
        Self { radians }
    }

    /// From degrees.
    pub const fn from_degrees(degrees: f32) -> Self {
        Self::from_radians(flushed(degrees) / DEGREES_PER_HALF_TURN * PI)
    }

    /// From milliradians. One spans 10 cm at 100 m.
    pub const fn from_mrad(mrad: f32) -> Self {
        Self::from_radians(flushed(mrad) / MRAD_PER_RADIAN)
    }

    /// From minutes of angle. One is a sixtieth of a degree, and spans 1.047 in at 100 yd.
    pub const fn from_moa(moa: f32) -> Self {
        Self::from_radians(flushed(moa) / MOA_PER_HALF_TURN * PI)
    }

    /// In radians.
    pub const fn radians(self) -> f32 {
        self.radians
    }

    /// In degrees.
    pub const fn degrees(self) -> f32 {
        flushed(self.radians) / PI * DEGREES_PER_HALF_TURN
    }

    /// In milliradians.
    pub const fn mrad(self) -> f32 {
        flushed(self.radians) * MRAD_PER_RADIAN
    }

    /// In minutes of angle.
    pub const fn moa(self) -> f32 {
        flushed(self.radians) / PI * MOA_PER_HALF_TURN
    }
}

/// Zero for what a change of unit could make subnormal, so that flush-to-zero changes nothing.
const fn flushed(value: f32) -> f32 {
    if value.abs().to_bits() < 1e-30_f32.to_bits() { 0.0 } else { value }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_radians(self.radians + other.radians)
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::from_radians(self.radians - other.radians)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self::from_radians(-self.radians)
    }
}

impl Mul<f32> for Angle {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::from_radians(self.radians * factor)
    }
}
