//! Messages in the caller's buffer.

use core::ffi::c_char;
use scattershot::internal::Sink;

/// Runs `write`, and leaves what it says at `buffer` as NUL-terminated UTF-8, cut to fit. NULL, or
/// a capacity of 0, takes nothing.
///
/// # Safety
///
/// `buffer` is NULL or has room for `capacity` bytes, which need not be initialised.
pub unsafe fn write_message(buffer: *mut c_char, capacity: usize, write: impl FnOnce(Sink<'_>)) {
    let Some(mut room) = capacity.checked_sub(1).filter(|_| !buffer.is_null()) else { return };
    let mut end = buffer.cast::<u8>();
    write(&mut |piece| {
        let fits = (0..=piece.len().min(room)).rfind(|&at| piece.is_char_boundary(at)).unwrap_or(0);
        // SAFETY: no more than `room` bytes are written.
        unsafe {
            end.copy_from(piece.as_ptr(), fits);
            end = end.add(fits);
        }
        room = if fits == piece.len() { room - fits } else { 0 };
    });
    // SAFETY: one byte was kept for this.
    unsafe { end.write(0) };
}
