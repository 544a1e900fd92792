//! Short cuts for vectors of ordinary size.
//!
//! The general code first scales a vector by a power of two, so that nothing can overflow or
//! underflow. That scaling is exact, so where nothing could anyway, leaving it out changes no bit.
//! Each function here hands any other lane to a [`Sieve`]. It decides from the bits, before any
//! arithmetic, so that it raises no floating-point exception.

use super::lanes::{Bits, EXPONENT_BIAS, EXPONENT_SHIFT, Lanes, Mask, Select, two_to};
use super::normalise::{TINY, each_over, flush_each, tolerance};
use super::{Components, unlikely};

/// A microcontroller keeps only the general code, which it needs anyway, and saves the flash.
pub const ENABLED: bool = !cfg!(all(target_os = "none", target_pointer_width = "32"));

/// The general code scales down only from here.
const MAX_COORDINATE: f32 = two_to(61);
/// No square of components below this overflows.
const MAX_COMPONENT: f32 = 2.0 * MAX_COORDINATE;
/// Beside a square of this size, one that underflows is too small to change how the sum rounds.
const MIN_SQUARE: f32 = two_to(-62);

/// What becomes of the lanes that a short cut cannot serve.
pub trait Sieve {
    /// `v`, with something harmless in each odd lane. `None` leaves the short cut.
    fn sift<F: Lanes, const P: usize>(&mut self, is_odd: F::Mask, v: [F; P]) -> Option<[F; P]>;
}

/// One odd lane leaves them all to the general code.
pub struct AllOrNone;

impl Sieve for AllOrNone {
    #[inline(always)]
    fn sift<F: Lanes, const P: usize>(&mut self, is_odd: F::Mask, v: [F; P]) -> Option<[F; P]> {
        require(ENABLED && !is_odd.any()).map(|()| v)
    }
}

/// The other lanes go on. It has a bit for each that is left to the general code.
#[derive(Clone, Copy, Default)]
pub struct SetAside(pub usize);

impl Sieve for SetAside {
    #[inline(always)]
    fn sift<F: Lanes, const P: usize>(&mut self, is_odd: F::Mask, mut v: [F; P]) -> Option<[F; P]> {
        if is_odd.any() {
            unlikely();
            self.0 |= is_odd.lanes();
            for part in &mut v {
                *part = is_odd.select(part.splat(1.0), *part);
            }
        }
        Some(v)
    }
}

/// The unit vector along `v`, which is kept as it is if its square is within `tolerance` of 1.
#[inline(always)]
pub fn unit<F: Lanes, const P: usize>(
    v: [F; P],
    tolerance: f32,
    sieve: &mut impl Sieve,
) -> Option<[F; P]>
where
    [F; P]: Components<F>,
{
    unit_of_bounded(sieve.sift(has_part_from(v, MAX_COMPONENT), v)?, tolerance, sieve)
}

/// [`unit()`], for a vector whose square cannot overflow.
#[inline(always)]
fn unit_of_bounded<F: Lanes, const P: usize>(
    v: [F; P],
    tolerance: f32,
    sieve: &mut impl Sieve,
) -> Option<[F; P]>
where
    [F; P]: Components<F>,
{
    let square = v.square();
    // A branch, since any one caller's vectors are nearly always unit or nearly never.
    if !is_off_one(square, tolerance).any() {
        return Some(flushed(v));
    }
    let is_tiny = square.less_than(square.splat(MIN_SQUARE));
    let (v, [square]) = (sieve.sift(is_tiny, v)?, sieve.sift(is_tiny, [square])?);
    Some(flushed(divided(v, square, tolerance)))
}

/// [`unit()`], for a vector that is neither huge nor tiny.
#[inline(always)]
pub fn unit_of_moderate<F: Lanes, const P: usize>(v: [F; P], square: F, tolerance: f32) -> [F; P] {
    flushed(if is_off_one(square, tolerance).any() { divided(v, square, tolerance) } else { v })
}

