//! The part of a steady return in which the offset turns toward the kicks that are still arriving.
//!
//! That has no closed form, so it is stepped. The steps follow from the state alone, and a reading
//! only cuts the last one short, so readings are continuous in time.

use super::elapsed::{SECONDS_PER_US, per};
use super::motion::{Motion, Step};
use crate::math::elementary::{at_least, at_most};
use crate::math::{over, sqrt};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::weapon::settings::recoil::Recoil;
use core::f32::consts::LN_2;

/// The share of its length that the offset may move by in a step, so that none passes zero.
const STRIDE: f32 = 0.6;
/// The closed form takes over once it would be wrong by less than this share of the offset.
const TOLERANCE: f32 = 1.0 / 1024.0;
/// Each step takes a share off the angle, the length or the pending kicks, so the tolerance is met
/// well before this many.
const MAX_STEPS: usize = 48;

impl Motion {
    /// As it is when it stops turning, or else after `us`, with the time that is then left.
    #[inline(never)]
    pub fn turned(mut self, recoil: &Recoil, mut us: f32, pace: f32) -> (Self, f32) {
        let rise_rate = per(LN_2, recoil.rise_half_life_us);
        let return_rate = per(LN_2 * pace, recoil.recover_half_life_us);
        let speed = recoil.recover_speed * pace * SECONDS_PER_US;
        self = self.bounded();
        let (first_length, limits) = (length(self.offset), recoil.limits());
        // By any path it has long been at zero. This keeps an idle gun cheap to read.
        if speed * us > 2.0 * (first_length + length(self.pending)) {
            return (self, us);
        }
        for _ in 0..MAX_STEPS {
            let (offset, pending) = (length(self.offset), length(self.pending));
            // Past the limit on one axis, an error on the other is still seen in full.
            let size = at_most(at_least(offset, first_length), at_most(limits.x, limits.y));
            if us == 0.0 || self.is_straight(offset, pending, size) {
                break;
            }
            let most_speed = rise_rate * (pending + 0.25 * offset) + return_rate * offset + speed;
            let step_us = at_most(over(STRIDE * offset, most_speed), us);
            self = self.after_two(&Step::over(recoil, 0.5 * step_us, pace)).bounded();
            us -= step_us;
        }
        (self, us)
    }

    /// Whether next to nothing is pending, or the offset lies next to the ray along what is. The
    /// arguments are their lengths, and the length to judge them by.
    #[inline(always)]
    fn is_straight(self, offset: f32, pending: f32, size: f32) -> bool {
        let (a, b, tolerance) = (self.offset, self.pending, TOLERANCE * size);
        let is_ahead = a.x * b.x + a.y * b.y > 0.0;
        let off_the_ray = if is_ahead { (a.x * b.y - a.y * b.x).abs() } else { offset * pending };
        pending <= tolerance || off_the_ray <= tolerance * pending
    }

    /// One Runge-Kutta step of the fourth order, for the steady move's direction alone. The rest is
    /// exact. It is the commutator-free method of Celledoni, Marthinsen and Owren.
    #[inline(always)]
    fn after_two(self, half: &Step) -> Self {
        let first = direction(self.offset);
        let halfway = self.pulled(half, first);
        let second = direction(halfway.offset);
        let third = direction(self.pulled(half, second).offset);
        let last = direction(halfway.pulled(half, third * 2.0 + first * -1.0).offset);
        let mean = (first + last) * (1.0 / 6.0) + (second + third) * (1.0 / 3.0);
        let change = (last + first * -1.0) * (1.0 / 3.0);
        self.pulled(half, mean + change * -1.0).pulled(half, mean + change)
    }

    /// After a step whose steady move is straight against `direction`.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn pulled(self, step: &Step, direction: Offset) -> Self {
        let moved = self.after(step);
        Self { offset: moved.offset + direction * -step.steady, ..moved }
    }

    /// With no number so small that its square would depend on flush-to-zero.
    #[inline(always)]
    fn bounded(self) -> Self {
        let limit = 4.0 * MAX_OFFSET;
        Self { offset: self.offset.bounded(limit), pending: self.pending.bounded(limit) }
    }
}

#[inline(always)]
fn length(offset: Offset) -> f32 {
    sqrt(offset.square())
}

#[inline(always)]
fn direction(offset: Offset) -> Offset {
    // Over the square, so that the division need not wait for the root.
    offset * (over(1.0, offset.square()) * length(offset))
}
