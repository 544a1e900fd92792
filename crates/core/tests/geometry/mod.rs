//! Points, vectors, directions, angles, aims and their packing, against plain `f64` arithmetic.

mod aims;
mod angles;
mod directions;
#[cfg(target_arch = "x86_64")]
mod flush_to_zero;
mod packing;
mod points;
mod support;
