//! From an offset to a 3D direction about an aim.

use super::Spread;
use crate::math::{Lanes, Select, Word, flush_each, square};
use crate::sample::{Kernel, sampler, staged};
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
    staged!(1 => 3);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 1]) -> F {
        self.spread.head(words)
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, words: [Word<F>; 1], radius: F) -> [F; 3] {
        through(self.aim, self.spread.tail(words, radius))
    }
}

sampler!(Shots<'_>: [u64; 1] => Direction3);

/// The direction of forward + x right + y up, for offsets up to 1e18.
#[inline(always)]
pub(crate) fn through<F: Lanes>(aim: &Aim, [x, y]: [F; 2]) -> [F; 3] {
    let forward = x.splat_each(aim.forward().to_array());
    let (right, up) = (aim.right().to_array(), aim.up().to_array());
    let mut shot = forward;
    for (i, component) in shot.iter_mut().enumerate() {
        *component = x * right[i] + y * up[i] + forward[i];
    }
    // The true length, not sqrt(1 + x^2 + y^2), which would add the aim's rounding to our own.
    let shrink = x.splat(1.0) / square(shot).sqrt();
    let on_the_aim = (x.abs() + y.abs()).less_than(x.splat(f32::MIN_POSITIVE));
    let shrink = on_the_aim.select_rarely(x.splat(1.0), shrink);
    flush_each([shot[0] * shrink, shot[1] * shrink, shot[2] * shrink], forward)
}
