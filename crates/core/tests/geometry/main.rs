//! Points, vectors, directions, angles, aims and their packing, against plain `f64` arithmetic.

mod aims;
mod angles;
mod directions;
mod packing;
mod points;
mod support;
