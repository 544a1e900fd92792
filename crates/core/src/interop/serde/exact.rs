//! Refusing a list that is too long.
//!
//! Serde's arrays and structs stop reading once they are full, and leave the rest to the format.
//! JSON then reports an error, but TOML drops the rest in silence.

use core::fmt;
use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Fails if `items`, which has given all that is wanted, holds more.
///
/// In CSV the "list" runs on into the record's later fields, which belong to someone else. So this
/// asks for `()`, which a flat format gives any number of times without using up a field.
pub fn end<'de, A: SeqAccess<'de>>(mut items: A) -> Result<(), A::Error> {
    let mut is_unit = || items.next_element_seed(IsUnit);
    match is_unit()? {
        None => Ok(()),
        Some(true) if matches!(is_unit(), Ok(Some(true))) => Ok(()),
        Some(_) => Err(Error::custom("the list has too many items")),
    }
}

/// Reads whether an item is `()`.
struct IsUnit;

impl<'de> DeserializeSeed<'de> for IsUnit {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<bool, D::Error> {
        Ok(<()>::deserialize(from).is_ok())
    }
}

/// Wraps a deserializer, and then each visitor and accessor on the way to an array or a struct, so
/// as to call [`end`] after it.
pub struct Exact<T>(pub T);

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Exact<D> {
    type Error = D::Error;

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, to: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_tuple(len, Exact(to))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        to: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, Exact(to))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        to: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_enum(name, variants, Exact(to))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, D::Error> {
        Err(Error::custom("a type's terms must be an array, a struct or an enum"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple_struct map identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Exact<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(formatter)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<V::Value, A::Error> {
        let value = self.0.visit_seq(&mut items)?;
        end(items).map(|()| value)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(map)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<V::Value, A::Error> {
        self.0.visit_enum(Exact(data))
    }
}

impl<'de, A: EnumAccess<'de>> EnumAccess<'de> for Exact<A> {
    type Error = A::Error;
    type Variant = Exact<A::Variant>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), A::Error> {
        self.0.variant_seed(seed).map(|(name, contents)| (name, Exact(contents)))
    }
}

impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for Exact<A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        self.0.unit_variant()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.0.newtype_variant_seed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, to: V) -> Result<V::Value, A::Error> {
        self.0.tuple_variant(len, Exact(to))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, to: V) -> Result<V::Value, A::Error> {
        self.0.struct_variant(fields, Exact(to))
    }
}
