//! One value for each of many items, wherever the caller keeps it.

use super::Plain;
use crate::math::Lanes;
use crate::math::backend::Backend;
use core::marker::PhantomData;

/// Values that are `stride` bytes apart. With a stride of 0, every item has the same one.
#[derive(Clone, Copy)]
pub struct Column<'a, T> {
    first: *const T,
    stride: usize,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

// SAFETY: it only reads, as the shared slice that it stands for would.
unsafe impl<T: Sync> Send for Column<'_, T> {}
// SAFETY: likewise.
unsafe impl<T: Sync> Sync for Column<'_, T> {}

impl<'a, T: Copy> Column<'a, T> {
    /// A slice.
    #[inline(always)]
    pub fn packed(values: &'a [T]) -> Self {
        // SAFETY: the slice is borrowed for as long as `Self` lives.
        unsafe { Self::strided(values.as_ptr(), values.len(), size_of::<T>()) }
    }

    /// One value for any number of items.
    #[inline(always)]
    pub fn shared(value: &'a T) -> Self {
        // SAFETY: every item is the borrowed value.
        unsafe { Self::strided(value, usize::MAX, 0) }
    }

    /// Values `stride` bytes apart.
    ///
    /// # Safety
    ///
    /// All `len` values can be read throughout `'a`.
    #[inline(always)]
    pub unsafe fn strided(first: *const T, len: usize, stride: usize) -> Self {
        Self { first, stride, len, borrow: PhantomData }
    }

    /// The value of one item.
    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Option<T> {
        Some(self.window(index, 1)?(0))
    }

    /// The value, if every item has the same.
    #[inline(always)]
    pub(crate) fn common(&self) -> Option<T> {
        if self.stride == 0 { self.get(0) } else { None }
    }

    /// Reads the `count` items from `start`, if they are all there, with no check on each. An index
    /// past them reads the last.
    #[inline(always)]
    pub(crate) fn window(&self, start: usize, count: usize) -> Option<impl Fn(usize) -> T> {
        let last = count.checked_sub(1).filter(|_| count <= self.len.saturating_sub(start))?;
        let (first, stride) = (self.first.wrapping_byte_add(start * self.stride), self.stride);
        Some(
            #[inline(always)]
            // SAFETY: the item is below `len`.
            move |index: usize| unsafe {
                first.byte_add(index.min(last) * stride).read_unaligned()
            },
        )
    }
}

impl<'a, T: Plain<Field = f32>> Column<'a, T> {
    /// The values that start every `step` floats, and their count, unless they would overlap.
    pub(crate) fn in_floats(floats: &'a [f32], step: usize) -> Option<(Self, usize)> {
        let spare = floats.len().checked_sub(T::FIELDS);
        let len = (step >= T::FIELDS).then(|| spare.map_or(0, |spare| spare / step + 1))?;
        let stride = step.min(floats.len()) * size_of::<f32>();
        // SAFETY: the last value ends within the borrowed slice, and any floats are a value.
        Some((unsafe { Self::strided(floats.as_ptr().cast(), len, stride) }, len))
    }
}

impl<T: Copy> Column<'_, T> {
    /// A register for each float of the items from `start`, if a whole register of them is there.
    #[inline(always)]
    pub(crate) fn load<B: Backend, const N: usize>(
        &self,
        backend: B,
        start: usize,
    ) -> Option<[B::Floats; N]>
    where
        T: Into<[f32; N]>,
    {
        if let Some(value) = self.common() {
            return Some(backend.floats(|_| 0.0).splat_each(value.into()));
        }
        Some(transpose(backend, self.window(start, B::LANES)?))
    }

    /// The same for the last few items too. Past the end, the last one repeats.
    #[inline(always)]
    pub(crate) fn load_clamped<B: Backend, const N: usize>(
        &self,
        backend: B,
        start: usize,
    ) -> [B::Floats; N]
    where
        T: Into<[f32; N]>,
    {
        if let Some(whole) = self.window(start, B::LANES) {
            return transpose(backend, whole);
        }
        match self.window(start, self.len.saturating_sub(start)) {
            Some(rest) => transpose(backend, rest),
            None => [backend.floats(|_| 0.0); N],
        }
    }
}

/// A register for each float of each lane's item.
#[inline(always)]
pub fn transpose<B: Backend, T: Into<[f32; N]>, const N: usize>(
    backend: B,
    item: impl Fn(usize) -> T,
) -> [B::Floats; N] {
    let mut fields = [backend.floats(|_| 0.0); N];
    let (pairs, last) = fields.as_chunks_mut();
    // Two floats at a time, as the halves of a word, take half the loads.
    for (pair, registers) in pairs.iter_mut().enumerate() {
        let halves = B::halves(backend.words(
            #[inline(always)]
            |lane| {
                let floats = item(lane).into();
                u64::from(floats[2 * pair].to_bits())
                    | u64::from(floats[2 * pair + 1].to_bits()) << 32
            },
        ));
        *registers = [Lanes::from_bits(halves.low), Lanes::from_bits(halves.high)];
    }
    if let [register] = last {
        *register = backend.floats(
            #[inline(always)]
            |lane| item(lane).into()[N - 1],
        );
    }
    fields
}
