//! The loop behind every fill.

use super::Kernel;
use super::source::{Read, Supply};
use crate::math::backend::{Backend, Task, dispatch};
use crate::math::memory::{Output, Plain, Scratch};
use crate::math::{Lanes, Word};

/// A kernel that may also read the caller's arrays.
pub trait Batch<const WORDS: usize, const FIELDS: usize, const HEAD: usize = 0> {
    /// See [`Kernel::USES_LOW`].
    const NEEDS_LOW: bool = true;

    /// See [`Kernel::head`].
    #[inline(always)]
    fn batch_head<F: Lanes>(&self, words: [Word<F>; WORDS]) -> [F; HEAD] {
        [F::from_bits(words[0].low); HEAD]
    }

    /// See [`Kernel::middle`].
    #[inline(always)]
    fn batch_middle<F: Lanes>(&self, _words: [Word<F>; WORDS], head: [F; HEAD]) -> [F; HEAD] {
        head
    }

    /// One register of elements, from the element `start`.
    fn batch<B: Backend>(
        &self,
        backend: B,
        start: usize,
        words: [Word<B::Floats>; WORDS],
        head: [B::Floats; HEAD],
    ) -> [B::Floats; FIELDS];
}

impl<K: Kernel<WORDS, FIELDS, HEAD>, const WORDS: usize, const FIELDS: usize, const HEAD: usize>
    Batch<WORDS, FIELDS, HEAD> for K
{
    const NEEDS_LOW: bool = K::USES_LOW;

    #[inline(always)]
    fn batch_head<F: Lanes>(&self, words: [Word<F>; WORDS]) -> [F; HEAD] {
        self.head(words)
    }

    #[inline(always)]
    fn batch_middle<F: Lanes>(&self, words: [Word<F>; WORDS], head: [F; HEAD]) -> [F; HEAD] {
        self.middle(words, head)
    }

    #[inline(always)]
    fn batch<B: Backend>(
        &self,
        _backend: B,
        _start: usize,
        words: [Word<B::Floats>; WORDS],
        head: [B::Floats; HEAD],
    ) -> [B::Floats; FIELDS] {
        self.tail(words, head)
    }
}

/// Runs a kernel over the output, at the widest level allowed.
#[inline(always)]
pub fn drive<
    K: Batch<WORDS, FIELDS, HEAD>,
    T: Plain,
    const WORDS: usize,
    const FIELDS: usize,
    const HEAD: usize,
>(
    kernel: &K,
    source: impl Supply<WORDS>,
    out: &Output<'_, T>,
) {
    dispatch(out.max_lanes(), &Fill { kernel, source: &source, out });
}

struct Fill<'a, K, S, T: Plain, const WORDS: usize, const FIELDS: usize, const HEAD: usize> {
    kernel: &'a K,
    source: &'a S,
    out: &'a Output<'a, T>,
}

impl<
    K: Batch<WORDS, FIELDS, HEAD>,
    S: Supply<WORDS>,
    T: Plain,
    const WORDS: usize,
    const FIELDS: usize,
    const HEAD: usize,
> Task for &Fill<'_, K, S, T, WORDS, FIELDS, HEAD>
{
    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        if const { B::LANES == 1 && cfg!(target_os = "none") } {
            // A microcontroller runs instructions in order, so passes would only cost it flash.
            self.in_passes::<B, 1>(backend);
        } else if const { B::LANES * WORDS * HEAD > 16 && WORDS > 1 } {
            // More would take a fill past 4 KB of stack.
            self.in_passes::<B, 2>(backend);
        } else if const { B::LANES * WORDS > 16 || (B::LANES * WORDS * HEAD > 8 && WORDS > 1) } {
            // Likewise.
            self.in_passes::<B, 4>(backend);
        } else if const { B::LANES * HEAD > 16 } {
            // Likewise.
            self.in_passes::<B, 6>(backend);
        } else {
            self.in_passes::<B, 8>(backend);
        }
    }
}

impl<
    K: Batch<WORDS, FIELDS, HEAD>,
    S: Supply<WORDS>,
    T: Plain,
    const WORDS: usize,
    const FIELDS: usize,
    const HEAD: usize,
> Fill<'_, K, S, T, WORDS, FIELDS, HEAD>
{
    /// Short passes over `PASS` registers. As one long dependency chain, one register's work
    /// would fill the reorder buffer before the next register's could start.
    #[inline(always)]
    fn in_passes<B: Backend, const PASS: usize>(&self, backend: B) {
        // No store can change a copy, so the layout is read and tested once.
        let (kernel, source, out) = (self.kernel, self.source, &self.out.copied());
        let (mut reader, mut elements) = source.reader(backend, out.count());
        let (mut drawn, mut heads) = (Scratch::<_, PASS>::new(), Scratch::<_, PASS>::new());
        while !elements.is_empty() {
            let registers = elements.len().div_ceil(B::LANES).min(PASS);
            let drawn = reader.read(registers, K::NEEDS_LOW, &mut drawn);
            for (words, head) in drawn.iter().zip(through_middle(kernel, drawn, &mut heads)) {
                let fields = kernel.batch(backend, elements.start, *words, *head);
                out.store::<B, FIELDS>(elements.start, fields);
                elements.start += B::LANES;
            }
        }
    }
}

/// The kernel's head and then its middle, in a pass each.
#[inline(always)]
pub(super) fn through_middle<
    'r,
    F: Lanes,
    const WORDS: usize,
    const FIELDS: usize,
    const HEAD: usize,
    const PASS: usize,
>(
    kernel: &impl Batch<WORDS, FIELDS, HEAD>,
    drawn: &[[Word<F>; WORDS]],
    room: &'r mut Scratch<[F; HEAD], PASS>,
) -> &'r [[F; HEAD]] {
    let heads = room.collect(
        drawn,
        #[inline(always)]
        |words| kernel.batch_head(*words),
    );
    for (words, head) in drawn.iter().zip(&mut *heads) {
        *head = kernel.batch_middle(*words, *head);
    }
    heads
}
