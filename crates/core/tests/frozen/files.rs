//! Weapon files: the same text gives the same hash.

use scattershot::internal::{
    ANGLES, FAN_KEYS, HEADER, LENGTHS, PROFILES, SPREAD_KEYS, Setting, TIMES,
};
use scattershot::weapon::Weapon;
use scattershot::{Fan, Spread};
use serde_json::Value;

use super::entries;

/// Each file's name, hash and text.
fn files() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    entries(include_str!("files-1.txt")).map(|(name, rest)| {
        let (hash, text) = rest.split_once(' ').unwrap();
        (name, hash, text)
    })
}

#[test]
fn each_file_gives_its_hash() {
    let changed = files().filter_map(|(name, recorded, text)| {
        let hash = match name.starts_with("2D") {
            true => Weapon::<Fan>::from_json(text).map(|weapon| weapon.hash()),
            false => Weapon::<Spread>::from_json(text).map(|weapon| weapon.hash()),
        };
        let found = hash.map_or_else(|error| error.to_string(), |hash| format!("{hash:016x}"));
        (found != recorded).then(|| format!("{name}: {found}\n"))
    });
    let changed: String = changed.collect();
    assert!(changed.is_empty(), "these now give:\n{changed}");
}

/// A new key or unit needs a new line, or a new record.
#[test]
fn the_files_use_every_key_and_unit_in_each_space() {
    for (space, profile_keys) in [("3D", &SPREAD_KEYS[..]), ("2D", &FAN_KEYS[..])] {
        let texts: Vec<_> = files().filter(|it| it.0.starts_with(space)).map(|it| it.2).collect();
        let parsed: Vec<Value> = texts.iter().map(|it| serde_json::from_str(it).unwrap()).collect();
        let has = |path: &str| {
            let pointer = format!("/{}", path.replace('.', "/"));
            parsed.iter().any(|file| file.pointer(&pointer).is_some())
        };
        for path in
            Setting::ALL.iter().filter(|it| it.is_in_version_1()).map(|setting| setting.path())
        {
            assert!(has(path) && has(path.trim_end_matches("_us")), "{space}: {path}");
        }
        assert!(space == "2D" || HEADER.into_iter().all(has));
        let profiles = PROFILES.iter().zip(profile_keys);
        // Version 1 has no squares.
        for (profile, keys) in profiles.filter(|it| !["box", "triangular"].contains(it.0)) {
            for key in keys.iter().filter(|key| !key.is_empty()) {
                let is_in = |setting| has(&format!("{setting}.{profile}.{key}"));
                let settings = ["spread", "pellet_spread", "kick_noise"];
                assert!(settings.into_iter().any(is_in), "{space}: {profile}.{key}");
            }
        }
        let is_gap = |it: char| it.is_ascii() && !it.is_ascii_alphabetic();
        let units = ANGLES.iter().map(|it| it.0).chain(TIMES.iter().chain(LENGTHS).map(|it| it.0));
        for unit in units.flatten() {
            let mut words = texts.iter().flat_map(|text| text.split(is_gap));
            assert!(words.any(|word| word == *unit), "{space}: {unit}");
        }
    }
}
