//! Points on a triangle mesh.

use super::triangles::{Triangles, area_vector, flushed};
use super::{Kernel, Source, WeightedChoice, drive, feed, sampler, staged};
use crate::error::check;
use crate::math::memory::Output;
use crate::math::{Bits, Lanes, Select, Word, normalise, two_to};
use crate::{Cause, Direction3, Error, Point3, Sampler, Vector3};
use core::cell::Cell;
use rand_core::Rng;

/// The share of the area that may depend on coordinates which count as zero.
const MAX_DOUBT: f64 = 1e-6;

/// A point on a triangle mesh, uniform over its area. Draws two words, and takes the same steps for
/// any number of triangles.
///
/// It borrows your buffers, and a table with an entry for each triangle. Triangles of no area are
/// never chosen.
///
/// ```
/// use scattershot::{Indices, Keyed, Mesh, Point3, Triangles};
///
/// let corners = [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 1.0, 0.0], [0.0, 1.0, 0.0]];
/// let (vertices, mut table) = (corners.map(Point3::from), [0; 2]);
/// let quad = Triangles::new(&vertices, Indices::U16(&[0, 1, 2, 0, 2, 3]))?;
/// let spark = Mesh::new(quad, &mut table)?.surface_point(&mut Keyed::new(1, 2, 3));
/// assert_eq!((spark.point.z, spark.normal.z()), (0.0, 1.0));
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Mesh<'a> {
    triangles: Triangles<'a>,
    by_area: WeightedChoice<'a>,
}

/// A point on a [`Mesh`], with all that is known of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfacePoint {
    /// Where it is, in the space of the vertices.
    pub point: Point3,
    /// The direction of (b - a) x (c - a), for the triangle's corners a, b and c.
    pub normal: Direction3,
    /// The triangle's index.
    pub triangle: u32,
    /// The weight of each corner, for blending colours, texture coordinates or smooth normals.
    /// They add up to exactly 1.
    pub weights: [f32; 3],
}

impl<'a> Mesh<'a> {
    /// Checks every triangle and writes `table`, in linear time. A coordinate is at most 1e12 in
    /// size, and one below 2^-60 counts as zero. Vertices that no triangle uses are never read.
    ///
    /// # Errors
    ///
    /// An index is past the last vertex, a coordinate is NaN or too large, no triangle has any
    /// area, there are over 2^30, or the table has another length. Or the mesh is so small that
    /// those zeros could change a millionth of its area. The table is then left as it was.
    pub fn new(triangles: Triangles<'a>, table: &'a mut [u64]) -> Result<Self, Error> {
        check::same_lengths("table", [triangles.count(), table.len()])?;
        Self::with_table_from(triangles, || table)
    }

    /// The mesh whose table [`new`](Self::new) wrote earlier, so that you can own that table. It
    /// reads no triangle.
    ///
    /// The vertices may have moved since, within their range. Points then follow them, and each
    /// triangle keeps the chance that it had. One that has lost all its area has the normal +z.
    ///
    /// # Errors
    ///
    /// The table has another length, or plainly was never written.
    #[inline]
    pub fn from_table(triangles: Triangles<'a>, table: &'a [u64]) -> Result<Self, Error> {
        check::same_lengths("table", [triangles.count(), table.len()])?;
        Ok(Self { triangles, by_area: WeightedChoice::from_table(table)? })
    }

    #[doc(hidden)]
    pub fn with_table_from(
        triangles: Triangles<'a>,
        table: impl FnOnce() -> &'a mut [u64],
    ) -> Result<Self, Error> {
        let doubts = Cell::new(0.0);
        let weight = |triangle| {
            let [weight, doubt] = triangles.checked_weight(triangle)?;
            doubts.set(doubts.get() + doubt);
            Ok(weight)
        };
        let total = WeightedChoice::total("triangles", triangles.count(), &weight)?;
        if total > 0.0 && doubts.get() > MAX_DOUBT * total {
            return Err(Error::new("vertices", Cause::TooSmall));
        }
        let by_area = WeightedChoice::build("triangles", total, &weight, table)?;
        Ok(Self { triangles, by_area })
    }

    /// The point that [`sample`](Sampler::sample) would give, with its normal and its triangle.
    #[inline]
    pub fn surface_point<R: Rng + ?Sized>(&self, rng: &mut R) -> SurfacePoint {
        self.surface_point_for([rng.next_u64(), rng.next_u64()])
    }

    fn surface_point_for(&self, words: [u64; 2]) -> SurfacePoint {
        let [b, c] = weights::<f32>(words[1].into());
        SurfacePoint {
            point: self.map(words),
            normal: Direction3::from_unit(Normals(self).kernel::<f32>(words.map(Into::into))),
            triangle: self.by_area.pick(words[0]),
            weights: [1.0 - b - c, b, c],
        }
    }

