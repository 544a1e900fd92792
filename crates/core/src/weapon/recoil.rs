//! The list of kicks, and the offset that they add up to.

use super::elapsed::Elapsed;
use super::offset::{bounded, copy_list};
use super::{MAX_KICKS, Scatter};

/// How the [`kicks`](super::Settings::kicks) repeat and recover. The list starts again from its
/// first kick once the recovery is over.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Recoil {
    /// Past the end of the list, this many of its last kicks repeat in a loop, or all of them if
    /// it has fewer. With 0 only the noise goes on. 1 by default.
    pub repeat_last: u32,
    /// The recoil stops at this size along each axis: from 1e-12 to pi. 1 by default.
    pub limit: f32,
    /// How long after a shot the recovery starts. 150 ms by default.
    pub recover_delay_us: u32,
    /// How long any recoil then takes to reach zero, at a steady speed. 300 ms by default.
    pub recover_us: u32,
}

impl Default for Recoil {
    fn default() -> Self {
        Self { repeat_last: 1, limit: 1.0, recover_delay_us: 150_000, recover_us: 300_000 }
    }
}

/// How far a spray has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Spray {
    pub offset: [f32; 2],
    pub next_kick: u32,
}

/// A weapon's recoil, checked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Kicks<S: Scatter> {
    recoil: Recoil,
    noise: S,
    count: u32,
    list: [S::Output; MAX_KICKS],
}

impl<S: Scatter> Kicks<S> {
    #[inline(always)]
    pub fn blank() -> Self {
        let (recoil, noise, count) = Default::default();
        Self { recoil, noise, count, list: [S::Output::default(); MAX_KICKS] }
    }

    /// From settings that have been checked.
    #[inline]
    pub fn build(&mut self, recoil: Recoil, kicks: &[S::Output], noise: &S) {
        copy_list::<S>(kicks, &mut self.list);
        self.count = kicks.len() as u32;
        self.noise = *noise;
        self.recoil = recoil;
    }

    /// What [`build`](Self::build) took: the recoil, the kicks and the noise.
    #[cfg(feature = "serde")]
    pub fn settings(&self) -> (Recoil, &[S::Output], S) {
        (self.recoil, self.list.get(..self.count as usize).unwrap_or_default(), self.noise)
    }

    /// The offset shrinks along a straight line to zero, so it cannot overshoot.
    #[inline]
    pub fn recovered(&self, spray: Spray, elapsed: Elapsed) -> Spray {
        if spray.offset.map(f32::to_bits) == [0; 2] && spray.next_kick == 0 {
            return spray;
        }
        let left = elapsed.share_left(self.recoil.recover_delay_us, self.recoil.recover_us);
        if left == 0.0 {
            return Spray::default();
        }
        Spray { offset: spray.offset.map(|axis| self.limited(axis * left)), ..spray }
    }

    #[inline(always)]
    pub fn kicked(&self, spray: Spray, noise_word: impl FnOnce() -> u64) -> Spray {
        let loop_start = self.count.saturating_sub(self.recoil.repeat_last);
        let index = if spray.next_kick < self.count { spray.next_kick } else { loop_start };
        // With no loop the index is `count`, and the list holds zeros from there on.
        let kick = S::to_pair(self.list.get(index as usize).copied().unwrap_or_default());
        let noise = match self.noise.scatters() {
            true => self.noise.bloomed_offset::<f32>(1.0, noise_word().into()),
            false => [0.0; 2],
        };
        Spray {
            offset: [0, 1].map(|axis| self.limited(spray.offset[axis] + kick[axis] + noise[axis])),
            next_kick: index.saturating_add(1).min(self.count),
        }
    }

    #[inline]
    fn limited(&self, value: f32) -> f32 {
        bounded(value, self.recoil.limit)
    }
}
