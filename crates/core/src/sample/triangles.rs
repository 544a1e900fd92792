//! A view of a caller's vertex and index buffers.

use crate::error::check;
use crate::math::elementary::{at_least, sqrt};
use crate::math::memory::Column;
use crate::math::{Lanes, Select, exact_size, two_to};
use crate::{Cause, Error, MAX_SCALE, Point3, Vector3};
use core::fmt;

const LEAST_KEPT: f32 = two_to(-60);

/// Which three vertices each triangle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Indices<'a> {
    /// The next three in the buffer.
    Consecutive,
    /// Three indices for each triangle.
    U16(&'a [u16]),
    /// Three indices for each triangle.
    U32(&'a [u32]),
}

/// [`Indices`], at any stride.
#[derive(Clone, Copy)]
pub enum Corners<'a> {
    /// See [`Indices::Consecutive`].
    Consecutive,
    /// See [`Indices::U16`].
    U16(Column<'a, [u16; 3]>),
    /// See [`Indices::U32`].
    U32(Column<'a, [u32; 3]>),
}

/// A list of triangles in your own buffers, for a [`Mesh`](crate::Mesh). Nothing is copied.
#[derive(Clone, Copy)]
pub struct Triangles<'a> {
    vertices: Column<'a, Point3>,
    corners: Corners<'a>,
    count: usize,
}

impl<'a> Triangles<'a> {
    /// Over a slice of points.
    ///
    /// # Errors
    ///
    /// The indices, or else the vertices, do not come in threes.
    pub fn new(vertices: &'a [Point3], indices: Indices<'a>) -> Result<Self, Error> {
        Self::indexed(Column::packed(vertices), vertices.len(), indices)
    }

    /// Over a vertex buffer of floats that starts with the first vertex's x, y and z. From one x
    /// to the next is `floats_per_vertex`, which is 3 for positions alone.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or `floats_per_vertex` is below 3.
    pub fn interleaved(
        floats: &'a [f32],
        floats_per_vertex: usize,
        indices: Indices<'a>,
    ) -> Result<Self, Error> {
        let (vertices, count) = Column::in_floats(floats, floats_per_vertex)
            .ok_or(Error::new("floats_per_vertex", Cause::TooSmall))?;
        Self::indexed(vertices, count, indices)
    }

    fn indexed(
        vertices: Column<'a, Point3>,
        vertex_count: usize,
        indices: Indices<'a>,
    ) -> Result<Self, Error> {
        let (corners, count) = match indices {
            Indices::Consecutive => (Corners::Consecutive, vertex_count),
            Indices::U16(all) => (Corners::U16(Column::packed(all.as_chunks().0)), all.len()),
            Indices::U32(all) => (Corners::U32(Column::packed(all.as_chunks().0)), all.len()),
        };
        check::same_lengths("indices", [count, count / 3 * 3])?;
        Ok(Self::from_columns(vertices, corners, count / 3))
    }

    #[doc(hidden)]
    #[inline]
    pub fn from_columns(vertices: Column<'a, Point3>, corners: Corners<'a>, count: usize) -> Self {
        Self { vertices, corners, count }
    }

    /// How many there are, and so how many entries a mesh's table has.
    #[inline]
    pub const fn count(&self) -> usize {
        self.count
    }

    /// x, y and z of each corner in turn, unless an index is out of range.
    #[inline(always)]
    pub(super) fn get(&self, triangle: usize) -> Option<[f32; 9]> {
        let [a, b, c] = match self.corners {
            Corners::Consecutive => [3 * triangle, 3 * triangle + 1, 3 * triangle + 2],
            Corners::U16(indices) => {
                let [a, b, c] = indices.get(triangle)?;
                [a.into(), b.into(), c.into()]
            }
            Corners::U32(indices) => {
                let [a, b, c] = indices.get(triangle)?;
                [a as usize, b as usize, c as usize]
            }
        };
        let (a, b, c) = (self.vertices.get(a)?, self.vertices.get(b)?, self.vertices.get(c)?);
        Some([a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z])
    }

    /// Twice a triangle's area and its [`doubt`], once its indices and vertices have passed.
    pub(super) fn checked_weight(&self, triangle: usize) -> Result<[f64; 2], Error> {
        let corners = self.get(triangle).ok_or(Error::new("indices", Cause::TooLarge))?;
        for coordinate in corners {
            check::up_to("vertices", coordinate.abs(), MAX_SCALE)?;
        }
        let normal = area_vector(corners);
        Ok([sqrt(normal.dot(normal)), doubt(&corners)])
    }
}

/// About how far [`flushed`] may have changed twice a triangle's area.
fn doubt(corners: &[f32; 9]) -> f64 {
    // Sizes have the order of their bits.
    let sizes = corners.iter().map(|coordinate| coordinate.abs().to_bits());
    let lost = sizes.filter(|&size| size < LEAST_KEPT.to_bits()).fold(0, u32::max);
    if lost == 0 {
        return 0.0;
    }
    let lost = exact_size(f32::from_bits(lost));
    let side = |at: usize| (flushed(corners[at]) - flushed(corners[(at + 3) % 9])).abs();
    lost * (lost + f64::from((0..9).map(side).fold(0.0, at_least)))
}

/// Zero, for a coordinate below 2^-60. Meshes are full of zeros, so one lane must not branch on it.
#[inline(always)]
pub(super) fn flushed<F: Lanes>(x: F) -> F {
    let signed_zero = x.splat(0.0).flip(x.to_bits());
    x.abs().less_than(x.splat(LEAST_KEPT)).select(signed_zero, x)
}

/// (b - a) x (c - a). In `f64` it neither underflows, nor loses a sliver to rounding.
#[inline(always)]
pub(super) fn area_vector(corners: [f32; 9]) -> Vector3<f64> {
    let wide = |at: usize| f64::from(flushed(corners[at]));
    let corner = |at: usize| Vector3::new(wide(at), wide(at + 1), wide(at + 2));
    (corner(3) - corner(0)).cross(corner(6) - corner(0))
}

impl fmt::Debug for Triangles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Triangles").field("count", &self.count).finish_non_exhaustive()
    }
}
