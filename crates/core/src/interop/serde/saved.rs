//! Generators and weapon states, as the bytes that `save` writes and C can load.

use super::list::Items;
use crate::weapon::State;
use crate::{Error, Keyed, MAX_SAVED_BYTES, Seeded};
use core::fmt;
use core::marker::PhantomData;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

/// Hands bytes to a type's `load`.
struct Loader<T>(fn(&[u8]) -> Result<T, Error>);

impl<'de, T> Visitor<'de> for Loader<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("bytes that Scattershot saved")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        self.0(bytes).map_err(E::custom)
    }

    /// JSON has no bytes, and stores a list of numbers.
    fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<T, A::Error> {
        self.visit_bytes(Items::<u8, MAX_SAVED_BYTES>(PhantomData).visit_seq(numbers)?.as_slice())
    }
}

macro_rules! by_saved_bytes {
    ($($name:ty),+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut bytes = [0; MAX_SAVED_BYTES];
                let size = self.save(&mut bytes).map_err(ser::Error::custom)?;
                serializer.serialize_bytes(bytes.get(..size).unwrap_or_default())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_bytes(Loader(Self::load))
            }
        }
    )+};
}

by_saved_bytes!(Keyed, Seeded, State);
