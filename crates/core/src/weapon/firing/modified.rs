//! A weapon's tuning, under the modifiers that a state has in force.

use super::conditions::Conditions;
use super::inputs::Given;
use super::scatter::Scatter;
use super::snapshot::Snapshot;
use super::state::State;
use super::tally::MAX_SHOTS;
use super::weapon::Weapon;
use super::weights::Blends;
use crate::math::elementary::at_least;
use crate::weapon::settings::change::Change;
use crate::weapon::settings::effect::Effect;
use crate::weapon::settings::offset::Offset;
use crate::weapon::settings::pellets::Pattern;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tuning::{Tuning, scale_for};

impl<S: Scatter> Weapon<S> {
    /// A gun as it is at `time_us`, and the tuning of a shot then. `room` holds one that modifiers
    /// have changed.
    #[inline(always)]
    pub(super) fn at<'t>(
        &'t self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        room: &'t mut Option<Tuning>,
    ) -> (Snapshot, &'t Tuning) {
        if !self.has_modifiers() {
            return (self.advanced(&self.tuning, &state.then, time_us, conditions), &self.tuning);
        }
        let tuning = room.insert(self.tuning);
        (self.modified_at(state, time_us, conditions, tuning), tuning)
    }

    #[inline(never)]
    fn modified_at(
        &self,
        state: &State,
        time_us: i64,
        conditions: &Conditions,
        tuning: &mut Tuning,
    ) -> Snapshot {
        let (given, shots_then) = (self.given(state, time_us), state.then.spray.tally.shots());
        self.modify(tuning, &given, shots_then, Blends::Finished);
        let now = self.advanced(tuning, &state.then, time_us, conditions);
        let shots = now.spray.tally.place().min(MAX_SHOTS);
        if given.is_blending || shots != shots_then {
            *tuning = self.tuning;
            self.modify(tuning, &given, shots, Blends::Present);
        }
        now
    }

    #[inline(always)]
    pub(super) fn given(&self, state: &State, time_us: i64) -> Given {
        state.inputs.given(self.store.modifiers(), state.then.since_change(time_us))
    }

    /// The tuning that holds between one change and the next, for recovery and the rate of fire.
    pub(super) fn between_changes(&self, state: &State, given: &Given) -> Tuning {
        let mut tuning = self.tuning;
        self.modify(&mut tuning, given, state.then.spray.tally.shots(), Blends::Finished);
        tuning
    }

    #[inline(never)]
    fn modify(&self, tuning: &mut Tuning, given: &Given, shots: u32, blends: Blends) {
        let weights = self.store.weights(given, shots, blends);
        let weight_of = |owner: u8| weights.get(usize::from(owner)).copied().unwrap_or(0.0);
        for changes in self.store.changes().chunk_by(|it, next| it.setting == next.setting) {
            let id = changes.first().map_or(0, |change| change.setting.into());
            let Some(setting) = Setting::with_id(id) else { continue };
            let amount = |change: &Change| match self.spread_at(setting) {
                Some(base) => scale_for(change, base.size(), self.store.gauge(setting), S::SPACE),
                None => Offset::splat(change.value),
            };
            if let Some(effect) = Effect::of(changes, weight_of, amount) {
                tuning.apply(setting, &effect);
            }
        }
        // The rules that tie one setting to another.
        tuning.bloom.max_scale = at_least(tuning.bloom.max_scale, tuning.bloom.min_scale);
        if tuning.pellets.pattern == Pattern::Table as u32 {
            tuning.pellets.count = tuning.pellets.count.min(self.tuning.pellets.count);
        }
    }

    #[inline(always)]
    fn spread_at(&self, setting: Setting) -> Option<&S> {
        match setting {
            Setting::Spread => Some(&self.spread),
            Setting::PelletSpread => Some(&self.pellet_spread),
            Setting::KickNoise => Some(&self.kick_noise),
            _ => None,
        }
    }
}
