//! Loading lanes from a caller's array.

use super::Plain;
use crate::math::backend::Backend;
use core::marker::PhantomData;

/// Vectors that a fill reads, one for each element that it writes.
#[derive(Clone, Copy)]
pub struct Input<'a, T> {
    first: *const T,
    stride: usize,
    len: usize,
    borrow: PhantomData<&'a [T]>,
}

impl<'a, T: Plain<Field = f32>> Input<'a, T> {
    /// A slice.
    pub fn packed(values: &'a [T]) -> Self {
        // SAFETY: the slice is borrowed for as long as `Self` lives.
        unsafe { Self::strided(values.as_ptr(), values.len(), size_of::<T>()) }
    }

    /// Elements `stride` bytes apart.
    ///
    /// # Safety
    ///
    /// All `len` elements can be read throughout `'a`.
    pub unsafe fn strided(first: *const T, len: usize, stride: usize) -> Self {
        Self { first, stride, len, borrow: PhantomData }
    }

    /// A register of elements from `start`. Past the end, the last one repeats.
    #[inline(always)]
    pub(crate) fn load<B: Backend, const N: usize>(
        &self,
        backend: B,
        start: usize,
    ) -> [B::Floats; N] {
        const { assert!(N == T::FIELDS) };
        let mut fields = [backend.floats(|_| 0.0); N];
        let Some(last) = self.len.checked_sub(1) else { return fields };
        for (field, register) in fields.iter_mut().enumerate() {
            *register = backend.floats(
                #[inline(always)]
                |lane| {
                    let offset = start.wrapping_add(lane).min(last) * self.stride;
                    // SAFETY: the element is below `len`, and the field is one of its own.
                    unsafe { self.first.byte_add(offset).cast::<f32>().add(field).read_unaligned() }
                },
            );
        }
        fields
    }
}
