//! Changing a gun's state without a shot.

use super::conditions::Conditions;
use super::limits::{Limit, checked};
use super::scatter::Scatter;
use super::state::State;
use super::weapon::Weapon;
use crate::math::elementary::at_least;
use crate::weapon::settings::offset::{MAX_OFFSET, Offset, bounded};
use crate::{Error, Spread};

const KICK: Limit = Limit::either_way("kick", MAX_OFFSET);
const LIMITS: [Limit; 4] =
    [Limit::either_way("heat", 1.0), Limit::up_to("min_heat", 1.0), KICK, KICK];

/// Landing, being hit, turning or drawing the weapon. The default adds nothing.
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
    /// Brings `state` up to `time_us` under `conditions`, then disturbs it. It draws no words.
    ///
    /// Heat that is added starts the cooling's delay and the wait for an exact shot again, and a
    /// kick does the same for the recoil's recovery.
    ///
    /// To change fire mode, stance or tuning without a jump, call this on the old weapon, with the
    /// old conditions and the default disturbance. What follows then starts from that moment.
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

        let mut now = self.advanced(state, time_us, &conditions);
        if heat > 0.0 || min_heat > now.heat {
            now.since_heat_us = 0;
        }
        now.heat = bounded(at_least(now.heat + heat, min_heat), 1.0);
        if kick != Offset::ZERO {
            now.since_kick_us = 0;
            now.spray = self.kicks.recoil.pushed(now.spray, kick, Offset::ZERO);
        }
        *state = now;
        Ok(())
    }
}
