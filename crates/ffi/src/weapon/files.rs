//! Weapon files.
//!
//! A file is JSON in UTF-8, in a designer's own terms; the manual has the format. The same text
//! gives the same hash on every target, in any locale. Nothing is allocated, and a program that
//! calls none of these functions links none of their code.

use crate::plumbing::opaque::{Opaque, unwrap};
use crate::plumbing::text::{items, write_whole};
use crate::status::{Failure, SCT_OK, sct_status, status_of};
use crate::weapon::draft::{Message, deliver, explained, refuse_call};
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use core::ffi::c_char;
use scattershot::internal::Draft;
use scattershot::weapon::{FileError, MAX_FILE_BYTES, Scatter, Weapon};

/// The largest weapon file: 1 MB.
pub const SCT_MAX_FILE_BYTES: usize = 1_048_576;
const _: () = assert!(SCT_MAX_FILE_BYTES == MAX_FILE_BYTES);

/// The weapon that the `size` bytes at `text` describe. They need no NUL, and `size` must not count
/// one. A file for a 2D weapon fails with `SCT_ERROR_WRONG_KIND`.
///
/// On failure `out` is left as it was, so a game can reload over a weapon in use. `message`, which
/// may be NULL, then gets the line, the setting's path, its value and what is allowed. It is
/// NUL-terminated UTF-8, cut to fit; `SCT_MAX_MESSAGE_BYTES` is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_from_json(
    out: *mut sct_weapon,
    text: *const c_char,
    size: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { from_json(out, text, size, (message, message_capacity)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_from_json(
    out: *mut sct_weapon2,
    text: *const c_char,
    size: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { from_json(out, text, size, (message, message_capacity)) }
}

/// Writes a file that loads to the same hash, and a NUL after it. Settings at their defaults are
/// left out. `size` gets the file's length, without the NUL. To change a designer's file and save
/// it, use `sct_weapon_file_edit`.
///
/// If `capacity` is not above that length, this fails with `SCT_ERROR_TOO_SHORT`: `text` is left
/// alone, but `size` is still set. So a NULL `text` with a capacity of 0 asks for the length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_to_json(
    weapon: *const sct_weapon,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { to_json(weapon, (text, capacity), size) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_to_json(
    weapon: *const sct_weapon2,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { to_json(weapon, (text, capacity), size) }
}

/// A file's bytes, or none if there are so many that it will be refused.
pub(super) unsafe fn file_bytes<'f>(text: *const c_char, size: usize) -> Result<&'f [u8], Failure> {
    // SAFETY: the caller vouches for the bytes of a size within the limit.
    unsafe { items(text.cast(), if size > MAX_FILE_BYTES { 0 } else { size }) }
}

unsafe fn from_json<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    text: *const c_char,
    size: usize,
    message: Message,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and for the bytes of a size within the limit.
    unsafe {
        let text = match file_bytes(text, size) {
            _ if out.is_null() => return refuse_call(message, Failure::NULL_POINTER),
            Err(failure) => return refuse_call(message, failure),
            Ok(text) => text,
        };
        let mut draft = Draft::default();
        let status = explained(message, &mut || {
            FileError::check_size(size)?;
            draft.read_file(text)
        });
        if status == SCT_OK { deliver(out, &draft) } else { status }
    }
}

unsafe fn to_json<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    text: (*mut c_char, usize),
    size: *mut usize,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers. The weapon is copied, so no write can reach it.
    status_of(|| unsafe {
        let weapon = unwrap(weapon)?;
        write_whole(text, size, &|to| weapon.write_json(to))
    })
}
