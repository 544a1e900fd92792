//! The table of settings, as an editor sees it.

use super::Settings;
use super::curve::MAX_CURVE_KEYS;
use super::field::{Field, Range};
use super::offset::MAX_OFFSET;
use super::pellets::Pattern;
use super::table::Setting;
use crate::Spread;
use core::ffi::CStr;

/// What a setting holds. The numbers are the C library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SettingKind {
    /// A float.
    Number = 1,
    /// A whole number.
    Whole = 2,
    /// Off or on: 0 or 1.
    Flag = 3,
    /// A [`Pattern`], by its name or its number.
    Pattern = 4,
    /// A spread, or a fan in 2D.
    Spread = 5,
    /// A list of offsets.
    Offsets = 6,
    /// A [`HeatCurve`](crate::weapon::HeatCurve).
    Curve = 7,
}

/// One setting of a weapon, in 3D and 2D alike. Its texts are C strings, so that both languages
/// show the same ones.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SettingInfo {
    /// Its path, such as `bloom.max_scale`.
    pub name: &'static CStr,
    /// A sentence or two for a designer.
    pub help: &'static CStr,
    /// What its numbers measure: `factor`, `heat`, `heat/s`, `us`, `offset`, `offset/s`,
    /// `kicks/s`, `rpm` or nothing. An offset is a length on the plane one unit ahead, or radians
    /// in 2D and for a recoil of angles.
    pub unit: &'static CStr,
    /// What it holds.
    pub kind: SettingKind,
    /// The least that it may be, or each number of a list, or each value of a curve. Where that is
    /// 0, a size between 0 and 1e-6 may still be refused.
    pub min: f64,
    /// The most. Both are 0 for a spread.
    pub max: f64,
    /// The most entries of a list or keys of a curve, or else 0.
    pub max_count: usize,
}

impl SettingInfo {
    /// Every setting, in an order that suits an editor. Later versions may add more anywhere.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        Setting::ALL.iter().map(|&setting| Self::of(setting))
    }

    fn of(setting: Setting) -> Self {
        let limits = |range| match range {
            Range::UpTo(max) | Range::ZeroOr(_, max) => [0.0, f64::from(max)],
            Range::Within(min, max) => [min, max].map(f64::from),
        };
        let furthest = f64::from(MAX_OFFSET);
        let (kind, [min, max], max_count) = match setting.field(&mut Settings::<Spread>::default())
        {
            Field::Number(_, range) => (SettingKind::Number, limits(range), 0),
            Field::Whole(_, limits) => (SettingKind::Whole, limits.map(f64::from), 0),
            Field::Flag(_) => (SettingKind::Flag, [0.0, 1.0], 0),
            Field::Pattern(_) => (SettingKind::Pattern, [0.0, (Pattern::ALL.len() - 1) as f64], 0),
            Field::Scatter(_) => (SettingKind::Spread, [0.0; 2], 0),
            Field::Offsets(_, max) => (SettingKind::Offsets, [-furthest, furthest], max),
            Field::Curve(_, range) => (SettingKind::Curve, limits(range), MAX_CURVE_KEYS),
        };
        let [name, help] = setting.c_path_and_help();
        Self { name, help, unit: setting.unit().name(), kind, min, max, max_count }
    }
}
