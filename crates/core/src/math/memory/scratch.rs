//! Room on the stack for one pass's results.

use core::mem::MaybeUninit;

/// Clearing it first would be a tenth of a short fill's work.
pub struct Scratch<T, const N: usize>([MaybeUninit<T>; N]);

impl<T: Copy, const N: usize> Scratch<T, N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; N])
    }

    /// The results of `work` on the first `N` items, or on all if there are fewer.
    #[inline(always)]
    pub fn collect<I: IntoIterator>(
        &mut self,
        items: I,
        mut work: impl FnMut(I::Item) -> T,
    ) -> &mut [T] {
        let mut len = 0;
        for (slot, item) in self.0.iter_mut().zip(items) {
            slot.write(work(item));
            len += 1;
        }
        // SAFETY: the first `len` slots have just been written.
        unsafe { core::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), len) }
    }
}
