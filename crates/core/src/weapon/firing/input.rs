//! Telling a gun what is happening.

use super::conditions::Conditions;
use super::inputs::{Given, Inputs};
use super::limits::{Limit, checked};
use super::scatter::Scatter;
use super::state::State;
use super::tally::MAX_SHOTS;
use super::weapon::Weapon;
use crate::math::elementary::{at_least, at_most};
use crate::weapon::settings::modifier::{MAX_BLEND_US, MAX_INPUT, MAX_MODIFIERS, Modifier};
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tuning::Tuning;
use crate::{Cause, Error};
use core::ffi::CStr;

/// An input that a weapon takes, for a menu or an editor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct InputInfo<'w> {
    /// What [`Weapon::set_input`] knows it by.
    pub name: &'w CStr,
    /// Whether it is a quantity such as a speed, which a curve reads. If not, it is from 0 to 1.
    pub has_curve: bool,
    /// The least value that makes any difference, or 0 if that is less.
    pub min: f32,
    /// The most.
    pub max: f32,
}

/// The settings that a state recovers by. It is brought up to date before one of them changes.
#[rustfmt::skip]
const RATES: &[Setting] = {
    use Setting::*;
    &[
        CoolDelay, CoolTime, CoolHalfLife, CoolingCurve, CoolSpeed, MaxSize, Floor, TermHalfLife,
        RecoverDelay, RecoverTime, RecoverHalfLife, RecoverSpeed, RiseHalfLife,
        RewindDelay, RewindHalfLife, RewindSpeed,
    ]
};

/// # Inputs
impl<S: Scatter> Weapon<S> {
    /// Gives a modifier its input, from `time_us` on: 1 for crouched, say, or a speed. Every input
    /// starts at 0. It draws no words.
    ///
    /// It may be called on every tick. Setting the value that it has changes nothing at all.
    ///
    /// ```
    /// use scattershot::weapon::{State, Weapon};
    ///
    /// let rifle: Weapon = Weapon::from_json(r#"{
    ///     "version": 2,
    ///     "spread": "80% within 1 deg",
    ///     "modifiers": { "crouch": { "times": { "spread": 0.5 } } }
    /// }"#)?;
    /// let mut gun = State::default();
    /// let standing = rifle.read(&gun, 0, 1.0)?.spread;
    /// rifle.set_input(&mut gun, 0, "crouch", 1.0)?;
    /// assert_eq!(rifle.read(&gun, 0, 1.0)?.spread, standing.scaled(0.5)?);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The weapon has no such [input](Self::inputs), the time is before the state's last change, or
    /// the value is not from 0 to 1 (with a curve, from -1e9 to 1e9). A state holds 32 inputs that
    /// are not 0, where one that is neither 0 nor 1 counts twice while it blends. The state is left
    /// alone.
    pub fn set_input(
        &self,
        state: &mut State,
        time_us: i64,
        name: impl AsRef<[u8]>,
        value: f32,
    ) -> Result<(), Error> {
        self.set_input_named(state, time_us, name.as_ref(), value)
    }

    /// How much a modifier counts at `time_us`: from 0 to 1, or more if it stacks. The camera's
    /// zoom can follow that of the sights.
    ///
    /// # Errors
    ///
    /// No modifier has that name, or the time is over a second before the state's last change.
    pub fn weight(
        &self,
        state: &State,
        time_us: i64,
        name: impl AsRef<[u8]>,
    ) -> Result<f32, Error> {
        state.check_reading_time("time_us", time_us)?;
        let index = self.store.find_modifier(name.as_ref()).ok_or(UNKNOWN)?;
        let now = self.at(state, time_us, &Conditions::default(), |now, _| now);
        let mut given = Given::default();
        let blending = self.unpack(state, time_us, &mut given);
        self.weigh(&mut given, now.spray.tally.place().min(MAX_SHOTS), blending);
        Ok(given.weights[index % MAX_MODIFIERS])
    }

