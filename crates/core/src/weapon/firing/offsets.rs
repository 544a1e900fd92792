//! A block of offsets from the aim, which ordinary fills add to.

use super::scatter::{Pointing, Scatter};
use crate::from_fn;
use crate::math::backend::{Backend, Task, dispatch};
use crate::math::memory::Output;
use crate::math::ordinary;

/// A whole number of any registers. A microcontroller has no stack to spare, and would gain nothing.
pub const BLOCK: usize = if ordinary::ENABLED { 64 } else { 1 };

/// All the x, and then all the y.
#[derive(Clone)]
pub struct Offsets(pub [[f32; BLOCK]; 2]);

impl Offsets {
    #[inline]
    pub fn splat(offset: [f32; 2]) -> Self {
        Self(offset.map(|part| [part; BLOCK]))
    }

    /// What `spread` draws from the first `count` words. The rest are zero.
    #[inline]
    pub fn drawn<S: Scatter>(spread: &S, count: usize, mut word: impl FnMut(usize) -> u64) -> Self {
        let mut drawn = [S::Output::default(); BLOCK];
        if ordinary::ENABLED {
            let mut indices = 0..count;
            let mut words = from_fn(|| word(indices.next().unwrap_or(0)));
            spread.fill(&mut words, drawn.get_mut(..count).unwrap_or_default());
        } else {
            drawn = [spread.map([word(0)]); BLOCK];
        }
        Self([0, 1].map(|axis| drawn.map(|offset| S::to_pair(offset)[axis])))
    }

    #[inline]
    pub fn add(&mut self, others: &Self) {
        let parts = self.0.as_flattened_mut().iter_mut();
        parts.zip(others.0.as_flattened()).for_each(|(part, other)| *part += other);
    }

    /// As many as `out` has room for.
    #[inline(always)]
    pub(super) fn write_directions<S: Pointing<N>, const N: usize>(
        &self,
        aim: &S::Aim,
        out: &Output<'_, S::Direction>,
    ) {
        dispatch(out.max_lanes(), &Directions::<S, N> { offsets: self, aim, out });
    }
}

struct Directions<'a, S: Scatter, const N: usize> {
    offsets: &'a Offsets,
    aim: &'a S::Aim,
    out: &'a Output<'a, S::Direction>,
}

impl<S: Pointing<N>, const N: usize> Task for &Directions<'_, S, N> {
    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        let Directions { offsets: Offsets([xs, ys]), aim, out } = *self;
        let registers = xs.chunks_exact(B::LANES).zip(ys.chunks_exact(B::LANES));
        for (start, (x, y)) in (0..out.count()).step_by(B::LANES).zip(registers) {
            let offset = [backend.floats(|lane| x[lane]), backend.floats(|lane| y[lane])];
            out.store::<B, N>(start, S::direction(aim, offset));
        }
    }
}
