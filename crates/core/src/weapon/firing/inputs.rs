//! The inputs that a state holds, and how far each blend has yet to go.

use super::elapsed::Elapsed;
use super::weights::share;
use crate::weapon::settings::modifier::{
    MAX_BLEND_US, MAX_INPUT, MAX_MODIFIERS, Modifier, TAG_BITS, Weights,
};
use crate::weapon::settings::offset::bounded;

const KIND_BITS: u32 = u16::BITS - TAG_BITS;
/// The entry holds an input, as a float.
const INPUT: u16 = 0;
/// It holds a lag.
const LAG: u16 = 1;
/// It holds a lag, and the input is 1. So a switch that blends never needs two.
const LAG_TO_ONE: u16 = 2;

/// An entry for each input and each lag that is not zero, in the order of their keys, then zeros. A
/// key is a modifier's tag, then a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Inputs {
    pub keys: [u16; MAX_MODIFIERS],
    pub values: [u32; MAX_MODIFIERS],
}

/// The same, by the index of each of a weapon's modifiers.
#[derive(Clone, Default)]
pub struct Given {
    pub inputs: [f32; MAX_MODIFIERS],
    /// Each is its input, from 0 to 1, until the weapon has weighed them.
    pub weights: Weights,
    /// The microseconds that its blend still needs, below 0 if its weight is falling. A whole
    /// number runs down alike however often the state changes.
    pub lags: [i32; MAX_MODIFIERS],
}

impl Given {
    #[inline(always)]
    pub fn set(&mut self, index: usize, input: f32) {
        let index = index % MAX_MODIFIERS;
        (self.inputs[index], self.weights[index]) = (input, share(input));
    }
}

impl Inputs {
    /// `None` if there are too few entries.
    pub fn of(given: &Given, modifiers: &[Modifier]) -> Option<Self> {
        let mut packed = Self::default();
        let mut places = packed.keys.iter_mut().zip(&mut packed.values);
        for ((modifier, &input), &lag) in modifiers.iter().zip(&given.inputs).zip(&given.lags) {
            let entries = match input == 1.0 && lag != 0 {
                true => [(INPUT, 0), (LAG_TO_ONE, lag as u32)],
                false => [(INPUT, input.to_bits()), (LAG, lag as u32)],
            };
            for (kind, bits) in entries.into_iter().filter(|&(_, bits)| bits != 0) {
                let (key, value) = places.next()?;
                (*key, *value) = (modifier.tag << KIND_BITS | kind, bits);
            }
        }
        Some(packed)
    }

    /// Writes them into zeros, as they are after some time. One that no modifier has is left out.
    /// Gives the set of modifiers that are still blending.
    #[inline(always)]
    pub fn unpack(
        &self,
        modifiers: &[Modifier],
        elapsed: impl FnOnce() -> Elapsed,
        given: &mut Given,
    ) -> u32 {
        // Usually each is the input of a later modifier than the last.
        let mut places = modifiers.iter().enumerate();
        for (&key, &bits) in self.keys.iter().zip(&self.values).take_while(|it| *it.0 != 0) {
            match places.find(|(_, modifier)| modifier.tag << KIND_BITS == key) {
                Some((index, _)) => given.set(index, f32::from_bits(bits)),
                None => return self.unpack_any(modifiers, elapsed(), given),
            }
        }
        0
    }

    #[inline(never)]
    fn unpack_any(&self, modifiers: &[Modifier], elapsed: Elapsed, given: &mut Given) -> u32 {
        let mut blending = 0;
        for (tag, kind, bits) in self.entries() {
            let Some(index) = modifiers.iter().position(|it| it.tag == tag) else { continue };
            let index = index % MAX_MODIFIERS;
            if kind != LAG {
                given.set(index, if kind == INPUT { f32::from_bits(bits) } else { 1.0 });
            }
            if kind != INPUT {
                given.lags[index] = shortened(bits as i32, elapsed);
                blending |= u32::from(given.lags[index] != 0) << index;
            }
        }
        blending
    }

    #[inline(always)]
    pub fn has_lags(&self) -> bool {
        self.keys[0] != 0 && split(self.keys.iter().fold(0, |all, key| all | key)).1 != INPUT
    }

    /// Lets some time pass, and forgets each lag that it ends.
    #[inline(never)]
    pub fn run_down(&mut self, elapsed: Elapsed) {
        let old = core::mem::take(self);
        let later = old.entries().filter_map(|(tag, kind, bits)| {
            match (kind, shortened(bits as i32, elapsed) as u32) {
                (INPUT, _) => Some((tag, kind, bits)),
                (LAG_TO_ONE, 0) => Some((tag, INPUT, 1_f32.to_bits())),
                (_, lag) => (lag != 0).then_some((tag, kind, lag)),
            }
        });
        for ((key, value), (tag, kind, bits)) in
            self.keys.iter_mut().zip(&mut self.values).zip(later)
        {
            (*key, *value) = (tag << KIND_BITS | kind, bits);
        }
    }

    /// Whether a weapon could have left them.
    pub fn is_in_range(&self) -> bool {
        let count = self.entries().count();
        let is_good = |(tag, kind, bits): (u16, u16, u32)| match kind {
            _ if tag == 0 => false,
            INPUT => bits != 0 && bits == bounded(f32::from_bits(bits), MAX_INPUT).to_bits(),
            LAG | LAG_TO_ONE => (1..=MAX_BLEND_US).contains(&(bits as i32).unsigned_abs()),
            _ => false,
        };
        self.keys.iter().take(count).is_sorted_by(|key, next| key < next)
            && self.entries().all(is_good)
            && self.keys.iter().zip(&self.values).skip(count).all(|it| it == (&0, &0))
    }

    /// The tag, the kind and the bits of each.
    #[inline(always)]
    fn entries(&self) -> impl Iterator<Item = (u16, u16, u32)> {
        let used = self.keys.iter().zip(&self.values).take_while(|it| *it.0 != 0);
        used.map(|(&key, &bits)| (split(key).0, split(key).1, bits))
    }
}

#[inline(always)]
const fn split(key: u16) -> (u16, u16) {
    (key >> KIND_BITS, key % (1 << KIND_BITS))
}

#[inline(always)]
fn shortened(lag: i32, elapsed: Elapsed) -> i32 {
    (lag.unsigned_abs().saturating_sub(elapsed.saturated()) as i32).wrapping_mul(lag.signum())
}
