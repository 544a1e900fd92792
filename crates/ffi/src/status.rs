//! Status codes.

use core::ffi::{CStr, c_char};

use scattershot::weapon::SettingError;
use scattershot::{Cause, Error};

/// `SCT_OK`, or why a call failed. Later versions may add codes.
pub type sct_status = i32;

/// The call succeeded.
pub const SCT_OK: sct_status = 0;

// Codes 1 to 63 are the core's causes. Each also has a row in `CAUSES`.

/// A value is NaN.
pub const SCT_ERROR_NOT_A_NUMBER: sct_status = 1;
/// A value is infinite.
pub const SCT_ERROR_INFINITE: sct_status = 2;
/// A value is zero, a vector has zero length or two points coincide.
pub const SCT_ERROR_ZERO: sct_status = 3;
/// A value is negative.
pub const SCT_ERROR_NEGATIVE: sct_status = 4;
/// A value is below its documented limit.
pub const SCT_ERROR_TOO_SMALL: sct_status = 5;
/// A value is above its documented limit.
pub const SCT_ERROR_TOO_LARGE: sct_status = 6;
/// Values that must rise, such as the ends of a range, are out of order.
pub const SCT_ERROR_OUT_OF_ORDER: sct_status = 7;
/// Arrays that belong together differ in length.
pub const SCT_ERROR_LENGTH_MISMATCH: sct_status = 8;
/// Axes that must span space lie in one plane.
pub const SCT_ERROR_COPLANAR: sct_status = 9;
/// The time is before that of the last shot or disturbance. If the clock is another one, see
/// `sct_weapon_state_change_clock`.
pub const SCT_ERROR_TIME_RUNS_BACKWARD: sct_status = 10;
/// Saved data is cut short, or a buffer has no room for it.
pub const SCT_ERROR_TOO_SHORT: sct_status = 11;
/// Saved data is damaged, or was never saved by this library.
pub const SCT_ERROR_DAMAGED: sct_status = 12;
/// Saved data or a file comes from a newer version of this library.
pub const SCT_ERROR_NEWER: sct_status = 13;
/// Data is of another type, such as a 2D file for a 3D weapon, a shot is from another weapon, or a
/// setting that is read as a number is not one.
pub const SCT_ERROR_WRONG_KIND: sct_status = 14;
/// No shot goes there, or no size of spread gives that share or hit chance.
pub const SCT_ERROR_UNREACHABLE: sct_status = 15;
/// A setting is given twice, or two settings exclude each other.
pub const SCT_ERROR_CONFLICT: sct_status = 16;
/// The text is not JSON in UTF-8, or a value has the wrong form.
pub const SCT_ERROR_MALFORMED: sct_status = 17;
/// No setting, key, choice, input or event has that name.
pub const SCT_ERROR_UNKNOWN_NAME: sct_status = 18;
/// A Gaussian is sized by a plain half or full angle, or another profile by a sigma.
pub const SCT_ERROR_WRONG_PROFILE: sct_status = 19;
/// The weapon has no rate of fire.
pub const SCT_ERROR_NO_RATE: sct_status = 20;
/// A weapon's file, or one that it extends, is not among those given.
pub const SCT_ERROR_MISSING_FILE: sct_status = 21;

// Codes from 64 are mistakes that only C can make. Each also has an arm in `sct_status_message`.

/// A pointer is NULL.
pub const SCT_ERROR_NULL_POINTER: sct_status = 64;
/// A stride or a count cannot describe a buffer: elements overlap, are misaligned or run past the
/// end of memory.
pub const SCT_ERROR_BAD_BUFFER: sct_status = 65;
/// A struct, such as an aim or a cone, is zero-filled, or is the value of a failed result in C++.
pub const SCT_ERROR_NOT_BUILT: sct_status = 66;
/// The header and the library come from versions that do not work together.
pub const SCT_ERROR_VERSION_MISMATCH: sct_status = 67;
/// Conditions or settings were not started from their `_default` function.
pub const SCT_ERROR_NOT_FROM_DEFAULT: sct_status = 68;
/// A column of shooters, or a mesh's vertices, has a pointer but a stride of 0.
pub const SCT_ERROR_NO_STRIDE: sct_status = 69;

// Codes from 128 are the parts of the self-test.

