//! An aim's right and up, from its forward: for one aim, or for a register of them.

use crate::math::ordinary::{polished, require, unit, unit_of_bounded};
use crate::math::tolerance::NORMALISED;
use crate::math::{Components, Cross, Lanes, Mask};

/// Directions closer than this, in radians, are parallel: rounding would decide their plane.
pub const PARALLEL: f32 = 1e-6;

/// Whether the two directions with this cross product are not parallel.
#[inline(always)]
pub fn spans_a_plane<F: Lanes>(cross: impl Components<F>) -> bool {
    let square = cross.square();
    square.splat(PARALLEL * PARALLEL).less_than(square).all()
}

/// The direction of forward x up, if the hint for up is ordinary and not parallel to forward.
#[inline(always)]
pub fn ordinary_side<F: Lanes, const P: usize>(forward: [F; P], up: [F; P]) -> Option<[F; P]>
where
    [F; P]: Cross<F>,
{
    let side = forward.cross(unit(up, NORMALISED)?);
    require(spans_a_plane(side))?;
    unit_of_bounded(side, NORMALISED)
}

/// Forward, right and up in a right-handed aim, given the direction of forward x the hint for up.
///
/// That `side` may have come from a short vector that was mostly rounding, and lean toward forward.
/// Each cross product here is of directions far apart, so it comes out square.
#[inline(always)]
pub fn axes<F: Lanes, const P: usize>(forward: [F; P], side: [F; P]) -> [[F; P]; 3]
where
    [F; P]: Cross<F>,
{
    let up = polished(side.cross(forward), NORMALISED);
    [forward, polished(forward.cross(up), NORMALISED), up]
}
