//! The steps of a whole shot, in 3D and in 2D.

use crate::geometry::frame;
use crate::math::backend::{scalar::Wrapping, xyz};
use crate::math::memory::Plain;
use crate::math::ordinary::{is_zero_or_within, require, unit};
use crate::math::{Lanes, Word, circle, tolerance};
use crate::spread::through_axes;
use crate::{Aim, Direction2, Direction3, Error, Fan, Handedness, MAX_SCALE, MIN_SCALE};
use crate::{Point2, Point3, Real, Sampler, ShotKey, Spread, Vector2};
use core::f32::consts::PI;
use core::hint::black_box;
use rand_core::Rng;

/// One shooter, with `N` dimensions. 2D has no use for `up` or `handedness`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row<const N: usize> {
    pub key: ShotKey,
    pub forward: [f32; N],
    pub up: [f32; N],
    pub handedness: Handedness,
    pub factor: f32,
}

impl<const N: usize> Row<N> {
    /// Along +y.
    pub const UP: [f32; N] = {
        let mut up = [0.0; N];
        up[1] = 1.0;
        up
    };

    #[inline(always)]
    pub fn new(key: ShotKey, forward: [f32; N]) -> Self {
        Self { key, forward, up: Self::UP, handedness: Handedness::Right, factor: 1.0 }
    }
}

/// A spread in `N` dimensions. Each step on lanes gives `None` unless all of them are ordinary.
pub trait Space<const N: usize>: Sized {
    /// Where a shot goes.
    type Direction: Plain<Field = f32> + Into<[f32; N]>;

    /// A vector that points from one place to another, with the bits that `between` works from.
    fn difference<T: Real>(from: [T; N], to: [T; N]) -> Result<[f32; N], Error>;

    /// One whole shot.
    fn shoot_row(&self, row: &Row<N>) -> Result<Self::Direction, Error>;

    /// An offset from the spread times `factor`. The top bit of `mirrored` is set for a left-handed
    /// aim. In 2D, both numbers are the angle.
    fn offset<F: Lanes>(&self, word: Word<F>, factor: F, mirrored: F::Bits) -> Option<[F; 2]>;

    /// What the aim needs besides its forward.
    fn side<F: Lanes>(forward: [F; N], up: impl FnOnce() -> Option<[F; N]>) -> Option<[F; N]>;

    /// The shot, from the steps above.
    fn finish<F: Lanes>(forward: [F; N], side: [F; N], offset: [F; 2]) -> [F; N];
}

/// As `scaled` finds it.
#[inline(always)]
fn scaled<F: Lanes, const N: usize>(scale: [f32; N], factor: F, max: f32) -> Option<[F; N]> {
    require(is_zero_or_within(factor, MIN_SCALE, MAX_SCALE))?;
    let mut products = [factor; N];
    for (product, scale) in products.iter_mut().zip(scale) {
        *product = factor * scale;
        require(is_zero_or_within(*product, MIN_SCALE, max))?;
    }
    Some(products)
}

impl Spread {
    #[inline(always)]
    fn ordinary_shot(&self, row: &Row<3>) -> Option<Direction3> {
        // Pinned here, the hashing overlaps the aim's roots and divisions. The compiler would move it
        // after them.
        let word = black_box(row.key.stream().next_u64()).into();
        let forward = unit(xyz::pack(row.forward), tolerance::ACCEPTED)?;
        let side = frame::ordinary_side(forward, xyz::pack(row.up))?;
        let mirrored = Wrapping(u32::from(row.handedness == Handedness::Left) << 31);
        let [x, y] = self.offset::<f32>(word, row.factor, mirrored)?;
        let shot = through_axes(frame::axes(forward, side), [xyz::splat(x), xyz::splat(y)], true);
        Some(Direction3::from_unit(xyz::unpack(shot)))
    }

    #[inline(never)]
    fn any_shot(&self, row: &Row<3>) -> Result<Direction3, Error> {
        let forward = Direction3::keep_or_normalise::<f32>("forward", row.forward.into())?;
        let aim = Aim::along(forward, row.up.into(), row.handedness)?;
        Ok(self.scaled(row.factor)?.shots(&aim).sample(&mut row.key.stream()))
    }
}

impl Space<3> for Spread {
    type Direction = Direction3;

    #[inline(always)]
    fn difference<T: Real>(from: [T; 3], to: [T; 3]) -> Result<[f32; 3], Error> {
        Direction3::difference(Point3::from(from), Point3::from(to))
    }

    #[inline(always)]
    fn shoot_row(&self, row: &Row<3>) -> Result<Direction3, Error> {
        match self.ordinary_shot(row) {
            Some(shot) => Ok(shot),
            None => self.any_shot(&{ *row }),
        }
    }

    #[inline(always)]
    fn offset<F: Lanes>(&self, word: Word<F>, factor: F, mirrored: F::Bits) -> Option<[F; 2]> {
        // Negating the scale negates x exactly, which does what a negated right would.
        let [x, y] = scaled(self.scale, factor, MAX_SCALE)?;
        Some(self.profile.offset(word, [x.flip(mirrored), y]))
    }

    #[inline(always)]
    fn side<F: Lanes>(forward: [F; 3], up: impl FnOnce() -> Option<[F; 3]>) -> Option<[F; 3]> {
        frame::ordinary_side(forward, up()?)
    }

    #[inline(always)]
    fn finish<F: Lanes>(forward: [F; 3], side: [F; 3], offset: [F; 2]) -> [F; 3] {
        through_axes(frame::axes(forward, side), offset, true)
    }
}

impl Space<2> for Fan {
    type Direction = Direction2;

    #[inline(always)]
    fn difference<T: Real>(from: [T; 2], to: [T; 2]) -> Result<[f32; 2], Error> {
        Direction2::difference(Point2::from(from), Point2::from(to))
    }

    #[inline(always)]
    fn shoot_row(&self, row: &Row<2>) -> Result<Direction2, Error> {
        let aim = Direction2::keep_or_normalise("forward", Vector2::from(row.forward))?;
        Ok(self.scaled(row.factor)?.shots(aim).sample(&mut row.key.stream()))
    }

    #[inline(always)]
    fn offset<F: Lanes>(&self, word: Word<F>, factor: F, _mirrored: F::Bits) -> Option<[F; 2]> {
        let [scale] = scaled([self.scale], factor, PI)?;
        Some([self.unscaled_angle(word) * scale; 2])
    }

    #[inline(always)]
    fn side<F: Lanes>(forward: [F; 2], _up: impl FnOnce() -> Option<[F; 2]>) -> Option<[F; 2]> {
        Some(forward)
    }

    #[inline(always)]
    fn finish<F: Lanes>(forward: [F; 2], _side: [F; 2], [angle, _]: [F; 2]) -> [F; 2] {
        circle::turned(forward, angle)
    }
}
