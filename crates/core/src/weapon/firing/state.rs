//! What a gun remembers.

use super::inputs::Inputs;
use super::snapshot::Snapshot;
use crate::{Cause, Error};

/// How far a reading may be before the last change, since a camera's clock may lag the simulation's.
/// A time that is earlier still must be on another clock.
const MAX_LAG_US: i64 = 1_000_000;

/// What one gun remembers: its heat, its recoil and the game's inputs. Reading does not change it,
/// and rollback is a copy. The default is a rested weapon with every input at 0, whatever the time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct State {
    pub(super) then: Snapshot,
    /// As of the last change.
    pub(super) inputs: Inputs,
}

impl State {
    /// Takes a later snapshot, with the same inputs.
    #[doc(hidden)]
    #[inline(always)]
    pub fn move_on(&mut self, now: Snapshot) {
        if self.inputs.has_lags() {
            self.inputs.run_down(self.then.since_change(now.time_us));
        }
        self.then = now;
    }

    /// When a shot, an input or an event last changed it, if ever. None can come at an earlier time.
    #[inline]
    pub const fn last_change_us(&self) -> Option<i64> {
        self.then.last_change_us()
    }

    /// When the last shot was fired, if one was.
    #[inline]
    pub const fn last_shot_us(&self) -> Option<i64> {
        match (self.then.changed, self.then.since_shot_us) {
            (0, _) | (_, u64::MAX) => None,
            (_, since_us) => Some(self.then.time_us.saturating_sub_unsigned(since_us)),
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
            let moved = |time_us: i64| {
                let moved = i128::from(time_us) - i128::from(old_time_us) + i128::from(new_time_us);
                let cause = if moved < 0 { Cause::TooSmall } else { Cause::TooLarge };
                i64::try_from(moved).map_err(|_| Error::new("new_time_us", cause))
            };
            self.then.time_us = moved(last_us).and(moved(self.then.time_us))?;
        }
        Ok(())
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
