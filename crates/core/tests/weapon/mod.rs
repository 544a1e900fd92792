//! Weapons in 3D and 2D, and saved bytes.

mod answers;
mod bloom;
mod curves;
mod distributions;
mod extremes;
mod hash;
mod inputs;
mod modifiers;
mod motion;
mod pellets;
mod rate;
mod recoil;
mod save;
mod settings;
mod steady_return;
mod support;
mod time;
mod view;
