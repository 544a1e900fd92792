//! A weapon's numbers, as its shots use them and its modifiers change them.

use super::Settings;
use super::bloom::Bloom;
use super::change::{Change, axes, kind};
use super::curve::HeatCurve;
use super::effect::Effect;
use super::field::Range;
use super::gauge::Gauge;
use super::offset::{MAX_OFFSET, Offset};
use super::recoil::Recoil;
use super::table::Setting;
use super::tunable::{Space, Tunable};
use crate::math::elementary::at_least;
use crate::math::over;

/// It has a field at each setting's path. For a spread or a list, that is the effect on it. Plain
/// numbers, because C may hand back any bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Tuning {
    pub spread: Effect,
    pub pellet_spread: Effect,
    pub pellet_table: Effect,
    pub kicks: Effect,
    pub kick_noise: Effect,
    pub rate: f32,
    pub recoil_angles: u32,
    pub pellets: PelletNumbers,
    pub bloom: Bloom,
    pub recoil: Recoil,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct PelletNumbers {
    pub count: u32,
    pub pattern: u32,
    pub centre: u32,
    pub keep_size: u32,
}

/// One field of a [`Tuning`], as [`Field`](super::field::Field) is of some settings.
#[derive(PartialEq)]
pub enum Dial<'t> {
    Number(&'t mut f32, Range),
    Whole(&'t mut u32, [u32; 2]),
    Flag(&'t mut u32),
    Pattern(&'t mut u32),
    Scatter(&'t mut Effect),
    Offsets(&'t mut Effect, usize),
    Curve(&'t mut HeatCurve, Range),
}

impl Tuning {
    #[inline(always)]
    pub fn of<S: Tunable>(settings: &Settings<'_, S>) -> Self {
        let Settings { rate, recoil_angles, pellets, bloom, recoil, .. } = *settings;
        Self {
            spread: Effect::NONE,
            pellet_spread: Effect::NONE,
            pellet_table: Effect::NONE,
            kicks: Effect::NONE,
            kick_noise: Effect::NONE,
            rate,
            recoil_angles: recoil_angles.into(),
            pellets: PelletNumbers {
                count: pellets.count,
                pattern: pellets.pattern as u32,
                centre: pellets.centre.into(),
                keep_size: pellets.keep_size.into(),
            },
            bloom,
            recoil,
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, setting: Setting, effect: &Effect) {
        let limit = self.recoil.limit;
        match setting.dial(self) {
            Dial::Number(number, range) => {
                *number = standing_for(setting, *number, limit);
                effect.on_number(setting, number, range);
            }
            Dial::Whole(whole, limits) => effect.on_whole(setting, whole, limits),
            Dial::Scatter(place) | Dial::Offsets(place, _) => *place = *effect,
            Dial::Curve(curve, range) => effect.on_curve(curve, range),
            Dial::Flag(_) | Dial::Pattern(_) => {}
        }
    }
}

/// What a change starts from. A limit that is off stands for the one that holds in its place.
#[inline(always)]
pub fn standing_for(setting: Setting, number: f32, recoil_limit: f32) -> f32 {
    match setting {
        Setting::LimitX | Setting::LimitY if number == 0.0 => recoil_limit,
        Setting::LengthLimit if number == 0.0 => MAX_OFFSET,
        _ => number,
    }
}

/// What a change's value comes to on each axis of a spread whose scale is `base`. A size for the
/// whole spread is that of its longer axis, and the other keeps its proportion.
#[inline(always)]
pub fn scale_for(change: &Change, base: Offset, gauge: Gauge, space: Space) -> Offset {
    match (change.kind, change.axes & axes::BOTH) {
        (kind::SET_SCALE, _) => Offset::splat(change.value),
        (_, axes::BOTH) => proportions(base) * gauge.scale(change.value, space),
        _ => Offset::splat(gauge.scale(change.value, space)),
    }
}

/// Each axis of a scale over the longer one.
#[inline(always)]
pub fn proportions(scale: Offset) -> Offset {
    match scale.x == scale.y {
        true => Offset::ONE,
        false => scale.map(|axis| over(axis, at_least(scale.x, scale.y))),
    }
}
