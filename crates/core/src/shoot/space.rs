//! The steps of a whole shot, in 3D and in 2D.

use crate::geometry::frame;
use crate::math::backend::{scalar::Wrapping, xyz};
use crate::math::memory::Plain;
use crate::math::ordinary::{self, AllOrNone, SetAside, Sieve, Step, is_outside, unit};
use crate::math::{Components, Lanes, Word, circle, tolerance};
use crate::spread::through_axes;
use crate::{Aim, Cause, Direction2, Direction3, Error, Fan, Handedness, MAX_SCALE, MIN_SCALE};
use crate::{Point2, Point3, Real, Sampler, ShotKey, Spread, Vector2};
use core::f32::consts::PI;
use core::hint::black_box;
use rand_core::Rng;

/// One shooter, with `N` dimensions. 2D has no use for `up` or `handedness`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row<const N: usize> {
    pub key: ShotKey,
    /// With a muzzle, `forward` is the point that it aims at.
    pub muzzle: Option<[f32; N]>,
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
        Self {
            key,
            muzzle: None,
            forward,
            up: Self::UP,
            handedness: Handedness::Right,
            factor: 1.0,
        }
    }

    /// The same shooter, aiming along a vector.
    #[inline]
    pub fn without_muzzle<S: Space<N>>(self) -> Result<Self, Error> {
        let Some(muzzle) = self.muzzle else { return Ok(self) };
        Ok(Self { muzzle: None, forward: S::difference(muzzle, self.forward)?, ..self })
    }

    /// The first word of its stream. Pinned where this is called, the hashing overlaps the aim's
    /// roots and divisions. The compiler would move it after them.
    #[inline(always)]
    fn word(&self) -> Word<f32> {
        black_box(self.key.stream().next_u64()).into()
    }

    /// Its direction, held as `pack` holds a vector.
    #[inline(always)]
    fn ordinary_forward<F: Lanes, const P: usize>(
        &self,
        pack: impl Fn([f32; N]) -> [F; P],
    ) -> Option<[F; P]>
    where
        [F; P]: Components<F>,
    {
        let sieve = &mut AllOrNone;
        match self.muzzle {
            Some(muzzle) => {
                Step::between(pack(muzzle), pack(self.forward), sieve)?.direction(sieve)
            }
            None => unit(pack(self.forward), tolerance::ACCEPTED, sieve),
        }
    }
}

/// A spread in `N` dimensions. Each step on lanes hands those that are not ordinary to a sieve.
pub trait Space<const N: usize>: Sized {
    /// Where a shot goes.
    type Direction: Plain<Field = f32> + Into<[f32; N]>;

    /// A vector that points from one place to another, with the bits that `between` works from.
    fn difference<T: Real>(from: [T; N], to: [T; N]) -> Result<[f32; N], Error>;

    /// One whole shot, by the short cuts.
    fn ordinary_shot(&self, row: &Row<N>) -> Option<Self::Direction>;

    /// The same by the general code, for a row with no muzzle.
    fn any_shot(&self, row: &Row<N>) -> Result<Self::Direction, Error>;

    /// One whole shot.
    #[inline(always)]
    fn shoot_row(&self, row: &Row<N>) -> Result<Self::Direction, Error> {
        // Returned as it is, the slow result would send the quick one through memory too.
        Ok(match if ordinary::ENABLED { self.ordinary_shot(row) } else { None } {
            Some(shot) => shot,
            None => self.odd_shot(&{ *row })?,
        })
    }

    /// A shot that the short cuts have refused.
    #[inline(never)]
    fn odd_shot(&self, row: &Row<N>) -> Result<Self::Direction, Error> {
        // An empty slot in an array is all zeros, and is common enough to refuse quickly.
        let is_zero = |vector: [f32; N]| vector.map(f32::to_bits) == [0; N];
        if ordinary::ENABLED && is_zero(row.forward) && row.muzzle.is_none_or(is_zero) {
            return Err(Error::new("forward", Cause::Zero));
        }
        self.any_shot(&row.without_muzzle::<Self>()?)
    }

    /// The slow first step of an offset.
    fn head<F: Lanes>(&self, word: Word<F>) -> F;

    /// An offset from the spread times `factor`. The top bit of `mirrored` is set for a left-handed
    /// aim. In 2D, both numbers are the angle.
    fn offset<F: Lanes>(
        &self,
        word: Word<F>,
        head: Option<F>,
        factor: F,
        mirrored: F::Bits,
        sieve: &mut impl Sieve,
    ) -> Option<[F; 2]>;

    /// What the aim needs besides its forward.
    fn side<F: Lanes>(
        forward: [F; N],
        unit_up: impl FnOnce(&mut SetAside) -> Option<[F; N]>,
        sieve: &mut SetAside,
    ) -> Option<[F; N]>;

