//! What a gun remembers.

use super::conditions::Conditions;
use super::elapsed::Elapsed;
use super::spray::{Rest, Spray};
use crate::weapon::settings::bloom::Bloom;
use crate::weapon::settings::recoil::Recoil;
use crate::{Cause, Error};

/// What one gun remembers of its last shot or disturbance. Nothing else changes it, and rollback is
/// a copy. The default is a rested weapon, whatever the time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct State {
    /// When it last changed. Every other field is as of then.
    pub(super) time_us: i64,
    /// 0 for a gun that has never been fired or disturbed. C may put any bits here, so it is no
    /// `bool`.
    pub(super) has_changed: u32,
    pub(super) heat: f32,
    pub(super) spray: Spray,
    /// The sum of the squares of the terms that linger.
    pub(super) squares: f32,
    /// Each of the three stops at its largest value, which stands for never.
    pub(super) since_heat_us: u32,
    pub(super) since_kick_us: u32,
    pub(super) since_shot_us: u64,
}

impl State {
    /// As it is at `time_us`. Whatever bits C has put in it, each number comes out in its range.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn advanced(
        &self,
        bloom: &Bloom,
        recoil: &Recoil,
        time_us: i64,
        conditions: &Conditions,
    ) -> Self {
        let Self { heat, spray, squares, since_heat_us, since_kick_us, .. } = *self;
        let (elapsed, since_shot_us) =
            (self.elapsed(time_us), Elapsed(self.since_shot_us).saturated());
        let rest = Rest { elapsed, since_kick_us, since_shot_us, pace: conditions.recoil_recovery };
        Self {
            time_us,
            has_changed: 1,
            spray: recoil.recovered(spray, rest),
            heat: bloom.cooled(heat, since_heat_us, elapsed, conditions.recovery),
            squares: bloom.lingering(squares, conditions.squares(), elapsed, conditions.recovery),
            since_heat_us: elapsed.plus(since_heat_us).saturated(),
            since_kick_us: elapsed.plus(since_kick_us).saturated(),
            since_shot_us: elapsed.plus(self.since_shot_us).0,
        }
    }

    /// When it was last fired or disturbed, if ever. Neither can be done at an earlier time.
    #[inline]
    pub const fn last_change_us(&self) -> Option<i64> {
        if self.has_changed == 0 { None } else { Some(self.time_us) }
    }

    /// When the last shot was fired, if one was.
    #[inline]
    pub const fn last_shot_us(&self) -> Option<i64> {
        match (self.has_changed, self.since_shot_us) {
            (0, _) | (_, u64::MAX) => None,
            (_, since_us) => Some(self.time_us.saturating_sub_unsigned(since_us)),
        }
    }

    /// A time before the last change counts as the time of that change.
    #[inline]
    pub(super) fn elapsed(&self, time_us: i64) -> Elapsed {
        Elapsed(self.last_change_us().map_or(u64::MAX, |last| time_us.max(last).abs_diff(last)))
    }

    #[inline(always)]
    pub(super) fn check_time(&self, time_us: i64) -> Result<(), Error> {
        match self.last_change_us().is_some_and(|last| time_us < last) {
            true => Err(Error::new("time_us", Cause::TimeRunsBackward)),
            false => Ok(()),
        }
    }
}
