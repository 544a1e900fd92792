//! The self-test.
//!
//! The same seed gives the same bits on every target. To be sure of that on your own hardware and
//! toolchain, call `sct_self_test` at start-up.
//!
//! That links most of the library. Where flash is short, call only the parts that the program uses.
//! Each also checks the generators, geometry and random directions, and returns what
//! `sct_self_test` does. The five together are the whole.

use crate::status::{SCT_OK, sct_status};
use core::ffi::CStr;
use scattershot::SelfTestError;

/// Words, skips or forks differ. These use integers alone.
pub const SCT_SELF_TEST_GENERATORS: sct_status = 128;
/// Building directions, angles or aims differs. A changed rounding mode shows here.
pub const SCT_SELF_TEST_GEOMETRY: sct_status = 129;
/// Packing directions or aims differs.
pub const SCT_SELF_TEST_PACKING: sct_status = 130;
/// Numbers, directions, cones, shapes, rotations or emitters differ.
pub const SCT_SELF_TEST_SAMPLERS: sct_status = 131;
/// Spreads or fans differ.
pub const SCT_SELF_TEST_SPREADS: sct_status = 132;
/// Sizing a spread in a designer's terms differs.
pub const SCT_SELF_TEST_SPECIFYING: sct_status = 133;
/// Pellets, bloom or recoil differ.
pub const SCT_SELF_TEST_WEAPONS: sct_status = 134;
/// Saved bytes differ.
pub const SCT_SELF_TEST_SAVING: sct_status = 135;
/// A scalar fill is not its single draws.
pub const SCT_SELF_TEST_FILLS: sct_status = 136;
/// Only vector code differs. `sct_simd_set_cap(SCT_SIMD_SCALAR)` avoids it.
pub const SCT_SELF_TEST_VECTOR_FILLS: sct_status = 137;

const CODES: &[(sct_status, SelfTestError)] = &[
    (SCT_SELF_TEST_GENERATORS, SelfTestError::Generators),
    (SCT_SELF_TEST_GEOMETRY, SelfTestError::Geometry),
    (SCT_SELF_TEST_PACKING, SelfTestError::Packing),
    (SCT_SELF_TEST_SAMPLERS, SelfTestError::Samplers),
    (SCT_SELF_TEST_SPREADS, SelfTestError::Spreads),
    (SCT_SELF_TEST_SPECIFYING, SelfTestError::Specifying),
    (SCT_SELF_TEST_WEAPONS, SelfTestError::Weapons),
    (SCT_SELF_TEST_SAVING, SelfTestError::Saving),
    (SCT_SELF_TEST_FILLS, SelfTestError::Fills),
    (SCT_SELF_TEST_VECTOR_FILLS, SelfTestError::VectorFills),
];

// cbindgen needs literals above, so they are checked against the core here.
const _: () = {
    let mut index = 0;
    while index < CODES.len() {
        assert!(CODES[index].0 == CODES[index].1 as sct_status);
        index += 1;
    }
};

/// For `sct_status_message`.
pub(crate) fn message(status: sct_status) -> Option<&'static CStr> {
    CODES.iter().find(|(code, _)| *code == status).map(|(_, error)| error.message())
}

/// Checks that this build, on this thread, gives the same bits as every other. Returns `SCT_OK`, or
/// the `SCT_SELF_TEST_*` code of what differed first.
///
/// It runs every path that feeds a stream, on both generators and at every vector level that the
/// processor has. The cap is neither obeyed nor changed, so other threads may go on filling. It
/// takes milliseconds on a desktop, and up to 10 KB of stack on a microcontroller.
#[unsafe(no_mangle)]
pub extern "C" fn sct_self_test() -> sct_status {
    status(scattershot::self_test())
}

/// The part for numbers, cones, discs, balls, rotations and their even sets.
#[unsafe(no_mangle)]
pub extern "C" fn sct_self_test_samplers() -> sct_status {
    status(scattershot::self_test_samplers())
}

/// The part for ricochets, windows, cuboids, frustums, meshes and weighted choices.
#[unsafe(no_mangle)]
pub extern "C" fn sct_self_test_emitters() -> sct_status {
    status(scattershot::self_test_emitters())
}

/// The part for spreads and fans, their even sets, whole shots, and packed directions and aims.
#[unsafe(no_mangle)]
pub extern "C" fn sct_self_test_spreads() -> sct_status {
    status(scattershot::self_test_spreads())
}

/// The part for sizing a spread in a designer's terms, fitting one to holes, and certain shots.
#[unsafe(no_mangle)]
pub extern "C" fn sct_self_test_sizing() -> sct_status {
    status(scattershot::self_test_sizing())
}

/// The part for weapons, their trial shots, and saved states and generators.
#[unsafe(no_mangle)]
pub extern "C" fn sct_self_test_weapons() -> sct_status {
    status(scattershot::self_test_weapons())
}

fn status(verdict: Result<(), SelfTestError>) -> sct_status {
    verdict.map_or_else(|error| error as sct_status, |()| SCT_OK)
}
