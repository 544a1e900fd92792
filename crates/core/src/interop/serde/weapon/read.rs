//! Reading a weapon.

use super::layout::{ALL_KEYS, Member, Struct, VERSIONS};
use super::{PatternTerms, Stored, file};
use crate::interop::serde::exact;
use crate::list::List;
use crate::weapon::file::draft::Draft;
use crate::weapon::file::keys::{HEADER, SECTIONS};
use crate::weapon::settings::error::NO_ROOM;
use crate::weapon::settings::field::Field;
use crate::weapon::settings::table::Setting;
use crate::weapon::{HeatCurve, MAX_CURVE_KEYS, MAX_PELLETS, Weapon};
use core::fmt;
use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};

pub fn weapon<'de, S: Stored, D: Deserializer<'de>>(from: D) -> Result<Weapon<S>, D::Error> {
    let mut draft = Draft::<S>::default();
    if from.is_human_readable() {
        // Only here may the struct have more than the keys of version 1.
        let whole = Fields { draft: &mut draft, group: Struct::WEAPON, may_be_versioned: true };
        from.deserialize_struct(Struct::WEAPON.name, &ALL_KEYS, whole)?;
    } else {
        from.deserialize_enum("Version", VERSIONS, Versioned(&mut draft))?;
    }
    draft.build().map_err(Error::custom)
}

#[derive(Clone, Copy, Deserialize)]
#[serde(variant_identifier, rename_all = "snake_case")]
enum Version {
    V1,
    V2,
    V3,
}

/// Reads the contents of one version.
struct Contents<'d, S: Stored>(&'d mut Draft<S>, Version);

impl<'de, S: Stored> DeserializeSeed<'de> for Contents<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match self {
            Self(draft, Version::V1) => {
                Part(draft, Member::Group(Struct::WEAPON)).deserialize(from)
            }
            Self(draft, Version::V2) => from.deserialize_map(ById(draft)),
            // Some formats lend only short strings, and allocate if they are asked for an owned one.
            Self(draft, Version::V3) => from.deserialize_string(WholeFile(draft)),
        }
    }
}

struct Versioned<'d, S: Stored>(&'d mut Draft<S>);

impl<'de, S: Stored> Visitor<'de> for Versioned<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a version of a weapon")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<(), A::Error> {
        let (version, contents) = data.variant()?;
        contents.newtype_variant_seed(Contents(self.0, version))
    }
}

struct WholeFile<'d, S: Stored>(&'d mut Draft<S>);

impl<S: Stored> Visitor<'_> for WholeFile<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the text of a weapon file")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.visit_bytes(text.as_bytes())
    }

    fn visit_bytes<E: Error>(self, text: &[u8]) -> Result<(), E> {
        self.0.read_file(text).map_err(E::custom)
    }
}

struct ById<'d, S: Stored>(&'d mut Draft<S>);

impl<'de, S: Stored> Visitor<'de> for ById<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map of a weapon's settings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(id) = map.next_key()? {
            let unknown = || Error::custom(format_args!("setting {id} is from a newer version"));
            let setting = Setting::with_id(id).ok_or_else(unknown)?;
            map.next_value_seed(Part(self.0, Member::Setting(setting)))?;
        }
        Ok(())
    }
}

/// Reads one setting, or a struct of them.
struct Part<'d, S: Stored>(&'d mut Draft<S>, Member);

impl<'de, S: Stored> DeserializeSeed<'de> for Part<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let (draft, setting) = match self {
            Self(draft, Member::Setting(setting)) => (draft, setting),
            Self(draft, Member::Group(group)) => {
                let fields = Fields { draft, group, may_be_versioned: false };
                return from.deserialize_struct(group.name, group.first_keys, fields);
            }
        };
        draft.give(setting, false);
        match setting.field(&mut draft.settings) {
            Field::Number(value, _) => *value = f32::deserialize(from)?,
            Field::Whole(value, _) => *value = u32::deserialize(from)?,
            Field::Flag(value) => *value = bool::deserialize(from)?,
            Field::Pattern(value) => *value = PatternTerms::deserialize(from)?,
            Field::Scatter(value) => *value = S::deserialize(from)?,
            Field::Curve(curve, _) => {
                *curve = HeatCurve::new(List::<_, MAX_CURVE_KEYS>::deserialize(from)?.as_slice());
            }
            Field::Offsets(..) => {
                let list = List::<S::Output, MAX_PELLETS>::deserialize(from)?;
                draft.truncate(setting, 0);
                let pushed =
                    list.as_slice().iter().try_for_each(|&entry| draft.push(setting, entry));
                pushed
                    .ok_or_else(|| Error::custom(format_args!("`{}`{NO_ROOM}", setting.path())))?;
            }
        }
        Ok(())
    }
}

