//! The keys of a file, from the table of settings.

use crate::spread::{AxisLaw, FanShape};
use crate::weapon::settings::Settings;
use crate::weapon::settings::field::Field;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::{Either, Tunable};

/// The latest version of the format.
pub const FILE_VERSION: u32 = 2;

/// The keys of a file that are not settings.
pub const HEADER: [&str; 5] = ["$schema", "version", "dimensions", "name", "notes"];

/// Those that version 2 adds.
pub const SECTIONS: [&str; 8] =
    ["extends", "modifiers", "events", "set", "times", "plus", "game", "allow"];

/// The most keys of a curve in version 1.
pub const CURVE_KEYS_IN_VERSION_1: usize = 8;

impl Setting {
    /// Whether version 1 of the file has it.
    pub const fn is_in_version_1(self) -> bool {
        self as u32 <= Self::RewindSpeed as u32
    }

    /// Whether version 1 has no way to give its value.
    #[inline(never)]
    pub fn needs_version_2<S: Tunable>(self, settings: &mut Settings<'_, S>) -> bool {
        match self.field(settings) {
            Field::Curve(curve, _) => curve.keys().len() > CURVE_KEYS_IN_VERSION_1,
            Field::Scatter(scatter) => match scatter.either() {
                Either::Spread(spread) => spread.profile.square().is_some(),
                Either::Fan(fan) => matches!(fan.shape(), FanShape::Edged(AxisLaw::Triangular)),
            },
            _ => !self.is_in_version_1() && !self.is_default(settings),
        }
    }

    /// Its path, where a time's has no `_us`.
    pub fn path_without_unit(self) -> &'static str {
        self.path().strip_suffix("_us").unwrap_or(self.path())
    }

    /// The object that holds it. It is empty for the file itself.
    pub fn group(self) -> &'static str {
        if self.path().len() == self.head().len() { "" } else { self.head() }
    }

    /// Its key within its group.
    pub fn key(self) -> &'static str {
        self.path().get(self.head().len() + 1..).unwrap_or(self.path())
    }

    /// The key for a value that gives its own unit: a time's has no `_us`.
    pub fn key_without_unit(self) -> &'static str {
        self.key().strip_suffix("_us").unwrap_or(self.key())
    }

    /// The setting that has either key in `group`, and whether the key lacks its unit.
    pub(crate) fn with_key(group: &[u8], key: &[u8]) -> Option<(Self, bool)> {
        // An edit of a text asks very often, so most settings are ruled out by their lengths.
        let length = group.len() + usize::from(!group.is_empty()) + key.len();
        let is_named = |setting: &Self| {
            matches!(setting.path().len().wrapping_sub(length), 0 | 3)
                && setting.group().as_bytes() == group
                && [setting.key(), setting.key_without_unit()].iter().any(|it| it.as_bytes() == key)
        };
        let setting = Self::ALL.iter().copied().find(is_named)?;
        Some((setting, setting.key().len() != key.len()))
    }
}

/// What is before the first dot of a path, and what is after it.
pub fn first_step(path: &[u8]) -> (&[u8], &[u8]) {
    let dot = path.iter().position(|&byte| byte == b'.').filter(|&at| at > 0);
    match dot.and_then(|at| path.split_at_checked(at)) {
        Some((step, [_, rest @ ..])) if !rest.is_empty() => (step, rest),
        _ => (path, &[]),
    }
}

/// The group of a setting's path, which may be empty, and its key.
pub fn split(path: &[u8]) -> (&[u8], &[u8]) {
    match first_step(path) {
        (key, []) => (&[], key),
        both => both,
    }
}

pub fn in_group(group: &[u8]) -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(move |setting| setting.group().as_bytes() == group)
}

/// The first setting under each key of the file itself.
pub fn heads() -> impl Iterator<Item = Setting> {
    let is_first = |setting: &Setting| {
        Setting::ALL.iter().find(|other| other.head() == setting.head()) == Some(setting)
    };
    Setting::ALL.iter().copied().filter(is_first)
}