/// [`unit()`], for an ordinary vector that is likely to be unit already.
#[inline(always)]
pub fn polished<F: Lanes, const P: usize>(v: [F; P], tolerance: f32) -> [F; P]
where
    [F; P]: Components<F>,
{
    let square = v.square();
    let is_off = is_off_one(square, tolerance);
    if (is_off | has_nonzero_part_below(v, TINY)).any() {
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
    if has_nonzero_part_below(v, TINY).any() {
        unlikely();
        return flush_each(v, v);
    }
    v
}

#[inline(always)]
fn has_nonzero_part_below<F: Lanes, const P: usize>(v: [F; P], limit: f32) -> F::Mask {
    let mut found = is_nonzero_below(v[0], limit);
    for &part in &v[1..] {
        found = found | is_nonzero_below(part, limit);
    }
    found
}

/// `to - from`, scaled as the general code scales it. Its square cannot overflow.
pub enum Step<F, const P: usize> {
    /// Of length 2 or more, with its square.
    Long([F; P], F),
    Any([F; P]),
}

impl<F: Lanes, const P: usize> Step<F, P>
where
    [F; P]: Components<F>,
{
    #[inline(always)]
    pub fn between(from: [F; P], to: [F; P], sieve: &mut impl Sieve) -> Option<Self> {
        let is_odd = has_odd_coordinate(from) | has_odd_coordinate(to);
        let (from, to) = (sieve.sift(is_odd, from)?, sieve.sift(is_odd, to)?);
        let mut step = to;
        for (step, from) in step.iter_mut().zip(from) {
            *step = *step - from;
        }
        let square = step.square();
        if !square.less_than(square.splat(4.0)).any() {
            return Some(Self::Long(step, square));
        }
        unlikely();
        let [factor] = Self::scale(from, to, step, sieve)?;
        for part in &mut step {
            *part = *part * factor;
        }
        Some(Self::Any(step))
    }

    /// The power of two that brings the largest coordinate in which the points differ up to 0.5.
    #[inline(always)]
    fn scale(from: [F; P], to: [F; P], step: [F; P], sieve: &mut impl Sieve) -> Option<[F; 1]> {
        let (mut powers, zero) = (step, step[0].splat(0.0));
        for (axis, power) in powers.iter_mut().enumerate() {
            let size = from[axis].abs().to_bits().larger(to[axis].abs().to_bits());
            let leading = F::from_bits(size & f32::INFINITY.to_bits());
            *power = zero.less_than(step[axis].abs()).select(leading, zero);
        }
        // Three squares cannot add up to four times the largest, so the sum shows its exponent.
        let square = powers.square();
        let [square] = sieve.sift(square.less_than(square.splat(MIN_SQUARE)), [square])?;
        let field = square.to_bits() >> EXPONENT_SHIFT;
        let doublings =
            (field.splat(EXPONENT_BIAS / 2) - ((field + 1) >> 1)).larger(field.splat(0));
        Some([F::from_bits((doublings + EXPONENT_BIAS) << EXPONENT_SHIFT)])
    }

    #[inline(always)]
    pub fn vector(self) -> [F; P] {
        let (Self::Long(step, _) | Self::Any(step)) = self;
        step
    }

    #[inline(always)]
    pub fn direction(self, sieve: &mut impl Sieve) -> Option<[F; P]> {
        match self {
            Self::Long(step, square) => Some(flushed(each_over(step, square.sqrt()))),
            Self::Any(step) => unit_of_bounded(step, tolerance::ACCEPTED, sieve),
        }
    }
}

/// A [`Step`] between one pair of `f64` points, rounded to `f32`.
#[inline(always)]
pub fn difference_f64<const N: usize>(from: [f64; N], to: [f64; N]) -> Option<[f32; N]> {
    const ONE: u64 = 1.0_f64.to_bits();
    const HALF: u64 = 0.5_f64.to_bits();
    let size = |coordinate: f64| coordinate.abs().to_bits();
    let (mut largest, mut least_but_zero, mut largest_apart) = (0, u64::MAX, 0);
    for (from, to) in from.into_iter().zip(to) {
        let larger = size(from).max(size(to));
        largest = largest.max(larger);
        least_but_zero = least_but_zero.min(larger.wrapping_sub(1));
        largest_apart = largest_apart.max(if from.to_bits() == to.to_bits() { 0 } else { larger });
    }
    // Beside one of ordinary size, a subnormal coordinate is lost in the rounding, flushed or not.
    let is_ordinary = largest < size(MAX_COORDINATE.into())
        && least_but_zero >= size(1e-250)
        && largest_apart >= size(MIN_SQUARE.into());
    require(ENABLED && is_ordinary)?;
    let mut step: [f64; N] = core::array::from_fn(|axis| to[axis] - from[axis]);
    if largest_apart < HALF {
        unlikely();
        let factor = f64::from_bits(ONE + HALF - (largest_apart & f64::INFINITY.to_bits()));
        step = step.map(|part| part * factor);
    }
    Some(step.map(|part| part as f32))
}

/// The lanes that are neither +0 nor from `min` to `max`, which are positive.
#[inline(always)]
pub fn is_outside<F: Lanes>(x: F, min: f32, max: f32) -> F::Mask {
    let bits = x.to_bits();
    bits.splat(max.to_bits() - min.to_bits()).below(bits - min.to_bits())
        & bits.splat(0).below(bits)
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
    !has_part_from(v, MAX_COMPONENT).any() && !is_off_one(v.square(), tolerance::ACCEPTED).any()
}

#[inline(always)]
fn is_off_one<F: Lanes>(square: F, tolerance: f32) -> F::Mask {
    let (low, high) = ((1.0 - tolerance).to_bits(), (1.0 + tolerance).to_bits());
    square.to_bits().splat(high - low).below(square.to_bits() - low)
}

/// Whether any component is NaN, or has a size of `limit` or more.
#[inline(always)]
fn has_part_from<F: Lanes, const P: usize>(v: [F; P], limit: f32) -> F::Mask {
    let mut largest = v[0].abs().to_bits();
    for part in &v[1..] {
        largest = largest.larger(part.abs().to_bits());
    }
    largest.splat(limit.to_bits() - 1).less_than(largest)
}

#[inline(always)]
fn is_nonzero_below<F: Lanes>(x: F, limit: f32) -> F::Mask {
    let size = x.abs().to_bits();
    (size - 1).below(size.splat(limit.to_bits() - 1))
}

/// Huge, or subnormal: denormals-are-zero would lose the sign of a difference of those.
#[inline(always)]
fn has_odd_coordinate<F: Lanes, const P: usize>(point: [F; P]) -> F::Mask {
    has_part_from(point, MAX_COORDINATE) | has_nonzero_part_below(point, f32::MIN_POSITIVE)
}
