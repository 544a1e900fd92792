//! What the engine holds for as long as it has scenes.

use godot::classes::{ResourceLoader, ResourceSaver};
use godot::prelude::*;

use super::is_run_from_project;
use super::loader::ScattershotWeaponLoader;
use super::saver::ScattershotWeaponSaver;
use super::watcher::ScattershotWatcher;

pub struct Services {
    loader: Gd<ScattershotWeaponLoader>,
    saver: Gd<ScattershotWeaponSaver>,
    _watcher: Option<Gd<ScattershotWatcher>>,
}

impl Services {
    pub fn start() -> Self {
        let _watcher = is_run_from_project().then(ScattershotWatcher::start);
        let all = Self { loader: Gd::default(), saver: Gd::default(), _watcher };
        ResourceLoader::singleton()
            .add_resource_format_loader_ex(&all.loader)
            .at_front(true)
            .done();
        ResourceSaver::singleton().add_resource_format_saver(&all.saver);
        all
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        ResourceLoader::singleton().remove_resource_format_loader(&self.loader);
        ResourceSaver::singleton().remove_resource_format_saver(&self.saver);
    }
}
