//! Settings by name, for consoles, spreadsheets and editors.
//!
//! A name is a NUL-terminated path, such as "bloom.max_scale". A time may also be named without its
//! `_us`, and its value must then have a unit. An unknown name fails with `SCT_ERROR_UNKNOWN_NAME`.

use crate::plumbing::opaque::view;
use crate::plumbing::pointer::{write, write_with};
use crate::status::{Failure, SCT_ERROR_TOO_LARGE, sct_status};
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use crate::weapon::settings::{sct_weapon_settings, sct_weapon2_settings};
use crate::weapon::text;
use core::ffi::c_char;
use scattershot::weapon::{SettingInfo, SettingKind};

/// What a setting holds. Later versions may add kinds, and every kind can be handled as text.
pub type sct_setting_kind = u32;

/// A float.
pub const SCT_SETTING_NUMBER: sct_setting_kind = 1;
/// A whole number.
pub const SCT_SETTING_WHOLE: sct_setting_kind = 2;
/// Off or on: `false` or `true`, 0 or 1.
pub const SCT_SETTING_FLAG: sct_setting_kind = 3;
/// An `sct_pattern`, by its name or its number.
pub const SCT_SETTING_PATTERN: sct_setting_kind = 4;
/// A spread, or a fan in 2D.
pub const SCT_SETTING_SPREAD: sct_setting_kind = 5;
/// A list of offsets.
pub const SCT_SETTING_OFFSETS: sct_setting_kind = 6;
/// A heat curve.
pub const SCT_SETTING_CURVE: sct_setting_kind = 7;

// cbindgen needs literals above, so they are checked against the core here.
const _: () = assert!(
    SCT_SETTING_NUMBER == SettingKind::Number as u32
        && SCT_SETTING_WHOLE == SettingKind::Whole as u32
        && SCT_SETTING_FLAG == SettingKind::Flag as u32
        && SCT_SETTING_PATTERN == SettingKind::Pattern as u32
        && SCT_SETTING_SPREAD == SettingKind::Spread as u32
        && SCT_SETTING_OFFSETS == SettingKind::Offsets as u32
        && SCT_SETTING_CURVE == SettingKind::Curve as u32
);

/// One setting of a weapon, in 3D and 2D alike. Its strings are never NULL; do not free them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_setting_info {
    /// The least that it may be, or each number of a list, or each value of a curve. Where that is
    /// 0, a size between 0 and 1e-6 may still be refused.
    pub min: f64,
    /// The most. Both are 0 for a spread.
    pub max: f64,
    /// Its path, such as "bloom.max_scale".
    pub name: *const c_char,
    /// A sentence or two for a designer.
    pub help: *const c_char,
    /// What its numbers measure: "factor", "heat", "heat/s", "us", "offset", "offset/s", "kicks/s"
    /// or "". An offset is a length on the plane one unit ahead, or radians in 2D.
    pub unit: *const c_char,
    /// The most entries of a list or keys of a curve, or else 0.
    pub max_count: usize,
    /// What it holds.
    pub kind: sct_setting_kind,
    /// Zeros.
    pub reserved_: [u32; 7],
}

/// A new value for one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_setting_change {
    /// The setting's name.
    pub name: *const c_char,
    /// The value as a file has it, NUL-terminated. Quotes round the whole of it may be left out. An
    /// empty one stands for the default.
    pub text: *const c_char,
    /// The value, if `text` is NULL.
    pub number: f64,
}

/// How many settings a weapon has. Later versions may add more, at any index.
#[unsafe(no_mangle)]
pub extern "C" fn sct_setting_count() -> usize {
    SettingInfo::all().len()
}

/// The setting at an index below `sct_setting_count`. Their order suits an editor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_setting_describe(
    index: usize,
    info: *mut sct_setting_info,
) -> sct_status {
    let found = SettingInfo::all().nth(index).ok_or(Failure(SCT_ERROR_TOO_LARGE));
    let for_c = |SettingInfo { name, help, unit, kind, min, max, max_count, .. }| {
        let [name, help, unit] = [name, help, unit].map(|text| text.as_ptr());
        sct_setting_info {
            min,
            max,
            name,
            help,
            unit,
            max_count,
            kind: kind as u32,
            reserved_: [0; _],
        }
    };
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { write(info, found.map(for_c)) }
}

/// A copy of `weapon` with some settings changed, all at once, so their order does not matter. A NULL
/// `weapon` stands for the default one. On failure `out` and `message` are as for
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
    unsafe { text::edit(out, weapon, changes, count, (message, message_capacity)) }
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
    unsafe { text::edit(out, weapon, changes, count, (message, message_capacity)) }
}

/// A setting's value on one line, as `sct_weapon_edit` takes it. `text`, `capacity` and `size` are as
/// for `sct_weapon_to_json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_get(
    weapon: *const sct_weapon,
    name: *const c_char,
    text: *mut c_char,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { text::get(weapon, name, (text, capacity), size) }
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
    unsafe { text::get(weapon, name, (text, capacity), size) }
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
    unsafe { text::get_number(weapon, name, number) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_get_number(
    weapon: *const sct_weapon2,
    name: *const c_char,
    number: *mut f64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { text::get_number(weapon, name, number) }
}

/// Settings that build the weapon again. Their two lists point into `weapon`, so they last until it
/// changes or moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_get_settings(
    weapon: *const sct_weapon,
    settings: *mut sct_weapon_settings,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(settings, || Ok(view(weapon)?.settings().into())) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_get_settings(
    weapon: *const sct_weapon2,
    settings: *mut sct_weapon2_settings,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(settings, || Ok(view(weapon)?.settings().into())) }
}
