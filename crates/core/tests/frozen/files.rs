//! Weapon files: the same text gives the same hash.

#![allow(clippy::result_large_err, reason = "a file error holds its message")]

use scattershot::internal::{
    ANGLES, EVENT_KEYS, FAN_KEYS, GAUGE_KEY, GAUGE_KEYS, HEADER, LENGTHS, MODIFIER_KEYS, PROFILES,
    RATES, SECTIONS, SPREAD_KEYS, Setting, TIMES,
};
use scattershot::weapon::{Scatter, Weapon};
use scattershot::{Fan, Spread};
use serde_json::Value;

use super::entries;

const RECORDS: [&str; 2] = [include_str!("files-1.txt"), include_str!("files-2.txt")];

/// Each file's name, hash and text.
fn files(record: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    entries(record).map(|(name, rest)| {
        let (hash, text) = rest.split_once(' ').unwrap();
        (name, hash, text)
    })
}

/// Its hash, or why it has none.
fn outcome<S: Scatter>(record: &str, name: &str, text: &str) -> String {
    let all: Vec<_> = files(record).map(|(name, _, text)| (name, text)).collect();
    let weapon = match name.split_once(" over ") {
        Some((_, base)) => Weapon::<S>::from_files([&name[..4], base].concat(), all)
            .and_then(|base| base.layered([(name, text)])),
        None if text.contains("\"extends\"") => Weapon::from_files(name, all),
        None => Weapon::from_json(text),
    };
    weapon.map_or_else(|error| error.to_string(), |weapon| format!("{:016x}", weapon.hash()))
}

#[test]
fn each_file_gives_its_hash() {
    let all = RECORDS.into_iter().flat_map(|record| files(record).map(move |it| (record, it)));
    let changed = all.filter_map(|(record, (name, recorded, text))| {
        let found = match name.starts_with("2D") {
            true => outcome::<Fan>(record, name, text),
            false => outcome::<Spread>(record, name, text),
        };
        (found != recorded).then(|| format!("{name}: {found}\n"))
    });
    let changed: String = changed.collect();
    assert!(changed.is_empty(), "these now give:\n{changed}");
}

/// A new key or unit needs a new line, or a new record.
#[test]
fn the_files_use_every_key_and_unit_in_each_space() {
    for (space, profile_keys) in [("3D", &SPREAD_KEYS[..]), ("2D", &FAN_KEYS[..])] {
        let texts: Vec<_> = RECORDS
            .into_iter()
            .flat_map(files)
            .filter(|it| it.0.starts_with(space))
            .map(|it| it.2)
            .collect();
        let parsed: Vec<Value> = texts.iter().map(|it| serde_json::from_str(it).unwrap()).collect();
        let has = |path: &str| {
            let pointer = format!("/{}", path.replace('.', "/"));
            parsed.iter().any(|file| file.pointer(&pointer).is_some())
        };
        for path in Setting::ALL.iter().map(|setting| setting.path()).chain(SECTIONS) {
            assert!(has(path) && has(path.trim_end_matches("_us")), "{space}: {path}");
        }
        assert!(space == "2D" || HEADER.into_iter().all(has));
        let is_written = |words: String| texts.iter().any(|text| text.contains(&words));
        for key in MODIFIER_KEYS.iter().chain(EVENT_KEYS) {
            assert!(is_written(format!("\"{key}\": ")), "{space}: {key}");
        }
        assert!(GAUGE_KEYS.iter().all(|key| is_written(format!("{GAUGE_KEY}\": {{\"{key}"))));
        assert!(RATES.iter().flat_map(|it| it.0).all(|unit| is_written(format!(" {unit}\""))));
        for (profile, keys) in PROFILES.iter().zip(profile_keys) {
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
