//! The bodies of the calls that read and write a weapon as text, which 3D and 2D share.
//!
//! Every function here needs its pointers to follow the rules under Pointers.

#![allow(clippy::result_large_err, reason = "a weapon is larger still, and there is no allocator")]

use crate::plumbing::buffer::Extent;
use crate::plumbing::message::write_message;
use crate::plumbing::opaque::{Opaque, unwrap, view, wrap_into};
use crate::plumbing::pointer::write_with;
use crate::status::{Failure, SCT_ERROR_TOO_SHORT, SCT_OK, message_text, sct_status, status_of};
use crate::weapon::by_name::sct_setting_change;
use core::ffi::c_char;
use core::slice;
use scattershot::internal::{List, Piece, Setting, Sink};
use scattershot::weapon::{FileError, MAX_FILE_BYTES, Scatter, Settings, Weapon};

/// Why no weapon was made.
#[allow(clippy::large_enum_variant, reason = "there is no allocator")]
enum Refusal {
    Text(FileError),
    Call(Failure),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self::Call(failure)
    }
}

/// Writes what `make` gives: the weapon, or else the message.
#[inline(always)]
unsafe fn deliver<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    (message, capacity): (*mut c_char, usize),
    make: impl FnOnce() -> Result<Weapon<S>, Refusal>,
) -> sct_status {
    let made = if out.is_null() { Err(Failure::NULL_POINTER.into()) } else { make() };
    // SAFETY: the caller vouches for the pointers, and every input is done with.
    unsafe {
        let (status, text) = match &made {
            Ok(weapon) => {
                wrap_into(out, *weapon);
                return SCT_OK;
            }
            Err(Refusal::Text(error)) => (error.cause() as sct_status, error.message()),
            Err(Refusal::Call(Failure(status))) => (*status, message_text(*status)),
        };
        write_message(message, capacity, |to| to(text));
        status
    }
}

pub unsafe fn from_json<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    text: *const c_char,
    size: usize,
    message: (*mut c_char, usize),
) -> sct_status {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        deliver(out, message, || {
            FileError::check_size(size).map_err(Refusal::Text)?;
            Weapon::from_json(items(text.cast::<u8>(), size)?).map_err(Refusal::Text)
        })
    }
}

pub unsafe fn edit<S: Scatter, W: Opaque<Core = Weapon<S>>>(
    out: *mut W,
    weapon: *const W,
    changes: *const sct_setting_change,
    count: usize,
    message: (*mut c_char, usize),
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and for the strings that the changes point to.
    unsafe {
        deliver(out, message, || {
            let settings =
                if weapon.is_null() { Settings::default() } else { view(weapon)?.settings() };
            let changes = items(changes, count)?;
            if changes.iter().any(|change| change.name.is_null()) {
                return Err(Failure::NULL_POINTER.into());
            }
            let texts = changes.iter().map(|change| (terminated(change.name), Value::of(change)));
            Weapon::from_edits(settings, texts).map_err(Refusal::Text)
        })
    }
}

/// A change's value. A number is read as its digits, so that one reader serves both.
enum Value<'c> {
    Text(&'c [u8]),
    Digits(List<u8, 32>),
}

impl Value<'_> {
    unsafe fn of(change: &sct_setting_change) -> Self {
        if !change.text.is_null() {
            // SAFETY: the caller vouches for the string.
            return Self::Text(unsafe { terminated(change.text) });
        }
        let mut digits = List::default();
        change.number.write(&mut |piece| _ = digits.extend(piece.as_bytes()));
        Self::Digits(digits)
    }
}

impl AsRef<[u8]> for Value<'_> {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Text(text) => text,
            Self::Digits(digits) => digits.as_slice(),
        }
    }
}

pub unsafe fn to_json<S: Scatter>(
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

pub unsafe fn get<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    name: *const c_char,
    text: (*mut c_char, usize),
    size: *mut usize,
) -> sct_status {
    // SAFETY: as above, and the name is done with before the write.
    status_of(|| unsafe {
        let (weapon, setting) = (unwrap(weapon)?, Setting::named(required(name)?)?);
        write_whole(text, size, &|to| weapon.write_setting(setting, to))
    })
}

pub unsafe fn get_number<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    name: *const c_char,
    number: *mut f64,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and the references end before the write.
    unsafe { write_with(number, || Ok(view(weapon)?.get_number(required(name)?)?)) }
}

/// Gives the text's length, and writes it with a NUL only if all of it fits.
unsafe fn write_whole(
    (text, capacity): (*mut c_char, usize),
    size: *mut usize,
    write: &dyn Fn(Sink<'_>),
) -> Result<(), Failure> {
    if size.is_null() || (text.is_null() && capacity != 0) {
        return Err(Failure::NULL_POINTER);
    }
    let mut length = 0_usize;
    write(&mut |piece| length = length.saturating_add(piece.len()));
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        if length < capacity {
            write_message(text, capacity, write);
        }
        size.write(length);
    }
    if length < capacity { Ok(()) } else { Err(Failure(SCT_ERROR_TOO_SHORT)) }
}

unsafe fn items<'a, T>(first: *const T, count: usize) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    Extent::of(first, count, 0)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(first, count) })
}

unsafe fn required<'a>(string: *const c_char) -> Result<&'a [u8], Failure> {
    // SAFETY: the caller vouches for a string that is not NULL.
    if string.is_null() { Err(Failure::NULL_POINTER) } else { Ok(unsafe { terminated(string) }) }
}

/// The bytes before a string's NUL, or enough of them to be refused. Firmware has no `strlen`.
unsafe fn terminated<'a>(string: *const c_char) -> &'a [u8] {
    // SAFETY: the caller vouches for every byte up to the NUL, and no later one is read.
    unsafe {
        let length = (0..=MAX_FILE_BYTES).take_while(|&at| string.add(at).read() != 0).count();
        slice::from_raw_parts(string.cast(), length)
    }
}
