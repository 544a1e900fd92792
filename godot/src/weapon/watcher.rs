//! Reloads each live weapon whose files have been saved.

use std::collections::BTreeSet;
use std::sync::Mutex;

use godot::classes::Engine;
use godot::prelude::*;

use super::{ScattershotWeapon, is_run_from_project};
use crate::shared::lock;

/// Godot's file times are whole seconds, so the bytes are compared. Weapons take turns, and each is
/// read once in this many frames.
const FRAMES: usize = 30;

/// By id, which keeps none alive.
static WATCHED: Mutex<BTreeSet<InstanceId>> = Mutex::new(BTreeSet::new());

pub fn add(weapon: InstanceId) {
    if is_run_from_project() {
        lock(&WATCHED).insert(weapon);
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal)]
pub struct ScattershotWatcher {
    base: Base<RefCounted>,
}

#[godot_api]
impl ScattershotWatcher {
    /// Call it deferred, since there is no scene tree when the add-on starts.
    #[func]
    fn start(&self) {
        if let Some(mut tree) = Engine::singleton().get_main_loop()
            && tree.has_signal("process_frame")
            && is_run_from_project()
        {
            tree.connect("process_frame", &self.base().callable("reload_some"));
        }
    }

    #[func]
    fn reload_some() {
        let turn = Engine::singleton().get_process_frames() as usize % FRAMES;
        let due: Vec<_> = lock(&WATCHED).iter().copied().skip(turn).step_by(FRAMES).collect();
        for id in due {
            match Gd::<ScattershotWeapon>::try_from_instance_id(id) {
                Ok(mut weapon) => _ = weapon.bind_mut().reload(),
                Err(_) => _ = lock(&WATCHED).remove(&id),
            }
        }
    }
}
