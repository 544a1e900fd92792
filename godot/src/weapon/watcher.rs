//! Reloads each live weapon whose files have been saved.

use std::sync::Mutex;

use godot::classes::Engine;
use godot::prelude::*;

use super::ScattershotWeapon;
use crate::shared::lock;

/// Godot's file times are whole seconds, so the bytes are compared. Weapons take turns, and each is
/// read once in this many frames.
const FRAMES: usize = 30;

/// There is none in an exported game.
static WATCHER: Mutex<Option<InstanceId>> = Mutex::new(None);

pub fn watch(weapon: Gd<ScattershotWeapon>) {
    let id = *lock(&WATCHER);
    if let Some(Ok(mut watcher)) = id.map(Gd::<ScattershotWatcher>::try_from_instance_id) {
        let weapons = &mut watcher.bind_mut().weapons;
        if !weapons.contains(&weapon) {
            weapons.push(weapon);
        }
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal)]
pub struct ScattershotWatcher {
    /// It holds each until no one else does. With only an id, it could revive one that another thread
    /// is freeing.
    weapons: Vec<Gd<ScattershotWeapon>>,
}

#[godot_api]
impl ScattershotWatcher {
    pub fn start() -> Gd<Self> {
        let mut watcher = Self::new_gd();
        *lock(&WATCHER) = Some(watcher.instance_id());
        // There is no scene tree yet.
        watcher.call_deferred("join_tree", &[]);
        watcher
    }

    #[func(gd_self)]
    fn join_tree(this: Gd<Self>) {
        if let Some(Ok(mut tree)) =
            Engine::singleton().get_main_loop().map(Gd::try_cast::<SceneTree>)
            && let Some(mut root) = tree.get_root()
        {
            tree.connect("process_frame", &this.callable("reload_some"));
            root.connect("tree_exited", &this.callable("stop"));
        }
    }

    /// A weapon must go before the scripts that it refers to.
    #[func(gd_self)]
    fn stop(mut this: Gd<Self>) {
        *lock(&WATCHER) = None;
        let _weapons = std::mem::take(&mut this.bind_mut().weapons);
    }

    /// Scripts may load weapons as they hear of a reload or a drop, so neither is under the borrow.
    #[func(gd_self)]
    fn reload_some(mut this: Gd<Self>) {
        let turn = Engine::singleton().get_process_frames() as usize % FRAMES;
        let (_unused, due): (Vec<_>, Vec<_>) = {
            let weapons = &mut this.bind_mut().weapons;
            let unused = weapons.extract_if(.., |it| it.get_reference_count() == 1).collect();
            (unused, weapons.iter().skip(turn).step_by(FRAMES).cloned().collect())
        };
        for mut weapon in due {
            weapon.bind_mut().reload();
        }
    }
}
