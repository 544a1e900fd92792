//! Settings by name, for consoles, spreadsheets and editors.
//!
//! A name is a NUL-terminated path, such as "bloom.max_scale". A time may also be named without its
//! `_us`, and its value must then have a unit. An unknown name fails with `SCT_ERROR_UNKNOWN_NAME`.

use crate::plumbing::opaque::{Opaque, unwrap, view};
use crate::plumbing::pointer::write_with;
use crate::plumbing::text::{items, required, terminated, write_whole};
use crate::status::{Failure, SCT_OK, sct_status, status_of};
use crate::weapon::draft::{Message, deliver, explained, refuse_call};
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use crate::weapon::settings::{sct_weapon_settings, sct_weapon2_settings};
use core::ffi::c_char;
use core::hint::black_box;
use core::ops::Range;
use scattershot::internal::{Draft, List, Piece, Sink};
use scattershot::weapon::{Scatter, Weapon};

/// A new value for one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_setting_change {
    /// The setting's name.
    pub name: *const c_char,
    /// The value as a file has it, NUL-terminated. Quotes round the whole of it may be left out. An
    /// empty one changes nothing, and `null` stands for the default.
    pub text: *const c_char,
    /// The value, if `text` is NULL.
    pub number: f64,
}

/// A copy of `weapon` with some settings changed, all at once, so their order does not matter. A NULL
/// `weapon` stands for that of an empty file. On failure `out` and `message` are as for
/// `sct_weapon_from_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_edit(
    out: *mut sct_weapon,
    weapon: *const sct_weapon,
    changes: *const sct_setting_change,
    count: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { edit(out, weapon, changes, count, (message, message_capacity)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_edit(
    out: *mut sct_weapon2,
    weapon: *const sct_weapon2,
    changes: *const sct_setting_change,
    count: usize,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { edit(out, weapon, changes, count, (message, message_capacity)) }
}

/// A value on one line, as `sct_weapon_edit` takes it. The name is a setting's, or "modifiers",
/// "events" or any name under those. What a modifier or an event does not have is empty. `text`,
/// `capacity` and `size` are as for `sct_weapon_to_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_get(
    weapon: *const sct_weapon,
    name: *const c_char,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { get(weapon, name, (text, capacity), size) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_get(
    weapon: *const sct_weapon2,
    name: *const c_char,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { get(weapon, name, (text, capacity), size) }
}

/// A setting as a number, in the unit of its `sct_setting_info`. A spread, a list or a curve fails
/// with `SCT_ERROR_WRONG_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_get_number(
    weapon: *const sct_weapon,
    name: *const c_char,
    number: *mut f64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(number, || Ok(view(weapon)?.get_number(required(name)?)?)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_get_number(
    weapon: *const sct_weapon2,
    name: *const c_char,
    number: *mut f64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(number, || Ok(view(weapon)?.get_number(required(name)?)?)) }
}

/// Settings that build the weapon again. Their two lists point into `weapon`, so they last until it
/// changes or moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_get_settings(
    weapon: *const sct_weapon,
    settings: *mut sct_weapon_settings,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(settings, || {
            Ok(sct_weapon_settings {
                modifiers_of: lender(weapon)?,
                ..view(weapon)?.settings().into()
            })
        })
    }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_get_settings(
    weapon: *const sct_weapon2,
    settings: *mut sct_weapon2_settings,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(settings, || {
            Ok(sct_weapon2_settings {
                modifiers_of: lender(weapon)?,
                ..view(weapon)?.settings().into()
            })
        })
    }
}

/// NULL where settings can do without the weapon, so that they may outlive it.
unsafe fn lender<S: Scatter, W: Opaque<Core = Weapon<S>>>(
    weapon: *const W,
) -> Result<*const W, Failure> {
    // SAFETY: the caller vouches for the pointer.
    Ok(if unsafe { view(weapon) }?.must_lend_modifiers() { weapon } else { core::ptr::null() })
}

unsafe fn edit<S: Scatter, W: Opaque<Core = Weapon<S>>>(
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
pub(super) struct Value<'c> {
    text: Option<&'c [u8]>,
    digits: List<u8, 32>,
}

impl Value<'_> {
    pub(super) unsafe fn of(change: &sct_setting_change) -> Self {
        // SAFETY: the caller vouches for the string.
        let (text, mut digits) = (unsafe { required(change.text) }.ok(), List::default());
        if text.is_none() {
            let to: Sink<'_> = &mut |piece| _ = digits.extend(piece.as_bytes());
            match as_widened_float(change.number) {
                Some(float) => float.write(to),
                None => change.number.write(to),
            }
        }
        Self { text, digits }
    }
}

/// A slider's 0.1 arrives as 0.10000000149011612, which no designer wants in a file. From 2^24 up, a
/// float's fewest digits may name another whole number.
fn as_widened_float(number: f64) -> Option<f32> {
    const SIZES: Range<u64> = (f32::MIN_POSITIVE as f64).to_bits()..16_777_216_f64.to_bits();
    let spare_bits = f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS;
    let bits = number.abs().to_bits();
    // Hidden, so that the optimiser cannot narrow a huge number ahead of the test.
    (SIZES.contains(&bits) && bits.trailing_zeros() >= spare_bits).then(|| black_box(number) as f32)
}

impl AsRef<[u8]> for Value<'_> {
    fn as_ref(&self) -> &[u8] {
        self.text.unwrap_or(self.digits.as_slice())
    }
}

unsafe fn get<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    name: *const c_char,
    text: (*mut c_char, usize),
    size: *mut usize,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers. The weapon is copied, and the name is done with,
    // before the write.
    status_of(|| unsafe {
        let weapon = unwrap(weapon)?;
        write_whole(text, size, &weapon.writer_of(required(name)?)?)
    })
}
