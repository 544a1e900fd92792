//! The tests of the public interface. They are one program, so what they share is compiled once.
//!
//! Choose a topic by its name: `cargo test -p scattershot --test api weapon::`.

mod any_features;
mod chances;
mod classic;
mod files;
mod frozen;
mod geometry;
mod predict;
mod sampling;
mod self_test;
mod squares;
mod support;
mod weapon;
mod worst_case;
