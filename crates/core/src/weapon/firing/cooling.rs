//! Heat that falls at a rate given by a curve.
//!
//! On each piece of the curve the rate is a straight line in the heat, so the heat is an
//! exponential in time, and needs no stepping.

use crate::math::elementary::{at_least, at_most};
use crate::math::exp2::Decay;
use crate::math::log::minus_two_ln_of;
use crate::math::over;
use crate::weapon::settings::curve::HeatCurve;
use core::f32::consts::LOG2_E;

/// What is left of `heat` after `seconds`, where `rates` gives the heat lost in a second.
#[inline(always)]
pub fn cooled(rates: &HeatCurve, mut heat: f32, mut seconds: f32) -> f32 {
    let (Some(mut rate), Some(&[_, coldest_rate])) = (rates.at(heat), rates.keys().first()) else {
        return heat;
    };
    let mut keys = rates.keys();
    // A damaged struct from C can make the heat negative, and no key is below that.
    while rate != 0.0 && heat > 0.0 {
        let [floor, floor_rate] = keys.split_off_last().copied().unwrap_or([0.0, coldest_rate]);
        if floor >= heat {
            continue;
        }
        let piece = Piece { height: heat - floor, rate, floor_rate };
        if let Some(height) = piece.height_after(seconds) {
            return at_most(floor + height, heat);
        } else if floor == 0.0 || floor_rate == 0.0 {
            return floor;
        }
        (heat, rate, seconds) = (floor, floor_rate, at_least(seconds - piece.duration(), 0.0));
    }
    heat
}

/// The way down from some heat to the next key.
struct Piece {
    height: f32,
    rate: f32,
    floor_rate: f32,
}

impl Piece {
    /// How far the heat is above the key, unless it has got there.
    #[inline(always)]
    fn height_after(&self, seconds: f32) -> Option<f32> {
        let Self { height, rate, floor_rate } = *self;
        let decay = Decay::over(over((rate - floor_rate).abs() * (seconds * LOG2_E), height));
        if rate >= floor_rate {
            let left = decay.applied(height, floor_rate * seconds);
            return (left > 0.0).then_some(left);
        }
        // The rate grows as the heat falls, which is a decay run backward.
        let left = decay.applied(height, rate * seconds);
        (left > 0.0).then(|| over(left, at_least(decay.left, Decay::LEAST_LEFT)))
    }

    /// The height over the logarithmic mean of the two rates, neither of which is zero.
    #[inline(always)]
    fn duration(&self) -> f32 {
        let Self { height, rate, floor_rate } = *self;
        let (slow, fast) = (at_most(rate, floor_rate), at_least(rate, floor_rate));
        // Equal rates are a whisker apart, where the mean has the same limit.
        let gap = at_least(over(fast - slow, fast), f32::EPSILON * f32::EPSILON);
        over(height * 0.5 * minus_two_ln_of(over(slow, fast), gap), gap * fast)
    }
}
