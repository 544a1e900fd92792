//! Recoil that rises and returns at rates of its own.
//!
//! The pending kicks p arrive as dp/dt = -b p. The offset x takes them up and returns as
//! dx/dt = b p - a x, and also moves toward zero at a steady speed. The first two have a closed
//! form. So has the third while x keeps its direction.

use super::elapsed::{SECONDS_PER_US, decay, per};
use crate::MIN_SCALE;
use crate::math::elementary::{at_least, at_most};
use crate::math::exp2::Decay;
use crate::math::{over, sqrt};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::weapon::settings::recoil::Recoil;
use core::f32::consts::LN_2;

/// The equal parts that a rest is cut into, where x may turn. Their number is fixed, so that a
/// reading is continuous in time.
const STEPS: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Motion {
    pub offset: Offset,
    pub pending: Offset,
}

impl Motion {
    #[inline(always)]
    pub fn scaled(self, factor: f32) -> Self {
        Self { offset: self.offset * factor, pending: self.pending * factor }
    }

    /// After `us` with no return.
    #[inline(always)]
    pub fn risen(self, recoil: &Recoil, us: f32) -> Self {
        if us == 0.0 || self.pending.is_zero() {
            return self;
        }
        let rise = decay(us, recoil.rise_half_life_us);
        self.mixed(1.0, rise.lost, rise.left)
    }

    /// After `us` of rising, and of returning at `pace` times the weapon's rates.
    #[inline(always)]
    pub fn returned(mut self, recoil: &Recoil, us: f32, pace: f32) -> Self {
        if us == 0.0 {
            return self;
        }
        let us = us * (1.0 / STEPS as f32);
        let rises = per(us, recoil.rise_half_life_us);
        let returns = per(us * pace, recoil.recover_half_life_us);
        let (rise, back) = (Decay::over(rises), Decay::over(returns));
        // b (e^(-bt) - e^(-at)) / (a - b), in a form that holds where a is b.
        let between = Decay::over((rises - returns).abs());
        let arrived = at_least(rise.left, back.left) * between.mean * (rises * LN_2);
        let steady = recoil.recover_speed * (us * pace * SECONDS_PER_US) * back.mean;
        // No offset is this long, and the limit keeps a quotient finite.
        let steady = at_most(steady, 4.0 * MAX_OFFSET);
        // The trapezium rule: half of a step's steady move goes by the direction at its start.
        let (half, mut owed) = (0.5 * steady, 0.0);
        for _ in 0..STEPS {
            let length = self.shorten(owed + half);
            let moved_early = at_most(at_least(length - owed, 0.0), half);
            self = self.mixed(back.left, arrived, rise.left);
            owed = steady - moved_early * back.left;
        }
        self.shorten(owed);
        self
    }

    /// Moves the offset toward zero by `distance`, but not past it. Returns its length before.
    #[inline(always)]
    fn shorten(&mut self, distance: f32) -> f32 {
        let square = at_least(self.offset.square(), MIN_SCALE * MIN_SCALE);
        // Over the square, so that the division need not wait for the root.
        let (length, share) = (sqrt(square), over(distance, square));
        self.offset = self.offset * at_least(1.0 - share * length, 0.0);
        length
    }

    #[inline(always)]
    fn mixed(self, offset_left: f32, arrived: f32, pending_left: f32) -> Self {
        Self {
            offset: self.offset * offset_left + self.pending * arrived,
            pending: self.pending * pending_left,
        }
    }
}
