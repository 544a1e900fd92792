//! Weapons in 3D and 2D, and saved bytes.

mod bloom;
mod conditions;
mod curves;
mod distributions;
mod extremes;
mod hash;
mod motion;
mod pellets;
mod ports;
mod recoil;
mod save;
mod settings;
mod steady_return;
mod support;
mod time;
