//! From an offset to a 3D direction about an aim.

use super::Spread;
use super::gaussian::{Gaussian, GaussianShots};
use crate::math::backend::xyz;
use crate::math::memory::{Output, Plain};
use crate::math::{Components, Lanes, Mask, Select, Word, flush_each, ordinary, two_to, unlikely};
use crate::sample::{Kernel, Source, drive, drive_in_bulk, even, sampler, staged};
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

impl Kernel<1, 3, 2> for Shots<'_> {
    staged!(1 => 3);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 1]) -> [F; 2] {
        [self.spread.head(words)[0]; 2]
    }

    #[inline(always)]
    fn middle<F: Lanes>(&self, words: [Word<F>; 1], [head, _]: [F; 2]) -> [F; 2] {
        self.spread.tail(words, [head])
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, _words: [Word<F>; 1], offset: [F; 2]) -> [F; 3] {
        through(self.aim, offset, self.spread.may_draw_zero())
    }

    #[inline(always)]
    fn fill_with(&self, source: Source<'_>, out: &Output<'_, impl Plain>) {
        match Gaussian::of(self.spread) {
            Some(gaussian) => drive_in_bulk(&GaussianShots(gaussian, self.aim), source, out),
            None => drive(self, source, out),
        }
    }
}

sampler!(Shots<'_>: [u64; 1] => Direction3);
even!(Shots<'_>, |shots, count| shots.spread.is_ring(count));

/// The direction of forward + x right + y up, for offsets up to 1e18. A zero offset gives exactly
/// forward. It saves a test to know that there can be none.
#[inline(always)]
pub(crate) fn through<F: Lanes>(aim: &Aim, [x, y]: [F; 2], may_be_zero: bool) -> [F; 3] {
    let [forward, right, up] =
        [aim.forward().to_array(), aim.right().to_array(), aim.up().to_array()];
    if let (Some(one_x), Some(one_y)) = (x.only_lane(), y.only_lane()) {
        let axes = [xyz::pack(forward), xyz::pack(right), xyz::pack(up)];
        let shot = through_axes(axes, [xyz::splat(one_x), xyz::splat(one_y)], may_be_zero);
        return x.splat_each(xyz::unpack(shot));
    }
    through_axes(
        [x.splat_each(forward), x.splat_each(right), x.splat_each(up)],
        [x, y],
        may_be_zero,
    )
}

/// [`through`], with the axes in registers.
#[inline(always)]
pub(crate) fn through_axes<F: Lanes, const P: usize>(
    [forward, right, up]: [[F; P]; 3],
    [x, y]: [F; 2],
    may_be_zero: bool,
) -> [F; P]
where
    [F; P]: Components<F>,
{
    let mut point = forward;
    for (i, part) in point.iter_mut().enumerate() {
        *part = x * right[i] + y * up[i] + forward[i];
    }
    // The true length, not sqrt(1 + x^2 + y^2), which would add the aim's rounding to our own.
    let square = point.square();
    let shrink = x.splat(1.0) / square.sqrt();
    let mut shot = point;
    for part in &mut shot {
        *part = *part * shrink;
    }

    // Both special cases are found without waiting for the division.
    let (least_square, least) = (square * two_to(-80), x.splat(f32::MIN_POSITIVE));
    let mut is_usual = least_square.less_than(point[0] * point[0]);
    for &part in &point[1..] {
        is_usual = is_usual & least_square.less_than(part * part);
    }
    if may_be_zero {
        is_usual = is_usual & least.less_than(x.abs());
    }
    if ordinary::ENABLED && is_usual.all() {
        return shot;
    }
    unlikely();
    let on_the_aim = (x.abs() + y.abs()).less_than(least);
    for (part, point) in shot.iter_mut().zip(point) {
        *part = on_the_aim.select(point, *part);
    }
    flush_each(shot, forward)
}
