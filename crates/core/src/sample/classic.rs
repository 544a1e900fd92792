//! The textbook methods, plainly written on libm, to time against the samplers on your hardware.
//!
//! They stand outside the library's promise of the same bits: some draw a varying number of words,
//! and their last bits may follow libm's version. Each attempt takes one word, whose halves are its
//! two uniform numbers. The methods that discard give up after [`MAX_ATTEMPTS`], so a broken
//! generator can neither hang them nor make them return NaN.
//!
//! ```
//! use scattershot::classic;
//! # use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};
//! # let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
//!
//! let heading = classic::direction_by_von_neumann(&mut rng);
//! let offset = classic::box_muller(&mut rng) * 0.02;
//! ```

use core::f32::consts::TAU;

use rand_core::Rng;

use crate::math::elementary::{ln_f32, sin_cos_f32};
use crate::math::{both_over, sqrt};
use crate::{Direction2, Vector2};

/// The most words that one call draws. A sound generator fails this often once in 10^21 calls.
pub const MAX_ATTEMPTS: u32 = 32;

/// The square of the radius within which the grid of points is too coarse to give a fair direction.
const NEAR_CENTRE: f32 = 1e-6;

/// A uniform direction from a random angle, with sin and cos. Draws one word.
#[inline]
pub fn direction_by_angle<R: Rng + ?Sized>(rng: &mut R) -> Direction2 {
    let [turns, _] = halves(rng).map(positive_unit);
    on_circle(turns)
}

/// A uniform direction by drawing in the square, discarding points outside the unit circle or
/// within 0.001 of the centre, and normalising.
///
/// Draws 4/pi words on average. After [`MAX_ATTEMPTS`] discards it gives +x.
#[inline]
pub fn direction_by_discard<R: Rng + ?Sized>(rng: &mut R) -> Direction2 {
    in_disc(rng, NEAR_CENTRE).map_or(Direction2::X, |InDisc { u, v, s }| {
        Direction2::from_unit(both_over([u, v], sqrt(s)))
    })
}

/// A uniform direction by von Neumann's method (1951): the same discard, then the point's angle is
/// doubled, which needs no root and no trigonometry.
///
/// Draws 4/pi words on average. After [`MAX_ATTEMPTS`] discards it gives +x.
#[inline]
pub fn direction_by_von_neumann<R: Rng + ?Sized>(rng: &mut R) -> Direction2 {
    in_disc(rng, NEAR_CENTRE).map_or(Direction2::X, |InDisc { u, v, s }| {
        Direction2::from_unit(both_over([u * u - v * v, 2.0 * u * v], s))
    })
}

/// Two independent standard normals by Box and Muller's method (1958), with sin and cos. They reach
/// 6.66 deviations. Draws one word.
#[inline]
pub fn box_muller<R: Rng + ?Sized>(rng: &mut R) -> Vector2 {
    let [u, turns] = halves(rng).map(positive_unit);
    on_circle(turns) * sqrt(-2.0 * ln_f32(u))
}

/// Two independent standard normals by Marsaglia's polar method (1964). They reach 9.27 deviations.
///
/// Draws 4/pi words on average. After [`MAX_ATTEMPTS`] discards it gives zeros.
#[inline]
pub fn polar<R: Rng + ?Sized>(rng: &mut R) -> Vector2 {
    // Points near the centre are the tail, so only the centre itself is discarded.
    in_disc(rng, 0.0).map_or(Vector2::new(0.0, 0.0), |InDisc { u, v, s }| {
        Vector2::new(u, v) * sqrt(-2.0 * ln_f32(s) / s)
    })
}

/// [`polar`], one normal at a time. The default holds no spare.
///
/// The spare belongs to the generator that made it: when you reseed, start a new `Polar` too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Polar {
    /// The second normal of the last pair, until it is used.
    pub spare: Option<f32>,
}

impl Polar {
    /// A standard normal: the spare, which draws nothing, or else the first of a new pair. A spare
    /// that is NaN or infinite is dropped.
    #[inline]
    pub fn next<R: Rng + ?Sized>(&mut self, rng: &mut R) -> f32 {
        self.spare.take().filter(|spare| spare.is_finite()).unwrap_or_else(|| {
            let [first, second] = polar(rng).to_array();
            self.spare = Some(second);
            first
        })
    }
}

/// The direction `turns` of the way round from -x. libm is quickest on angles from -pi to pi.
#[inline]
fn on_circle(turns: f32) -> Direction2 {
    let (sin, cos) = sin_cos_f32(TAU * (turns - 0.5));
    Direction2::from_unit([cos, sin])
}

/// A point inside the unit circle, with s = u^2 + v^2.
struct InDisc {
    u: f32,
    v: f32,
    s: f32,
}

/// The first point of the square whose `s` lies strictly between `floor` and 1.
#[inline(always)]
fn in_disc<R: Rng + ?Sized>(rng: &mut R, floor: f32) -> Option<InDisc> {
    for _ in 0..MAX_ATTEMPTS {
        let [u, v] = halves(rng).map(signed_unit);
        let s = u * u + v * v;
        if s < 1.0 && s > floor {
            return Some(InDisc { u, v, s });
        }
    }
    None
}

/// The next word's high half, then its low half.
#[inline(always)]
fn halves<R: Rng + ?Sized>(rng: &mut R) -> [u32; 2] {
    let word = rng.next_u64();
    [(word >> 32) as u32, word as u32]
}

/// Uniform in [-1, 1].
#[inline]
fn signed_unit(bits: u32) -> f32 {
    bits.cast_signed() as f32 / (1u64 << 31) as f32
}

/// Uniform in (0, 1], so that its logarithm is finite.
#[inline]
fn positive_unit(bits: u32) -> f32 {
    // x86's conversion of a lone integer waits for the old value of its register, which chains
    // each call to the last. So the bits become the fraction of a number in [1, 2) instead.
    let one_to_two = f64::from_bits(1f64.to_bits() | u64::from(bits) << 20);
    (2.0 - one_to_two) as f32
}
