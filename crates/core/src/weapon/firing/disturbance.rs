//! Changing a gun's state without a shot.

use super::conditions::Conditions;
use super::limits::{Limit, checked};
use super::scatter::Scatter;
use super::snapshot::Snapshot;
use super::state::State;
use super::weapon::Weapon;
use crate::math::elementary::{at_least, at_most};
use crate::weapon::settings::event::Event;
use crate::weapon::settings::offset::{MAX_OFFSET, Offset, bounded};
use crate::weapon::settings::tuning::Tuning;
use crate::{Cause, Error, Spread};
use core::ffi::CStr;

const KICK: Limit = Limit::either_way("kick", MAX_OFFSET);
const LIMITS: [Limit; 4] =
    [Limit::either_way("heat", 1.0), Limit::up_to("min_heat", 1.0), KICK, KICK];

/// An [event](Weapon::event) whose size the game works out, such as a flinch that follows the damage.
/// The default adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Disturbance<S: Scatter = Spread> {
    /// Added to the heat, which stays within 0 to 1. From -1 to 1.
    pub heat: f32,
    /// The heat is then raised to at least this, from 0 to 1.
    pub min_heat: f32,
    /// Added to the recoil as a shot's kick would be, with no noise and no step along the list.
    /// Each number is from -pi to pi.
    pub kick: S::Output,
}

impl<S: Scatter> Weapon<S> {
    /// Tells a gun of one of its file's events, such as a landing. It draws no words.
    ///
    /// Heat that is added starts the cooling's delay and the wait for an exact shot again, and a
    /// kick does the same for the recoil's recovery.
    ///
    /// # Errors
    ///
    /// The weapon has no such [event](Self::events), or the time is before the state's
    /// [last change](State::last_change_us). The state is then left alone.
    pub fn event(
        &self,
        state: &mut State,
        time_us: i64,
        name: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        state.check_time(time_us)?;
        let event = self.store.find_event(name.as_ref()).and_then(|it| self.store.events().get(it));
        let event = event.ok_or(Error::new("name", Cause::UnknownName))?;
        self.undergo(state, time_us, &Conditions::default(), event);
        Ok(())
    }

    /// The names of its events, in order.
    pub fn events(&self) -> impl ExactSizeIterator<Item = &CStr> {
        self.store.events().iter().map(|event| self.store.c_name(event.name))
    }

    /// Brings `state` up to `time_us` under `conditions`, then disturbs it as an [event](Self::event)
    /// would. It draws no words.
    ///
    /// To change to another weapon or other rates in the conditions without a jump, call this on the
    /// old weapon, with the old conditions and the default disturbance.
    ///
    /// # Errors
    ///
    /// The time is before the state's [last change](State::last_change_us), or a number is outside
    /// its range. The state is then left alone.
    pub fn disturb(
        &self,
        state: &mut State,
        time_us: i64,
        conditions: &Conditions,
        disturbance: &Disturbance<S>,
    ) -> Result<(), Error> {
        state.check_time(time_us)?;
        let conditions = conditions.checked()?;
        let [x, y] = S::to_pair(disturbance.kick);
        let [heat, min_heat, x, y] =
            checked([disturbance.heat, disturbance.min_heat, x, y], &LIMITS)?;
        let kick = Offset { x, y } * conditions.recoil;
        self.undergo(
            state,
            time_us,
            &conditions,
            &Event { heat, min_heat, kick, ..Event::default() },
        );
        Ok(())
    }

    #[inline(never)]
    fn undergo(&self, state: &mut State, time_us: i64, conditions: &Conditions, event: &Event) {
        let now = self.at(state, time_us, conditions, |now, tuning| self.after(now, tuning, event));
        state.move_on(now);
    }

    #[inline(never)]
    fn after(&self, mut now: Snapshot, tuning: &Tuning, event: &Event) -> Snapshot {
        let (heat, added, least) = match self.growth(&tuning.bloom) {
            None => (now.heat, event.heat, event.min_heat),
            Some(it) => {
                let added = event.heat * it.full + it.heat_of(event.size);
                let heat = if added < 0.0 { it.seen(now.heat) } else { now.heat };
                (heat, at_most(added, at_least(it.full - heat, 0.0)), event.min_heat * it.full)
            }
        };
        if event.heat > 0.0 || event.size > 0.0 || least > heat {
            now.since_heat_us = 0;
        }
        now.heat = bounded(at_least(heat + added, least), 1.0);
        if event.kick != Offset::ZERO {
            now.since_kick_us = 0;
            now.spray =
                tuning.recoil.pushed(now.spray, event.kick, Offset::ZERO, self.held(now.spray));
        }
        now
    }
}
