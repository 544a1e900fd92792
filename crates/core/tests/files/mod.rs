//! Weapon files, and settings by name.

mod by_name;
mod edges;
mod editing;
mod editing_layers;
mod layers;
mod messages;
pub mod random_modifiers;
pub mod round_trip;
mod slips;
mod terms;

use scattershot::weapon::{Scatter, Weapon};

/// The weapon of a file with these members.
#[track_caller]
fn weapon<S: Scatter>(members: &str) -> Weapon<S> {
    Weapon::from_json(format!("{{{members}}}")).unwrap()
}
