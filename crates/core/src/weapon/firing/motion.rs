//! Recoil that rises and returns at rates of its own.
//!
//! The pending kicks p arrive as dp/dt = -b p. The offset x takes them up and returns as
//! dx/dt = b p - a x, and also moves toward zero at a steady speed. The first two have a closed
//! form. So has the third while x keeps its direction, and `turning` steps it until then.

use super::elapsed::{SECONDS_PER_US, decay, per};
use crate::MIN_SCALE;
use crate::math::elementary::{at_least, at_most};
use crate::math::exp2::Decay;
use crate::math::{ordinary, over, sqrt};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::weapon::settings::recoil::Recoil;
use core::f32::consts::LN_2;

/// The equal parts that the closed form is taken in. Replays have the rounding of this many.
const STEPS: usize = 2;

/// What some time of rising and returning does to any motion.
pub struct Step {
    offset_left: f32,
    /// The share of the pending kicks that is then in the offset.
    arrived: f32,
    pending_left: f32,
    /// The length of the steady move, less what the half-life would have taken anyway.
    pub steady: f32,
}

impl Step {
    /// For `us` at `pace` times the weapon's rates of return.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn over(recoil: &Recoil, us: f32, pace: f32) -> Self {
        let rises = per(us, recoil.rise_half_life_us);
        let returns = per(us * pace, recoil.recover_half_life_us);
        let (rise, back) = (Decay::over(rises), Decay::over(returns));
        // b (e^(-bt) - e^(-at)) / (a - b), in a form that holds where a is b.
        let between = Decay::over((rises - returns).abs());
        let arrived = at_least(rise.left, back.left) * between.mean * (rises * LN_2);
        let steady = recoil.recover_speed * (us * pace * SECONDS_PER_US) * back.mean;
        // No offset is this long, and the limit keeps a quotient finite.
        let steady = at_most(steady, 4.0 * MAX_OFFSET);
        Self { offset_left: back.left, arrived, pending_left: rise.left, steady }
    }
}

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
        self.after(&Step {
            offset_left: 1.0,
            arrived: rise.lost,
            pending_left: rise.left,
            steady: 0.0,
        })
    }

    /// After `us` of rising, and of returning at `pace` times the weapon's rates.
    #[inline(always)]
    pub fn returned(mut self, recoil: &Recoil, mut us: f32, pace: f32) -> Self {
        if recoil.turns() {
            (self, us) = self.turned(recoil, us, pace);
        }
        if us == 0.0 {
            return self;
        }
        let step_us = us * (1.0 / STEPS as f32);
        if ordinary::ENABLED && recoil.rise_half_life_us | recoil.recover_speed.to_bits() == 0 {
            // With only a half-life, the rest of each step adds zeros and multiplies by ones.
            let left = decay(step_us * pace, recoil.recover_half_life_us).left;
            return (0..STEPS).fold(self, |motion, _| motion.scaled(left));
        }
        let step = Step::over(recoil, step_us, pace);
        // The trapezium rule: half of a step's steady move goes by the direction at its start.
        let (half, mut owed) = (0.5 * step.steady, 0.0);
        for _ in 0..STEPS {
            let length = self.shorten(owed + half);
            let moved_early = at_most(at_least(length - owed, 0.0), half);
            self = self.after(&step);
            owed = step.steady - moved_early * step.offset_left;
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

    /// After all of a step but its steady move.
    #[inline(always)]
    pub fn after(self, step: &Step) -> Self {
        Self {
            offset: self.offset * step.offset_left + self.pending * step.arrived,
            pending: self.pending * step.pending_left,
        }
    }
}
