//! Pellets, bloom and recoil.

mod convert;
mod shared;
mod text;

pub mod settings;

pub mod conditions;

pub mod state;

pub mod in_3d;

pub mod in_2d;

pub mod trials;

pub mod files;

pub mod by_name;
