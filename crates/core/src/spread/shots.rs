//! From an offset to a 3D direction about an aim.

use super::Spread;
use crate::math::{Lanes, Word, flush_like};
use crate::sample::{Kernel, sampler};
use crate::{Aim, Direction3};

/// The directions of a [`Spread`]'s shots about an [`Aim`]. Draws one word a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shots<'a> {
    spread: &'a Spread,
    aim: &'a Aim,
}

impl Spread {
    /// Shots through this spread's offsets on the plane one unit ahead of the muzzle, with x to
    /// the aim's right and y up. With no spread, each is exactly the aim.
    ///
    /// ```
    /// use scattershot::{Aim, Keyed, Sampler, Spread, Vector3};
    ///
    /// let aim = Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))?;
    /// let rifle = Spread::gaussian(0.002, 0.002)?;
    /// let shot = rifle.shots(&aim).sample(&mut Keyed::new(1, 2, 3));
    /// assert!(shot.z() < -0.999);
    /// # Ok::<(), scattershot::Error>(())
    /// ```
    #[inline]
    pub const fn shots<'a>(&'a self, aim: &'a Aim) -> Shots<'a> {
        Shots { spread: self, aim }
    }
}

impl Kernel<1, 3> for Shots<'_> {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, words: [Word<F>; 1]) -> [F; 3] {
        through(self.aim, self.spread.kernel(words))
    }
}

sampler!(Shots<'_>: [u64; 1] => Direction3);

/// (forward + x right + y up) / sqrt(1 + x^2 + y^2), for offsets up to 1e18.
#[inline(always)]
pub(crate) fn through<F: Lanes>(aim: &Aim, [x, y]: [F; 2]) -> [F; 3] {
    let shrink = x.splat(1.0) / (x * x + y * y + 1.0).sqrt();
    let (right, up) = (aim.right().to_array(), aim.up().to_array());
    let mut shot = x.splat_each(aim.forward().to_array());
    for (i, component) in shot.iter_mut().enumerate() {
        let forward = *component;
        *component = flush_like((x * right[i] + y * up[i] + forward) * shrink, forward);
    }
    shot
}
