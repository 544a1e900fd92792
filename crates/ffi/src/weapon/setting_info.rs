//! The list of settings, for editors.

use crate::plumbing::pointer::write;
use crate::status::{Failure, SCT_ERROR_TOO_LARGE, sct_status};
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
        sct_setting_info { min, max, name, help, unit, max_count, kind: kind as u32 }
    };
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { write(info, found.map(for_c)) }
}
