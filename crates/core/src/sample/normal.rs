//! The normal distribution, by Box and Muller's transform (1958).

use super::{Kernel, sampler, staged};
use crate::Error;
use crate::error::check;
use crate::math::{Lanes, Uniform, Word, circle, flush, log};

/// A normal number. Draws one word, and reaches 6.5 deviations from the mean.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Normal {
    mean: f32,
    deviation: f32,
}

/// Two independent normal numbers from one word. The first is the one that [`Normal`] gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NormalPair(Normal);

impl Normal {
    /// Takes the standard deviation, never the variance: 0, or from 1e-12 to 1e12.
    ///
    /// # Errors
    ///
    /// The mean is NaN or infinite, or the deviation is outside its range.
    #[inline]
    pub fn new(mean: f32, deviation: f32) -> Result<Self, Error> {
        Ok(Self {
            mean: flush(check::finite("mean", mean)?),
            deviation: check::scale("deviation", deviation)?,
        })
    }

    /// The same distribution, two at a time, for the price of one.
    #[inline]
    pub const fn pair(self) -> NormalPair {
        NormalPair(self)
    }
}

impl Kernel<1, 2, 1> for NormalPair {
    staged!(1 => 2);

    #[inline(always)]
    fn head<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        [rayleigh(Uniform::new(word.low))]
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, [word]: [Word<F>; 1], [radius]: [F; 1]) -> [F; 2] {
        let Normal { mean, deviation } = self.0;
        let [x, y] = circle::on_ellipse(word.high, radius, radius.splat_each([deviation; 2]));
        [x + mean, y + mean]
    }
}

impl Kernel<1, 1, 1> for Normal {
    staged!(1 => 1);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 1]) -> [F; 1] {
        self.pair().head(words)
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, words: [Word<F>; 1], head: [F; 1]) -> [F; 1] {
        [self.pair().tail(words, head)[0]]
    }
}

sampler!(NormalPair: [u64; 1] => [f32; 2]);
sampler!(Normal: [u64; 1] => f32);

/// The radius within which a share `u` of standard normal pairs fall: sqrt(-2 ln(1 - u)).
#[inline(always)]
fn rayleigh<F: Lanes>(u: Uniform<F>) -> F {
    log::minus_two_ln(u.complement()).sqrt()
}
