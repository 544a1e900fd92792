//! Calls about the library as a whole.

pub mod save;

pub mod simd;

pub mod self_test;

pub mod version;
