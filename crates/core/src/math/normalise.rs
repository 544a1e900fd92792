//! Unit vectors that flush-to-zero and denormals-are-zero cannot change.

use super::both_over;
use super::lanes::{Bits, EXPONENT_BIAS, EXPONENT_SHIFT, Lanes, SIGN, Select, two_to};

/// A unit vector's components are zero or at least this, so a product of two is never subnormal.
pub const TINY: f32 = two_to(-60);

/// How far from 1 the square of a direction's length may be. Each allows for the one before.
pub mod tolerance {
    /// After [`normalise`](super::normalise), which therefore leaves such a vector alone.
    pub const NORMALISED: f32 = 3.0 * f32::EPSILON;
    /// In a sample: past this, [`polish`](super::polish) steps in.
    pub const SAMPLED: f32 = 5.5 * f32::EPSILON;
    /// In a direction that a caller hands back. With rounding, 7 could be a length over 5e-7 from 1.
    pub const ACCEPTED: f32 = 6.0 * f32::EPSILON;
}

/// Below 2^-60, zero of the same sign.
#[inline(always)]
pub fn flush<F: Lanes>(x: F) -> F {
    flush_like(x, x)
}

/// Below 2^-60, zero with the sign of `model`. A tiny sum's own sign can depend on flush-to-zero.
#[inline(always)]
fn flush_like<F: Lanes>(x: F, model: F) -> F {
    x.abs().less_than(x.splat(TINY)).select_rarely(F::from_bits(model.to_bits() & SIGN), x)
}

/// A nearly unit vector, after one Newton step if rounding has taken it over 3e-7 from unit length.
/// Directions made from directions then cannot drift.
#[inline(always)]
pub fn polish<F: Lanes, const N: usize>(mut v: [F; N]) -> [F; N] {
    let excess = square(v) - 1.0;
    let drifted = excess.splat(tolerance::SAMPLED).less_than(excess.abs());
    let correction = drifted.select_rarely(excess * 0.5, excess.splat(0.0));
    for component in &mut v {
        *component = *component - *component * correction;
    }
    v
}

/// The square of the length.
#[inline(always)]
pub fn square<F: Lanes, const N: usize>(v: [F; N]) -> F {
    let mut sum = v[0] * v[0];
    for &component in &v[1..] {
        sum = sum + component * component;
    }
    sum
}

/// Each component over `length`.
#[inline(always)]
pub fn each_over<F: Lanes, const N: usize>(mut v: [F; N], length: F) -> [F; N] {
    let mut rest = &mut v[..];
    if cfg!(target_feature = "sse3")
        && N >= 2
        && let Some(one_length) = length.only_lane()
    {
        let pair;
        (pair, rest) = rest.split_at_mut(2);
        let both = [0, 1].map(|axis| pair[axis].only_lane().unwrap_or(0.0));
        pair.copy_from_slice(&length.splat_each(both_over(both, one_length)));
    }
    for component in rest {
        *component = *component / length;
    }
    v
}

/// [`flush_like`], on each component.
#[inline(always)]
pub fn flush_each<F: Lanes, const N: usize>(mut v: [F; N], model: [F; N]) -> [F; N] {
    for (component, model) in v.iter_mut().zip(&model) {
        *component = flush_like(*component, *model);
    }
    v
}

/// The size of a finite number. A subnormal is read from its bits, so it survives flush-to-zero.
#[inline]
pub fn exact_size(x: f32) -> f64 {
    const LEAST: f64 = f32::from_bits(1) as f64;
    let bits = x.abs().to_bits();
    if bits < f32::MIN_POSITIVE.to_bits() { f64::from(bits) * LEAST } else { x.abs().into() }
}

/// The unit vector along `v`, unless it is zero, NaN or infinite.
pub fn unit<const N: usize>(v: [f32; N]) -> Option<[f32; N]> {
    let (unit, valid) = normalise(v);
    valid.then_some(unit)
}

/// The unit vector along `v`, and whether `v` is finite and not zero. One that is already unit
/// keeps its bits.
#[inline(always)]
pub fn normalise<F: Lanes, const N: usize>(v: [F; N]) -> ([F; N], F::Mask) {
    let mut largest = v[0].abs().to_bits();
    for component in v {
        largest = largest.larger(component.abs().to_bits());
    }
    let valid = (largest - 1).below(largest.splat(f32::MAX.to_bits()));

    let top = exponent::<F>(largest);
    let mut scaled = v;
    for component in &mut scaled {
        *component = rescale(*component, top);
    }
    let square = square(scaled);

    let unscale = (top - (EXPONENT_BIAS + EXPONENT_SHIFT)) << (EXPONENT_SHIFT + 1);
    let already_unit = near_one::<F>(square.to_bits() + unscale);
    // The stand-in keeps a zero vector from dividing by zero, which some engines trap.
    let length = valid.select(square, square.splat(1.0)).sqrt();
    let mut unit = each_over(scaled, length);
    for (unit, original) in unit.iter_mut().zip(v) {
        *unit = flush(already_unit.select(original, *unit));
    }
    (unit, valid)
}

/// `x` times the power of two that gives a number with exponent `top` a last place of 1.
/// It is built from the bits, since denormals-are-zero would read a subnormal as zero.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
fn rescale<F: Lanes>(x: F, top: F::Bits) -> F {
    // Anything 2^90 below the largest component is flushed in the end.
    const LOWEST: u32 = EXPONENT_BIAS - 90;
    let magnitude = x.abs().to_bits();
    let own = exponent::<F>(magnitude);
    let significand = magnitude - ((own - 1) << EXPONENT_SHIFT);
    let factor = (own + EXPONENT_BIAS - top).larger(top.splat(LOWEST)) << EXPONENT_SHIFT;
    (F::from_int(significand) * F::from_bits(factor)).flip(x.to_bits())
}

/// The exponent field, with subnormals sharing that of the smallest normal numbers.
#[inline(always)]
fn exponent<F: Lanes>(magnitude: F::Bits) -> F::Bits {
    (magnitude >> EXPONENT_SHIFT).larger(magnitude.splat(1))
}

/// Whether these are the bits of a square within [`tolerance::NORMALISED`] of 1.
#[inline(always)]
fn near_one<F: Lanes>(bits: F::Bits) -> F::Mask {
    const LOW: u32 = (1.0 - tolerance::NORMALISED).to_bits();
    const HIGH: u32 = (1.0 + tolerance::NORMALISED).to_bits();
    (bits - LOW).below(bits.splat(HIGH - LOW + 1))
}
