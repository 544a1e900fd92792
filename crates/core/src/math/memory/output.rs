//! Storing lanes in a caller's buffer: packed, strided or planar.

use super::{Field, Plain};
use crate::math::backend::{Backend, cap, level::Level};
use crate::math::unlikely;
use core::marker::PhantomData;
use core::slice;

const MAX_FIELDS: usize = 4;

/// Where a fill writes: field `f` of element `i` is at `fields[f] + i * stride` bytes.
pub struct Output<'a, T: Plain> {
    fields: [*mut T::Field; MAX_FIELDS],
    stride: usize,
    len: usize,
    /// Stands in for the process-wide cap.
    level: Option<Level>,
    borrow: PhantomData<&'a mut [T]>,
}

/// A value and a gap: an element of the smallest strided buffer.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Spaced<T: Plain> {
    pub value: T,
    gap: u8,
}

impl<'a, T: Plain> Output<'a, T> {
    /// A slice.
    #[inline(always)]
    pub fn packed(values: &'a mut [T]) -> Self {
        // SAFETY: the slice is borrowed for as long as `Self` lives.
        unsafe { Self::strided(values.as_mut_ptr(), values.len(), size_of::<T>()) }
    }

    /// One slice for each field, as far as the shortest goes.
    #[inline(always)]
    pub fn planes<const N: usize>(planes: [&'a mut [T::Field]; N]) -> Self {
        let len = planes.iter().map(|plane| plane.len()).min().unwrap_or(0);
        // SAFETY: each slice has `len` fields, and is borrowed for as long as `Self` lives.
        unsafe { Self::planar(planes.map(<[_]>::as_mut_ptr), len) }
    }

    /// The value in each element.
    pub(crate) fn spaced(slice: &'a mut [Spaced<T>]) -> Self {
        // SAFETY: each starts with its value, and they are borrowed for as long as `Self` lives.
        unsafe { Self::strided(slice.as_mut_ptr().cast(), slice.len(), size_of::<Spaced<T>>()) }
    }

    /// Elements `stride` bytes apart.
    ///
    /// # Safety
    ///
    /// All `len` elements can be written throughout `'a`, and `stride` is at least their size.
    #[inline(always)]
    pub unsafe fn strided(first: *mut T, len: usize, stride: usize) -> Self {
        let fields = core::array::from_fn(|field| first.cast::<T::Field>().wrapping_add(field));
        Self { fields, stride, len, level: None, borrow: PhantomData }
    }

    /// One array for each field.
    ///
    /// # Safety
    ///
    /// `len` fields can be written at each pointer throughout `'a`.
    #[inline(always)]
    pub unsafe fn planar<const N: usize>(planes: [*mut T::Field; N], len: usize) -> Self {
        const { assert!(N == T::FIELDS) };
        let fields = core::array::from_fn(|field| planes[field % N]);
        Self { fields, stride: size_of::<T::Field>(), len, level: None, borrow: PhantomData }
    }

    /// To be filled at `level` if the processor has it, whatever the cap.
    pub(crate) fn at_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The same places.
    #[inline(always)]
    pub(crate) fn copied(&self) -> Self {
        Self { ..*self }
    }

    /// The first `count` elements, if there are so many.
    #[inline(always)]
    pub(crate) fn first(&self, count: usize) -> Option<Self> {
        (count <= self.len).then_some(Self { len: count, ..*self })
    }

    /// All but the first `count` elements.
    #[inline(always)]
    pub(crate) fn after(&self, count: usize) -> Self {
        let bytes = count.wrapping_mul(self.stride);
        let fields = self.fields.map(|field| field.wrapping_byte_add(bytes));
        Self { fields, len: self.len.saturating_sub(count), ..*self }
    }

    /// Up to `most` elements, `step` apart from the element `first`. It is not for planes, whose
    /// layout only their stride shows.
    #[inline]
    pub(crate) fn every(&self, step: usize, first: usize, most: usize) -> Self {
        debug_assert!(self.stride >= size_of::<T>() && step > 0);
        let fits = self.len.saturating_sub(first).div_ceil(step.max(1));
        let len = if self.stride < size_of::<T>() { 0 } else { fits.min(most) };
        Self { stride: self.stride.saturating_mul(step.max(1)), len, ..self.after(first) }
    }

    /// The widest register that may fill it.
    #[inline(always)]
    pub(crate) fn max_lanes(&self) -> usize {
        self.level.map_or_else(cap::lanes, Level::lanes)
    }

    /// How many elements there is room for.
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn is_packed(&self) -> bool {
        self.stride == size_of::<T>()
    }

    #[inline(always)]
    pub(crate) fn is_planar(&self) -> bool {
        self.stride == size_of::<T::Field>()
    }

    /// Writes one register of elements from `start`, or as many as fit.
    #[inline(always)]
    pub(crate) fn store<B: Backend, const N: usize>(&self, start: usize, fields: [B::Floats; N]) {
        let fits = self.fits::<B, N>(start);
        if fits && self.is_packed() {
            self.store_packed::<B, N>(start, B::interleave(fields));
        } else if fits && self.is_planar() {
            self.store_planar::<B, N>(start, fields);
        } else {
            unlikely();
            self.store_each::<B, N>(start, &B::interleave(fields));
        }
    }

    /// Writes one register of interleaved elements, if the layout is packed and they all fit.
    #[inline(always)]
    pub(crate) fn store_packed<B: Backend, const N: usize>(
        &self,
        start: usize,
        elements: [B::Floats; N],
    ) {
        if self.fits::<B, N>(start) && self.is_packed() {
            for (index, register) in elements.iter().enumerate() {
                // SAFETY: the layout is packed, and N registers are the elements that fit.
                unsafe {
                    write_register::<B, _>(
                        self.fields[0].add(start * N + index * B::LANES),
                        register,
                    )
                };
            }
        }
    }

    /// Writes one register of each field, if the layout is planar and they all fit.
    #[inline(always)]
    pub(crate) fn store_planar<B: Backend, const N: usize>(
        &self,
        start: usize,
        fields: [B::Floats; N],
    ) {
        if self.fits::<B, N>(start) && self.is_planar() {
            for (plane, register) in self.fields.iter().zip(&fields) {
                // SAFETY: the layout is planar, and a whole register of elements fits.
                unsafe { write_register::<B, _>(plane.add(start), register) };
            }
        }
    }

    /// Whether there is room for a whole register of elements from `start`.
    #[inline(always)]
    fn fits<B: Backend, const N: usize>(&self, start: usize) -> bool {
        const { assert!(N == T::FIELDS && N <= MAX_FIELDS) };
        start < self.len && self.len - start >= B::LANES
    }

    /// Writes interleaved elements one by one: those of a strided buffer, and any buffer's last
    /// few. A call here would cost the other paths the constants that they keep in registers.
    #[inline(always)]
    fn store_each<B: Backend, const N: usize>(&self, start: usize, elements: &[B::Floats; N]) {
        let Self { fields, stride, len, .. } = *self;
        let count = len.saturating_sub(start).min(B::LANES);
        // SAFETY: N registers are `LANES` arrays of N lanes.
        let elements =
            unsafe { slice::from_raw_parts(elements.as_ptr().cast::<[u32; N]>(), count) };
        for (index, element) in (start..).zip(elements) {
            // SAFETY: the element is below `len`. Its fields are side by side unless it is planar.
            unsafe {
                if stride < size_of::<T>() {
                    for (plane, &bits) in fields.iter().zip(element) {
                        plane.add(index).write_unaligned(Field::from_lane(bits));
                    }
                } else {
                    let to = fields[0].byte_add(index * stride).cast::<[T::Field; N]>();
                    to.write_unaligned(element.map(Field::from_lane));
                }
            }
        }
    }
}

/// # Safety
///
/// `B::LANES` fields can be written at `to`.
#[inline(always)]
unsafe fn write_register<B: Backend, F: Field>(to: *mut F, register: &B::Floats) {
    let lanes = core::ptr::from_ref(register).cast::<u32>();
    // SAFETY: a register is `LANES` lanes, and the caller vouches for as many fields.
    unsafe {
        if size_of::<F>() == size_of::<u32>() {
            to.cast::<u8>().copy_from_nonoverlapping(lanes.cast(), size_of::<B::Floats>());
        } else {
            (0..B::LANES).for_each(|lane| to.add(lane).write(F::from_lane(*lanes.add(lane))));
        }
    }
}
