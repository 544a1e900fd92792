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
use scattershot::internal::{Draft, List, Piece, Setting, Sink};
use scattershot::weapon::{FileError, MAX_FILE_BYTES, Scatter, Weapon};

/// Where a failure's message goes, and its capacity.
type Message = (*mut c_char, usize);

/// Writes the message, and gives the status.
unsafe fn refuse((message, capacity): Message, status: sct_status, text: &str) -> sct_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { write_message(message, capacity, |to| to(text)) };
    status
}

unsafe fn refuse_call(message: Message, Failure(status): Failure) -> sct_status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { refuse(message, status, message_text(status)) }
}

/// Runs `fill`, and writes the message if it fails. The error leaves the stack with this frame.
#[inline(never)]
unsafe fn explained(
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
unsafe fn deliver<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    draft: &Draft<S>,
) -> sct_status {
    // SAFETY: the caller vouches for `out`, which starts with a weapon, and every input is done with.
    status_of(|| unsafe {
        wrap_into(out, Weapon::blank());
        Ok(draft.build_in(&mut *out.cast())?)
    })
}

pub unsafe fn from_json<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    text: *const c_char,
    size: usize,
    message: Message,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and for the bytes of a size within the limit.
    unsafe {
        let vouched_for = if size > MAX_FILE_BYTES { 0 } else { size };
        let text = match items(text.cast::<u8>(), vouched_for) {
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

pub unsafe fn edit<S: Scatter, W: Opaque<Core = Weapon<S>>>(
    out: *mut W,
    weapon: *const W,
    changes: *const sct_setting_change,
    count: usize,
    message: Message,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and for the strings that the changes point to.
    unsafe {
        let changes = match items(changes, count) {
            Err(failure) => return refuse_call(message, failure),
            Ok(changes) if out.is_null() || changes.iter().any(|change| change.name.is_null()) => {
                return refuse_call(message, Failure::NULL_POINTER);
            }
            Ok(changes) => changes,
        };
        let mut draft = Draft::default();
        match view(weapon) {
            Ok(weapon) => draft.start_from(weapon),
            Err(_) if weapon.is_null() => {}
            Err(failure) => return refuse_call(message, failure),
        }
        let status = explained(message, &mut || {
            draft.edit(changes.iter().map(|change| (terminated(change.name), Value::of(change))))
        });
        if status == SCT_OK { deliver(out, &draft) } else { status }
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
