//! Weapons from several files: a file with its parents, and attachments.
//!
//! The library opens no file, so the caller hands it the texts. `out` and `message` are as for
//! `sct_weapon_from_json`, and a message starts with the name of the file that it is about.

use crate::plumbing::opaque::{Opaque, view};
use crate::plumbing::text::{items, required};
use crate::status::{Failure, SCT_ERROR_TOO_LARGE, SCT_OK, sct_status};
use crate::weapon::draft::{Message, deliver, explained, refuse_call};
use crate::weapon::file_editing::Reply;
use crate::weapon::files::file_bytes;
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use core::ffi::c_char;
use scattershot::internal::Draft;
use scattershot::weapon::{self, Lineage, Scatter, Weapon, WeaponFile};

/// The most files in a chain of `extends`, the first included.
pub const SCT_MAX_LINEAGE: usize = 8;
/// The most layers that go over a weapon in one call.
pub const SCT_MAX_LAYERS: usize = 16;
const _: () =
    assert!(SCT_MAX_LINEAGE == weapon::MAX_LINEAGE && SCT_MAX_LAYERS == weapon::MAX_LAYERS);

/// A file that the caller has read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_file {
    /// Its path, NUL-terminated, with either kind of slash between its folders.
    pub name: *const c_char,
    /// Its bytes, which need no NUL.
    pub text: *const c_char,
    /// How many there are.
    pub size: usize,
}

/// The weapon of the file called `name`, laid over those that it extends. `extends` is a path from
/// the folder of its own file. `files` must have them all, or this fails with
/// `SCT_ERROR_MISSING_FILE`, and may have any others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_from_files(
    out: *mut sct_weapon,
    name: *const c_char,
    files: *const sct_file,
    count: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { from_files(out, name, (files, count), (message, message_capacity)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_from_files(
    out: *mut sct_weapon2,
    name: *const c_char,
    files: *const sct_file,
    count: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { from_files(out, name, (files, count), (message, message_capacity)) }
}

/// A copy of `weapon` with some files laid over it, such as attachments. Their order does not matter,
/// and two that give one setting fail with `SCT_ERROR_CONFLICT`. `out` may be `weapon`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_layer(
    out: *mut sct_weapon,
    weapon: *const sct_weapon,
    layers: *const sct_file,
    count: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { layer(out, weapon, (layers, count), (message, message_capacity)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_layer(
    out: *mut sct_weapon2,
    weapon: *const sct_weapon2,
    layers: *const sct_file,
    count: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { layer(out, weapon, (layers, count), (message, message_capacity)) }
}

/// The path of the file that `file` extends, or an empty text if it extends none. So a game can read
/// just the files that it needs. The other parameters are as for `sct_weapon_file_get`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_file_parent(
    file: *const sct_file,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { parent(file, &Reply { text, capacity, size, message: (message, message_capacity) }) }
}

/// The value at `key`, such as "game.damage", in the file called `name` or else in the nearest one that
/// it extends. Text comes with no quotes or escapes. The rest is as for `sct_weapon_file_get`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_files_get(
    name: *const c_char,
    files: *const sct_file,
    count: usize,
    key: *const c_char,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        get(
            name,
            (files, count),
            key,
            &Reply { text, capacity, size, message: (message, message_capacity) },
        )
    }
}

/// The same as a number, which no locale can change. With up to 15 digits it is the nearest double.
/// It fails for a key that no file has, and for a value with a unit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_files_get_number(
    name: *const c_char,
    files: *const sct_file,
    count: usize,
    key: *const c_char,
    number: *mut f64,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    let message = (message, message_capacity);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers. Every input is done with
    // before the write.
    unsafe {
        let given = || Ok((required(name)?, texts((files, count))?, required(key)?));
        let (name, files, key) = match given() {
            _ if number.is_null() => return refuse_call(message, Failure::NULL_POINTER),
            Err(failure) => return refuse_call(message, failure),
            Ok(all) => all,
        };
        explained(message, &mut || {
            number.write(Lineage::new(name, files.clone())?.get_number(key)?);
            Ok(())
        })
    }
}

