//! Spread for 2D games: one angle about a direction.

use super::profile::Cap;
use super::square::{AxisLaw, folded};
use crate::error::check;
use crate::math::{Lanes, Word, circle, elementary, probit};
use crate::sample::{Kernel, even, sampler, staged};
use crate::{Angle, Direction2, Error};
use core::f64::consts::FRAC_1_SQRT_2;

const UNIFORM: u32 = 0;
const GAUSSIAN: u32 = 1;
const TRIANGULAR: u32 = 2;

/// How shots scatter in a plane. As a [`Sampler`](crate::Sampler) it draws an angle from one word,
/// positive from +x toward +y; [`shots`](Self::shots) turns that into a direction.
///
/// A flattened 3D spread would be wrong here: a target one sigma in half-width is hit 68% of the
/// time, not 39%. A fan's half angle or sigma is 0, or from 1e-12 rad to pi. The default is no
/// spread.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Fan {
    /// The half angle or sigma, in radians.
    pub(crate) scale: f32,
    /// A number rather than an enum, because C may hand back any bytes. A weapon's hash takes it.
    pub(crate) kind: u32,
    /// Only a Gaussian has one.
    pub(crate) cap: Cap,
}

/// A fan taken apart.
#[derive(Clone, Copy, Debug)]
pub enum FanShape<'a> {
    Edged(AxisLaw),
    Gaussian(&'a Cap),
}

impl Fan {
    /// Uniform, and of no size.
    pub(crate) const NONE: Self = Self { scale: 0.0, kind: UNIFORM, cap: Cap::UNUSED };

    /// Every angle up to `half_angle` either way is equally likely.
    ///
    /// # Errors
    ///
    /// The angle is outside its range.
    #[inline]
    pub fn uniform(half_angle: Angle) -> Result<Self, Error> {
        Ok(Self { scale: check::half_angle("half_angle", half_angle)?, ..Self::default() })
    }

    /// Up to `half_angle` either way, with a density that falls in a straight line from the aim to
    /// the edge, as for the mean of two uniform angles.
    ///
    /// # Errors
    ///
    /// The angle is outside its range.
    #[inline]
    pub fn triangular(half_angle: Angle) -> Result<Self, Error> {
        Ok(Self { kind: TRIANGULAR, ..Self::uniform(half_angle)? })
    }

    /// A Gaussian with the standard deviation `sigma`. It reaches 6.2 sigma.
    ///
    /// # Errors
    ///
    /// The angle is outside its range.
    #[inline]
    pub fn gaussian(sigma: Angle) -> Result<Self, Error> {
        Ok(Self { scale: check::half_angle("sigma", sigma)?, kind: GAUSSIAN, cap: Cap::NONE })
    }

    /// A Gaussian cut off at `max_sigmas` either way, from 1e-6 to 1e12, with no pile at the cuts.
    ///
    /// # Errors
    ///
    /// The angle or the cap is outside its range.
    pub fn capped(sigma: Angle, max_sigmas: f32) -> Result<Self, Error> {
        let uncapped = Self::gaussian(sigma)?;
        let cap = Cap::new(max_sigmas, |z| {
            [elementary::erf(z * FRAC_1_SQRT_2), elementary::erfc(z * FRAC_1_SQRT_2)]
        })?;
        Ok(Self { cap, ..uncapped })
    }

    /// The same shape, `factor` times as wide: for bloom or stance.
    ///
    /// # Errors
    ///
    /// The factor is neither 0 nor from 1e-12 to 1e12, or gives an angle outside its range.
    #[inline]
    pub fn scaled(&self, factor: f32) -> Result<Self, Error> {
        let scale = Angle::from_radians(self.scale * check::scale("factor", factor)?);
        Ok(Self { scale: check::half_angle("factor", scale)?, ..*self })
    }

    /// A Gaussian fan's sigma, or any other's half angle.
    #[inline]
    pub const fn scale(&self) -> Angle {
        Angle::from_radians(self.scale)
    }

    /// Shots at this fan's angles from `aim`. With no spread, each is exactly the aim.
    #[inline]
    pub const fn shots(&self, aim: Direction2) -> FanShots {
        FanShots { fan: *self, aim }
    }
}

impl Fan {
    #[inline(always)]
    pub(crate) fn shape(&self) -> FanShape<'_> {
        match self.kind {
            UNIFORM => FanShape::Edged(AxisLaw::Uniform),
            TRIANGULAR => FanShape::Edged(AxisLaw::Triangular),
            _ => FanShape::Gaussian(&self.cap),
        }
    }

    /// The radians that this shape would draw from `word` with another scale.
    #[inline(always)]
    pub(crate) fn offset_at_size<F: Lanes>(&self, scale: f32, word: Word<F>) -> F {
        self.unscaled_angle(word) * scale
    }

    /// The angle for a scale of 1. It rises with the high half of the word.
    #[inline(always)]
    pub(crate) fn unscaled_angle<F: Lanes>(&self, word: Word<F>) -> F {
        let (u, negative) = folded::<F>(word.high);
        let size = match self.shape() {
            FanShape::Edged(law) => law.half_width(u),
            FanShape::Gaussian(cap) => {
                let [inside, outside] = cap.narrow(u);
                probit::half_width(inside, outside).at_most(cap.max_sigmas)
            }
        };
        size.flip(negative)
    }
}

impl Kernel<1, 1> for Fan {
    const USES_LOW: bool = false;

    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        [self.offset_at_size(self.scale, word)]
    }
}

sampler!(Fan: [u64; 1] => Angle);
even!(Fan, |_, _| true);

/// The directions of a [`Fan`]'s shots about an aim. Draws one word a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FanShots {
    fan: Fan,
    aim: Direction2,
}

impl Kernel<1, 2, 1> for FanShots {
    const USES_LOW: bool = false;

    staged!(1 => 2);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 1]) -> [F; 1] {
        self.fan.kernel(words)
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, _words: [Word<F>; 1], [radians]: [F; 1]) -> [F; 2] {
        circle::turned(radians.splat_each(self.aim.to_array()), radians)
    }
}

sampler!(FanShots: [u64; 1] => Direction2);
even!(FanShots, |_, _| true);
