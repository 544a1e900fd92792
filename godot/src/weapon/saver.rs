//! Lets the script editor save a weapon's text. Godot's own saver takes no subclass of `JSON`.

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, IResourceFormatSaver};
use godot::global::Error;
use godot::prelude::*;

use super::ScattershotWeapon;

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatSaver)]
pub struct ScattershotWeaponSaver;

#[godot_api]
impl IResourceFormatSaver for ScattershotWeaponSaver {
    fn recognize(&self, resource: Option<Gd<Resource>>) -> bool {
        text_of(resource).is_some()
    }

    fn get_recognized_extensions(&self, resource: Option<Gd<Resource>>) -> PackedStringArray {
        text_of(resource).map(|_| GString::from("json")).into_iter().collect()
    }

    fn save(&mut self, resource: Option<Gd<Resource>>, path: GString, _flags: u32) -> Error {
        let Some(text) = text_of(resource) else { return Error::ERR_INVALID_DATA };
        let Some(mut file) = FileAccess::open(&path, ModeFlags::WRITE) else {
            return FileAccess::get_open_error();
        };
        file.store_string(&text);
        file.get_error()
    }
}

/// With attachments, a weapon is more than its text.
fn text_of(resource: Option<Gd<Resource>>) -> Option<GString> {
    let weapon = resource?.try_cast::<ScattershotWeapon>().ok()?;
    let is_one_file = weapon.bind().paths.len() == 1;
    Some(weapon.get_parsed_text()).filter(|text| is_one_file && !text.is_empty())
}
