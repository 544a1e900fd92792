//! A weapon's tuning, under the modifiers that a state has in force.

use super::conditions::Conditions;
use super::inputs::Given;
use super::scatter::{Scatter, resized};
use super::snapshot::Snapshot;
use super::state::State;
use super::tally::MAX_SHOTS;
use super::weapon::Weapon;
use crate::math::elementary::at_least;
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::tuning::Tuning;

impl<S: Scatter> Weapon<S> {
    /// Shows `see` a gun as it is at `time_us`, and the tuning of a shot then. Where flash allows,
    /// a weapon with no modifiers has its own copy, in which they fold away.
    #[inline(always)]
    pub(super) fn at<T>(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        see: impl Fn(Snapshot, &Tuning) -> T,
    ) -> T {
        match self.has_modifiers() {
            false => {
                see(self.advanced(&self.tuning, &state.then, time_us, conditions), &self.tuning)
            }
            true => self.modified_at(state, time_us, conditions, see),
        }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn modified_at<T>(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        see: impl Fn(Snapshot, &Tuning) -> T,
    ) -> T {
        let mut tuning = self.tuning;
        let mut given = Given::default();
        let blending = self.unpack(state, time_us, &mut given);
        let shots_then = state.then.spray.tally.shots();
        // Recovery takes each blend as finished, so that its rates hold still between changes.
        self.modify(&mut tuning, &mut given, shots_then, 0);
        let now = self.advanced(&tuning, &state.then, time_us, conditions);
        let shots = now.spray.tally.place().min(MAX_SHOTS);
        if blending != 0 || shots != shots_then {
            tuning = self.tuning;
            self.modify(&mut tuning, &mut given, shots, blending);
        }
        see(now, &tuning)
    }

    /// `given` starts as zeros. Gives the set of modifiers that are still blending.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn unpack(&self, state: &State, time_us: i64, given: &mut Given) -> u32 {
        state.inputs.unpack(self.store.modifiers(), || state.then.since_change(time_us), given)
    }

    pub(super) fn given(&self, state: &State, time_us: i64) -> Given {
        let mut given = Given::default();
        self.unpack(state, time_us, &mut given);
        given
    }

    /// The tuning that holds between one change and the next, for recovery and the rate of fire.
    pub(super) fn between_changes(&self, state: &State, given: &mut Given) -> Tuning {
        let mut tuning = self.tuning;
        self.modify(&mut tuning, given, state.then.spray.tally.shots(), 0);
        tuning
    }

    #[inline(never)]
    fn modify(&self, tuning: &mut Tuning, given: &mut Given, shots: u32, blending: u32) {
        self.weigh(given, shots, blending);
        tuning.modify(&self.store, &given.weights, S::SPACE);

        // The rules that tie one setting to another.
        let Tuning { kicks, kick_noise: noise, bloom, pellets, .. } = tuning;
        noise.gain = resized::<S>((noise.gain + noise.shift) * kicks.factor);
        bloom.max_scale = at_least(bloom.max_scale, bloom.min_scale);
        if pellets.pattern == Pattern::Table as u32 {
            pellets.count = pellets.count.min(self.tuning.pellets.count);
        }
    }
}