const CAUSES: &[(sct_status, Cause)] = &[
    (SCT_ERROR_NOT_A_NUMBER, Cause::NotANumber),
    (SCT_ERROR_INFINITE, Cause::Infinite),
    (SCT_ERROR_ZERO, Cause::Zero),
    (SCT_ERROR_NEGATIVE, Cause::Negative),
    (SCT_ERROR_TOO_SMALL, Cause::TooSmall),
    (SCT_ERROR_TOO_LARGE, Cause::TooLarge),
    (SCT_ERROR_OUT_OF_ORDER, Cause::OutOfOrder),
    (SCT_ERROR_LENGTH_MISMATCH, Cause::LengthMismatch),
    (SCT_ERROR_COPLANAR, Cause::Coplanar),
    (SCT_ERROR_TIME_RUNS_BACKWARD, Cause::TimeRunsBackward),
    (SCT_ERROR_TOO_SHORT, Cause::TooShort),
    (SCT_ERROR_DAMAGED, Cause::Damaged),
    (SCT_ERROR_NEWER, Cause::Newer),
    (SCT_ERROR_WRONG_KIND, Cause::WrongKind),
    (SCT_ERROR_UNREACHABLE, Cause::Unreachable),
    (SCT_ERROR_CONFLICT, Cause::Conflict),
    (SCT_ERROR_MALFORMED, Cause::Malformed),
    (SCT_ERROR_UNKNOWN_NAME, Cause::UnknownName),
    (SCT_ERROR_WRONG_PROFILE, Cause::WrongProfile),
    (SCT_ERROR_NO_RATE, Cause::NoRate),
    (SCT_ERROR_MISSING_FILE, Cause::MissingFile),
];

// cbindgen needs literals above, so they are checked against the core here.
const _: () = {
    let mut rest = CAUSES;
    while let [(status, cause), tail @ ..] = rest {
        assert!(*status == *cause as sct_status && *status < SCT_ERROR_NULL_POINTER);
        rest = tail;
    }
};

/// Room for any message that a call writes to a buffer of yours, with its NUL.
pub const SCT_MAX_MESSAGE_BYTES: usize = 512;

/// A short English description of any status, known or not. Never NULL; do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn sct_status_message(status: sct_status) -> *const c_char {
    message(status).as_ptr()
}

/// [`sct_status_message`], as text.
pub(crate) fn message_text(status: sct_status) -> &'static str {
    message(status).to_str().unwrap_or_default()
}

#[inline(always)]
fn message(status: sct_status) -> &'static CStr {
    match status {
        SCT_OK => c"no error",
        SCT_ERROR_NULL_POINTER => c"a pointer is NULL",
        SCT_ERROR_BAD_BUFFER => c"a stride or a count cannot describe a buffer",
        SCT_ERROR_NOT_BUILT => {
            c"a struct is zero-filled or its call failed: build it before using it"
        }
        SCT_ERROR_VERSION_MISMATCH => c"the header does not match the library's version",
        SCT_ERROR_NOT_FROM_DEFAULT => {
            c"start from sct_conditions_default() or sct_weapon_settings_default(), not from zeros"
        }
        SCT_ERROR_NO_STRIDE => {
            c"a stride was left at 0: give the size of one element, or SCT_SHARED for a shared column"
        }
        _ => CAUSES
            .iter()
            .find(|(code, _)| *code == status)
            .map(|(_, cause)| cause.message())
            .or_else(|| crate::library::self_test::message(status))
            .unwrap_or(c"unknown status"),
    }
}

/// Any status but `SCT_OK`. The core's errors convert to it, so `?` works on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure(pub(crate) sct_status);

/// cbindgen:ignore
impl Failure {
    /// See [`SCT_ERROR_NULL_POINTER`].
    pub const NULL_POINTER: Self = Self(SCT_ERROR_NULL_POINTER);
    /// See [`SCT_ERROR_BAD_BUFFER`].
    pub const BAD_BUFFER: Self = Self(SCT_ERROR_BAD_BUFFER);
    /// See [`SCT_ERROR_NOT_BUILT`].
    pub const NOT_BUILT: Self = Self(SCT_ERROR_NOT_BUILT);
    /// See [`SCT_ERROR_NOT_FROM_DEFAULT`].
    pub const NOT_FROM_DEFAULT: Self = Self(SCT_ERROR_NOT_FROM_DEFAULT);
    /// See [`SCT_ERROR_NO_STRIDE`].
    pub const NO_STRIDE: Self = Self(SCT_ERROR_NO_STRIDE);
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error.cause() as sct_status)
    }
}

impl From<SettingError> for Failure {
    fn from(error: SettingError) -> Self {
        Error::from(error).into()
    }
}

/// Runs a body that uses `?`, and gives its status.
#[inline(always)]
pub fn status_of(body: impl FnOnce() -> Result<(), Failure>) -> sct_status {
    match body() {
        Ok(()) => SCT_OK,
        Err(Failure(status)) => status,
    }
}
