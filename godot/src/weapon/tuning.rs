//! What a weapon shares with its guns, so that a reload reaches them all.

use std::sync::{Arc, PoisonError, RwLock};

use scattershot_workbench::AnyWeapon;

use crate::refusal::{Outcome, Refusal};

pub const NO_FILE: &str = "it has no file. Load one whose name ends in .weapon.json.";

/// The weapon of the last good files, or why there have been none.
#[derive(Clone)]
pub struct Tuning(Arc<RwLock<Result<AnyWeapon, String>>>);

impl Default for Tuning {
    fn default() -> Self {
        Self(Arc::new(RwLock::new(Err(NO_FILE.into()))))
    }
}

impl Tuning {
    #[inline]
    pub fn with<T>(&self, work: impl FnOnce(&AnyWeapon) -> Outcome<T>) -> Outcome<T> {
        match &*self.0.read().unwrap_or_else(PoisonError::into_inner) {
            Ok(weapon) => work(weapon),
            Err(why) => Err(Refusal(format!("the weapon has not loaded: {why}"))),
        }
    }

    /// An error never takes the place of a weapon.
    pub fn update(&self, loaded: Result<AnyWeapon, String>) {
        let mut held = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if loaded.is_ok() || held.is_err() {
            *held = loaded;
        }
    }
}

pub fn input_names(weapon: &AnyWeapon) -> Vec<String> {
    weapon.inputs().iter().map(|input| input.name.to_string_lossy().into()).collect()
}
