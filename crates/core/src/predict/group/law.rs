//! A spread as lines through its middle, each as likely as the next, and its law along each.

use super::outline::ratio;
use crate::Spread;
use crate::math::backend::scalar::Wrapping;
use crate::math::elementary::{at_least, at_most};
use crate::math::{Bits, Lanes, Select, Uniform, circle, exp2, log, over, sqrt, two_to};
use crate::spread::{AxisLaw, MAX_RADII, Shape};
use core::f32::consts::LOG2_E;

/// No Gaussian's offset is more sigmas out.
const GAUSSIAN_RIM: f32 = 6.6;

/// How far a spread reaches, in units of its scales.
pub fn reach(spread: &Spread) -> f32 {
    match spread.profile.shape() {
        Shape::Gaussian => GAUSSIAN_RIM,
        Shape::Capped(cap) => at_most(cap.max_sigmas, GAUSSIAN_RIM),
        _ => 1.0,
    }
}

/// How far out a share of the shots lie, in those units. For a square, that is along either axis.
#[inline(never)]
pub fn quantile(spread: &Spread, share: f32) -> f32 {
    let bits = |share: f32| Wrapping((f64::from(share) * f64::from(u32::MAX)) as u32);
    match spread.profile.square() {
        Some(law) => law.half_width(Uniform::new(bits(sqrt(share)))),
        None => spread.profile.radius(bits(share)),
    }
}

/// The share of a line's shots that are within some part of the [`reach`].
pub enum Law {
    Ring,
    /// The radius is uniform, as in many games.
    Radius,
    Disc,
    Square(AxisLaw),
    /// The density halves `halvings` times out to the rim, and `factor` makes the whole 1.
    Gaussian {
        halvings: f32,
        factor: f32,
    },
    Power {
        inverse_exponent: f32,
    },
    /// Each segment's inner radius, the share within that, and the share for each step outward.
    Curve {
        segments: u32,
        bands: [[f32; 3]; MAX_RADII - 1],
    },
}

impl Law {
    pub fn of(spread: &Spread) -> Self {
        let inverse = |value| over(1.0, at_least(value, two_to(-60)));
        match spread.profile.shape() {
            Shape::Gaussian | Shape::Capped(_) => {
                let halvings = 0.5 * LOG2_E * reach(spread) * reach(spread);
                Self::Gaussian { halvings, factor: inverse(exp2::lost(-halvings)) }
            }
            Shape::Square(law) => Self::Square(law),
            Shape::Power { exponent: 0.0 } => Self::Ring,
            Shape::Power { exponent: 0.5 } => Self::Disc,
            Shape::Power { exponent: 1.0 } => Self::Radius,
            Shape::Power { exponent } => Self::Power { inverse_exponent: inverse(exponent) },
            Shape::Curve { segments, radii } => {
                let (mut bands, each) = ([[0.0; 3]; _], inverse(segments as f32));
                let ends = radii.iter().zip(&radii[1..]);
                for ((band, (&inner, &outer)), index) in bands.iter_mut().zip(ends).zip(0_u8..) {
                    *band = [inner, f32::from(index) * each, inverse(outer - inner) * each];
                }
                Self::Curve { segments, bands }
            }
        }
    }

    /// The step from the middle to the rim on one of the lines, for scales of 1.
    #[inline(always)]
    pub fn line<F: Lanes>(&self, number: F::Bits) -> [F; 2] {
        let Self::Square(law) = self else { return circle::unit_at_turn(number >> 1) };
        // Up the right side, and then back along the top.
        let mut along = F::from_int((number << 1) ^ (1 << 31)) * two_to(-31);
        let one = along.splat(1.0);
        if *law == AxisLaw::Triangular {
            // The line to a place v along a side holds shots in proportion to 2 - |v|.
            along = (-(along.abs() * -3.0 + 4.0).sqrt() + 2.0).flip(along.to_bits());
        }
        let is_on_top = number.less_than(number.splat(0));
        [is_on_top.select(-along, one), is_on_top.select(one, along)]
    }

    /// From -1 to 1: the share within `steps` of the middle, with their sign.
    #[inline(always)]
    pub fn signed_share<F: Lanes>(&self, steps: F, [x, y]: [F; 2]) -> F {
        let radius = steps.abs().at_most(1.0);
        let share = match *self {
            Self::Ring => radius.less_than(radius.splat(1.0)).select(radius.splat(0.0), radius),
            Self::Radius => radius,
            Self::Disc | Self::Square(AxisLaw::Uniform) => radius * radius,
            Self::Square(AxisLaw::Triangular) => {
                // The integral of t (1 - t) (1 - v t), over its whole.
                let v = (x * y).abs();
                let factor = (v * radius * 3.0 - (v + 1.0) * 4.0) * radius + 6.0;
                ratio(radius * radius * factor, -v + 2.0)
            }
            Self::Gaussian { halvings, factor } => exp2::lost(radius * radius * -halvings) * factor,
            Self::Power { inverse_exponent } => {
                // A smaller radius is drawn as zero.
                let least = radius.splat(two_to(exp2::FLOOR));
                let radius = radius.less_than(least).select(least, radius);
                let minus_two_ln = log::minus_two_ln_of(radius, -radius + 1.0);
                exp2::power((minus_two_ln * inverse_exponent).at_most(100.0), 1.0)
            }
            Self::Curve { segments, ref bands } => {
                let mut found = radius.splat_each([0.0; 3]);
                for &band in bands.iter().take(segments as usize) {
                    let band = radius.splat_each(band);
                    let is_short = radius.less_than(band[0]);
                    for (found, value) in found.iter_mut().zip(band) {
                        *found = is_short.select(*found, value);
                    }
                }
                let ([inner, within, slope], one) = (found, radius.splat(1.0));
                radius.less_than(one).select((radius - inner) * slope + within, one)
            }
        };
        share.flip(steps.to_bits())
    }
}
