//! Serde's forms: whole weapons load as they were written. All but the binary form `v1` are
//! still written so.

use scattershot::weapon::{Pattern, Scatter, Settings, Weapon};
use scattershot::{Angle, Fan, Spread, Vector2};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

use crate::frozen::recovery::{curves, half_lives, stirred_3d, tuned_2d, tuned_3d};
use crate::frozen::{entries, from_hex, weapon_2d, weapon_3d};

#[derive(Clone, Copy, Debug)]
pub enum Format {
    Json,
    Postcard,
    Cbor,
    /// Structs as arrays.
    MessagePack,
    /// Structs as maps.
    NamedMessagePack,
}

use Format::*;

pub const ALL: [Format; 5] = [Json, Postcard, Cbor, MessagePack, NamedMessagePack];

impl Format {
    pub fn write(self, value: &impl Serialize) -> Vec<u8> {
        match self {
            Json => serde_json::to_vec(value).unwrap(),
            Postcard => postcard::to_slice(value, &mut [0; 1 << 17]).unwrap().to_vec(),
            Cbor => {
                let mut bytes = Vec::new();
                ciborium::into_writer(value, &mut bytes).unwrap();
                bytes
            }
            MessagePack => rmp_serde::to_vec(value).unwrap(),
            NamedMessagePack => rmp_serde::to_vec_named(value).unwrap(),
        }
    }

    pub fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> T {
        match self {
            Json => serde_json::from_slice(bytes).unwrap(),
            Postcard => postcard::from_bytes(bytes).unwrap(),
            Cbor => ciborium::from_reader(bytes).unwrap(),
            MessagePack | NamedMessagePack => rmp_serde::from_slice(bytes).unwrap(),
        }
    }
}

#[track_caller]
pub fn assert_frozen<T>(name: &str, value: &T, formats: &[Format])
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    for format in formats {
        let name = format!("{name}, {format:?}");
        let find = |record| entries(record).find(|it| it.0 == name).map(|(_, text)| text);
        let in_version_1 = find(include_str!("../frozen/serde-1.txt"));
        let later = [include_str!("../frozen/serde-2.txt"), include_str!("../frozen/serde-3.txt")];
        let text = in_version_1.or(later.into_iter().find_map(find)).unwrap();
        let bytes = if matches!(format, Json) { text.into() } else { from_hex(text) };
        assert_eq!(&format.read::<T>(&bytes), value, "{name}");
        assert_eq!(&format.read::<T>(&format.write(value)), value, "{name}");
        let is_v1 = in_version_1.is_some() && !matches!(format, Json) && !name.starts_with("flat");
        assert_eq!(format.write(value) == bytes, !is_v1, "{name}");
    }
}

/// No two settings have the same value, so one that is read in another's place shows.
fn all_distinct<S: Scatter>(spreads: [S; 3], offsets: &[S::Output]) -> Weapon<S> {
    let mut settings = Settings::default();
    [settings.spread, settings.pellet_spread, settings.kick_noise] = spreads;
    (settings.kicks, settings.pellet_table) = (offsets, &offsets[1..]);
    settings.pellets.count = offsets.len() as u32 - 1;
    settings.pellets.pattern = Pattern::Table;
    settings.pellets.keep_size = true;
    settings.bloom.min_scale = 0.7;
    settings.bloom.max_scale = 4.1;
    settings.bloom.heat_per_shot = 0.13;
    settings.bloom.cool_delay_us = 110_000;
    settings.bloom.cool_us = 730_000;
    settings.bloom.exact_after_us = 4_000_000_000;
    settings.bloom.exact_max_multiplier = 1.5;
    settings.recoil.repeat_last = 4;
    settings.recoil.limit = 0.3;
    settings.recoil.recover_delay_us = 90_000;
    settings.recoil.recover_us = 410_000;
    Weapon::new(&settings).unwrap()
}

fn distinct_3d() -> Weapon {
    let spreads = [
        Spread::curve(0.01, 0.02, &[0.0, 0.3, 1.7]),
        Spread::capped(0.03, 0.04, 2.5),
        Spread::power(0.001, 0.002, 0.7),
    ];
    let offsets = [[0.0, 0.02], [0.01, 0.015], [-0.03, 0.005], [0.02, -0.001]];
    all_distinct(spreads.map(Result::unwrap), &offsets.map(Vector2::from))
}

