//! Lets the script editor save a weapon's text. Godot's own saver takes no subclass of `JSON`.

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, IResourceFormatSaver, Json};
use godot::global::{Error, push_error};
use godot::prelude::*;

use super::ScattershotWeapon;

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatSaver)]
pub struct ScattershotWeaponSaver;

#[godot_api]
impl IResourceFormatSaver for ScattershotWeaponSaver {
    fn recognize(&self, resource: Option<Gd<Resource>>) -> bool {
        one_file(resource).is_some()
    }

    fn get_recognized_extensions(&self, resource: Option<Gd<Resource>>) -> PackedStringArray {
        one_file(resource).map(|_| GString::from("json")).into_iter().collect()
    }

    fn save(&mut self, resource: Option<Gd<Resource>>, path: GString, _flags: u32) -> Error {
        let Some(weapon) = one_file(resource) else { return Error::ERR_INVALID_DATA };
        if let Some(why) = what_would_be_lost(&weapon, &path) {
            push_error(&[format!("{path} was not saved: {why}").to_variant()]);
            return Error::ERR_INVALID_DATA;
        }
        let Some(mut file) = FileAccess::open(&path, ModeFlags::WRITE) else {
            return FileAccess::get_open_error();
        };
        file.store_string(&weapon.get_parsed_text());
        file.get_error()
    }
}

/// With attachments, a weapon is more than its text.
fn one_file(resource: Option<Gd<Resource>>) -> Option<Gd<ScattershotWeapon>> {
    resource?.try_cast::<ScattershotWeapon>().ok().filter(|it| it.bind().paths.len() == 1)
}

fn what_would_be_lost(weapon: &Gd<ScattershotWeapon>, path: &GString) -> Option<&'static str> {
    let old = FileAccess::file_exists(path).then(|| FileAccess::get_file_as_bytes(path));
    let is_text = |bytes: &[u8]| str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0'));
    let (text, mut json) = (weapon.get_parsed_text(), Json::new_gd());
    if old.is_some_and(|bytes| !is_text(bytes.as_slice())) {
        Some("Godot could not read all of it. Convert it to UTF-8 in another editor.")
    } else if text.is_empty()
        || json.parse(&text) == Error::OK && json.get_data() != weapon.get_data()
    {
        Some("only its text is saved, and that is empty or differs from `data`. Edit the file.")
    } else {
        None
    }
}
