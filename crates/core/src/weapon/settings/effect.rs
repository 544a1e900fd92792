//! What the changes to one setting add up to. Their order does not matter:
//!
//! ```text
//! value = (base, moved toward each `set` by its weight) x (each `times`) + (each `plus`)
//! ```

use super::change::{Change, axes, kind};
use super::curve::HeatCurve;
use super::dial::Dial;
use super::gauge::Gauge;
use super::modifier::Weights;
use super::offset::{MAX_OFFSET, Offset};
use super::table::Setting;
use super::tunable::Space;
use crate::MIN_SCALE;
use crate::math::elementary::{at_least, at_most};
use crate::math::{from_count, over, sqrt};

/// A product of factors stops here, so that nothing that it scales overflows.
const MAX_PRODUCT: f32 = 1e6;
/// Nor does it go below this on the way, where flush-to-zero would matter. It then ends as zero,
/// unless later factors come to over 1e12.
const MIN_PRODUCT: f32 = 1e-24;

/// On each axis. A single number has only x.
#[derive(Clone, Copy)]
pub struct Effect {
    /// The share of the base that no `set` has replaced.
    pub kept: Offset,
    pub set: Offset,
    pub factor: Offset,
    pub plus: Offset,
}

/// What the values of one setting's changes are measured in. As an enum it would hold bytes that
/// are no number, which the optimiser may work on.
pub struct Amounts<'g> {
    gauge: Option<&'g Gauge>,
    base: Offset,
    space: Space,
}

impl<'g> Amounts<'g> {
    /// The setting's own unit.
    pub const PLAIN: Self = Self { gauge: None, base: Offset::ONE, space: Space::Three };

    /// The terms of a spread whose scale is `base`.
    #[inline(always)]
    pub const fn sizes(base: Offset, gauge: &'g Gauge, space: Space) -> Self {
        Self { gauge: Some(gauge), base, space }
    }

    /// What a `set` or a `plus` comes to on each axis. A size for a whole spread is that of its
    /// longer axis, and the other keeps its proportion.
    #[inline(always)]
    fn of(&self, change: &Change) -> Offset {
        match self.gauge {
            Some(gauge) if change.kind != kind::SET_SCALE => {
                let is_whole = change.axes & axes::BOTH == axes::BOTH;
                let shape = if is_whole { self.base.proportions() } else { Offset::ONE };
                shape * gauge.scale(change.value, self.space)
            }
            _ => Offset::splat(change.value),
        }
    }
}

impl Effect {
    pub const NONE: Self =
        Self { kept: Offset::ONE, set: Offset::ZERO, factor: Offset::ONE, plus: Offset::ZERO };

    /// Of the changes to `setting` that `changes` starts with, which it then moves past.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn of_next(
        changes: &mut &[Change],
        setting: u8,
        weights: &Weights,
        amounts: &Amounts<'_>,
    ) -> Self {
        let (mut effect, mut set_weight) = (Self::NONE, Offset::ZERO);
        while let [change, rest @ ..] = changes
            && change.setting == setting
        {
            *changes = rest;
            let weight = change.on_each_axis() * weights[change.owner_index()];
            if change.kind == kind::TIMES {
                // In this form it is exact at weights of 0 and 1.
                let factor = weight.map(|weight| (1.0 - weight) + weight * change.value);
                let held = |product| at_most(at_least(product, MIN_PRODUCT), MAX_PRODUCT);
                effect.factor = (effect.factor * factor).map(held);
                continue;
            }
            let part = amounts.of(change) * weight;
            match change.kind {
                kind::PLUS if setting == Setting::Term as u8 => {
                    effect.plus = effect.plus + part * part
                }
                kind::PLUS => effect.plus = effect.plus + part,
                _ => (effect.set, set_weight) = (effect.set + part, set_weight + weight),
            }
        }
        effect.factor = effect.factor.map(|it| if it < MIN_SCALE { 0.0 } else { it });
        if !set_weight.is_zero() {
            effect.kept = set_weight.map(|weight| at_least(1.0 - weight, 0.0));
            if set_weight.longer() > 1.0 {
                effect.set = effect.set * set_weight.map(|weight| over(1.0, at_least(weight, 1.0)));
            }
        }
        effect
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

    /// On the number whose id is `setting`.
    #[inline(always)]
    pub fn on_number(&self, setting: u8, dial: &Dial, number: &mut f32, recoil_limit: f32) {
        let is = |other: Setting| setting == other as u8;
        // A limit that is off stands for the one that holds in its place.
        let base = match number.to_bits() {
            0 if self.is_none() => return,
            0 if is(Setting::LimitX) || is(Setting::LimitY) => recoil_limit,
            0 if is(Setting::LengthLimit) => MAX_OFFSET,
            _ => self.start(dial, *number),
        };
        let scaled = self.moved(Offset::splat(base)).x * self.factor.x;
        let value = match is(Setting::Term) && self.plus.x != 0.0 {
            true => sqrt(scaled * scaled + self.plus.x),
            false => scaled + self.plus.x,
        };
        *number = dial.held(value, base);
    }

    /// To the nearest whole number.
    #[inline(always)]
    pub fn on_whole(&self, dial: &Dial, whole: &mut u32) {
        let given = from_count((*whole).into());
        let base = self.start(dial, given);
        let value = dial.held(self.on(Offset::splat(base)).x, base);
        // A float may not hold the base exactly.
        if value != given {
            // Added to a large one, a half would round it up.
            *whole = if value < 8_388_608.0 { value + 0.5 } else { value } as u32;
        }
    }

    #[inline(never)]
    pub fn on_curve(self, dial: &Dial, curve: &mut HeatCurve) {
        for [_, value] in curve.keys.iter_mut().take(curve.count as usize) {
            *value = dial.held(self.on(Offset::splat(*value)).x, *value);
        }
    }

    /// What a number moves from. Off is no value to blend from, so a `set` then holds in full.
    #[inline(always)]
    fn start(&self, dial: &Dial, base: f32) -> f32 {
        match dial.is_off_at_zero && base == 0.0 && self.kept.x < 1.0 {
            true => over(self.set.x, 1.0 - self.kept.x),
            false => base,
        }
    }

    /// Whether it leaves a single number as it is.
    #[inline(always)]
    fn is_none(&self) -> bool {
        [self.kept.x, self.factor.x, self.plus.x] == [1.0, 1.0, 0.0]
    }
}
