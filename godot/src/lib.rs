//! Scattershot for Godot 4. It only adapts: Godot's files, types and units go in, and the core does
//! the maths. The comments on each class are its help in the editor, so they speak GDScript.

mod convert;
mod gun;
mod random;
mod refusal;
mod shared;
mod weapon;

use std::cell::Cell;
use std::mem::ManuallyDrop;

use godot::init::InitStage;
use godot::prelude::*;

use self::weapon::Services;

thread_local! {
    /// They are dropped by hand, because the engine is gone by the time that its thread ends.
    static SERVICES: Cell<Option<ManuallyDrop<Services>>> = const { Cell::new(None) };
}

struct Scattershot;

// SAFETY: the trait is unsafe because scripts can break what Rust assumes. The bindings' safeguards
// stay on, and no class here lends out a reference.
#[gdextension]
unsafe impl ExtensionLibrary for Scattershot {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            SERVICES.set(Some(ManuallyDrop::new(Services::start())));
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            drop(SERVICES.take().map(ManuallyDrop::into_inner));
        }
    }
}
