//! Weapons, as the rows of the table of settings. One that is left out has its default, and an
//! unknown one is refused.
//!
//! Text is a struct of settings and groups of settings. A binary format may only count its fields,
//! so there a version comes first:
//!
//! - `v1`, which is only read, is that same struct, with just the fields in `layout.rs`;
//! - `v2` is a map from id to value;
//! - `v3` is the text of the weapon's file.
//!
//! A weapon that needs version 2 of the file has no other description than that file. It is `v3` in a
//! binary format, and the file's own keys and values in text.
//!
//! Text goes to the reader of weapon files, which takes that struct too. In a format that may need
//! hints of its types, such as RON, only what follows a key of a file's header does.

mod file;
mod layout;
mod read;
mod text;
mod tree;
mod write;

use crate::weapon::{Pattern, Scatter, Weapon};
use crate::{Fan, Spread};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A spread or a fan, with its offsets.
trait Stored: Scatter<Output: Serialize + DeserializeOwned> + Serialize + DeserializeOwned {}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pattern", rename = "Pattern", rename_all = "snake_case")]
enum PatternTerms {
    Independent,
    Even,
    Table,
}

macro_rules! weapons {
    ($($scatter:ty),+) => {$(
        impl Stored for $scatter {}

        impl Serialize for Weapon<$scatter> {
            fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
                write::weapon(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for Weapon<$scatter> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read::weapon(deserializer)
            }
        }
    )+};
}

weapons!(Spread, Fan);
