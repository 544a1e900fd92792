//! What the changes to one setting add up to. Their order does not matter:
//!
//! ```text
//! value = (base, moved toward each `set` by its weight) x (each `times`) + (each `plus`)
//! ```

use super::change::{Change, axes, kind};
use super::curve::HeatCurve;
use super::field::Range;
use super::offset::{Offset, bounded};
use super::table::Setting;
use crate::MIN_SCALE;
use crate::math::elementary::{at_least, at_most};
use crate::math::{from_count, over, sqrt};

/// No product of factors goes past this, so that none overflows.
const MAX_PRODUCT: f32 = 1e6;

/// On each axis. A single number has only x.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Effect {
    /// The share of the base that no `set` has replaced.
    pub kept: Offset,
    pub set: Offset,
    pub factor: Offset,
    pub plus: Offset,
}

impl Effect {
    pub const NONE: Self =
        Self { kept: Offset::ONE, set: Offset::ZERO, factor: Offset::ONE, plus: Offset::ZERO };

    /// Of one setting's changes. `amount` gives what a `set` or a `plus` comes to on each axis.
    /// `None` if none of them has any weight.
    #[inline(always)]
    pub fn of(
        changes: &[Change],
        weight_of: impl Fn(u8) -> f32,
        amount: impl Fn(&Change) -> Offset,
    ) -> Option<Self> {
        let (mut effect, mut set_weight, mut is_in_force) = (Self::NONE, Offset::ZERO, false);
        let adds_squares = changes.first()?.setting == Setting::Term as u8;
        for change in changes {
            let weight = weight_of(change.owner);
            if weight.to_bits() == 0 {
                continue;
            }
            is_in_force = true;
            let on = |axis| if change.axes & axis == 0 { 0.0 } else { weight };
            let weight = Offset { x: on(axes::X), y: on(axes::Y) };
            match change.kind {
                kind::TIMES => {
                    // In this form it is exact at a weight of 1.
                    let factor = weight.map(|weight| (1.0 - weight) + weight * change.value);
                    effect.factor = (effect.factor * factor).map(held_product);
                }
                kind::PLUS => {
                    let added = amount(change) * weight;
                    effect.plus = effect.plus + if adds_squares { added * added } else { added };
                }
                _ => {
                    effect.set = effect.set + amount(change) * weight;
                    set_weight = set_weight + weight;
                }
            }
        }
        if !set_weight.is_zero() {
            effect.kept = set_weight.map(|weight| at_least(1.0 - weight, 0.0));
            let shares =
                set_weight.map(|weight| if weight > 1.0 { over(1.0, weight) } else { 1.0 });
            effect.set = effect.set * shares;
        }
        is_in_force.then_some(effect)
    }

    /// The base, once it has moved toward each `set`.
    #[inline(always)]
    pub fn moved(&self, base: Offset) -> Offset {
        base * self.kept + self.set
    }

    #[inline(always)]
    pub fn on(&self, base: Offset) -> Offset {
        self.moved(base) * self.factor + self.plus
    }

    /// A number stays in its range. One that is on stays on, since 0 would mean something else.
    #[inline(always)]
    pub fn on_number(&self, setting: Setting, number: &mut f32, range: Range) {
        let value = match setting {
            Setting::Term => {
                let term = self.moved(Offset::splat(*number)).x * self.factor.x;
                let term = at_most(term, MAX_PRODUCT);
                sqrt(term * term + self.plus.x)
            }
            _ => self.on(Offset::splat(*number)).x,
        };
        *number = held(value, range, *number != 0.0 && setting.is_off_at_zero());
    }

    /// The same, to the nearest whole number.
    #[inline(always)]
    pub fn on_whole(&self, setting: Setting, whole: &mut u32, [min, max]: [u32; 2]) {
        let value = self.on(Offset::splat(from_count((*whole).into()))).x;
        let min = min.max((*whole != 0 && setting.is_off_at_zero()).into());
        let value = at_most(at_least(value, 0.0), (u32::MAX as f32).next_down());
        // Added to a float this large, a half would round the sum up.
        let rounded = if value < 8_388_608.0 { value + 0.5 } else { value } as u32;
        *whole = rounded.max(min).min(max);
    }

    #[inline(never)]
    pub fn on_curve(&self, curve: &mut HeatCurve, range: Range) {
        for [_, value] in curve.keys.iter_mut().take(curve.count as usize) {
            *value = held(self.on(Offset::splat(*value)).x, range, false);
        }
    }
}

#[inline(always)]
fn held_product(product: f32) -> f32 {
    if product < MIN_SCALE { 0.0 } else { at_most(product, MAX_PRODUCT) }
}

#[inline(always)]
fn held(value: f32, range: Range, stays_on: bool) -> f32 {
    let (least, most, stays_on) = match range {
        Range::UpTo(most) => (MIN_SCALE, most, stays_on),
        Range::ZeroOr(least, most) => (least, most, stays_on),
        Range::Within(least, most) => (least, most, true),
    };
    if value >= least {
        bounded(value, most)
    } else if stays_on {
        least
    } else {
        0.0
    }
}
