//! A weapon's file as a resource.

mod editor;
mod files;
mod loader;
mod saver;
mod services;
mod tuning;
mod watcher;

use godot::classes::{IJson, Json, Os};
use godot::global::{push_error, push_warning};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use scattershot_workbench::AnyWeapon;

use self::files::Files;
pub use self::services::Services;
pub use self::tuning::{Tuning, input_names};

/// A weapon's rate, spread, bloom, recoil and stances, from a JSON file.
///
/// Name the file `*.weapon.json`, and load it as you would any resource. Its parents and attachments
/// are plain `.json` files. Any number of guns can share one weapon.
///
/// ```gdscript
/// var gun := ScattershotGun.new()
/// gun.weapon = load("res://weapons/rifle.weapon.json")
/// ```
///
/// In the editor, and in a game that is run from its project, a weapon follows each save of its files
/// and emits `changed`. A bad file prints its error, and the weapon keeps its last good tuning.
///
/// Only its files tune it. The `data` and `parse` that it inherits are for the script editor.
#[derive(GodotClass)]
#[class(init, tool, base = Json)]
pub struct ScattershotWeapon {
    /// What is wrong with its files, starting with the file and the line. It is empty if all is well.
    #[var(no_set, hint = MULTILINE_TEXT, usage_flags = [EDITOR, READ_ONLY])]
    #[init(val = tuning::NO_FILE.into())]
    error: GString,
    /// The names that `ScattershotGun.set_input` takes for this weapon.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    inputs: PhantomVar<PackedStringArray>,
    /// The names that `ScattershotGun.send_event` takes for this weapon.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    events: PhantomVar<PackedStringArray>,
    // That of its file, and then those of any attachments. A scene or a copy keeps these.
    #[var(rename = _paths, get = get_paths, set = set_paths, usage_flags = [STORAGE])]
    paths: PackedStringArray,

    files: Files,
    tuning: Tuning,
    game: VarDictionary,
    base: Base<Json>,
}

#[godot_api]
impl IJson for ScattershotWeapon {
    /// The file is the one source. An edit of `data` would lose its layout, and a copy would go stale.
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "data" {
            property.usage = PropertyUsageFlags::NIL_IS_VARIANT;
        }
    }
}

#[godot_api]
impl ScattershotWeapon {
    /// Loads a `.json` file of any name, with any attachments laid over it. Their order does not
    /// matter. The result is never null, so check `error` if the files are a player's. An export of
    /// chosen scenes does not follow these paths.
    ///
    /// ```gdscript
    /// gun.weapon = ScattershotWeapon.from_file("res://rifle.json", ["res://grip.json"])
    /// ```
    #[func]
    fn from_file(
        path: GString,
        #[opt(default = &PackedStringArray::new())] attachments: PackedStringArray,
    ) -> Gd<Self> {
        let mut weapon = Self::new_gd();
        weapon.bind_mut().set_paths([path].into_iter().chain(attachments.to_vec()).collect());
        weapon
    }

    /// Reads its files again, and returns whether they are good. An exported game watches no file, so
    /// call this after a mod has changed one.
    #[func]
    fn reload(&mut self) -> bool {
        let paths = self.present_paths();
        let files = Files::read(paths.as_slice());
        if !paths.is_empty() && files != self.files {
            self.adopt(paths, files);
        }
        self.error.is_empty()
    }

    /// Whether a gun can fire it. Once good files have loaded, that stays true through a bad save.
    #[func]
    fn is_loaded(&self) -> bool {
        self.once_loaded(|_| true)
    }

    /// Whether `inputs` has this name.
    #[func]
    fn has_input(&self, name: StringName) -> bool {
        self.once_loaded(input_names).contains(&name.to_string())
    }

    /// Whether `events` has this name.
    #[func]
    fn has_event(&self, name: StringName) -> bool {
        self.once_loaded(AnyWeapon::events).contains(&name.to_string())
    }

    /// A copy of the file's `game` block, which is for your own data, laid over those of its parents.
    /// An attachment's block is its own, and is not in this.
    ///
    /// ```gdscript
    /// var damage: float = weapon.get_game_data().get("damage", 0.0)
    /// ```
    #[func]
    fn get_game_data(&self) -> VarDictionary {
        self.game.duplicate_deep()
    }

    /// The same for any two weapons that shoot alike, in any language. Compare it when a player joins.
    /// It is 0 until a good file has loaded.
    #[func]
    fn get_hash(&self) -> i64 {
        self.once_loaded(AnyWeapon::hash) as i64
    }

    #[func]
    fn get_inputs(&self) -> PackedStringArray {
        self.once_loaded(input_names).iter().map(GString::from).collect()
    }

    #[func]
    fn get_events(&self) -> PackedStringArray {
        self.once_loaded(AnyWeapon::events).iter().map(GString::from).collect()
    }

    #[func(rename = _get_paths)]
    fn get_paths(&self) -> PackedStringArray {
        self.paths.clone()
    }

    #[func(rename = _set_paths)]
    fn set_paths(&mut self, paths: PackedStringArray) {
        if !paths.is_empty() {
            watcher::watch(self.to_gd());
            let files = Files::read(paths.as_slice());
            self.adopt(paths, files);
        }
    }
}

impl ScattershotWeapon {
    pub fn tuning(&self) -> Tuning {
        self.tuning.clone()
    }

    /// Until it has loaded, the answer is empty.
    fn once_loaded<T: Default>(&self, question: fn(&AnyWeapon) -> T) -> T {
        self.tuning.with(|weapon| Ok(question(weapon))).unwrap_or_default()
    }

    /// The editor may have moved its file.
    fn present_paths(&self) -> PackedStringArray {
        let own = self.base().get_path();
        if loader::is_weapon(&own) { [own].into() } else { self.paths.clone() }
    }

    /// Scripts hear of it last, since they may call back.
    fn adopt(&mut self, paths: PackedStringArray, files: Files) {
        // As a `JSON` that has its text, it opens in the script editor, even if it does not parse.
        self.base_mut().parse_ex(&files.own_text()).keep_text(true).done();
        let (loaded, review) = (files.load(), files.review());
        self.error = loaded.as_ref().err().map(GString::from).unwrap_or_default();
        self.tuning.update(loaded.map(|(weapon, game)| {
            self.game = game;
            weapon
        }));
        if self.error.is_empty() {
            for remark in review.remarks.iter().filter(|_| is_run_from_project()) {
                push_warning(&[files::message(remark).to_variant()]);
            }
        } else {
            push_error(&[self.error.to_variant()]);
        }
        (self.paths, self.files) = (paths, files);
        // A new name emits `changed` itself.
        let name = review.name.trim_end_matches(".weapon");
        match self.base().get_name() == name {
            true => self.base_mut().emit_changed(),
            false => self.base_mut().set_name(name),
        }
    }
}

fn is_run_from_project() -> bool {
    Os::singleton().has_feature("editor")
}
