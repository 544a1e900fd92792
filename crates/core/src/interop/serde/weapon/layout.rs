//! The structs that a weapon's settings are stored in.

use crate::weapon::file::keys::SECTIONS;
use crate::weapon::settings::table::Setting;

/// The binary forms, each at the index of its number.
pub const VERSIONS: &[&str] = &["v1", "v2", "v3"];

/// The whole weapon, or one of its groups, such as `bloom`.
#[derive(Clone, Copy)]
pub struct Struct {
    /// Empty for the whole weapon.
    pub group: &'static str,
    pub name: &'static str,
    /// The fields of version 1, in their frozen order.
    pub first_keys: &'static [&'static str],
}

#[rustfmt::skip]
const VERSION_1: [Struct; 4] = [
    Struct { group: "", name: "Weapon", first_keys: &[
        "spread", "pellet_spread", "pellet_table", "kicks", "kick_noise", "pellets", "bloom",
        "recoil",
    ] },
    Struct { group: "pellets", name: "Pellets", first_keys: &[
        "count", "pattern", "centre", "keep_size",
    ] },
    Struct { group: "bloom", name: "Bloom", first_keys: &[
        "min_scale", "max_scale", "heat_per_shot", "cool_delay_us", "cool_us", "exact_after_us",
        "exact_max_multiplier",
    ] },
    Struct { group: "recoil", name: "Recoil", first_keys: &[
        "repeat_last", "limit", "recover_delay_us", "recover_us",
    ] },
];

/// Every key that bears on a weapon, some more than once. `serde(flatten)` hands over no others, so
/// those that are only for people or for the game are left to the outer struct.
pub const ALL_KEYS: [&str; Setting::ALL.len() + SECTIONS.len() + 2] = {
    let (mut keys, mut row) = (["version"; _], 0);
    while row < Setting::ALL.len() {
        keys[row] = Setting::ALL[row].head();
        if row < SECTIONS.len() && !matches!(SECTIONS[row].as_bytes(), b"game") {
            keys[Setting::ALL.len() + row] = SECTIONS[row];
        }
        row += 1;
    }
    (keys[row + SECTIONS.len()], keys[row + SECTIONS.len() + 1]) = ("dimensions", VERSIONS[2]);
    keys
};

/// What a key stands for.
#[derive(Clone, Copy)]
pub enum Member {
    Setting(Setting),
    Group(Struct),
}

impl Struct {
    pub const WEAPON: Self = VERSION_1[0];

    /// The key under which `setting` lies, if it is anywhere in this struct.
    pub fn key_of(self, setting: Setting) -> Option<&'static str> {
        match self.group {
            "" => Some(setting.head()),
            group => setting.path().strip_prefix(group)?.strip_prefix('.'),
        }
    }

    /// Each key once: those of version 1 in their order, then the others in the table's.
    pub fn keys(self) -> impl Iterator<Item = &'static str> + Clone {
        let later = Setting::ALL.iter().filter_map(move |&setting| {
            let key = self.key_of(setting)?;
            let is_first_use = self.settings_under(key).next() == Some(setting);
            (is_first_use && !self.first_keys.contains(&key)).then_some(key)
        });
        self.first_keys.iter().copied().chain(later)
    }

    pub fn settings_under(self, key: &str) -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(move |&setting| self.key_of(setting) == Some(key))
    }

    pub fn member(self, key: &str) -> Option<Member> {
        let setting = self.settings_under(key).next()?;
        let group = setting.head();
        if group == self.group || group == setting.path() {
            return Some(Member::Setting(setting));
        }
        let known = VERSION_1.into_iter().find(|known| known.group == group);
        Some(Member::Group(known.unwrap_or(Self { group, name: group, first_keys: &[] })))
    }
}
