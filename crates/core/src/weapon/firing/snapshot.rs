//! A gun's heat and recoil at one moment, and how they go on from there.

use super::conditions::Conditions;
use super::elapsed::Elapsed;
use super::scatter::Scatter;
use super::spray::{Rest, Spray};
use super::weapon::Weapon;
use crate::weapon::settings::tuning::Tuning;

/// All of a state but its inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Snapshot {
    /// The moment. Every field but the next is as of then.
    pub(super) time_us: i64,
    /// 0 for a gun that has never changed. Otherwise 1, plus the microseconds from `time_us` to its
    /// last change: an input that changes no rate leaves the rest alone, so as not to round it.
    pub(super) changed: u32,
    pub(super) heat: f32,
    pub(super) spray: Spray,
    /// The sum of the squares of the terms that linger.
    pub(super) squares: f32,
    /// Each of the three stops at its largest value, which stands for never.
    pub(super) since_heat_us: u32,
    pub(super) since_kick_us: u32,
    pub(super) since_shot_us: u64,
}

impl Snapshot {
    #[inline]
    pub(super) const fn last_change_us(&self) -> Option<i64> {
        match self.changed {
            0 => None,
            changed => Some(self.time_us.wrapping_add(changed as i64 - 1)),
        }
    }

    /// Since the moment. A time before the last change counts as the time of that change.
    #[inline(always)]
    fn age(&self, time_us: i64) -> Elapsed {
        let age = |last: i64| time_us.max(last).abs_diff(self.time_us);
        Elapsed(self.last_change_us().map_or(u64::MAX, age))
    }

    /// The same, since the last change.
    #[inline(always)]
    pub(super) fn since_change(&self, time_us: i64) -> Elapsed {
        Elapsed(self.last_change_us().map_or(u64::MAX, |last| time_us.max(last).abs_diff(last)))
    }

    /// The same snapshot, with its last change at a later time, if it can count that far. C++ marks
    /// a failed state by a count with every bit set.
    pub(super) fn touched(&self, time_us: i64) -> Option<Self> {
        let changed = self.age(time_us).plus(1_u32).saturated();
        (changed != u32::MAX).then_some(Self { changed, ..*self })
    }
}

impl<S: Scatter> Weapon<S> {
    /// A gun as it is at `time_us`, under conditions that have been checked. Whatever bits C has put
    /// in it, each number comes out in its range.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn advanced(
        &self,
        tuning: &Tuning,
        then: &Snapshot,
        time_us: i64,
        conditions: &Conditions,
    ) -> Snapshot {
        let Snapshot { heat, spray, squares, since_heat_us, since_kick_us, .. } = *then;
        let (bloom, elapsed, pace) = (&tuning.bloom, then.age(time_us), conditions.recovery);
        let since_shot_us = Elapsed(then.since_shot_us).saturated();
        let rest = Rest { elapsed, since_kick_us, since_shot_us, pace: conditions.recoil_recovery };
        Snapshot {
            time_us,
            changed: 1,
            spray: tuning.recoil.recovered(spray, rest, self.held(spray)),
            heat: match self.growth(bloom) {
                None => bloom.cooled(heat, since_heat_us, elapsed, pace),
                Some(growth) => growth.cooled(heat, since_heat_us, elapsed, pace),
            },
            squares: bloom.lingering(squares, bloom.present_squares(conditions), elapsed, pace),
            since_heat_us: elapsed.plus(since_heat_us).saturated(),
            since_kick_us: elapsed.plus(since_kick_us).saturated(),
            since_shot_us: elapsed.plus(then.since_shot_us).0,
        }
    }
}
