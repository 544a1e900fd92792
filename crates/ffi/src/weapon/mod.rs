//! Pellets, bloom and recoil.

#![allow(clippy::result_large_err, reason = "a weapon is larger still, and there is no allocator")]

mod convert;
mod draft;
mod shared;

pub mod settings;

pub mod conditions;

pub mod state;

pub mod in_3d;

pub mod in_2d;

pub mod inputs;

pub mod view;

pub mod answers;

pub mod trials;

pub mod files;

pub mod setting_info;

pub mod by_name;

pub mod file_editing;

pub mod layers;
