//! Serde, in a designer's terms or as versioned bytes, and never as private fields.
//!
//! Each type has its terms: what its constructor takes. Loading calls that constructor, so nothing
//! that is loaded can break an invariant. The terms' names and order are frozen, since some formats
//! store names and others positions. Only a new last variant may be added.

mod exact;
mod geometry;
mod key;
mod list;
mod saved;
mod spread;
mod weapon;

use crate::Error;
use exact::Exact;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, de};

/// A type that is stored as the terms that build it.
trait Described: Sized {
    /// An array, a struct or an enum.
    type Terms: Serialize + DeserializeOwned;

    /// Terms that build exactly `self`.
    fn terms(&self) -> Self::Terms;

    fn build(terms: Self::Terms) -> Result<Self, Error>;

    fn load<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::build(Self::Terms::deserialize(Exact(deserializer))?).map_err(de::Error::custom)
    }
}

/// Implements serde's traits for types that are [`Described`].
macro_rules! by_terms {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&self.terms(), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <Self as Described>::load(deserializer)
            }
        }
    )+};
}
use by_terms;