struct Fields<'d, S: Stored> {
    draft: &'d mut Draft<S>,
    group: Struct,
    /// See [`Key::Version`].
    may_be_versioned: bool,
}

impl<'de, S: Stored> Visitor<'de> for Fields<'_, S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", self.group.name)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<(), A::Error> {
        let members = self.group.first_keys.iter().filter_map(|key| self.group.member(key));
        for (index, member) in members.enumerate() {
            let value = values.next_element_seed(Part(self.draft, member))?;
            value.ok_or_else(|| Error::invalid_length(index, &self))?;
        }
        exact::end(values)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut seen = [""; Setting::ALL.len()];
        let is_file = self.may_be_versioned && file::needs_no_hints(&map);
        while let Some(key) = map.next_key_seed(KeyOf(self.group, self.may_be_versioned))? {
            match key {
                Key::Version(version) => map.next_value_seed(Contents(self.draft, version))?,
                Key::Header(name) => return file::read(self.draft, name, map),
                Key::Member(name, _) if is_file => return file::read(self.draft, name, map),
                Key::Member(name, member) => {
                    match seen.iter_mut().find(|seen| seen.is_empty() || **seen == name) {
                        Some(place @ &mut "") => *place = name,
                        _ => return Err(Error::duplicate_field(name)),
                    }
                    map.next_value_seed(Part(self.draft, member))?;
                }
            }
        }
        Ok(())
    }
}

enum Key {
    Member(&'static str, Member),
    /// Serde reads a tagged or untagged enum through a buffer, which claims to be text even when
    /// the format was binary. The version then shows as a key.
    Version(Version),
    /// One that only a weapon file has.
    Header(&'static str),
}

/// Reads a key of a struct, as its name or as its position. With `true`, it may be a version, or
/// of a header.
struct KeyOf(Struct, bool);

impl<'de> DeserializeSeed<'de> for KeyOf {
    type Value = Key;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Key, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for KeyOf {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one of")?;
        let separator = |index| if index == 0 { " " } else { ", " };
        self.0.keys().enumerate().try_for_each(|(at, key)| write!(f, "{}`{key}`", separator(at)))
    }

    fn visit_u64<E: Error>(self, position: u64) -> Result<Key, E> {
        match self.0.first_keys.iter().zip(0..).find(|&(_, at)| at == position) {
            Some((key, _)) => self.visit_str(key),
            None => Err(E::invalid_value(serde::de::Unexpected::Unsigned(position), &self)),
        }
    }

    fn visit_bytes<E: Error>(self, key: &[u8]) -> Result<Key, E> {
        self.visit_str(str::from_utf8(key).map_err(E::custom)?)
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Key, E> {
        if let Some(name) = HEADER.into_iter().chain(SECTIONS).find(|&name| self.1 && name == key) {
            return Ok(Key::Header(name));
        }
        let known = self.0.keys().find(|&known| known == key);
        match (known.zip(self.0.member(key)), self.1, key) {
            (Some((name, member)), ..) => Ok(Key::Member(name, member)),
            (_, true, "v1") => Ok(Key::Version(Version::V1)),
            (_, true, "v2") => Ok(Key::Version(Version::V2)),
            (_, true, "v3") => Ok(Key::Version(Version::V3)),
            _ => {
                let expected: &dyn serde::de::Expected = &self;
                Err(E::custom(format_args!("unknown field `{key}`, expected {expected}")))
            }
        }
    }
}
