//! How much each modifier counts.

use super::inputs::Given;
use super::scatter::Scatter;
use super::weapon::Weapon;
use crate::math::elementary::{at_least, at_most};
use crate::math::over;
use crate::weapon::settings::curve::value_at;
use crate::weapon::settings::modifier::{MAX_STACKS, Modifier, Weights, members};
use crate::weapon::settings::offset::bounded;

impl<S: Scatter> Weapon<S> {
    /// Works out each weight that is more than an input, with `shots` fired so far in the spray. A
    /// modifier that is not in the set `blending` has the weight that its blend is going to.
    #[inline(always)]
    pub(super) fn weigh(&self, given: &mut Given, shots: u32, blending: u32) {
        let (modifiers, keys) = (self.store.modifiers(), self.store.keys());
        let own = &mut given.weights;
        let mut conditional = 0;
        for index in members(self.derived | blending) {
            let Some(modifier) = modifiers.get(index) else { break };
            let mut weight = modifier.goal(index, &given.inputs, keys);
            if blending >> index & 1 != 0 && modifier.blend_us != 0 {
                weight = share(weight - over(given.lags[index] as f32, modifier.blend_us as f32));
            }
            if modifier.by_shots.is_used() {
                weight *= value_at(modifier.by_shots.keys(keys), shots as f32).unwrap_or(1.0);
                weight = bounded(weight, MAX_STACKS);
            }
            own[index] = weight;
            conditional |= u32::from(modifier.when | modifier.unless != 0) << index;
        }
        if conditional != 0 {
            put_under_conditions(own, modifiers, conditional);
        }
    }
}

/// The set of modifiers whose weight is more than just their input.
pub fn derived(modifiers: &[Modifier]) -> u32 {
    let is_derived = |it: &Modifier| {
        it.input.is_used() || it.by_shots.is_used() || it.reads | it.when | it.unless != 0
    };
    modifiers.iter().rfold(0, |set, modifier| set << 1 | u32::from(is_derived(modifier)))
}

impl Modifier {
    /// The weight that its input calls for.
    #[inline(always)]
    pub(super) fn goal(&self, index: usize, inputs: &[f32], keys: &[[f32; 2]]) -> f32 {
        let Some(&input) = self.source(index).and_then(|source| inputs.get(source)) else {
            return 1.0;
        };
        match self.input.is_used() {
            true => bounded(value_at(self.input.keys(keys), input).unwrap_or(0.0), 1.0),
            false => share(input),
        }
    }
}

/// Each is judged by the others' own weights, so no order is needed, and there can be no loop.
#[inline(never)]
fn put_under_conditions(weights: &mut Weights, modifiers: &[Modifier], conditional: u32) {
    let own = *weights;
    for index in members(conditional) {
        let Some(modifier) = modifiers.get(index) else { break };
        let when = members(modifier.when).map(|other| own[other]);
        let unless = members(modifier.unless).map(|other| share(1.0 - own[other]));
        weights[index] =
            when.chain(unless).fold(own[index], |all, one| bounded(all * one, MAX_STACKS));
    }
}

#[inline(always)]
pub fn share(value: f32) -> f32 {
    at_most(at_least(value, 0.0), 1.0)
}
