//! Versions.
//!
//! Later releases only add: functions, struct layouts, status codes and random streams stay as
//! they are. So a header works with the library of its own release and with every later one.

use crate::status::{SCT_ERROR_VERSION_MISMATCH, SCT_OK, sct_status};

/// The first part of this header's version.
pub const SCT_VERSION_MAJOR: u32 = 0;
/// The second part.
pub const SCT_VERSION_MINOR: u32 = 1;
/// The third part.
pub const SCT_VERSION_PATCH: u32 = 1;
/// This header's version as one number that rises with each release. It works in `#if`.
pub const SCT_VERSION: u32 =
    SCT_VERSION_MAJOR * 1_000_000 + SCT_VERSION_MINOR * 1000 + SCT_VERSION_PATCH;

/// The `SCT_VERSION` of the library that is linked.
#[unsafe(no_mangle)]
pub extern "C" fn sct_version() -> u32 {
    SCT_VERSION
}

/// Checks the header against the library: call `sct_version_check(SCT_VERSION)` at start-up.
/// Fails with `SCT_ERROR_VERSION_MISMATCH` when the library is older than the header.
#[unsafe(no_mangle)]
pub extern "C" fn sct_version_check(header_version: u32) -> sct_status {
    if header_version <= SCT_VERSION { SCT_OK } else { SCT_ERROR_VERSION_MISMATCH }
}

const _: () = {
    const fn is(part: &str, number: u32) -> bool {
        matches!(u32::from_str_radix(part, 10), Ok(parsed) if parsed == number)
    }
    assert!(is(env!("CARGO_PKG_VERSION_MAJOR"), SCT_VERSION_MAJOR));
    assert!(is(env!("CARGO_PKG_VERSION_MINOR"), SCT_VERSION_MINOR));
    assert!(is(env!("CARGO_PKG_VERSION_PATCH"), SCT_VERSION_PATCH));
};
