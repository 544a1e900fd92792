//! A sequence of limited length, with no allocator.

use core::fmt;
use core::marker::PhantomData;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub struct List<T, const MAX: usize> {
    items: [T; MAX],
    len: usize,
}

impl<T: Copy + Default, const MAX: usize> List<T, MAX> {
    /// The first `MAX` of `items`.
    pub fn of(items: &[T]) -> Self {
        let mut list = Self { items: [T::default(); MAX], len: items.len().min(MAX) };
        list.items.iter_mut().zip(items).for_each(|(copy, item)| *copy = *item);
        list
    }
}

impl<T, const MAX: usize> List<T, MAX> {
    pub fn as_slice(&self) -> &[T] {
        self.items.get(..self.len).unwrap_or_default()
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().take(self.len)
    }
}

impl<T: Copy + Default, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Self::of(&[])
    }
}

impl<T: Serialize, const MAX: usize> Serialize for List<T, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>, const MAX: usize> Deserialize<'de>
    for List<T, MAX>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

pub struct Items<T, const MAX: usize>(pub PhantomData<T>);

impl<'de, T: Copy + Default + Deserialize<'de>, const MAX: usize> Visitor<'de> for Items<T, MAX> {
    type Value = List<T, MAX>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a list of at most {MAX}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut list = List::default();
        while let Some(item) = items.next_element()? {
            let Some(place) = list.items.get_mut(list.len) else {
                return Err(de::Error::invalid_length(MAX + 1, &self));
            };
            *place = item;
            list.len += 1;
        }
        Ok(list)
    }
}
