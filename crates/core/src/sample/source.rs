//! Where a fill gets its words.

use crate::math::Word;
use crate::math::backend::{Backend, each_word};
use crate::math::memory::Scratch;
use crate::rng::{Keyed, KeyedLanes};
use core::ops::Range;
use rand_core::Rng;

/// Words drawn at a time from a generator that can only step.
const BLOCK: usize = 128;
/// The widest register. A block holds whole ones.
const MAX_LANES: usize = 16;

/// Words for samples that take `WORDS` each.
pub trait Supply<const WORDS: usize> {
    type Reader<B: Backend>: Read<B, WORDS>;

    /// The reader, and the elements that it has words for, out of `count`.
    fn reader<B: Backend>(&self, backend: B, count: usize) -> (Self::Reader<B>, Range<usize>);
}

/// A supply, a pass at a time.
pub trait Read<B: Backend, const WORDS: usize> {
    /// The words for the next `registers` of samples. Unless `with_low`, their low halves may be
    /// anything.
    fn read<'s, const N: usize>(
        &mut self,
        registers: usize,
        with_low: bool,
        room: &'s mut Scratch<[Word<B::Floats>; WORDS], N>,
    ) -> &'s [[Word<B::Floats>; WORDS]];
}

/// A generator's words.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// The vector code computes them itself, for the whole output.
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

pub struct Reader<'a, B: Backend> {
    backend: B,
    /// What is left of the block. With none, the words come from `keyed`.
    block: Option<&'a [u64]>,
    keyed: Keyed,
}

impl<'a, const WORDS: usize> Supply<WORDS> for Source<'a> {
    type Reader<B: Backend> = Reader<'a, B>;

    #[inline(always)]
    fn reader<B: Backend>(&self, backend: B, count: usize) -> (Reader<'a, B>, Range<usize>) {
        let (block, keyed, elements) = match *self {
            Source::Keyed(stream) => (None, stream.clone(), 0..count),
            Source::Block { words, start, end } => (Some(&words[..]), Keyed::default(), start..end),
        };
        (Reader { backend, block, keyed }, elements)
    }
}

impl<B: Backend, const WORDS: usize> Read<B, WORDS> for Reader<'_, B> {
    #[inline(always)]
    fn read<'s, const N: usize>(
        &mut self,
        registers: usize,
        with_low: bool,
        room: &'s mut Scratch<[Word<B::Floats>; WORDS], N>,
    ) -> &'s [[Word<B::Floats>; WORDS]] {
        let (backend, taken) = (self.backend, registers * B::LANES * WORDS);
        let Some(block) = self.block else {
            let mut lanes = KeyedLanes::<B, WORDS>::new(backend, &self.keyed);
            self.keyed.skip(taken as u64);
            return room.collect(
                0..registers,
                #[inline(always)]
                |_| lanes.next(with_low),
            );
        };
        self.block = Some(block.get(taken..).unwrap_or_default());
        let chunks = block.chunks_exact(B::LANES * WORDS).take(registers);
        room.collect(
            chunks,
            #[inline(always)]
            |words| gather(backend, words),
        )
    }
}

/// One register of samples' words, from `B::LANES * WORDS` in the order drawn.
#[inline(always)]
fn gather<B: Backend, const WORDS: usize>(backend: B, words: &[u64]) -> [Word<B::Floats>; WORDS] {
    each_word::<B, WORDS>(
        #[inline(always)]
        |index| {
            B::halves(backend.words(
                #[inline(always)]
                |lane| words[lane * WORDS + index],
            ))
        },
    )
}
