//! The inputs that a state holds, and how far each blend has yet to go.

use super::elapsed::Elapsed;
use crate::weapon::settings::modifier::{
    MAX_BLEND_US, MAX_INPUT, MAX_MODIFIERS, Modifier, TAG_BITS,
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
#[derive(Clone, Default, PartialEq)]
pub struct Given {
    pub inputs: [f32; MAX_MODIFIERS],
    /// The microseconds that its blend still needs, below 0 if its weight is falling. A whole
    /// number runs down alike however often the state changes.
    pub lags: [i32; MAX_MODIFIERS],
    /// Whether any lag is not 0.
    pub is_blending: bool,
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

    /// As they are after some time. One that no modifier has is left out.
    #[inline(always)]
    pub fn given(&self, modifiers: &[Modifier], elapsed: Elapsed) -> Given {
        let (mut given, mut index) = (Given::default(), 0);
        for (tag, kind, bits) in self.entries() {
            while modifiers.get(index).is_some_and(|modifier| modifier.tag < tag) {
                index += 1;
            }
            if modifiers.get(index).is_none_or(|modifier| modifier.tag != tag) {
                continue;
            }
            let index = index % MAX_MODIFIERS;
            if kind != LAG {
                given.inputs[index] = if kind == INPUT { f32::from_bits(bits) } else { 1.0 };
            }
            if kind != INPUT {
                given.lags[index] = shortened(bits as i32, elapsed);
                given.is_blending |= given.lags[index] != 0;
            }
        }
        given
    }

    /// Lets some time pass.
    #[inline(always)]
    pub fn run_down(&mut self, elapsed: Elapsed) {
        for (&key, value) in self.keys.iter().zip(&mut self.values).take_while(|it| *it.0 != 0) {
            if split(key).1 != INPUT {
                *value = shortened(*value as i32, elapsed) as u32;
            }
        }
    }

    /// Whether a weapon could have left them.
    pub fn is_in_range(&self) -> bool {
        let count = self.entries().count();
        let is_good = |(tag, kind, bits): (u16, u16, u32)| match kind {
            _ if tag == 0 => false,
            INPUT => bits != 0 && bits == bounded(f32::from_bits(bits), MAX_INPUT).to_bits(),
            LAG | LAG_TO_ONE => (bits as i32).unsigned_abs() <= MAX_BLEND_US,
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
