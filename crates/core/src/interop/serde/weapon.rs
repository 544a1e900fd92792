//! Weapons, as their settings. One that is left out has its default, and an unknown one is refused.

use super::list::List;
use super::{Described, by_terms};
use crate::weapon::{
    Bloom, MAX_KICKS, MAX_PELLETS, Pattern, Pellets, Recoil, Scatter, Settings, ShotKey, Weapon,
};
use crate::{Error, Fan, Spread};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

impl<S> Described for Weapon<S>
where
    S: Scatter<Output: Serialize + DeserializeOwned> + Serialize + DeserializeOwned,
{
    type Terms = Versioned<WeaponTerms<S>>;

    fn terms(&self) -> Self::Terms {
        let settings = self.settings();
        Versioned(WeaponTerms {
            spread: settings.spread,
            pellet_spread: settings.pellet_spread,
            pellet_table: List::of(settings.pellet_table),
            kicks: List::of(settings.kicks),
            kick_noise: settings.kick_noise,
            pellets: settings.pellets,
            bloom: settings.bloom,
            recoil: settings.recoil,
        })
    }

    fn build(Versioned(terms): Self::Terms) -> Result<Self, Error> {
        let WeaponTerms { spread, pellet_spread, kick_noise, pellets, bloom, recoil, .. } = terms;
        let (pellet_table, kicks) = (terms.pellet_table.as_slice(), terms.kicks.as_slice());
        Self::new(&Settings {
            spread,
            pellet_spread,
            pellet_table,
            kicks,
            kick_noise,
            pellets,
            bloom,
            recoil,
        })
    }
}

by_terms!(Weapon<Spread>, Weapon<Fan>);

/// Later releases may add settings. Text names its fields, but a binary format may only count
/// them, so there a version comes first.
pub struct Versioned<T>(T);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Version<T> {
    V1(T),
}

impl<T: Serialize> Serialize for Versioned<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.0.serialize(serializer)
        } else {
            Version::V1(&self.0).serialize(serializer)
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Versioned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            T::deserialize(deserializer).map(Self)
        } else {
            Version::deserialize(deserializer).map(|Version::V1(terms)| Self(terms))
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Weapon", default, deny_unknown_fields)]
#[serde(bound = "S: Serialize + DeserializeOwned, S::Output: Serialize + DeserializeOwned")]
pub struct WeaponTerms<S: Scatter> {
    spread: S,
    pellet_spread: S,
    pellet_table: List<S::Output, MAX_PELLETS>,
    kicks: List<S::Output, MAX_KICKS>,
    kick_noise: S,
    #[serde(with = "PelletsTerms")]
    pellets: Pellets,
    #[serde(with = "BloomTerms")]
    bloom: Bloom,
    #[serde(with = "RecoilTerms")]
    recoil: Recoil,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pattern", rename = "Pattern", rename_all = "snake_case")]
enum PatternTerms {
    Independent,
    Even,
    Table,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pellets", rename = "Pellets", default = "Pellets::default", deny_unknown_fields)]
struct PelletsTerms {
    count: u32,
    #[serde(with = "PatternTerms")]
    pattern: Pattern,
    centre: bool,
    keep_size: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Bloom", rename = "Bloom", default = "Bloom::default", deny_unknown_fields)]
struct BloomTerms {
    min_scale: f32,
    max_scale: f32,
    heat_per_shot: f32,
    cool_delay_us: u32,
    cool_us: u32,
    exact_after_us: u32,
    exact_max_multiplier: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Recoil", rename = "Recoil", default = "Recoil::default", deny_unknown_fields)]
struct RecoilTerms {
    repeat_last: u32,
    limit: f32,
    recover_delay_us: u32,
    recover_us: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "ShotKey", deny_unknown_fields)]
pub struct KeyTerms {
    match_seed: u64,
    shooter: u64,
    shot_number: u64,
}

impl Described for ShotKey {
    type Terms = KeyTerms;

    fn terms(&self) -> KeyTerms {
        let Self { match_seed, shooter, shot_number } = *self;
        KeyTerms { match_seed, shooter, shot_number }
    }

    fn build(KeyTerms { match_seed, shooter, shot_number }: KeyTerms) -> Result<Self, Error> {
        Ok(Self { match_seed, shooter, shot_number })
    }
}

by_terms!(ShotKey);
