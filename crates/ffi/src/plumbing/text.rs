//! The caller's strings, and text written back.
//!
//! Every function here needs its pointers to follow the rules under Pointers.

use crate::plumbing::buffer::Extent;
use crate::plumbing::message::write_message;
use crate::status::{Failure, SCT_ERROR_TOO_SHORT};
use core::ffi::c_char;
use core::slice;
use scattershot::internal::Sink;
use scattershot::weapon::MAX_FILE_BYTES;

/// A text's buffer may be NULL only to ask for its length, which always needs somewhere to go.
pub fn check_outputs(text: *mut c_char, capacity: usize, size: *mut usize) -> Result<(), Failure> {
    let is_missing = size.is_null() || (text.is_null() && capacity != 0);
    if is_missing { Err(Failure::NULL_POINTER) } else { Ok(()) }
}

/// The bytes that `write` hands over.
pub fn length_of(write: &dyn Fn(Sink<'_>)) -> usize {
    let mut length = 0_usize;
    write(&mut |piece| length = length.saturating_add(piece.len()));
    length
}

/// Gives the text's length, and writes it with a NUL only if all of it fits.
pub unsafe fn write_whole(
    (text, capacity): (*mut c_char, usize),
    size: *mut usize,
    write: &dyn Fn(Sink<'_>),
) -> Result<(), Failure> {
    check_outputs(text, capacity, size)?;
    let length = length_of(write);
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        if length < capacity {
            write_message(text, capacity, write);
        }
        size.write(length);
    }
    if length < capacity { Ok(()) } else { Err(Failure(SCT_ERROR_TOO_SHORT)) }
}

pub unsafe fn items<'a, T>(first: *const T, count: usize) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    Extent::of(first, count, 0)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(first, count) })
}

pub unsafe fn required<'a>(string: *const c_char) -> Result<&'a [u8], Failure> {
    // SAFETY: the caller vouches for a string that is not NULL.
    if string.is_null() { Err(Failure::NULL_POINTER) } else { Ok(unsafe { terminated(string) }) }
}

/// The bytes before a string's NUL, or enough of them to be refused. Firmware has no `strlen`.
pub unsafe fn terminated<'a>(string: *const c_char) -> &'a [u8] {
    // SAFETY: the caller vouches for every byte up to the NUL, and no later one is read.
    unsafe {
        let length = (0..=MAX_FILE_BYTES).take_while(|&at| string.add(at).read() != 0).count();
        slice::from_raw_parts(string.cast(), length)
    }
}
