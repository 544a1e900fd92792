//! Editing a weapon file.
//!
//! A weapon holds only numbers, so an editor changes the file's text instead, and keeps its name,
//! notes, units and layout. A name here is a setting's, a key of the header such as "name" or
//! "extends", or the path of any other value, such as `kicks[3].size`,
//! `modifiers.crouch.times.kicks.x` or `game.damage`.
//!
//! `file` is `file_size` bytes of JSON, with no NUL among them. `text`, `capacity` and `size` are as
//! for `sct_weapon_to_json`, but `text` must not overlap an input, or the call fails with
//! `SCT_ERROR_BAD_BUFFER`. `message` is as for `sct_weapon_from_json`.

use crate::plumbing::message::write_message;
use crate::plumbing::text::{check_outputs, items, length_of, required, terminated};
use crate::status::{Failure, SCT_ERROR_BAD_BUFFER, SCT_ERROR_TOO_SHORT, SCT_OK, sct_status};
use crate::weapon::by_name::{Value, sct_setting_change};
use crate::weapon::draft::{Message, explained, refuse, refuse_call};
use crate::weapon::files::file_bytes;
use core::ffi::c_char;
use core::slice;
use scattershot::internal::{Revision, Sink};
use scattershot::weapon::{FileError, Scatter, WeaponFile};
use scattershot::{Fan, Spread};

/// Writes the file with some values changed, all at once. Everything else stays byte for byte, and
/// what is added follows the file's indentation and line endings.
///
/// The changes are as for `sct_weapon_edit`: an empty value changes nothing, and "null" removes the
/// key. The name and the notes are plain text, whatever they hold, and are removed if they are
/// empty. A bare number is refused in place of a value that the file gives in a unit.
///
/// The new file must load. That is found out in `text`, so a call that only asks for the length
/// cannot tell, and after such a failure `text` is empty. A file that needs others to load, such as a
/// child or an attachment, is checked only as far as it can be without them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_file_edit(
    file: *const c_char,
    file_size: usize,
    changes: *const sct_setting_change,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    let reply = Reply { text, capacity, size, message: (message, message_capacity) };
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { edit::<Spread>((file, file_size), changes, count, &reply) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_file_edit(
    file: *const c_char,
    file_size: usize,
    changes: *const sct_setting_change,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    let reply = Reply { text, capacity, size, message: (message, message_capacity) };
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { edit::<Fan>((file, file_size), changes, count, &reply) }
}

/// A value as the file writes it, and as `sct_weapon_file_edit` takes it, in 3D or 2D. It is empty
/// if the file leaves it out. The name and the notes come as plain text, with no quotes or escapes.
/// A name that is not in the file, and that no file could have, fails with `SCT_ERROR_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_file_get(
    file: *const c_char,
    file_size: usize,
    name: *const c_char,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    let reply = Reply { text, capacity, size, message: (message, message_capacity) };
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { get((file, file_size), name, &reply) }
}

/// Where a call's outputs go.
pub(super) struct Reply {
    pub text: *mut c_char,
    pub capacity: usize,
    pub size: *mut usize,
    pub message: Message,
}

impl Reply {
    pub fn check(&self) -> Result<(), Failure> {
        check_outputs(self.text, self.capacity, self.size)
    }

    /// Whether a text of `length` bytes and its NUL would be written over any of `input`.
    pub fn would_overwrite<T>(&self, length: usize, input: &[T]) -> bool {
        let (start, input) = (self.text.addr(), input.as_ptr_range());
        let overlap = start.max(input.start.addr())
            ..start.saturating_add(length).saturating_add(1).min(input.end.addr());
        length < self.capacity && !overlap.is_empty()
    }

    /// Writes the text, unless `is_in_the_way` holds for its length, and then has it judged.
    #[inline(never)]
    pub unsafe fn give(
        &self,
        write: &dyn Fn(Sink<'_>),
        is_in_the_way: &dyn Fn(usize) -> bool,
        judge: &dyn Fn(&[u8]) -> Result<(), FileError>,
    ) -> sct_status {
        let length = length_of(write);
        // SAFETY: the caller vouches for the pointers. No input is written over while it is still
        // to be read, and only bytes that have been written are judged.
        unsafe {
            if is_in_the_way(length) {
                let why = "`text` overlaps an input: write the new text to a buffer of its own";
                return refuse(self.message, SCT_ERROR_BAD_BUFFER, why);
            }
            if length >= self.capacity {
                self.size.write(length);
                return refuse_call(self.message, Failure(SCT_ERROR_TOO_SHORT));
            }
            write_message(self.text, self.capacity, write);
            let status = explained(self.message, &mut || {
                judge(slice::from_raw_parts(self.text.cast(), length))
            });
            if status == SCT_OK {
                self.size.write(length)
            } else {
                self.text.write(0)
            }
            status
        }
    }
}

/// A string's bytes and its NUL, or none for NULL.
unsafe fn with_nul<'s>(string: *const c_char) -> &'s [u8] {
    // SAFETY: the caller vouches for the string, and a byte follows those that were counted.
    unsafe { required(string).map_or(&[], |it| slice::from_raw_parts(it.as_ptr(), it.len() + 1)) }
}

unsafe fn edit<S: Scatter>(
    (file, file_size): (*const c_char, usize),
    changes: *const sct_setting_change,
    count: usize,
    reply: &Reply,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and for the strings that the changes point to.
    unsafe {
        let (file, changes) =
            match (reply.check(), file_bytes(file, file_size), items(changes, count)) {
                (Err(failure), ..) | (_, Err(failure), _) | (.., Err(failure)) => {
                    return refuse_call(reply.message, failure);
                }
                (.., Ok(changes)) if changes.iter().any(|change| change.name.is_null()) => {
                    return refuse_call(reply.message, Failure::NULL_POINTER);
                }
                (Ok(()), Ok(file), Ok(changes)) => (file, changes),
            };
        let is_in_the_way = |length| {
            let mut strings = changes.iter().flat_map(|change| [change.name, change.text]);
            reply.would_overwrite(length, file)
                || reply.would_overwrite(length, changes)
                || strings.any(|string| reply.would_overwrite(length, with_nul(string)))
        };
        let pairs = changes.iter().map(|change| (terminated(change.name), Value::of(change)));
        let mut revision = Revision::new(file, pairs);
        let mut status = explained(reply.message, &mut || FileError::check_size(file_size));
        if status == SCT_OK {
            status = explained(reply.message, &mut || revision.check::<S>());
        }
        match status {
            SCT_OK => reply
                .give(&|to| revision.write(to), &is_in_the_way, &|text| revision.judge::<S>(text)),
            refused => refused,
        }
    }
}

unsafe fn get(
    (file, file_size): (*const c_char, usize),
    name: *const c_char,
    reply: &Reply,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers. The name is done with before any write.
    unsafe {
        let (file, name) = match (reply.check(), file_bytes(file, file_size), required(name)) {
            (Err(failure), ..) | (_, Err(failure), _) | (.., Err(failure)) => {
                return refuse_call(reply.message, failure);
            }
            (Ok(()), Ok(file), Ok(name)) => (file, name),
        };
        let mut writer = None;
        let status = explained(reply.message, &mut || {
            FileError::check_size(file_size)?;
            writer = Some(<WeaponFile>::new(file)?.writer_of(name)?);
            Ok(())
        });
        let is_in_the_way = |length| reply.would_overwrite(length, file);
        writer.map_or(status, |write| reply.give(&write, &is_in_the_way, &|_| Ok(())))
    }
}
