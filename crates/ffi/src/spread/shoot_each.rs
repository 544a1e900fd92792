//! Many shooters in one call.
//!
//! Shooters are given as columns: a pointer to the first shooter's value, and a stride to the next
//! one's. So a column may be an array or a field of an array of structs, with the size of an element
//! as its stride, or one value for all with a stride of `SCT_SHARED`. Zero-fill the struct, then set
//! what you use. A column whose stride is left at 0 fails with `SCT_ERROR_NO_STRIDE`.
//!
//! Each shot has the bits of the single call above, whatever the order of the shooters and however
//! they are split between calls. A shooter that fails gets a shot of all zeros, and spoils no other.
//! Its status goes to `statuses`. If that is NULL, the call writes every shot and then returns the
//! first such status.
//!
//! A call that cannot shoot at all writes nothing. It returns `SCT_ERROR_NULL_POINTER` for a missing
//! key or aim, and `SCT_ERROR_BAD_BUFFER` for two kinds of aim at once, or for an output that
//! overlaps a column or the other output.

#![allow(missing_docs, reason = "each stride belongs to the pointer before it")]

use crate::geometry::aim::{known, sct_handedness};
use crate::geometry::points::{
    sct_dir2, sct_dir3, sct_point2, sct_point2d, sct_point3, sct_point3d, sct_vec2, sct_vec3,
};
use crate::plumbing::columns::{SHARED, Table};
use crate::plumbing::opaque::unwrap;
use crate::spread::fan::sct_fan;
use crate::spread::profiles::sct_spread;
use crate::status::{Failure, sct_status, status_of};
use scattershot::Handedness;
use scattershot::internal::{Aiming, Column, Columns};

/// As a column's stride: every shooter has the one value that it points to.
pub const SCT_SHARED: usize = 1;
const _: () = assert!(SCT_SHARED == SHARED);

/// The columns of many shooters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_shooters {
    /// The key's first part. It is usually `SCT_SHARED`.
    pub match_seed: *const u64,
    pub match_seed_stride: usize,
    /// The key's second part.
    pub shooter: *const u64,
    pub shooter_stride: usize,
    /// The key's third part.
    pub shot_number: *const u64,
    pub shot_number_stride: usize,
    /// To aim along a vector. Give this, or else one of the two pairs below.
    pub forward: *const sct_vec3,
    pub forward_stride: usize,
    /// To aim from one point...
    pub from: *const sct_point3,
    pub from_stride: usize,
    /// ...at another.
    pub to: *const sct_point3,
    pub to_stride: usize,
    /// To aim from one point in a large world...
    pub from_f64: *const sct_point3d,
    pub from_f64_stride: usize,
    /// ...at another.
    pub to_f64: *const sct_point3d,
    pub to_f64_stride: usize,
    /// The factor on the spread. NULL is 1 for all.
    pub factor: *const f32,
    pub factor_stride: usize,
    /// The hint for up. NULL is +y for all.
    pub up: *const sct_vec3,
    pub up_stride: usize,
    /// One for all.
    pub handedness: sct_handedness,
}

/// `sct_shooters` for a 2D game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_shooters2 {
    pub match_seed: *const u64,
    pub match_seed_stride: usize,
    pub shooter: *const u64,
    pub shooter_stride: usize,
    pub shot_number: *const u64,
    pub shot_number_stride: usize,
    pub forward: *const sct_vec2,
    pub forward_stride: usize,
    pub from: *const sct_point2,
    pub from_stride: usize,
    pub to: *const sct_point2,
    pub to_stride: usize,
    pub from_f64: *const sct_point2d,
    pub from_f64_stride: usize,
    pub to_f64: *const sct_point2d,
    pub to_f64_stride: usize,
    pub factor: *const f32,
    pub factor_stride: usize,
}

/// The core's columns from either struct. A mistake leaves the enclosing function through `?`.
macro_rules! columns {
    ($c:expr, $table:expr, $up:expr, $handedness:expr) => {{
        let (c, table) = ($c, $table);
        let has_points = !c.from.is_null() || !c.to.is_null();
        let has_f64 = !c.from_f64.is_null() || !c.to_f64.is_null();
        let aiming = match (!c.forward.is_null(), has_points, has_f64) {
            (_, false, false) => Aiming::Along(table.column(c.forward, c.forward_stride)?),
            (false, true, false) => Aiming::Between([
                table.column(c.from, c.from_stride)?,
                table.column(c.to, c.to_stride)?,
            ]),
            (false, false, true) => Aiming::BetweenF64([
                table.column(c.from_f64, c.from_f64_stride)?,
                table.column(c.to_f64, c.to_f64_stride)?,
            ]),
            _ => return Err(Failure::BAD_BUFFER),
        };
        Columns {
            keys: [
                table.column(c.match_seed, c.match_seed_stride)?,
                table.column(c.shooter, c.shooter_stride)?,
                table.column(c.shot_number, c.shot_number_stride)?,
            ],
            aiming,
            up: $up,
            handedness: Column::shared($handedness),
            factor: table.column_or(c.factor, c.factor_stride, &[1.0])?,
        }
    }};
}

/// A whole shot for each of `count` shooters, on vector code. `statuses` may be NULL, or else gets
/// `count` statuses, `status_stride` bytes apart: those that the single calls would return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_shoot_each(
    spread: *const sct_spread,
    shooters: *const sct_shooters,
    shots: *mut sct_dir3,
    count: usize,
    stride: usize,
    statuses: *mut sct_status,
    status_stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers, and so are the columns.
    // The struct of columns is done with before anything is written.
    status_of(|| unsafe {
        let (spread, c) = (unwrap(spread)?, shooters.as_ref().ok_or(Failure::NULL_POINTER)?);
        let (table, handedness) =
            (Table::new(shots, count, stride, statuses, status_stride)?, known(c.handedness)?);
        let up = table.column_or(c.up, c.up_stride, &[0.0, 1.0, 0.0])?;
        let columns = columns!(c, &table, up, &handedness);
        table.fill(|out, on_failure| spread.shoot_columns(&columns, out, on_failure))
    })
}

/// The same for a 2D game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_shoot_each(
    fan: *const sct_fan,
    shooters: *const sct_shooters2,
    shots: *mut sct_dir2,
    count: usize,
    stride: usize,
    statuses: *mut sct_status,
    status_stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers, and so are the columns.
    // The struct of columns is done with before anything is written.
    status_of(|| unsafe {
        let (fan, c) = (unwrap(fan)?, shooters.as_ref().ok_or(Failure::NULL_POINTER)?);
        let table = Table::new(shots, count, stride, statuses, status_stride)?;
        let columns = columns!(c, &table, Column::shared(&[0.0; 2]), &Handedness::Right);
        table.fill(|out, on_failure| fan.shoot_columns(&columns, out, on_failure))
    })
}
