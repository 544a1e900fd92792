//! How much each modifier counts.

use super::inputs::Given;
use crate::math::elementary::{at_least, at_most};
use crate::math::over;
use crate::weapon::settings::curve::value_at;
use crate::weapon::settings::modifier::{MAX_MODIFIERS, MAX_STACKS, Modifier, members};
use crate::weapon::settings::offset::bounded;
use crate::weapon::settings::store::Store;

/// By the index of each modifier.
pub type Weights = [f32; MAX_MODIFIERS];

/// Which weight a modifier has while it blends.
#[derive(Clone, Copy, PartialEq)]
pub enum Blends {
    /// The one that it has reached.
    Present,
    /// The one that it is going to. Rates take this, so that they hold still between changes.
    Finished,
}

impl Store {
    /// With `shots` fired so far in the spray.
    #[inline(always)]
    pub(super) fn weights(&self, given: &Given, shots: u32, blends: Blends) -> Weights {
        let (modifiers, keys) = (self.modifiers(), self.keys());
        let (mut own, mut conditions) = (Weights::default(), 0);
        for (index, (modifier, own)) in modifiers.iter().zip(&mut own).enumerate() {
            let mut weight = modifier.goal(index, given, keys);
            let lag = given.lags[index % MAX_MODIFIERS];
            if blends == Blends::Present && lag != 0 && modifier.blend_us != 0 {
                weight = share(weight - over(lag as f32, modifier.blend_us as f32));
            }
            if modifier.by_shots.is_used() {
                weight *= value_at(modifier.by_shots.keys(keys), shots as f32).unwrap_or(1.0);
                weight = bounded(weight, MAX_STACKS);
            }
            *own = weight;
            conditions |= modifier.when | modifier.unless;
        }
        if conditions == 0 { own } else { under_conditions(modifiers, &own) }
    }
}

impl Modifier {
    /// The weight that its input calls for.
    #[inline(always)]
    pub(super) fn goal(&self, index: usize, given: &Given, keys: &[[f32; 2]]) -> f32 {
        let Some(&input) = self.source(index).and_then(|source| given.inputs.get(source)) else {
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
fn under_conditions(modifiers: &[Modifier], own: &Weights) -> Weights {
    let mut weights = *own;
    for (modifier, weight) in modifiers.iter().zip(&mut weights) {
        let when = members(modifier.when).map(|other| own[other % MAX_MODIFIERS]);
        let unless = members(modifier.unless).map(|other| share(1.0 - own[other % MAX_MODIFIERS]));
        *weight = when.chain(unless).fold(*weight, |all, one| bounded(all * one, MAX_STACKS));
    }
    weights
}

#[inline(always)]
fn share(value: f32) -> f32 {
    at_most(at_least(value, 0.0), 1.0)
}
