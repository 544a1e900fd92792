//! Weapon files, and settings by name.
//!
//! The reader takes any [`value::Value`]: a slice of JSON that has been checked once, or what serde
//! has parsed. Nothing is allocated. A refusal holds only the value at fault: its line and its path
//! are worked out for the message.
//!
//! To edit a file, `revision` turns changes by name into edits at paths, which `splice` makes.

#![allow(clippy::result_large_err, reason = "a weapon is larger still, and there is no allocator")]

mod address;
pub mod assign;
mod by_name;
pub mod changes;
mod decimal;
pub mod document;
pub mod draft;
pub mod error;
pub mod flaw;
pub mod json;
pub mod keys;
mod layer;
pub mod layout;
pub mod lineage;
pub mod modifiers;
pub mod path;
pub mod read;
pub mod revision;
pub mod route;
pub mod splice;
pub mod spreads;
pub mod strings;
pub mod syntax;
pub mod terms;
pub mod value;
pub mod verdict;
pub mod weapon_file;
mod whole;
pub mod write;
mod write_modifiers;