    /// The inputs that it takes, in the order of their names.
    pub fn inputs(&self) -> impl Iterator<Item = InputInfo<'_>> {
        let all = self.store.modifiers_by_name();
        all.filter(|(_, it)| it.takes_input()).map(|(index, it)| self.input_info(index, it))
    }

    #[inline(never)]
    fn input_info(&self, index: usize, modifier: &Modifier) -> InputInfo<'_> {
        let all = self.store.modifiers().iter().enumerate();
        let readers = all.filter(|&(at, it)| it.source(at) == Some(index));
        let keys = readers.flat_map(|(_, it)| it.input.keys(self.store.keys()));
        let span = keys.fold(None, |span, &[key, _]| {
            let (min, max) = span.unwrap_or((0.0, 0.0));
            Some((at_most(min, key), at_least(max, key)))
        });
        let (min, max) = span.unwrap_or((0.0, 1.0));
        InputInfo { name: self.store.c_name(modifier.name), has_curve: span.is_some(), min, max }
    }

    #[inline(never)]
    fn set_input_named(
        &self,
        state: &mut State,
        time_us: i64,
        name: &[u8],
        value: f32,
    ) -> Result<(), Error> {
        state.check_time(time_us)?;
        let (modifiers, index) = (self.store.modifiers(), self.store.find_modifier(name));
        let (index, modifier) = (index.and_then(|index| Some((index, modifiers.get(index)?))))
            .filter(|(_, modifier)| modifier.takes_input())
            .ok_or(UNKNOWN)?;
        let limit = match self.input_info(index, modifier).has_curve {
            true => Limit::either_way("value", MAX_INPUT),
            false => Limit::up_to("value", 1.0),
        };
        let [value] = checked([value], &[limit])?;

        let mut before = self.given(state, time_us);
        if before.inputs[index % MAX_MODIFIERS] == value {
            return Ok(());
        }
        let mut after = self.with_input(&before, index, value);
        let inputs = Inputs::of(&after, modifiers).ok_or(Error::new("state", Cause::TooLarge))?;
        let (mut old, mut new) =
            (self.between_changes(state, &mut before), self.between_changes(state, &mut after));
        // A stance that lasts no time leaves no trace.
        let may_stay = state.then.time_us == time_us || recover_alike(&mut old, &mut new, state);
        let untouched = state.then.touched(time_us).filter(|_| may_stay);
        let then = untouched
            .unwrap_or_else(|| self.advanced(&old, &state.then, time_us, &Conditions::default()));
        *state = State { then, inputs };
        Ok(())
    }

    /// Each blend that follows the input has that much further to go.
    fn with_input(&self, before: &Given, index: usize, value: f32) -> Given {
        let (mut after, keys) = (before.clone(), self.store.keys());
        after.set(index, value);
        for (at, modifier) in self.store.modifiers().iter().enumerate() {
            let whole_us = modifier.blend_us.min(MAX_BLEND_US) as i32;
            let further =
                modifier.goal(at, &after.inputs, keys) - modifier.goal(at, &before.inputs, keys);
            let further_us = (further * whole_us as f32 + 0.5_f32.copysign(further)) as i32;
            let lag = &mut after.lags[at % MAX_MODIFIERS];
            *lag = lag.saturating_add(further_us).max(-whole_us).min(whole_us);
        }
        after
    }
}

const UNKNOWN: Error = Error::new("name", Cause::UnknownName);

fn recover_alike(old: &mut Tuning, new: &mut Tuning, state: &State) -> bool {
    let ceilings = |it: &Tuning| (it.recoil.limits(), it.recoil.length_limit);
    let is_rising = !state.then.spray.pending.is_zero();
    let lingers = old.bloom.term_half_life_us != 0;
    RATES.iter().all(|&rate| old.agrees_on(rate, new))
        && !(is_rising && ceilings(old) != ceilings(new))
        && !(lingers && old.bloom.term != new.bloom.term)
}
