//! Weighted choices.
//!
//! An index is chosen in proportion to its weight, in the same time for any number of weights. A
//! weight of zero is never chosen, and every other chance is right to within 2^-31. You own the
//! table, which has a `uint64_t` for each weight.

use crate::plumbing::buffer::{Extent, input, strided};
use crate::plumbing::draw::fill;
use crate::plumbing::pointer::write_with;
use crate::random::rng::{CallersRng, sct_rng};
use crate::status::{Failure, sct_status, status_of};
use core::slice;
use scattershot::{Cause, Sampler, WeightedChoice};

/// The caller's table, which is an extent of memory that has passed its checks.
#[derive(Clone, Copy)]
pub(crate) struct ChoiceTable {
    first: *const u64,
    count: usize,
    pub extent: Extent,
}

impl ChoiceTable {
    #[inline]
    pub fn new(first: *const u64, count: usize) -> Result<Self, Failure> {
        Ok(Self { first, count, extent: Extent::of(first, count, 0)? })
    }

    /// The entries, to be written. They may have been uninitialised.
    ///
    /// # Safety
    ///
    /// There are some, they can be written, and nothing else reaches them throughout `'a`.
    pub unsafe fn cleared<'a>(self) -> &'a mut [u64] {
        // SAFETY: the caller vouches for the memory, and the extent for its alignment and size.
        unsafe {
            self.first.cast_mut().write_bytes(0, self.count);
            slice::from_raw_parts_mut(self.first.cast_mut(), self.count)
        }
    }

    /// The entries, if they have been built and lie clear of the generator.
    ///
    /// # Safety
    ///
    /// They can be read, and nothing but the generator is written while they are in use.
    #[inline]
    pub unsafe fn built<'a>(self, rng: *mut sct_rng) -> Result<&'a [u64], Failure> {
        if self.extent.touches(rng) {
            return Err(Failure::BAD_BUFFER);
        }
        let entries = match self.count {
            0 => &[],
            // SAFETY: the caller vouches for the memory, and the extent for its alignment and size.
            count => unsafe { slice::from_raw_parts(self.first, count) },
        };
        match WeightedChoice::from_table(entries) {
            Err(error) if error.cause() == Cause::Zero => Err(Failure::NOT_BUILT),
            choice => Ok(choice.map(|_| entries)?),
        }
    }
}

/// Writes `table`, of `count` entries, in linear time. There are up to 2^30 weights, each a finite
/// number from zero up. Fails with `SCT_ERROR_ZERO` if none is above zero. The table must not
/// overlap the weights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_choice_prepare(
    table: *mut u64,
    weights: *const f32,
    count: usize,
    stride: usize,
) -> sct_status {
    status_of(|| {
        let table = ChoiceTable::new(table, count)?;
        // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
        let (weights, read) = unsafe { input(weights, count, stride) }?;
        table.extent.apart_from(&[read])?;
        // SAFETY: likewise. The table is clear of the weights, and is not asked for if it is empty.
        WeightedChoice::from_column(weights, count, || unsafe { table.cleared() })?;
        Ok(())
    })
}

/// An index below `table_count`, which is the count that the table was prepared with. Draws one
/// word. A table that is empty or zero-filled fails with `SCT_ERROR_NOT_BUILT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_choice(
    table: *const u64,
    table_count: usize,
    rng: *mut sct_rng,
    out: *mut u32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers. `out` is written last.
    unsafe {
        write_with(out, || {
            let table = ChoiceTable::new(table, table_count)?.built(rng)?;
            Ok(WeightedChoice::from_table(table)?.sample(&mut CallersRng::new(rng)?))
        })
    }
}

/// `sct_random_choice`, `count` times. `out` must not overlap the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_choice(
    table: *const u64,
    table_count: usize,
    rng: *mut sct_rng,
    out: *mut u32,
    count: usize,
    stride: usize,
) -> sct_status {
    let table = match ChoiceTable::new(table, table_count) {
        Ok(table) => table,
        Err(Failure(status)) => return status,
    };
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers, and nothing is written
    // unless the output is clear of the table.
    unsafe {
        let choice = table.built(rng).and_then(|table| Ok(WeightedChoice::from_table(table)?));
        fill(choice, rng, strided(out, count, stride).and_then(|it| it.apart_from(&[table.extent])))
    }
}