    /// The shot, from the steps above.
    fn finish<F: Lanes>(forward: [F; N], side: [F; N], offset: [F; 2]) -> [F; N];
}

/// As `scaled` finds it.
#[inline(always)]
fn scaled<F: Lanes, const N: usize>(
    scale: [f32; N],
    factor: F,
    max: f32,
    sieve: &mut impl Sieve,
) -> Option<[F; N]> {
    let [factor] = sieve.sift(is_outside(factor, MIN_SCALE, MAX_SCALE), [factor])?;
    let mut products = [factor; N];
    for (product, scale) in products.iter_mut().zip(scale) {
        [*product] = sieve.sift(is_outside(factor * scale, MIN_SCALE, max), [factor * scale])?;
    }
    Some(products)
}

impl Space<3> for Spread {
    type Direction = Direction3;

    #[inline(always)]
    fn difference<T: Real>(from: [T; 3], to: [T; 3]) -> Result<[f32; 3], Error> {
        Direction3::difference(Point3::from(from), Point3::from(to))
    }

    #[inline(always)]
    fn ordinary_shot(&self, row: &Row<3>) -> Option<Direction3> {
        let (word, forward) = (row.word(), row.ordinary_forward(xyz::pack)?);
        let side = frame::ordinary_side(forward, xyz::pack(row.up), &mut AllOrNone)?;
        let mirrored = Wrapping(u32::from(row.handedness == Handedness::Left) << 31);
        let [x, y] = self.offset(word, None, row.factor, mirrored, &mut AllOrNone)?;
        let shot = through_axes(frame::axes(forward, side), [xyz::splat(x), xyz::splat(y)], true);
        Some(Direction3::from_unit(xyz::unpack(shot)))
    }

    #[inline(always)]
    fn any_shot(&self, row: &Row<3>) -> Result<Direction3, Error> {
        let forward = Direction3::keep_or_normalise::<f32>("forward", row.forward.into())?;
        let aim = Aim::along(forward, row.up.into(), row.handedness)?;
        Ok(self.scaled(row.factor)?.shots(&aim).sample(&mut row.key.stream()))
    }

    #[inline(always)]
    fn head<F: Lanes>(&self, word: Word<F>) -> F {
        self.profile.head(word.low)
    }

    #[inline(always)]
    fn offset<F: Lanes>(
        &self,
        word: Word<F>,
        head: Option<F>,
        factor: F,
        mirrored: F::Bits,
        sieve: &mut impl Sieve,
    ) -> Option<[F; 2]> {
        // Negating the scale negates x exactly, which does what a negated right would.
        let [x, y] = scaled(self.scale, factor, MAX_SCALE, sieve)?;
        Some(self.profile.offset_with(word, [x.flip(mirrored), y], head))
    }

    #[inline(always)]
    fn side<F: Lanes>(
        forward: [F; 3],
        unit_up: impl FnOnce(&mut SetAside) -> Option<[F; 3]>,
        sieve: &mut SetAside,
    ) -> Option<[F; 3]> {
        frame::side_of_units(forward, unit_up(sieve)?, sieve)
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
    fn ordinary_shot(&self, row: &Row<2>) -> Option<Direction2> {
        let (word, forward) = (row.word(), row.ordinary_forward(xyz::pack_flat)?);
        let [angle, _] = self.offset(word, None, row.factor, Wrapping(0), &mut AllOrNone)?;
        Some(Direction2::from_unit(circle::turned(xyz::unpack_flat(forward), angle)))
    }

    #[inline(always)]
    fn any_shot(&self, row: &Row<2>) -> Result<Direction2, Error> {
        let aim = Direction2::keep_or_normalise("forward", Vector2::from(row.forward))?;
        Ok(self.scaled(row.factor)?.shots(aim).sample(&mut row.key.stream()))
    }

    #[inline(always)]
    fn head<F: Lanes>(&self, word: Word<F>) -> F {
        self.unscaled_angle(word)
    }

    #[inline(always)]
    fn offset<F: Lanes>(
        &self,
        word: Word<F>,
        head: Option<F>,
        factor: F,
        _mirrored: F::Bits,
        sieve: &mut impl Sieve,
    ) -> Option<[F; 2]> {
        let [scale] = scaled([self.scale], factor, PI, sieve)?;
        let angle = match head {
            Some(angle) => angle,
            None => self.unscaled_angle(word),
        };
        Some([angle * scale; 2])
    }

    #[inline(always)]
    fn side<F: Lanes>(
        forward: [F; 2],
        _unit_up: impl FnOnce(&mut SetAside) -> Option<[F; 2]>,
        _sieve: &mut SetAside,
    ) -> Option<[F; 2]> {
        Some(forward)
    }

    #[inline(always)]
    fn finish<F: Lanes>(forward: [F; 2], _side: [F; 2], [angle, _]: [F; 2]) -> [F; 2] {
        circle::turned(forward, angle)
    }
}
