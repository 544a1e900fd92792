//! The tests of `cargo xtask`, as one program so that it is linked once.

mod bench;
mod cli;
mod header;
mod range;
mod release;
mod targets;
