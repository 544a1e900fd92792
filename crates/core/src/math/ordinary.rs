//! Short cuts for vectors of ordinary size.
//!
//! The general code first scales a vector by a power of two, so that nothing can overflow or
//! underflow. That scaling is exact, so where nothing could anyway, leaving it out changes no bit.
//! Each function here gives `None` unless every lane is such a case. It decides from the bits,
//! before any arithmetic, so that it raises no floating-point exception.

use super::lanes::{Bits, Lanes, Mask, Select, two_to};
use super::normalise::{TINY, each_over, flush_each, tolerance};
use super::{Components, unlikely};

/// A microcontroller keeps only the general code, which it needs anyway, and saves the flash.
pub const ENABLED: bool = !cfg!(all(target_os = "none", target_pointer_width = "32"));

/// No square of a component below this overflows.
const MAX_COMPONENT: f32 = two_to(32);
/// Beside a square of this size, one that underflows is too small to change how the sum rounds.
const MIN_SQUARE: f32 = two_to(-62);

/// The unit vector along `v`, which is kept as it is if its square is within `tolerance` of 1.
#[inline(always)]
pub fn unit<F: Lanes, const P: usize>(v: [F; P], tolerance: f32) -> Option<[F; P]>
where
    [F; P]: Components<F>,
{
    require(ENABLED && is_bounded(v))?;
    unit_of_bounded(v, tolerance)
}

/// [`unit()`], for a vector whose square cannot overflow.
#[inline(always)]
pub fn unit_of_bounded<F: Lanes, const P: usize>(v: [F; P], tolerance: f32) -> Option<[F; P]>
where
    [F; P]: Components<F>,
{
    let square = v.square();
    // A branch, since any one caller's vectors are nearly always unit or nearly never.
    if !is_off_one(square, tolerance).any() {
        return Some(flushed(v));
    }
    require(!square.less_than(square.splat(MIN_SQUARE)).any())?;
    Some(flushed(divided(v, square, tolerance)))
}

/// [`unit()`], for an ordinary vector that is likely to be unit already.
#[inline(always)]
pub fn polished<F: Lanes, const P: usize>(v: [F; P], tolerance: f32) -> [F; P]
where
    [F; P]: Components<F>,
{
    let square = v.square();
    let is_off = is_off_one(square, tolerance);
    if (is_off | has_tiny_part(v)).any() {
        unlikely();
        let v = if is_off.any() { divided(v, square, tolerance) } else { v };
        return flush_each(v, v);
    }
    v
}

/// Over its length, in the lanes that are not within `tolerance`. At least one is not.
#[inline(always)]
fn divided<F: Lanes, const P: usize>(v: [F; P], square: F, tolerance: f32) -> [F; P] {
    let is_one_vector = P == 1 || square.only_lane().is_some();
    let length = match is_one_vector {
        true => square.sqrt(),
        false => is_off_one(square, tolerance).select(square, square.splat(1.0)).sqrt(),
    };
    each_over(v, length)
}

/// As a branch, so that later steps need not wait for it.
#[inline(always)]
fn flushed<F: Lanes, const P: usize>(v: [F; P]) -> [F; P] {
    if has_tiny_part(v).any() {
        unlikely();
        return flush_each(v, v);
    }
    v
}

/// Whether flushing would change it.
#[inline(always)]
fn has_tiny_part<F: Lanes, const P: usize>(v: [F; P]) -> F::Mask {
    let mut found = is_nonzero_below(v[0], TINY);
    for &part in &v[1..] {
        found = found | is_nonzero_below(part, TINY);
    }
    found
}

/// `to - from`, where the general code would not scale it. Its square cannot overflow.
#[inline(always)]
pub fn difference<F: Lanes, const P: usize>(from: [F; P], to: [F; P]) -> Option<[F; P]>
where
    [F; P]: Components<F>,
{
    let mut is_odd = is_odd_coordinate(from[0]) | is_odd_coordinate(to[0]);
    for axis in 1..P {
        is_odd = is_odd | is_odd_coordinate(from[axis]) | is_odd_coordinate(to[axis]);
    }
    require(ENABLED && !is_odd.any())?;
    let mut step = to;
    for (step, from) in step.iter_mut().zip(from) {
        *step = *step - from;
    }
    // The general code scales up unless the points differ in a coordinate of 0.5 or more, as those
    // 2 or more apart must.
    if step.square().less_than(step[0].splat(4.0)).any() {
        unlikely();
        let (mut far_out, zero) = (step, step[0].splat(0.0));
        for (axis, far_out) in far_out.iter_mut().enumerate() {
            *far_out = (is_below(from[axis], 0.5) & is_below(to[axis], 0.5)).select(zero, *far_out);
        }
        require(zero.less_than(far_out.square()).all())?;
    }
    Some(step)
}

