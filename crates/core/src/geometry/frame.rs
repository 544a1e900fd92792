//! An aim's right and up, from its forward: for one aim, or for a register of them.

use crate::math::ordinary::{Sieve, polished, unit, unit_of_moderate};
use crate::math::tolerance::NORMALISED;
use crate::math::{Components, Cross, Lanes, Mask, Select, unlikely};

/// Directions closer than this, in radians, are parallel: rounding would decide their plane.
pub const PARALLEL: f32 = 1e-6;

/// The hints that are tried in turn, in place of one that is parallel to forward.
pub const SPARE_UPS: [[f32; 3]; 2] = [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

/// Whether the two directions with this cross product are not parallel.
#[inline(always)]
pub fn spans_a_plane<F: Lanes>(cross: impl Components<F>) -> bool {
    is_wide(cross.square()).all()
}

/// The same in each lane, given the square of that product.
#[inline(always)]
fn is_wide<F: Lanes>(square: F) -> F::Mask {
    square.splat(PARALLEL * PARALLEL).less_than(square)
}

/// The direction of forward x up, if the hint for up is ordinary.
#[inline(always)]
pub fn ordinary_side<F: Lanes, const P: usize>(
    forward: [F; P],
    up: [F; P],
    sieve: &mut impl Sieve,
) -> Option<[F; P]>
where
    [F; P]: Cross<F>,
{
    side_of_units(forward, unit(up, NORMALISED, sieve)?, sieve)
}

/// The same, for a hint that has been normalised.
#[inline(always)]
pub fn side_of_units<F: Lanes, const P: usize>(
    forward: [F; P],
    up: [F; P],
    sieve: &mut impl Sieve,
) -> Option<[F; P]>
where
    [F; P]: Cross<F>,
{
    let mut side = forward.cross(up);
    let mut square = side.square();
    if !is_wide(square).all() {
        unlikely();
        for spare in SPARE_UPS {
            let (other, is_wide) = (forward.cross(forward.like(spare)), is_wide(square));
            for (part, other) in side.iter_mut().zip(other) {
                *part = is_wide.select(*part, other);
            }
            square = side.square();
        }
        // Only a forward that is not unit is parallel to both.
        [square] = sieve.sift(square.less_than(square.splat(PARALLEL * PARALLEL)), [square])?;
    }
    Some(unit_of_moderate(side, square, NORMALISED))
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
