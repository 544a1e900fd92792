//! Writing a weapon.

use super::layout::{Member, Struct, VERSIONS};
use super::{PatternTerms, Stored};
use crate::weapon::Weapon;
use crate::weapon::settings::field::Field;
use crate::weapon::settings::table::Setting;
use serde::ser::{SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

pub fn weapon<S: Stored, W: Serializer>(weapon: &Weapon<S>, to: W) -> Result<W::Ok, W::Error> {
    match to.is_human_readable() {
        true => Part { weapon, member: Member::Group(Struct::WEAPON) }.serialize(to),
        false => to.serialize_newtype_variant("Version", 1, VERSIONS[1], &ById(weapon)),
    }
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
