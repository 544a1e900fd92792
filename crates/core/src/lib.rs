//! Random directions and weapon spread for game engines.

#![no_std]
#![deny(unsafe_code)]

mod error;

pub use error::{Cause, Error, MAX_SCALE, MIN_SCALE};
pub use rand_core;
