//! What a gun remembers.

use super::conditions::Conditions;
use super::elapsed::Elapsed;
use super::spray::{Rest, Spray};
use crate::weapon::settings::bloom::Bloom;
use crate::weapon::settings::recoil::Recoil;
use crate::{Cause, Error};

/// How far a reading may be before the last change, since a camera's clock may lag the simulation's.
/// A time that is earlier still must be on another clock.
const MAX_LAG_US: i64 = 1_000_000;

/// What one gun remembers of its last shot or disturbance. Reading does not change it, and rollback
/// is a copy. The default is a rested weapon, whatever the time.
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

    /// Moves it to another clock, as after loading a saved game. The moment that was `old_time_us`
    /// is now `new_time_us`, and the gun goes on from there just as it would have.
    ///
    /// ```
    /// # use scattershot::weapon::{Settings, ShotKey, State, Weapon};
    /// # let (rifle, mut state): (Weapon, _) = (Weapon::new(&Settings::default())?, State::default());
    /// # let key = ShotKey { match_seed: 1, shooter: 2, shot_number: 3 };
    /// let (saved_at_us, loaded_at_us) = (3_600_000_000, 60_000_000);
    /// _ = rifle.fire(&mut state, &Default::default(), saved_at_us - 5000, 1.0, key)?;
    /// state.change_clock(saved_at_us, loaded_at_us)?;
    /// assert_eq!(state.last_shot_us(), Some(loaded_at_us - 5000));
    /// # Ok::<(), scattershot::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `old_time_us` is over a second before the [last change](Self::last_change_us), or the time
    /// of that change would not fit in an `i64`. The state is then left alone.
    pub fn change_clock(&mut self, old_time_us: i64, new_time_us: i64) -> Result<(), Error> {
        self.check_reading_time("old_time_us", old_time_us)?;
        if let Some(last_us) = self.last_change_us() {
            let moved = i128::from(last_us) - i128::from(old_time_us) + i128::from(new_time_us);
            let cause = if moved < 0 { Cause::TooSmall } else { Cause::TooLarge };
            self.time_us = moved.try_into().map_err(|_| Error::new("new_time_us", cause))?;
        }
        Ok(())
    }

    /// A time before the last change counts as the time of that change.
    #[inline]
    pub(super) fn elapsed(&self, time_us: i64) -> Elapsed {
        Elapsed(self.last_change_us().map_or(u64::MAX, |last| time_us.max(last).abs_diff(last)))
    }

    #[inline(always)]
    pub(super) fn check_time(&self, time_us: i64) -> Result<(), Error> {
        self.check_not_before("time_us", time_us)
    }

    #[inline(always)]
    pub(super) fn check_reading_time(
        &self,
        argument: &'static str,
        time_us: i64,
    ) -> Result<(), Error> {
        self.check_not_before(argument, time_us.saturating_add(MAX_LAG_US))
    }

    #[inline(always)]
    fn check_not_before(&self, argument: &'static str, time_us: i64) -> Result<(), Error> {
        match self.last_change_us().is_some_and(|last| time_us < last) {
            true => Err(Error::new(argument, Cause::TimeRunsBackward)),
            false => Ok(()),
        }
    }
}
