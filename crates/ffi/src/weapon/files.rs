//! Weapon files.
//!
//! A file is JSON in UTF-8, in a designer's own terms; the manual has the format. The same text
//! gives the same hash on every target, in any locale. Nothing is allocated, and a program that
//! calls none of these functions links none of their code.

use crate::status::sct_status;
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use crate::weapon::text;
use core::ffi::c_char;
use scattershot::weapon::MAX_FILE_BYTES;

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
    unsafe { text::from_json(out, text, size, (message, message_capacity)) }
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
    unsafe { text::from_json(out, text, size, (message, message_capacity)) }
}

/// Writes a file that loads to the same hash, and a NUL after it. Settings at their defaults are
/// left out. `size` gets the file's length, without the NUL.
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
    unsafe { text::to_json(weapon, (text, capacity), size) }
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
    unsafe { text::to_json(weapon, (text, capacity), size) }
}
