//! Versions.
//!
//! A header works with a library that has its major and minor version, and a patch version that is
//! no older. Between minor versions structs may change, so rebuild your program. Random streams and
//! stored data carry over.

use crate::status::{SCT_ERROR_VERSION_MISMATCH, SCT_OK, sct_status};

/// The first part of this header's version.
pub const SCT_VERSION_MAJOR: u32 = 0;
/// The second part.
pub const SCT_VERSION_MINOR: u32 = 2;
/// The third part.
pub const SCT_VERSION_PATCH: u32 = 0;
/// This header's version as one number that rises with each release. It works in `#if`.
pub const SCT_VERSION: u32 =
    SCT_VERSION_MAJOR * 1_000_000 + SCT_VERSION_MINOR * 1000 + SCT_VERSION_PATCH;

/// The `SCT_VERSION` of the library that is linked.
#[unsafe(no_mangle)]
pub extern "C" fn sct_version() -> u32 {
    SCT_VERSION
}

/// Checks the header against the library: call `sct_version_check(SCT_VERSION)` at start-up.
/// Fails with `SCT_ERROR_VERSION_MISMATCH` unless the two work together.
#[unsafe(no_mangle)]
pub extern "C" fn sct_version_check(header_version: u32) -> sct_status {
    let served = SCT_VERSION - SCT_VERSION_PATCH..=SCT_VERSION;
    if served.contains(&header_version) { SCT_OK } else { SCT_ERROR_VERSION_MISMATCH }
}

/// Does nothing. If the linker cannot find it, the library is missing or of another version.
#[unsafe(no_mangle)]
pub extern "C" fn sct_library_version_0_2() {}

const _: () = {
    const fn is(part: &str, number: u32) -> bool {
        matches!(u32::from_str_radix(part, 10), Ok(parsed) if parsed == number)
    }
    assert!(is(env!("CARGO_PKG_VERSION_MAJOR"), SCT_VERSION_MAJOR));
    assert!(is(env!("CARGO_PKG_VERSION_MINOR"), SCT_VERSION_MINOR));
    assert!(is(env!("CARGO_PKG_VERSION_PATCH"), SCT_VERSION_PATCH));
};
