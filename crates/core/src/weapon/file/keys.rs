//! The keys of a file, from the table of settings.

use crate::weapon::settings::table::Setting;

/// The version of the format that this library writes, and the latest that it reads.
pub const FILE_VERSION: u32 = 1;

/// The keys of a file that are not settings.
pub const HEADER: [&str; 5] = ["$schema", "version", "dimensions", "name", "notes"];

impl Setting {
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
    pub(super) fn with_key(group: &[u8], key: &[u8]) -> Option<(Self, bool)> {
        let is_named = |setting: &Self| {
            [setting.key(), setting.key_without_unit()].iter().any(|name| name.as_bytes() == key)
        };
        let setting = in_group(group).find(is_named)?;
        Some((setting, setting.key().len() != key.len()))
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
