//! Triangle meshes.
//!
//! A point is uniform over the mesh's area, and takes the same steps for any number of triangles.
//! Triangles of no area are never chosen. Every draw takes two words.
//!
//! Describe your buffers in an `sct_mesh`, call `sct_mesh_prepare` once, and then draw. Vertices may
//! move afterwards, within their range: points follow them, and each triangle keeps its chance. No
//! draw reads outside the buffers, whatever they hold. A fill that would write over any of them
//! fails with `SCT_ERROR_BAD_BUFFER`.

use crate::geometry::points::{sct_dir3, sct_point3};
use crate::plumbing::buffer::{Buffer, Extent, given_stride, input, planar, strided};
use crate::plumbing::pointer::{read, write_with};
use crate::random::rng::{CallersRng, sct_rng, with_generator};
use crate::random::weighted_choice::ChoiceTable;
use crate::status::{Failure, SCT_ERROR_CONFLICT, sct_status, status_of};
use scattershot::internal::{Column, Corners, Output};
use scattershot::{Direction3, Mesh, Point3, Sampler, SurfacePoint, Triangles};

/// Where your triangles are. Start from zeros. With no indices, each triangle has the next three
/// vertices.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct sct_mesh {
    /// Each coordinate is at most 1e12 in size. Those that no triangle uses are never read.
    pub vertices: *const sct_point3,
    /// Every index is below this.
    pub vertex_count: usize,
    /// The size of one of your vertices, in bytes. 0 fails with `SCT_ERROR_NO_STRIDE`.
    pub vertex_stride: usize,
    /// Three for each triangle, or NULL.
    pub indices: *const u32,
    /// The same in 16 bits. Giving both fails with `SCT_ERROR_CONFLICT`.
    pub indices_u16: *const u16,
    /// Up to 2^30.
    pub triangle_count: usize,
    /// The bytes from one triangle's first index to the next's, or 0 for packed.
    pub triangle_stride: usize,
    /// Room for an entry for each triangle. `sct_mesh_prepare` writes it, and draws only read it.
    pub table: *mut u64,
}

/// A point on a mesh, with all that is known of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_surface_point {
    /// Where it is, in the space of the vertices.
    pub point: sct_point3,
    /// The direction of (b - a) x (c - a), for the triangle's corners a, b and c.
    pub normal: sct_dir3,
    /// The triangle's index.
    pub triangle: u32,
    /// The weight of each corner, for blending colours, texture coordinates or smooth normals.
    /// They add up to exactly 1.
    pub weights: [f32; 3],
}

/// A caller's description, once it has passed its checks.
struct Described<'a> {
    triangles: Triangles<'a>,
    table: ChoiceTable,
    /// The vertices, the indices and the table.
    extents: [Extent; 3],
}

impl<'a> Described<'a> {
    /// # Safety
    ///
    /// `mesh` is NULL or points to a description whose buffers can be read throughout `'a`.
    unsafe fn new(mesh: *const sct_mesh) -> Result<Self, Failure> {
        // SAFETY: the caller vouches for the pointer.
        let mesh = unsafe { read(mesh) }?;
        let vertex_stride = given_stride(mesh.vertices, mesh.vertex_count, mesh.vertex_stride)?;
        // SAFETY: the caller vouches for the buffers.
        unsafe {
            let (vertices, in_vertices) = input(mesh.vertices, mesh.vertex_count, vertex_stride)?;
            let (corners, in_indices) = match (mesh.indices.is_null(), mesh.indices_u16.is_null()) {
                (true, true) => (Corners::Consecutive, Extent::default()),
                (false, true) => triples(&mesh, mesh.indices, Corners::U32)?,
                (true, false) => triples(&mesh, mesh.indices_u16, Corners::U16)?,
                (false, false) => return Err(Failure(SCT_ERROR_CONFLICT)),
            };
            let triangles = Triangles::from_columns(vertices, corners, mesh.triangle_count);
            let table = ChoiceTable::new(mesh.table, mesh.triangle_count)?;
            Ok(Self { triangles, table, extents: [in_vertices, in_indices, table.extent] })
        }
    }

    /// # Safety
    ///
    /// Nothing is written over the table while the result is in use.
    #[inline]
    unsafe fn sampler(&self, rng: *mut sct_rng) -> Result<Mesh<'a>, Failure> {
        // SAFETY: the two contracts are the same.
        Ok(Mesh::from_table(self.triangles, unsafe { self.table.built(rng) }?)?)
    }
}

