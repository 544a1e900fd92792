//! Laying one text over what is there: a child over its parent, or attachments over a weapon.

use super::assign::assign;
use super::changes::{Target, is_offsets, is_size};
use super::draft::{Draft, Grammar, shelf_of};
use super::flaw::{Blame, Want};
use super::modifiers::each_target;
use super::read::Reading;
use super::value::Value;
use crate::Cause;
use crate::weapon::firing::scatter::{Scatter, resized};
use crate::weapon::settings::change::{Change, LAYER, axes, kind};
use crate::weapon::settings::effect::{Amounts, Effect};
use crate::weapon::settings::field::Field;
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::weapon::settings::table::Setting;

impl<S: Scatter> Draft<S> {
    /// Takes the value of a setting that has been claimed. From version 2, `null` is its default.
    pub(crate) fn read_setting<V: Value>(
        &mut self,
        setting: Setting,
        value: V,
        needs_unit: bool,
    ) -> Reading<V, ()> {
        if value.is_null() && self.grammar != Grammar::Version1 {
            self.reset(setting);
            return Ok(());
        }
        assign(self, setting, value, needs_unit)
    }

    /// Takes a layer's own `set`, `times` or `plus`, for [`bake`](Self::bake). To set a whole value
    /// is just to give it.
    #[inline(never)]
    pub(crate) fn read_layer_changes<V: Value>(
        &mut self,
        listed: u8,
        path: &[u8],
        value: V,
    ) -> Reading<V, ()> {
        each_target::<V, S>(path, value, &mut |target, value| {
            if listed != kind::SET || !self.is_whole_value(target, value) {
                self.read_change(LAYER, listed, target, value)
            } else if self.give(target.setting, target.needs_unit) {
                self.read_setting(target.setting, value, target.needs_unit)
            } else {
                Err(value.flaw(Cause::Conflict, Want::Once))
            }
        })
    }

    fn is_whole_value<V: Value>(&mut self, target: Target, value: V) -> bool {
        let ruler = self.ruler(target.setting);
        match target.setting.field(&mut self.settings) {
            _ if target.axes != axes::BOTH => false,
            _ if value.is_null() => true,
            Field::Scatter(_) => !is_size(value, ruler),
            Field::Offsets(..) => is_offsets(value, S::SPACE),
            Field::Curve(..) => value.is_list(),
            _ => true,
        }
    }

    /// A setting that has been given displaces any earlier one that it cannot stand beside.
    #[inline(never)]
    pub(crate) fn displace_rivals(&mut self) {
        for &setting in Setting::ALL {
            if self.is_given(setting) {
                // At its default it replaces nothing, but is still a value that must hold.
                let is_default = setting.is_default(&mut self.settings);
                let is_curve = matches!(setting.field(&mut self.settings), Field::Curve(..));
                let is_a_value = !is_curve && !setting.is_off_at_zero();
                for rival in setting.rivals() {
                    let is_in_the_way =
                        !is_default || is_a_value && rival.replaces().contains(&setting);
                    if is_in_the_way && !self.is_named(rival) {
                        self.reset(rival);
                    }
                }
            }
        }
    }

    /// Makes the layers' changes part of the settings, as a modifier at full weight would make them.
    #[inline(never)]
    pub(crate) fn bake(&mut self) {
        let mut kick_factor = Offset::ONE;
        for &setting in Setting::ALL {
            let Some(effect) = self.effect_of_layers(setting) else { continue };
            self.fix_delay(setting);
            self.apply(setting, &effect);
            match setting {
                Setting::Kicks => kick_factor = effect.factor,
                Setting::Spread => self.resize_bloom(&effect),
                _ => {}
            }
        }
        if kick_factor != Offset::ONE {
            self.apply(Setting::KickNoise, &Effect { factor: kick_factor, ..Effect::NONE });
        }
        self.store.remove_changes(&|change| change.owner == LAYER);
    }

    fn effect_of_layers(&mut self, setting: Setting) -> Option<Effect> {
        // They come after the modifiers' changes to the setting.
        let is_first = |it: &Change| (it.setting, it.owner) == (setting as u8, LAYER);
        let mut changes =
            self.store.changes().get(self.store.changes().iter().position(is_first)?..)?;
        let amounts = match setting.field(&mut self.settings) {
            Field::Scatter(base) => {
                Amounts::sizes(base.size(), self.store.gauge_of(setting as u8), S::SPACE)
            }
            _ => Amounts::PLAIN,
        };
        Some(Effect::of_next(&mut changes, setting as u8, &[1.0; _], &amounts))
    }

    fn apply(&mut self, setting: Setting, effect: &Effect) {
        let (limit, gauge) = (self.settings.recoil.limit, self.store.gauge(setting));
        match setting.field(&mut self.settings) {
            Field::Number(number, _) => {
                effect.on_number(setting as u8, setting.dial(), number, limit)
            }
            Field::Whole(whole, _) => effect.on_whole(setting.dial(), whole),
            Field::Curve(curve, _) => effect.on_curve(setting.dial(), curve),
            Field::Scatter(spread) => {
                let size = resized::<S>(effect.on(spread.size()));
                let has_none = gauge.has_profile == 0 && *spread == S::default() && !size.is_zero();
                *spread = if has_none { S::UNIFORM } else { &*spread }.sized(size);
            }
            Field::Offsets(..) => {
                let is_added = setting == Setting::Kicks && !effect.on(Offset::ZERO).is_zero();
                // The changes that are being baked have taken at least this much room.
                if is_added && self.list(setting).is_empty() {
                    self.store
                        .remove_changes(&|it| (it.owner, it.setting) == (LAYER, setting as u8));
                    self.push(setting, S::Output::default());
                }
                for entry in self.store.all_mut::<S::Output>(shelf_of(setting)) {
                    let changed = effect.on(Offset::of(S::to_pair(*entry)));
                    *entry = S::from_pair(changed.bounded(MAX_OFFSET).pair());
                }
            }
            Field::Flag(_) | Field::Pattern(_) => {}
        }
    }

    /// Bloom that is given in sizes follows the spread, as bloom that is given in scales does.
    fn resize_bloom(&mut self, on_spread: &Effect) {
        let added = on_spread.plus.longer() / self.store.gauge(Setting::Spread).speed(1.0);
        let factor = Offset::splat(on_spread.factor.longer());
        for &setting in Setting::ALL.iter().filter(|setting| setting.is_bloom_size()) {
            let plus = Offset::splat(if setting == Setting::MaxSize { added } else { 0.0 });
            if !setting.is_default(&mut self.settings) {
                self.apply(setting, &Effect { factor, plus, ..Effect::NONE });
            }
        }
    }
}
