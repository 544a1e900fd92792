//! Makes `load` give a weapon for any `*.weapon.json`, and leaves a project's other JSON alone.

use godot::classes::{FileAccess, IResourceFormatLoader};
use godot::global::Error;
use godot::prelude::*;

use super::ScattershotWeapon;
use super::files::Files;

const SUFFIX: &str = ".weapon.json";

pub fn is_weapon(path: &GString) -> bool {
    path.to_lower().ends_with(SUFFIX)
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
pub struct ScattershotWeaponLoader;

#[godot_api]
impl IResourceFormatLoader for ScattershotWeaponLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        [GString::from("json")].into()
    }

    fn recognize_path(&self, path: GString, _type_hint: StringName) -> bool {
        is_weapon(&path)
    }

    fn handles_type(&self, class: StringName) -> bool {
        class == ScattershotWeapon::class_id().to_string_name()
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if is_weapon(&path) { ScattershotWeapon::class_id().to_gstring() } else { GString::new() }
    }

    /// So an export of chosen scenes has the parents too.
    fn get_dependencies(&self, path: GString, _add_types: bool) -> PackedStringArray {
        Files::read(&[path]).parents()
    }

    /// A bad file loads too. Its scene can then open, and the next save can mend it.
    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        match FileAccess::file_exists(&path) {
            true => ScattershotWeapon::from_file(path, PackedStringArray::new()).to_variant(),
            false => Error::ERR_FILE_NOT_FOUND.to_variant(),
        }
    }
}
