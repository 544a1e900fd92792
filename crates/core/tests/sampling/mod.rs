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
mod generators;
mod list;
mod meshes;
mod numbers;
mod p_values;
mod quantiles;
mod rotations;
mod shapes;
mod shooters;
mod spreads;
mod support;
mod wrong;
