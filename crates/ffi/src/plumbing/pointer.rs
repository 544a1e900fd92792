//! Reading and writing through the caller's pointers.
//!
//! Inputs are copied before anything is written and no reference is made, so an output may alias
//! an input.

use crate::status::{Failure, SCT_ERROR_TOO_LARGE, sct_status, status_of};

/// Copies an input. NULL is a failure.
///
/// # Safety
///
/// `input` is NULL or points to a `T`.
#[inline]
pub unsafe fn read<T: Copy>(input: *const T) -> Result<T, Failure> {
    if input.is_null() {
        return Err(Failure::NULL_POINTER);
    }
    // SAFETY: it is not NULL, so the caller vouches for it.
    Ok(unsafe { input.read() })
}

/// Copies an array of `count` inputs into `room`. More than fit is a failure, and none is read.
///
/// # Safety
///
/// `first` is NULL, or points to `count` values if they fit.
#[inline]
pub unsafe fn read_up_to<T: Copy>(
    first: *const T,
    count: usize,
    room: &mut [T],
) -> Result<&[T], Failure> {
    let copies = room.get_mut(..count).ok_or(Failure(SCT_ERROR_TOO_LARGE))?;
    for (index, copy) in copies.iter_mut().enumerate() {
        // SAFETY: the index is below `count`, and NULL fails at the first.
        *copy = unsafe { read(first.wrapping_add(index)) }?;
    }
    Ok(copies)
}

/// Stores a success in `out`, as the type that C sees. A failure writes nothing.
///
/// # Safety
///
/// `out` is NULL or has room for a `T`, which need not be initialised.
#[inline(always)]
pub unsafe fn write<T>(
    out: *mut T,
    result: Result<impl Into<T>, impl Into<Failure>>,
) -> sct_status {
    // SAFETY: the two contracts are the same.
    unsafe { write_with(out, || result.map(Into::into).map_err(Into::into)) }
}

/// Like [`write()`], for a body that uses `?`. It does not run when `out` is NULL, so it may draw.
///
/// # Safety
///
/// `out` is NULL or has room for a `T`, which need not be initialised.
#[inline(always)]
pub unsafe fn write_with<T>(out: *mut T, body: impl FnOnce() -> Result<T, Failure>) -> sct_status {
    status_of(
        #[inline(always)]
        || {
            if out.is_null() {
                return Err(Failure::NULL_POINTER);
            }
            let value = body()?;
            // SAFETY: it is not NULL, so the caller vouches for it.
            unsafe { out.write(value) };
            Ok(())
        },
    )
}
