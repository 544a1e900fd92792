//! Weapons in 3D and 2D, and saved bytes.

mod bloom;
mod conditions;
mod curves;
mod distributions;
mod extremes;
#[cfg(target_arch = "x86_64")]
#[path = "../support/float_modes.rs"]
mod float_modes;
mod hash;
mod motion;
mod pellets;
mod ports;
mod recoil;
mod save;
mod settings;
#[path = "../support/statistics.rs"]
mod statistics;
mod support;
mod time;
