//! The words of one shot. Each has one use, needed or not, so that no setting shifts another's.

use crate::weapon::settings::pellets::MAX_PELLETS;
use crate::{Keyed, ShotKey};
use core::hint::black_box;
use rand_core::Rng;

/// "weapon" in ASCII.
const FORK_LABEL: u64 = 0x7765_6170_6f6e;
const FIRST_PELLET: u64 = 3;

pub struct ShotWords(Keyed);

impl ShotWords {
    /// Pinned where this is called, the hashing overlaps the recovery. The compiler would move it after.
    #[inline(always)]
    pub fn new(key: ShotKey) -> Self {
        Self(black_box(key.stream().fork(FORK_LABEL)))
    }

    #[inline(always)]
    pub fn shared_error(&self) -> u64 {
        self.word(0)
    }

    #[inline(always)]
    pub fn kick_noise(&self) -> u64 {
        self.word(1)
    }

    #[inline(always)]
    pub fn pattern(&self) -> u32 {
        self.from(2).next_u32()
    }

    #[inline(always)]
    pub fn pellets(&self) -> Keyed {
        self.from(FIRST_PELLET)
    }

    #[inline(always)]
    pub fn side(&self) -> u64 {
        self.word(FIRST_PELLET + MAX_PELLETS as u64)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn word(&self, index: u64) -> u64 {
        self.from(index).next_u64()
    }

    #[inline(always)]
    fn from(&self, index: u64) -> Keyed {
        let mut rest = self.0.clone();
        rest.skip(index);
        rest
    }
}
