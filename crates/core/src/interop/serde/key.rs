//! A shot's key, as its three numbers.

use super::{Described, by_terms};
use crate::Error;
use crate::weapon::ShotKey;
use serde::{Deserialize, Serialize};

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