/// [`difference`] for one pair of `f64` points, rounded to `f32`.
#[inline(always)]
pub fn difference_f64<const N: usize>(from: [f64; N], to: [f64; N]) -> Option<[f32; N]> {
    const LIMIT: u64 = (two_to(31) as f64).to_bits();
    let size = |coordinate: f64| coordinate.abs().to_bits();
    let (mut fits, mut differ_far_out) = (true, false);
    for (from, to) in from.into_iter().zip(to) {
        let (smaller, larger) = (size(from).min(size(to)), size(from).max(size(to)));
        let is_far_out = larger >= 0.5_f64.to_bits();
        // Beside a coordinate of 0.5, a subnormal one is lost in the rounding, flushed or not.
        let is_subnormal = |size: u64| size.wrapping_sub(1) < f64::MIN_POSITIVE.to_bits() - 1;
        fits &= larger < LIMIT && (is_far_out || !(is_subnormal(smaller) || is_subnormal(larger)));
        differ_far_out |= is_far_out && from.to_bits() != to.to_bits();
    }
    require(ENABLED && fits && differ_far_out)?;
    Some(core::array::from_fn(|axis| (to[axis] - from[axis]) as f32))
}

/// Whether each lane is +0, or from `min` to `max`, which are positive.
#[inline(always)]
pub fn is_zero_or_within<F: Lanes>(x: F, min: f32, max: f32) -> bool {
    let bits = x.to_bits();
    let is_within = (bits - min.to_bits()).below(bits.splat(max.to_bits() - min.to_bits() + 1));
    (is_within | bits.below(bits.splat(1))).all()
}

/// Leaves a short cut, through `?`, unless the condition holds.
#[inline(always)]
pub fn require(condition: bool) -> Option<()> {
    if !condition {
        unlikely();
        return None;
    }
    Some(())
}

/// Whether a vector would be kept as it is. Any bits may be asked about.
#[inline(always)]
pub fn is_unit<F: Lanes, const P: usize>(v: [F; P]) -> bool
where
    [F; P]: Components<F>,
{
    is_bounded(v) && !is_off_one(v.square(), tolerance::ACCEPTED).any()
}

#[inline(always)]
fn is_off_one<F: Lanes>(square: F, tolerance: f32) -> F::Mask {
    let (low, high) = ((1.0 - tolerance).to_bits(), (1.0 + tolerance).to_bits());
    square.to_bits().splat(high - low).below(square.to_bits() - low)
}

/// Whether the square of the length cannot overflow.
#[inline(always)]
pub fn is_bounded<F: Lanes, const P: usize>(v: [F; P]) -> bool {
    let mut fits = is_below(v[0], MAX_COMPONENT);
    for &part in &v[1..] {
        fits = fits & is_below(part, MAX_COMPONENT);
    }
    fits.all()
}

/// NaN is below nothing.
#[inline(always)]
fn is_below<F: Lanes>(x: F, limit: f32) -> F::Mask {
    x.abs().to_bits().less_than(x.splat(limit).to_bits())
}

#[inline(always)]
fn is_nonzero_below<F: Lanes>(x: F, limit: f32) -> F::Mask {
    let size = x.abs().to_bits();
    (size - 1).below(size.splat(limit.to_bits() - 1))
}

/// Huge, or subnormal: denormals-are-zero would lose the sign of a difference of those.
#[inline(always)]
fn is_odd_coordinate<F: Lanes>(x: F) -> F::Mask {
    let is_huge = x.splat(MAX_COMPONENT / 2.0).to_bits().less_than(x.abs().to_bits());
    is_huge | is_nonzero_below(x, f32::MIN_POSITIVE)
}
