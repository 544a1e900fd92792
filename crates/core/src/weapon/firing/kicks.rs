//! The list of kicks, and which of them comes next.

use super::scatter::Scatter;
use super::spray::{MAX_PLACE, Spray};
use crate::weapon::settings::offset::{Offset, copy_list};
use crate::weapon::settings::recoil::{MAX_KICKS, Recoil};

/// A weapon's recoil, checked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Kicks<S: Scatter> {
    pub recoil: Recoil,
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
    pub fn build(&mut self, recoil: &Recoil, kicks: &[S::Output], noise: &S) {
        copy_list::<S>(kicks, &mut self.list);
        self.count = kicks.len() as u32;
        self.noise = *noise;
        self.recoil = *recoil;
    }

    /// What [`build`](Self::build) took: the recoil, the kicks and the noise.
    pub fn settings(&self) -> (Recoil, &[S::Output], S) {
        (self.recoil, self.list.get(..self.count as usize).unwrap_or_default(), self.noise)
    }

    /// The spray after a shot, whose kick and noise are `factor` times their size.
    #[inline(always)]
    pub fn kicked(&self, spray: Spray, factor: f32, noise_word: impl FnOnce() -> u64) -> Spray {
        let (kick, next_kick) = match self.recoil.rewinds() {
            true => self.take_counting_on(spray.next_kick),
            false => self.take(spray.next_kick),
        };
        let (kick, noise) = (kick * factor, self.noise(noise_word) * factor);
        Spray { next_kick, ..self.recoil.pushed(spray, kick, noise) }
    }

    /// The kick at `place`, and the place after it. The end of the list is the start of its loop.
    #[inline(always)]
    fn take(&self, place: u32) -> (Offset, u32) {
        let index = if place < self.count { place } else { self.loop_start() };
        (self.at(index), index.saturating_add(1).min(self.count))
    }

    /// The same, where the place counts on past the end, so that a long spray takes long to rewind.
    #[inline(always)]
    fn take_counting_on(&self, place: u32) -> (Offset, u32) {
        let (start, length) = (self.loop_start(), self.recoil.repeat_last.max(1));
        let index = if place < self.count { place } else { start + (place - start) % length };
        (
            self.at(index),
            if place < MAX_PLACE { place + 1 } else { (place + 1).saturating_sub(length) },
        )
    }

    #[inline(always)]
    fn noise(&self, word: impl FnOnce() -> u64) -> Offset {
        match self.noise.scatters() {
            true => Offset::of(self.noise.bloomed_offset::<f32>(1.0, 0.0, word().into())),
            false => Offset::ZERO,
        }
    }

    #[inline(always)]
    fn loop_start(&self) -> u32 {
        self.count.saturating_sub(self.recoil.repeat_last)
    }

    /// With no loop the index reaches `count`, and the list holds zeros from there on.
    #[inline(always)]
    fn at(&self, index: u32) -> Offset {
        Offset::of(S::to_pair(self.list.get(index as usize).copied().unwrap_or_default()))
    }
}
