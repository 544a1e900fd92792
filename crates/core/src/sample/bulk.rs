//! A leaner loop for long keyed fills that are packed or planar.
//!
//! The general loop also serves other generators, strides and last elements, which costs a short
//! kernel up to a quarter of its time. This one compiles a kernel twice more, so only the samplers
//! that games fill most come here.

use super::fill::through_middle;
use super::{Kernel, Source, drive};
use crate::math::backend::{Backend, Task, dispatch, widest};
use crate::math::memory::{Output, Plain, Scratch};
use crate::rng::{Keyed, KeyedLanes};

/// A shorter fill would not repay the second call. The self-test's fills must reach this.
pub const BULK_COUNT: usize = 128;
/// Registers in a pass.
const PASS: usize = 8;

/// One lane has no passes to gain from, and AVX-512 has no stack to spare.
const fn suits(lanes: usize) -> bool {
    lanes == 4 || lanes == 8
}

/// [`drive`], with the same bits.
#[inline(always)]
pub fn drive_in_bulk<T: Plain, const FIELDS: usize, const HEAD: usize>(
    kernel: &impl Kernel<1, FIELDS, HEAD>,
    source: Source<'_>,
    out: &Output<'_, T>,
) {
    match source {
        Source::Keyed(stream)
            if out.count() >= BULK_COUNT && suits(widest(out.max_lanes()).lanes()) =>
        {
            Bulk { kernel, stream, out }.fill();
        }
        _ => drive(kernel, source, out),
    }
}

struct Bulk<'a, K, T: Plain, const FIELDS: usize, const HEAD: usize> {
    kernel: &'a K,
    stream: &'a Keyed,
    out: &'a Output<'a, T>,
}

impl<K: Kernel<1, FIELDS, HEAD>, T: Plain, const FIELDS: usize, const HEAD: usize>
    Bulk<'_, K, T, FIELDS, HEAD>
{
    /// The general loop takes whatever this one leaves.
    #[inline(never)]
    fn fill(&self) {
        let mut written = 0;
        dispatch(self.out.max_lanes(), (self, &mut written));
        let mut rest = self.stream.clone();
        rest.skip(written as u64);
        drive(self.kernel, Source::Keyed(&rest), &self.out.after(written));
    }

    /// Returns how many elements it wrote.
    #[inline(always)]
    fn whole_passes<B: Backend>(
        &self,
        mut lanes: KeyedLanes<B, 1>,
        store: impl Fn(&Output<'_, T>, usize, [B::Floats; FIELDS]),
    ) -> usize {
        let (kernel, mut rest) = (self.kernel, self.out.copied());
        let (mut drawn, mut heads) = (Scratch::<_, PASS>::new(), Scratch::<_, PASS>::new());
        // With a constant length, no store has to test for room.
        while let Some(pass) = rest.first(PASS * B::LANES) {
            let drawn = drawn.collect(
                0..PASS,
                #[inline(always)]
                |_| lanes.next(K::USES_LOW),
            );
            let mut start = 0;
            for (words, head) in drawn.iter().zip(through_middle(kernel, drawn, &mut heads)) {
                store(&pass, start, kernel.tail(*words, *head));
                start += B::LANES;
            }
            rest = rest.after(pass.count());
        }
        self.out.count() - rest.count()
    }
}

impl<K: Kernel<1, FIELDS, HEAD>, T: Plain, const FIELDS: usize, const HEAD: usize> Task
    for (&Bulk<'_, K, T, FIELDS, HEAD>, &mut usize)
{
    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        let (bulk, written) = self;
        if const { !suits(B::LANES) } {
            return;
        }
        if bulk.out.is_packed() {
            *written = bulk.whole_passes(
                KeyedLanes::in_order(backend, bulk.stream, B::sample_to_pack::<FIELDS>),
                #[inline(always)]
                |out, start, fields| out.store_packed::<B, FIELDS>(start, B::pack(fields)),
            );
        } else if bulk.out.is_planar() {
            *written = bulk.whole_passes(
                KeyedLanes::new(backend, bulk.stream),
                #[inline(always)]
                |out, start, fields| out.store_planar::<B, FIELDS>(start, fields),
            );
        }
    }
}
