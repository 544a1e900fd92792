//! Targets with no vector back end.

use super::level::Level;
use super::{Task, scalar};

/// There is nothing to cap, so firmware needs no static RAM.
pub mod cap {
    pub const MAX_LANES: usize = 1;

    pub fn lanes() -> usize {
        1
    }

    pub fn set_lanes(_lanes: usize) {}
}

pub fn widest(_max_lanes: usize) -> Level {
    Level::Scalar
}

#[inline(always)]
pub fn dispatch(_max_lanes: usize, task: impl Task) {
    scalar::run(task);
}
