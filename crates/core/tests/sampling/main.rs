//! Generators and samplers, against exact distributions and independent references.
//!
//! No test here pins a sample's bits.

mod classic;
mod directions;
mod emitters;
mod errors;
mod exact;
mod extremes;
mod fans;
mod fills;
#[cfg(target_arch = "x86_64")]
#[path = "../support/float_modes.rs"]
#[allow(dead_code, reason = "these tests compare bits, not printed results")]
mod float_modes;
mod generators;
mod list;
mod meshes;
mod numbers;
mod p_values;
#[path = "../support/profile.rs"]
mod profile;
mod quantiles;
mod rotations;
mod shapes;
mod shooters;
mod spreads;
#[path = "../support/statistics.rs"]
mod statistics;
mod support;
mod wrong;
