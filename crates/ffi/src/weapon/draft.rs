//! From text to a weapon or a message, for files and for edits alike.
//!
//! Every function here needs its pointers to follow the rules under Pointers.

use crate::plumbing::message::write_message;
use crate::plumbing::opaque::{Opaque, wrap_into};
use crate::status::{Failure, SCT_OK, message_text, sct_status, status_of};
use core::ffi::c_char;
use scattershot::internal::Draft;
use scattershot::weapon::{FileError, Scatter, Weapon};

/// Where a failure's message goes, and its capacity.
pub type Message = (*mut c_char, usize);

/// Writes the message, and gives the status.
pub unsafe fn refuse((message, capacity): Message, status: sct_status, text: &str) -> sct_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { write_message(message, capacity, |to| to(text)) };
    status
}

pub unsafe fn refuse_call(message: Message, Failure(status): Failure) -> sct_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { refuse(message, status, message_text(status)) }
}

/// Runs `fill`, and writes the message if it fails. The error leaves the stack with this frame.
#[inline(never)]
pub unsafe fn explained(
    message: Message,
    fill: &mut dyn FnMut() -> Result<(), FileError>,
) -> sct_status {
    match &fill() {
        Ok(()) => SCT_OK,
        // SAFETY: the caller vouches for the buffer, and every input is done with.
        Err(error) => unsafe { refuse(message, error.cause() as sct_status, error.message()) },
    }
}

/// Writes the weapon of a checked draft. It is built where it belongs, to spare the stack.
#[inline(never)]
pub unsafe fn deliver<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    draft: &Draft<S>,
) -> sct_status {
    // SAFETY: the caller vouches for `out`, which starts with a weapon, and every input is done
    // with.
    status_of(|| unsafe {
        wrap_into(out, Weapon::blank());
        Ok(draft.build_in(&mut *out.cast())?)
    })
}
