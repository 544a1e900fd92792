//! Calls that read columns, and write a value and a status for each row.

use crate::plumbing::buffer::{Buffer, Extent, given_stride, strided};
use crate::status::{Failure, SCT_OK, sct_status};
use scattershot::Error;
use scattershot::internal::{Column, Output, Plain};

/// The stride of a column that has one value for all rows. No true stride is so short.
/// cbindgen:ignore
pub const SHARED: usize = 1;

/// The outputs of such a call, which its columns must lie clear of.
pub struct Table<'a, T: Plain> {
    values: Buffer<'a, T, 1>,
    statuses: Option<(*mut sct_status, Extent)>,
    count: usize,
}

impl<'a, T: Plain> Table<'a, T> {
    /// # Safety
    ///
    /// If the numbers describe buffers, they can be written throughout `'a`. `statuses` may be NULL.
    pub unsafe fn new<C: From<T>>(
        values: *mut C,
        count: usize,
        stride: usize,
        statuses: *mut sct_status,
        status_stride: usize,
    ) -> Result<Self, Failure> {
        // SAFETY: the two contracts are the same.
        let values = unsafe { strided(values, count, stride) }?;
        let statuses = match statuses.is_null() {
            true => None,
            false => Some((statuses, Extent::of(statuses, count, status_stride)?)),
        };
        if statuses.is_some_and(|(_, extent)| extent.overlaps(values.extents[0])) {
            return Err(Failure::BAD_BUFFER);
        }
        Ok(Self { values, statuses, count })
    }

    /// A column of the C type that mirrors `V`.
    ///
    /// # Safety
    ///
    /// If the numbers describe a buffer, it can be read throughout `'a`, and any bits are a `V`.
    pub unsafe fn column<C, V: Copy>(
        &self,
        first: *const C,
        stride: usize,
    ) -> Result<Column<'a, V>, Failure> {
        const { assert!(size_of::<C>() == size_of::<V>()) };
        let is_shared = given_stride(first, self.count, stride)? == SHARED;
        let extent = match is_shared {
            true => Extent::of(first, self.count.min(1), 0)?,
            false => Extent::of(first, self.count, stride)?,
        };
        let meets = |output: Extent| match is_shared {
            true => output.touches(first),
            false => output.overlaps(extent),
        };
        if meets(self.values.extents[0]) || self.statuses.is_some_and(|(_, extent)| meets(extent)) {
            return Err(Failure::BAD_BUFFER);
        }
        let stride = if is_shared { 0 } else { extent.stride() };
        // SAFETY: the caller vouches for the memory.
        Ok(unsafe { Column::strided(first.cast(), self.count, stride) })
    }

    /// The same, with a value for all rows if the pointer is NULL.
    ///
    /// # Safety
    ///
    /// As for [`column`](Self::column).
    pub unsafe fn column_or<C, V: Copy>(
        &self,
        first: *const C,
        stride: usize,
        fallback: &'a V,
    ) -> Result<Column<'a, V>, Failure> {
        if first.is_null() {
            return Ok(Column::shared(fallback));
        }
        // SAFETY: the two contracts are the same.
        unsafe { self.column(first, stride) }
    }

    /// Runs `work`, which writes the values and reports each row that fails. With no statuses to
    /// take those reports, the first row's is the result.
    pub fn fill(
        &self,
        work: impl FnOnce(&Output<'a, T>, &mut dyn FnMut(usize, Error)),
    ) -> Result<(), Failure> {
        let set = |row: usize, status| {
            if let Some((statuses, extent)) = self.statuses.filter(|_| row < self.count) {
                // SAFETY: `new` was promised room for `count` statuses.
                unsafe { statuses.byte_add(row * extent.stride()).write(status) };
            }
        };
        (0..self.count).for_each(|row| set(row, SCT_OK));
        let (mut first_row, mut result) = (usize::MAX, Ok(()));
        work(&self.values.output, &mut |row, error| {
            set(row, Failure::from(error).0);
            if self.statuses.is_none() && row < first_row {
                (first_row, result) = (row, Err(error.into()));
            }
        });
        result
    }
}
