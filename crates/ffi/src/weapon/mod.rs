//! Pellets, bloom and recoil.

mod convert;
mod shared;

pub mod settings;

pub mod conditions;

pub mod state;

pub mod in_3d;

pub mod in_2d;

pub mod trials;
