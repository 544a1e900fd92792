//! Offsets from the aim, as pairs in both spaces. In 2D the second number is zero.

use super::tunable::Tunable;
use crate::MIN_SCALE;
use crate::math::elementary::at_least;
use crate::math::{over, unlikely};
use core::ops::{Add, Mul};

/// The largest size of an authored offset, and of the recoil, along each axis.
pub const MAX_OFFSET: f32 = core::f32::consts::PI;

/// An offset in either space. Unlike an array, it travels in floating-point registers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Offset {
    pub x: f32,
    pub y: f32,
}

impl Offset {
    pub const ZERO: Self = Self { x: 0.0, y: 0.0 };
    pub const ONE: Self = Self::splat(1.0);

    #[inline(always)]
    pub const fn splat(both: f32) -> Self {
        Self { x: both, y: both }
    }

    #[inline(always)]
    pub fn map(self, each: impl Fn(f32) -> f32) -> Self {
        Self { x: each(self.x), y: each(self.y) }
    }

    /// Each axis of a scale over the longer one.
    #[inline(always)]
    pub fn proportions(self) -> Self {
        if self.x == self.y { Self::ONE } else { self.map(|axis| over(axis, self.longer())) }
    }

    /// The larger of its two numbers.
    #[inline(always)]
    pub fn longer(self) -> f32 {
        at_least(self.x, self.y)
    }

    #[inline(always)]
    pub const fn of([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub const fn pair(self) -> [f32; 2] {
        [self.x, self.y]
    }

    #[inline(always)]
    pub const fn is_zero(self) -> bool {
        self.x.to_bits() | self.y.to_bits() == 0
    }

    /// The square of its length.
    #[inline(always)]
    pub fn square(self) -> f32 {
        self.x * self.x + self.y * self.y
    }

    /// [`bounded`], on each axis.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn bounded(self, limit: f32) -> Self {
        Self { x: bounded(self.x, limit), y: bounded(self.y, limit) }
    }
}

impl Add for Offset {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Mul<f32> for Offset {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Axis by axis.
impl Mul for Offset {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { x: self.x * other.x, y: self.y * other.y }
    }
}

/// `value`, held between `-limit` and `limit`. NaN and sizes below [`MIN_SCALE`] become +0, so
/// nothing that is kept is subnormal or depends on flush-to-zero.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn bounded(value: f32, limit: f32) -> f32 {
    // By branches, which a gun's shots take alike, so that the next step need not wait.
    let size = value.abs().to_bits();
    if size > limit.to_bits() {
        unlikely();
        return if size > f32::INFINITY.to_bits() { 0.0 } else { limit.copysign(value) };
    } else if size < MIN_SCALE.to_bits() {
        unlikely();
        return 0.0;
    }
    value
}

/// [`bounded`], from 0 to just below 1.
#[inline(always)]
pub fn bounded_share(value: f32) -> f32 {
    bounded(value.abs(), 1.0_f32.next_down())
}

/// A checked offset, as a weapon keeps it.
pub fn tidied<S: Tunable>(offset: S::Output) -> [f32; 2] {
    Offset::of(S::to_pair(offset)).bounded(MAX_OFFSET).pair()
}