    /// The point and the normal of a [`surface_point`](Self::surface_point), for each element.
    ///
    /// # Errors
    ///
    /// The slices differ in length. Nothing is then drawn or written.
    pub fn fill_with_normals<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        points: &mut [Point3],
        normals: &mut [Direction3],
    ) -> Result<(), Error> {
        check::same_lengths("normals", [points.len(), normals.len()])?;
        self.fill_outputs(rng, &Output::packed(points), &Output::packed(normals));
        Ok(())
    }

    #[doc(hidden)]
    #[inline]
    pub fn fill_outputs<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        points: &Output<'_, Point3>,
        normals: &Output<'_, Direction3>,
    ) {
        feed(rng, points.count(), 2, |source| {
            self.fill_from(source, points);
            self.fill_normals_from(source, normals);
        });
    }

    #[cfg_attr(test, inline)] // So that the unit tests do not compile it unused.
    fn fill_normals_from(&self, source: Source<'_>, out: &Output<'_, Direction3>) {
        drive(&Normals(self), source, out);
    }

    /// `read` of each lane's triangle. One with an index out of range lies at the origin.
    #[inline(always)]
    fn each_triangle<F: Lanes, const N: usize>(
        &self,
        triangle: F,
        read: impl Fn([f32; 9]) -> [f32; N],
    ) -> [F; N] {
        F::gather(
            Word { low: triangle.to_bits(), high: triangle.to_bits() },
            #[inline(always)]
            |word| read(self.triangles.get(word as u32 as usize).unwrap_or([0.0; 9])),
        )
    }
}

/// The weights of the second and third corners: a point of the unit square, with the far half
/// turned over onto the near one. They are whole numbers of 2^-24, so their sum is exact.
#[inline(always)]
fn weights<F: Lanes>(word: Word<F>) -> [F; 2] {
    let (b, c, one) = ((word.high >> 8) | 1, (word.low >> 8) | 1, word.low.splat(1 << 24));
    let is_far = one.less_than(b + c);
    let (b, c) = (is_far.select(one - b, b), is_far.select(one - c, c));
    [F::from_int(b) * two_to(-24), F::from_int(c) * two_to(-24)]
}

impl Kernel<2, 3, 1> for Mesh<'_> {
    staged!(2 => 3);

    /// A large table misses the cache. In a pass of their own, many misses overlap.
    #[inline(always)]
    fn head<F: Lanes>(&self, [choice, _]: [Word<F>; 2]) -> [F; 1] {
        self.by_area.kernel([choice])
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, [_, place]: [Word<F>; 2], [triangle]: [F; 1]) -> [F; 3] {
        let corners = self.each_triangle(triangle, core::convert::identity);
        let ([to_b, to_c], mut point) = (weights(place), [triangle; 3]);
        for (axis, point) in point.iter_mut().enumerate() {
            // Flushed, every term is a whole number of 2^-107, and so is never subnormal.
            let (a, b, c) =
                (flushed(corners[axis]), flushed(corners[3 + axis]), flushed(corners[6 + axis]));
            *point = a + ((b - a) * to_b + (c - a) * to_c);
        }
        point
    }
}

sampler!(Mesh<'_>: [u64; 2] => Point3);

/// The normals that go with a mesh's points, from the same words.
struct Normals<'a>(&'a Mesh<'a>);

impl Kernel<2, 3, 1> for Normals<'_> {
    staged!(2 => 3);

    #[inline(always)]
    fn head<F: Lanes>(&self, words: [Word<F>; 2]) -> [F; 1] {
        self.0.head(words)
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, _: [Word<F>; 2], [triangle]: [F; 1]) -> [F; 3] {
        let ([x, y, z], has_area) = normalise(self.0.each_triangle(triangle, along_normal));
        [x, y, has_area.select(z, z.splat(1.0))]
    }
}

/// A vector along the normal, scaled by a power of two into the range of `f32`.
#[inline(always)]
fn along_normal(corners: [f32; 9]) -> [f32; 3] {
    const EXPONENT: u64 = 0x7ff << 52;
    let Vector3 { x, y, z } = area_vector(corners);
    let top = x.abs().to_bits().max(y.abs().to_bits()).max(z.abs().to_bits()) & EXPONENT;
    let scale = f64::from_bits((2 * 1.0_f64.to_bits()).saturating_sub(top));
    [(x * scale) as f32, (y * scale) as f32, (z * scale) as f32]
}
