//! Generators and samplers, against exact distributions and independent references.

mod p_values;
#[path = "../support/statistics.rs"]
mod statistics;
