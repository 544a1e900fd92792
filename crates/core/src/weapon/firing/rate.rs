//! When the next shot is due.

use super::scatter::Scatter;
use super::state::State;
use super::weapon::Weapon;
use crate::weapon::settings::rate::interval_us;
use crate::{Cause, Error};

impl<S: Scatter> Weapon<S> {
    /// The earliest time, from `from_us` on, at which its rate lets the gun fire. Fire at that very
    /// time, even between two ticks, and the tick rate cannot matter.
    ///
    /// ```
    /// # use scattershot::weapon::{ShotKey, State, Weapon};
    /// let rifle: Weapon = Weapon::from_json(r#"{ "version": 2, "rate": "600 rpm" }"#)?;
    /// let (mut gun, aim, tick_us) = (State::default(), Default::default(), 15_625);
    /// let mut key = ShotKey { match_seed: 1, shooter: 2, shot_number: 0 };
    /// for now in (0..64).map(|tick| tick * tick_us) {
    ///     // Set this tick's inputs at `now`. Then, while the trigger is held:
    ///     while let due = rifle.next_shot_us(&gun, now)? && due < now + tick_us {
    ///         _ = rifle.fire(&mut gun, &aim, due, 1.0, key)?;
    ///         key.shot_number += 1;
    ///     }
    /// }
    /// assert_eq!((key.shot_number, gun.last_shot_us()), (10, Some(900_000)));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// It is never before the state's last change. [`fire`](Self::fire) does not enforce it.
    ///
    /// # Errors
    ///
    /// The weapon has no rate, or `from_us` is over a second before the state's last change.
    pub fn next_shot_us(&self, state: &State, from_us: i64) -> Result<i64, Error> {
        state.check_reading_time("from_us", from_us)?;
        let rate = match self.has_modifiers() {
            true => self.between_changes(state, &mut self.given(state, from_us)).rate,
            false => self.tuning.rate,
        };
        let interval_us = interval_us(rate).ok_or(Error::new("rate", Cause::NoRate))?;
        let due = state.last_shot_us().map(|last| last.saturating_add(interval_us.into()));
        Ok(due.max(state.last_change_us()).map_or(from_us, |due| due.max(from_us)))
    }
}