/// # Safety
///
/// If the mesh's numbers describe a buffer at `first`, it can be read throughout `'a`.
#[inline]
unsafe fn triples<'a, T: Copy + 'a>(
    mesh: &sct_mesh,
    first: *const T,
    kind: impl FnOnce(Column<'a, [T; 3]>) -> Corners<'a>,
) -> Result<(Corners<'a>, Extent), Failure> {
    let extent = Extent::of(first.cast::<[T; 3]>(), mesh.triangle_count, mesh.triangle_stride)?;
    // SAFETY: the caller vouches for the memory.
    let column = unsafe { Column::strided(first.cast(), mesh.triangle_count, extent.stride()) };
    Ok((kind(column), extent))
}

/// # Safety
///
/// The pointers are NULL or valid.
#[inline(always)]
unsafe fn fill_points<const N: usize>(
    mesh: *const sct_mesh,
    rng: *mut sct_rng,
    out: Result<Buffer<'_, Point3, N>, Failure>,
) -> sct_status {
    status_of(|| {
        // SAFETY: the caller vouches for the pointer.
        let mesh = unsafe { Described::new(mesh) }?;
        let out = out?.apart_from(&mesh.extents)?.clear_of(rng)?.output;
        // SAFETY: the output is clear of the table.
        let mesh = unsafe { mesh.sampler(rng) }?;
        with_generator!(rng, |generator| mesh.fill_output(generator, &out));
        Ok(())
    })
}

/// Checks every triangle and writes the mesh's table, in linear time. Fails with
/// `SCT_ERROR_TOO_LARGE` if an index is past the last vertex, and with `SCT_ERROR_ZERO` if no
/// triangle has any area. A coordinate below 2^-60 counts as zero, and if that could change a
/// millionth of the area, it fails with `SCT_ERROR_TOO_SMALL`. Until it succeeds, a zero-filled
/// table makes draws fail with `SCT_ERROR_NOT_BUILT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_mesh_prepare(mesh: *const sct_mesh) -> sct_status {
    status_of(|| {
        // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
        let Described { triangles, table, extents } = unsafe { Described::new(mesh) }?;
        table.extent.apart_from(&extents[..2])?;
        // SAFETY: likewise. The table is clear of the rest, and is not asked for if it is empty.
        Mesh::with_table_from(triangles, || unsafe { table.cleared() })?;
        Ok(())
    })
}

/// One point. Any failure gives zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_mesh_sample(mesh: *const sct_mesh, rng: *mut sct_rng) -> sct_point3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    let point = || unsafe {
        Ok::<_, Failure>(Described::new(mesh)?.sampler(rng)?.sample(&mut CallersRng::new(rng)?))
    };
    point().unwrap_or_default().into()
}

/// The point that `sct_mesh_sample` would give, with its normal and its triangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_mesh_surface_point(
    mesh: *const sct_mesh,
    rng: *mut sct_rng,
    out: *mut sct_surface_point,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers. `out` is written last.
    unsafe {
        write_with(out, || {
            let SurfacePoint { point, normal, triangle, weights, .. } =
                Described::new(mesh)?.sampler(rng)?.surface_point(&mut CallersRng::new(rng)?);
            let (point, normal) = (point.into(), normal.into());
            Ok(sct_surface_point { point, normal, triangle, weights })
        })
    }
}

/// `sct_mesh_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_mesh(
    mesh: *const sct_mesh,
    rng: *mut sct_rng,
    out: *mut sct_point3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_points(mesh, rng, strided(out, count, stride)) }
}

/// `sct_fill_mesh`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_mesh_planar(
    mesh: *const sct_mesh,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_points(mesh, rng, planar([x, y, z], count)) }
}

/// The point and the normal of `sct_mesh_surface_point`, `count` times. The two may be fields of
/// the same structs; any other overlap fails with `SCT_ERROR_BAD_BUFFER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_mesh_with_normals(
    mesh: *const sct_mesh,
    rng: *mut sct_rng,
    points: *mut sct_point3,
    points_stride: usize,
    normals: *mut sct_dir3,
    count: usize,
    normals_stride: usize,
) -> sct_status {
    status_of(|| {
        // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
        let (mesh, points, normals) = &unsafe {
            for_two_outputs(mesh, rng, (points, points_stride), (normals, normals_stride), count)
        }?;
        with_generator!(rng, |generator| mesh.fill_outputs(generator, points, normals));
        Ok(())
    })
}

/// The checks of a fill with normals. Out of line, they leave the stack before it starts.
///
/// # Safety
///
/// The pointers are NULL or valid throughout `'a`.
#[inline(never)]
unsafe fn for_two_outputs<'a>(
    mesh: *const sct_mesh,
    rng: *mut sct_rng,
    points: (*mut sct_point3, usize),
    normals: (*mut sct_dir3, usize),
    count: usize,
) -> Result<(Mesh<'a>, Output<'a, Point3>, Output<'a, Direction3>), Failure> {
    // SAFETY: the caller vouches for the pointers.
    let (mesh, points, normals) = unsafe {
        (
            Described::new(mesh)?,
            strided(points.0, count, points.1)?,
            strided(normals.0, count, normals.1)?,
        )
    };
    let normals = normals.apart_from(&points.extents)?.apart_from(&mesh.extents)?.clear_of(rng)?;
    let points = points.apart_from(&mesh.extents)?.clear_of(rng)?;
    // SAFETY: both outputs are clear of the table.
    Ok((unsafe { mesh.sampler(rng) }?, points.output, normals.output))
}
