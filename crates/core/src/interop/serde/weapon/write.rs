//! Writing a weapon.

use super::file::WAITING_BYTES;
use super::layout::{ALL_KEYS, Member, Struct, VERSIONS};
use super::text::Written;
use super::{PatternTerms, Stored};
use crate::list::List;
use crate::weapon::Weapon;
use crate::weapon::file::json::Json;
use crate::weapon::file::value::Value;
use crate::weapon::file::write::needs_version_2;
use crate::weapon::settings::field::Field;
use crate::weapon::settings::table::Setting;
use serde::ser::{SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

pub fn weapon<S: Stored, W: Serializer>(weapon: &Weapon<S>, to: W) -> Result<W::Ok, W::Error> {
    match (to.is_human_readable(), needs_version_2(&mut weapon.settings())) {
        (true, false) => Part { weapon, member: Member::Group(Struct::WEAPON) }.serialize(to),
        (false, false) => to.serialize_newtype_variant("Version", 1, VERSIONS[1], &ById(weapon)),
        (true, true) => members_of_file(weapon, to),
        (false, true) => {
            to.serialize_newtype_variant("Version", 2, VERSIONS[2], &WholeFile(weapon))
        }
    }
}

struct WholeFile<'w, S: Stored>(&'w Weapon<S>);

impl<S: Stored> Serialize for WholeFile<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        to.collect_str(&self.0.to_json())
    }
}

/// A file that the reader might have no room for goes whole, under one key.
#[inline(never)]
fn members_of_file<S: Stored, W: Serializer>(weapon: &Weapon<S>, to: W) -> Result<W::Ok, W::Error> {
    // A format may spell a number with more digits.
    let (mut text, mut fits) = (List::<u8, { WAITING_BYTES / 4 * 3 }>::default(), true);
    weapon.write_json(&mut |piece| fits &= text.extend(piece.as_bytes()).is_some());
    let file = Json(text.as_slice());
    let count = if fits { file.members().count() } else { 1 };
    let mut fields = to.serialize_struct(Struct::WEAPON.name, count)?;
    if fits {
        for (key, value) in file.members() {
            let name = ALL_KEYS.into_iter().find(|name| name.as_bytes() == key.unquoted());
            fields.serialize_field(name.unwrap_or_default(), &Written(value))?;
        }
    } else {
        fields.serialize_field(VERSIONS[2], &WholeFile(weapon))?;
    }
    fields.end()
}

/// The settings that are not at their defaults.
fn in_use<S: Stored>(weapon: &Weapon<S>) -> impl Iterator<Item = Setting> {
    let mut settings = weapon.settings_as_kept();
    Setting::ALL.iter().copied().filter(move |setting| !setting.is_default(&mut settings))
}

struct ById<'w, S: Stored>(&'w Weapon<S>);

impl<S: Stored> Serialize for ById<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self(weapon) = *self;
        let mut map = to.serialize_map(Some(in_use(weapon).count()))?;
        for setting in in_use(weapon) {
            let member = Member::Setting(setting);
            map.serialize_entry(&(setting as u32), &Part { weapon, member })?;
        }
        map.end()
    }
}

/// One setting of a weapon, or a struct of them.
struct Part<'w, S: Stored> {
    weapon: &'w Weapon<S>,
    member: Member,
}

impl<S: Stored> Serialize for Part<'_, S> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        match self.member {
            Member::Setting(setting) => match setting.field(&mut self.weapon.settings_as_kept()) {
                Field::Number(value, _) => value.serialize(to),
                Field::Whole(value, _) => value.serialize(to),
                Field::Flag(value) => value.serialize(to),
                Field::Pattern(value) => PatternTerms::serialize(value, to),
                Field::Scatter(value) => value.serialize(to),
                Field::Curve(curve, _) => curve.keys().serialize(to),
                Field::Offsets(list, _) => list.serialize(to),
            },
            Member::Group(group) => self.group(group, to),
        }
    }
}

impl<S: Stored> Part<'_, S> {
    fn group<W: Serializer>(&self, group: Struct, to: W) -> Result<W::Ok, W::Error> {
        let weapon = self.weapon;
        let is_used = |key| in_use(weapon).any(|setting| group.key_of(setting) == Some(key));
        let keys = group.keys().filter(|&key| group.first_keys.contains(&key) || is_used(key));
        let count = keys.clone().count();
        let parts = keys.filter_map(|key| Some((key, Part { weapon, member: group.member(key)? })));
        // `serde(flatten)` brings a group here in a binary format, which may drop a struct's names.
        // Only the keys of version 1 have positions.
        if !to.is_human_readable() && count > group.first_keys.len() {
            let mut map = to.serialize_map(Some(count))?;
            for (key, part) in parts {
                map.serialize_entry(key, &part)?;
            }
            return map.end();
        }
        let mut fields = to.serialize_struct(group.name, count)?;
        for (key, part) in parts {
            fields.serialize_field(key, &part)?;
        }
        fields.end()
    }
}
