//! Keeps a project's weapons loaded in the editor, so that a bad one speaks up before it is used.

use godot::classes::ResourceLoader;
use godot::classes::{EditorFileSystemDirectory, EditorInterface, EditorPlugin, IEditorPlugin};
use godot::prelude::*;

use super::loader;

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct ScattershotEditorPlugin {
    weapons: Vec<Gd<Resource>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for ScattershotEditorPlugin {
    fn ready(&mut self) {
        if let Some(mut files) = EditorInterface::singleton().get_resource_filesystem() {
            files.connect("filesystem_changed", &self.base().callable("load_all"));
        }
    }

    fn exit_tree(&mut self) {
        self.weapons.clear();
    }
}

#[godot_api]
impl ScattershotEditorPlugin {
    #[func]
    fn load_all(&mut self) {
        let files = EditorInterface::singleton().get_resource_filesystem();
        let root = files.and_then(|files| files.get_filesystem());
        self.weapons = root.map(|root| weapons_in(&root)).unwrap_or_default();
    }
}

fn weapons_in(folder: &Gd<EditorFileSystemDirectory>) -> Vec<Gd<Resource>> {
    let paths = (0..folder.get_file_count()).map(|index| folder.get_file_path(index));
    // The bindings' `try_load` would mute the weapon's error.
    let load = |path: GString| ResourceLoader::singleton().load(&path);
    let here = paths.filter(loader::is_weapon).filter_map(load);
    let folders = (0..folder.get_subdir_count()).filter_map(|index| folder.get_subdir(index));
    here.chain(folders.flat_map(|folder| weapons_in(&folder))).collect()
}
