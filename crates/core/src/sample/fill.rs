//! The loop behind every fill.

use super::Kernel;
use crate::math::Word;
use crate::math::backend::{Backend, Task, dispatch};
use crate::math::memory::{Output, Plain};
use crate::rng::{Keyed, KeyedLanes};
use rand_core::Rng;

/// Words drawn at a time from a generator that can only step.
const BLOCK: usize = 128;
/// The widest register. A block holds whole ones.
const MAX_LANES: usize = 16;

/// Where the vector code gets its words.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// It computes them itself, for the whole output.
    Keyed(&'a Keyed),
    /// They are drawn already, for the elements from `start` to `end`.
    Block { words: &'a [u64; BLOCK], start: usize, end: usize },
}

/// Draws the words for `count` samples, and hands them to `run`.
#[inline]
pub fn feed<R: Rng + ?Sized>(
    rng: &mut R,
    count: usize,
    words_each: usize,
    mut run: impl FnMut(Source<'_>),
) {
    if let Some(keyed) = Keyed::downcast(rng) {
        run(Source::Keyed(keyed));
        keyed.skip((count as u64).wrapping_mul(words_each as u64));
        return;
    }
    let samples_a_block = BLOCK / words_each / MAX_LANES * MAX_LANES;
    let mut words = [0; BLOCK];
    let mut start = 0;
    while start < count {
        let samples = samples_a_block.min(count - start);
        words.iter_mut().take(samples * words_each).for_each(|word| *word = rng.next_u64());
        run(Source::Block { words: &words, start, end: start + samples });
        start += samples;
    }
}

/// A kernel that may also read the caller's arrays, from the element `start`.
pub trait Batch<const WORDS: usize, const FIELDS: usize> {
    fn batch<B: Backend>(
        &self,
        backend: B,
        start: usize,
        words: [Word<B::Floats>; WORDS],
    ) -> [B::Floats; FIELDS];
}

impl<K: Kernel<WORDS, FIELDS>, const WORDS: usize, const FIELDS: usize> Batch<WORDS, FIELDS> for K {
    #[inline(always)]
    fn batch<B: Backend>(
        &self,
        _backend: B,
        _start: usize,
        words: [Word<B::Floats>; WORDS],
    ) -> [B::Floats; FIELDS] {
        self.kernel(words)
    }
}

/// Runs a kernel over the output, at the widest level allowed.
#[inline(always)]
pub fn drive<K: Batch<WORDS, FIELDS>, T: Plain, const WORDS: usize, const FIELDS: usize>(
    kernel: &K,
    source: Source<'_>,
    out: &Output<'_, T>,
) {
    dispatch(Fill { kernel, source, out });
}

struct Fill<'a, K, T: Plain, const WORDS: usize, const FIELDS: usize> {
    kernel: &'a K,
    source: Source<'a>,
    out: &'a Output<'a, T>,
}

impl<K: Batch<WORDS, FIELDS>, T: Plain, const WORDS: usize, const FIELDS: usize> Task
    for Fill<'_, K, T, WORDS, FIELDS>
{
    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        let Self { kernel, source, out } = self;
        let (mut keyed, first, end) = match source {
            Source::Keyed(stream) => (KeyedLanes::new(backend, stream), 0, out.count()),
            Source::Block { start, end, .. } => {
                (KeyedLanes::<B, WORDS>::new(backend, &Keyed::default()), start, end)
            }
        };
        let mut at = first;
        while at < end {
            let mut words = [B::halves(keyed.word(0)); WORDS];
            for (index, word) in words.iter_mut().enumerate() {
                *word = B::halves(match source {
                    Source::Keyed(_) => keyed.word(index),
                    Source::Block { words, .. } => {
                        let offset = ((at - first) * WORDS).min(BLOCK - B::LANES * WORDS);
                        backend.words(|lane| words[offset + lane * WORDS + index])
                    }
                });
            }
            keyed.advance();
            out.store::<B, FIELDS>(at, kernel.batch(backend, at, words));
            at += B::LANES;
        }
    }
}