fn distinct_2d() -> Weapon<Fan> {
    let mrad = Angle::from_mrad;
    let fans = [Fan::capped(mrad(3.0), 1.5), Fan::gaussian(mrad(70.0)), Fan::uniform(mrad(1.0))];
    all_distinct(fans.map(Result::unwrap), &[11.0, -7.0, 5.0, 23.0].map(mrad))
}

#[test]
fn whole_weapons() {
    assert_frozen("3D, distinct", &distinct_3d(), &ALL);
    assert_frozen("2D, distinct", &distinct_2d(), &ALL);

    let common = [Json, Postcard];
    assert_frozen("3D, even", &weapon_3d(Pattern::Even, 0.5), &common);
    assert_frozen("2D, even", &weapon_2d(Pattern::Even), &common);
    assert_frozen("3D, default", &Weapon::<Spread>::new(&Settings::default()).unwrap(), &common);
    assert_frozen("2D, default", &Weapon::<Fan>::new(&Settings::default()).unwrap(), &common);
}

#[test]
fn whole_weapons_of_version_2() {
    assert_frozen("3D, curves", &tuned_3d(curves), &ALL);
    assert_frozen("2D, curves", &tuned_2d(curves), &ALL);
    assert_frozen("3D, half-lives", &tuned_3d(half_lives), &ALL);
    assert_frozen("2D, half-lives", &tuned_2d(half_lives), &ALL);
}

#[test]
fn a_state_of_version_2() {
    assert_frozen("state", &stirred_3d(half_lives), &ALL);
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum Tagged {
    Gun { weapon: Weapon },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Untagged {
    Gun { weapon: Weapon<Fan> },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Flattened {
    pub price: u32,
    #[serde(flatten)]
    pub weapon: Weapon<Fan>,
}

/// Serde reads these through a buffer, which claims to be text whatever the format was.
#[test]
fn weapons_inside_buffered_types() {
    let formats = [Json, Cbor, MessagePack, NamedMessagePack];
    assert_frozen("tagged", &Tagged::Gun { weapon: distinct_3d() }, &formats);
    assert_frozen(
        "untagged",
        &Untagged::Gun { weapon: distinct_2d() },
        &[Json, Cbor, NamedMessagePack],
    );
    assert_frozen("flattened", &Flattened { price: 2700, weapon: distinct_2d() }, &formats);
}

#[test]
fn weapons_of_version_2_inside_buffered_types() {
    let formats = [Json, Cbor, MessagePack, NamedMessagePack];
    assert_frozen("tagged, curves", &Tagged::Gun { weapon: tuned_3d(curves) }, &formats);
    assert_frozen(
        "untagged, curves",
        &Untagged::Gun { weapon: tuned_2d(curves) },
        &[Json, Cbor, NamedMessagePack],
    );
    let flattened = Flattened { price: 2700, weapon: tuned_2d(half_lives) };
    assert_frozen("flattened, half-lives", &flattened, &formats);
}

#[test]
fn each_weapon_in_json_is_a_weapon_file() {
    fn loads_alike<S: Scatter>(text: &str) -> bool
    where
        Weapon<S>: DeserializeOwned,
    {
        let by_serde = serde_json::from_str::<Weapon<S>>(text).ok().map(|it| it.hash());
        assert_eq!(Weapon::<S>::from_json(text).ok().map(|it| it.hash()), by_serde, "{text}");
        by_serde.is_some()
    }
    let records = [include_str!("../frozen/serde-1.txt"), include_str!("../frozen/serde-2.txt")];
    let is_weapon = |(name, _): &(&str, _)| name.ends_with(", Json") && !name.starts_with("state");
    let mut count = 0;
    for (name, text) in records.into_iter().flat_map(entries).filter(is_weapon) {
        // Some are inside a type of the game's own.
        let text = match text.split_once(r#""weapon":"#) {
            Some((_, inner)) => inner.strip_suffix('}').unwrap().to_owned(),
            None => text.replace(r#""price":2700,"#, ""),
        };
        assert!(loads_alike::<Spread>(&text) != loads_alike::<Fan>(&text), "{name}");
        count += 1;
    }
    assert_eq!(count, 16);
}
