//! Vector levels.
//!
//! Fills use the widest vector instructions that the processor has. Every level gives the same bits.

use crate::status::{SCT_ERROR_TOO_LARGE, SCT_OK, sct_status};
use core::ffi::c_char;
use scattershot::simd::{self, Level};

/// One of the `SCT_SIMD_*` constants. Later versions may add more.
pub type sct_simd = u32;

/// One sample at a time, on any target.
pub const SCT_SIMD_SCALAR: sct_simd = 0;
/// x86, 4 lanes.
pub const SCT_SIMD_SSE2: sct_simd = 1;
/// x86 from Haswell and Zen on, 8 lanes.
pub const SCT_SIMD_AVX2: sct_simd = 2;
/// x86 from Ice Lake and Zen 4 on, 16 lanes.
pub const SCT_SIMD_AVX512: sct_simd = 3;
/// AArch64, 4 lanes.
pub const SCT_SIMD_NEON: sct_simd = 4;
/// WebAssembly built with simd128, 4 lanes.
pub const SCT_SIMD_WASM128: sct_simd = 5;
/// No level: `sct_simd_set_cap` takes it to lift the cap.
pub const SCT_SIMD_UNCAPPED: sct_simd = 255;

fn known(level: sct_simd) -> Option<Level> {
    Level::ALL.iter().copied().find(|&known| known as sct_simd == level)
}

/// The level that fills use now.
#[unsafe(no_mangle)]
pub extern "C" fn sct_simd_level() -> sct_simd {
    simd::level() as sct_simd
}

/// Holds fills in every thread to levels with no more lanes than `cap`. It changes speed and never
/// a result, so it is safe while other threads fill. An unknown level is `SCT_ERROR_TOO_LARGE`.
#[unsafe(no_mangle)]
pub extern "C" fn sct_simd_set_cap(cap: sct_simd) -> sct_status {
    if known(cap).is_none() && cap != SCT_SIMD_UNCAPPED {
        return SCT_ERROR_TOO_LARGE;
    }
    simd::set_cap(known(cap));
    SCT_OK
}

/// A level's name, such as "AVX2", or "unknown". Never NULL; do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn sct_simd_name(level: sct_simd) -> *const c_char {
    known(level).map_or(c"unknown", Level::name).as_ptr()
}

/// The samples in one of a level's registers, or 0 for an unknown level.
#[unsafe(no_mangle)]
pub extern "C" fn sct_simd_lanes(level: sct_simd) -> u32 {
    known(level).map_or(0, |level| level.lanes() as u32)
}