type Files = (*const sct_file, usize);

/// The name and the text of each, once all their pointers have been checked.
unsafe fn texts<'f>(
    (files, count): Files,
) -> Result<impl Iterator<Item = (&'f [u8], &'f [u8])> + Clone, Failure> {
    // SAFETY: the caller vouches for the array, and for what each of its files points to.
    let (files, parts) = unsafe {
        let parts = |it: &sct_file| Ok((required(it.name)?, file_bytes(it.text, it.size)?));
        (items(files, count)?, parts)
    };
    files.iter().try_for_each(|file| parts(file).map(drop))?;
    match files.iter().any(|file| file.size > weapon::MAX_FILE_BYTES) {
        true => Err(Failure(SCT_ERROR_TOO_LARGE)),
        false => Ok(files.iter().filter_map(move |file| Result::<_, Failure>::ok(parts(file)))),
    }
}

unsafe fn from_files<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    name: *const c_char,
    files: Files,
    message: Message,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        let (name, files) = match (required(name), texts(files)) {
            _ if out.is_null() => return refuse_call(message, Failure::NULL_POINTER),
            (Err(failure), _) | (_, Err(failure)) => return refuse_call(message, failure),
            (Ok(name), Ok(files)) => (name, files),
        };
        let mut draft = Draft::default();
        let status =
            explained(message, &mut || draft.read_lineage(&Lineage::new(name, files.clone())?));
        if status == SCT_OK { deliver(out, &draft) } else { status }
    }
}

unsafe fn layer<S: Scatter, W: Opaque<Core = Weapon<S>>>(
    out: *mut W,
    weapon: *const W,
    layers: Files,
    message: Message,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers. The weapon is copied before the write.
    unsafe {
        let (weapon, layers) = match (view(weapon), texts(layers)) {
            _ if out.is_null() => return refuse_call(message, Failure::NULL_POINTER),
            (Err(failure), _) | (_, Err(failure)) => return refuse_call(message, failure),
            (Ok(weapon), Ok(layers)) => (weapon, layers),
        };
        let mut draft = Draft::default();
        draft.start_from(weapon);
        let status = explained(message, &mut || draft.lay(layers.clone()));
        if status == SCT_OK { deliver(out, &draft) } else { status }
    }
}

unsafe fn parent(file: *const sct_file, reply: &Reply) -> sct_status {
    // SAFETY: the caller vouches for the pointers. Only the name is read during the write.
    unsafe {
        let (name, text) = match reply.check().and_then(|()| Ok(texts((file, 1))?.next())) {
            Err(failure) => return refuse_call(reply.message, failure),
            Ok(file) => file.unwrap_or_default(),
        };
        let mut writer = None;
        let status = explained(reply.message, &mut || {
            writer = Some(<WeaponFile>::parent_writer(name, text)?);
            Ok(())
        });
        let is_in_the_way = |length| reply.would_overwrite(length, name);
        writer.map_or(status, |write| {
            reply.give(&|to| write.iter().for_each(|write| write(to)), &is_in_the_way, &|_| Ok(()))
        })
    }
}

unsafe fn get(name: *const c_char, files: Files, key: *const c_char, reply: &Reply) -> sct_status {
    // SAFETY: the caller vouches for the pointers. Only the texts are read during the write.
    unsafe {
        let given = || Ok((reply.check()?, required(name)?, texts(files)?, required(key)?));
        let ((), name, files, key) = match given() {
            Err(failure) => return refuse_call(reply.message, failure),
            Ok(all) => all,
        };
        let mut writer = None;
        let status = explained(reply.message, &mut || {
            writer = Some(Lineage::new(name, files.clone())?.writer_of(key)?);
            Ok(())
        });
        let is_in_the_way =
            |length| files.clone().any(|(_, text)| reply.would_overwrite(length, text));
        writer.map_or(status, |write| reply.give(&write, &is_in_the_way, &|_| Ok(())))
    }
}
