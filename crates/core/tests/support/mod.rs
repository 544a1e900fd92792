//! What the tests of several topics share.

#[cfg(target_arch = "x86_64")]
pub mod float_modes;
pub mod levels;
pub mod profile;
pub mod saved;
pub mod statistics;
