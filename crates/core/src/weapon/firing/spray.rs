//! The offset that kicks add up to, and how it recovers.

use super::elapsed::{Elapsed, SECONDS_PER_US, decay};
use super::motion::Motion;
use super::tally::Tally;
use crate::math::elementary::at_least;
use crate::math::{from_count, over, sqrt};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset, bounded, bounded_share};
use crate::weapon::settings::recoil::Recoil;

/// How far a spray has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Spray {
    pub offset: Offset,
    pub tally: Tally,
    /// What rewinding has left over the place in the list, below 1.
    pub kick_fraction: f32,
    /// The part of past kicks that has yet to arrive.
    pub pending: Offset,
    /// The share of the fade that had passed when the state last changed.
    pub faded: f32,
}

/// The times that a spray recovers by.
#[derive(Clone, Copy)]
pub struct Rest {
    pub elapsed: Elapsed,
    /// From the last kick and the last shot, to the time that `elapsed` counts from.
    pub since_kick_us: u32,
    pub since_shot_us: u32,
    pub pace: f32,
}

impl Recoil {
    /// No limit takes back any of `held`.
    #[inline(always)]
    pub(super) fn recovered(&self, spray: Spray, rest: Rest, held: Offset) -> Spray {
        let Rest { elapsed, pace, .. } = rest;
        let delay_us = self.recover_delay_us.saturating_sub(rest.since_kick_us);
        let left = match self.fades() || !self.rewinds() {
            true => elapsed.paced_share_left(delay_us, self.recover_us, pace) - spray.faded,
            false => 1.0,
        };
        let is_over = left <= 0.0;

        let rises = self.rise_half_life_us != 0;
        let pending = if rises { spray.pending } else { Offset::ZERO };
        let motion = Motion { offset: spray.offset, pending };
        let Motion { offset, pending } = match (self.fades(), is_over) {
            (true, true) => Motion::default(),
            // It shrinks along a straight line to zero, so it cannot overshoot.
            (true, false) => {
                motion.risen(self, elapsed.after(0)).scaled(over(left, 1.0 - spray.faded))
            }
            (false, _) => {
                let waited_us = from_count(elapsed.saturated().min(delay_us).into());
                motion.risen(self, waited_us).returned(self, elapsed.after(delay_us), pace)
            }
        };
        let (place, kick_fraction) = match (self.rewinds(), is_over) {
            (true, _) => self.rewound(spray, rest),
            (false, true) => (0, 0.0),
            (false, false) => (spray.tally.place(), 0.0),
        };
        Spray {
            offset: self.limited(offset, held),
            tally: spray.tally.with_place(place),
            kick_fraction,
            pending: if rises { pending.bounded(MAX_OFFSET) } else { Offset::ZERO },
            faded: if is_over { 0.0 } else { bounded_share(1.0 - left) },
        }
    }

    /// The whole and the fraction of the place in the list.
    #[inline(always)]
    fn rewound(&self, spray: Spray, Rest { elapsed, since_shot_us, pace, .. }: Rest) -> (u32, f32) {
        let (whole, fraction) = (spray.tally.place(), spray.kick_fraction);
        let us = elapsed.after(self.rewind_delay_us.saturating_sub(since_shot_us)) * pace;
        if us == 0.0 {
            return (whole, bounded_share(fraction));
        }
        let steady = self.rewind_speed * (us * SECONDS_PER_US);
        let place = decay(us, self.rewind_half_life_us)
            .applied(from_count(whole.into()) + fraction, steady);
        let place = at_least(place, 0.0);
        let rewound = (place as i32 as u32).min(whole);
        (rewound, bounded_share(place - rewound as f32))
    }

    /// The spray with a kick and its noise added.
    #[inline(always)]
    pub(super) fn pushed(&self, spray: Spray, kick: Offset, noise: Offset, held: Offset) -> Spray {
        let spray = Spray { faded: 0.0, ..spray };
        match self.rise_half_life_us {
            0 => Spray { offset: self.limited(spray.offset + kick + noise, held), ..spray },
            _ => Spray { pending: (spray.pending + kick + noise).bounded(MAX_OFFSET), ..spray },
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn limited(&self, mut offset: Offset, held: Offset) -> Offset {
        if self.length_limit != 0.0 {
            // A recoil that only rounding has put past the limit does not raise it.
            let held = sqrt(held.square());
            let limit = if held > self.length_limit * 1.000_001 { held } else { self.length_limit };
            if offset.square() > limit * limit {
                offset = offset * over(limit, at_least(sqrt(offset.square()), limit));
            }
        }
        let along = |axis, limit, held: f32| bounded(axis, at_least(limit, held.abs()));
        let limits = self.limits();
        Offset { x: along(offset.x, limits.x, held.x), y: along(offset.y, limits.y, held.y) }
    }
}
