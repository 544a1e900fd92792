//! Weapon files, and settings by name.

mod by_name;
mod edges;
#[cfg(target_arch = "x86_64")]
#[path = "../support/float_modes.rs"]
mod float_modes;
mod messages;
mod round_trip;
mod terms;
#[cfg(feature = "serde")]
mod with_serde;

use scattershot::weapon::{Scatter, Weapon};

/// The weapon of a file with these members.
#[track_caller]
fn weapon<S: Scatter>(members: &str) -> Weapon<S> {
    Weapon::from_json(format!("{{{members}}}")).unwrap()
}
