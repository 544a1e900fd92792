//! Other crates' traits.

mod long_lists;
mod mint;
mod rand;
mod seedable;
mod serde;
mod serde_files;
mod serde_forms;
mod serde_modifiers;
