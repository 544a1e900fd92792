//! Saving and loading.
//!
//! Saved bytes are versioned, carry a checksum and are the same on every target. A save writes to
//! the start of a buffer of `capacity` bytes, and gives the number used in `size`. A load reads
//! from the start of `size` bytes, and ignores any left over. It fails with `SCT_ERROR_TOO_SHORT`,
//! `SCT_ERROR_DAMAGED`, `SCT_ERROR_NEWER` or `SCT_ERROR_WRONG_KIND`, and then leaves `out` alone.

use crate::plumbing::buffer::Extent;
use crate::plumbing::opaque::unwrap;
use crate::plumbing::pointer::{read_up_to, write_with};
use crate::random::rng::{Generator, read_rng, sct_rng};
use crate::status::{Failure, sct_status};
use crate::weapon::state::sct_weapon_state;
use scattershot::weapon::State;
use scattershot::{Cause, Error, Keyed, Seeded};

/// Room for any saved generator or weapon state. It may grow in a later version.
pub const SCT_MAX_SAVED_BYTES: usize = 272;
const _: () = assert!(SCT_MAX_SAVED_BYTES == scattershot::MAX_SAVED_BYTES);

/// Saves a generator of either kind: 24 bytes when keyed, 48 when seeded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_rng_save(
    rng: *const sct_rng,
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        save(bytes, capacity, size, |room| match read_rng(rng)?.into() {
            Generator::Keyed(keyed) => Ok(keyed.save(room)?),
            Generator::Seeded(seeded) => Ok(seeded.save(room)?),
        })
    }
}

/// Loads a generator of either kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_rng_load(
    out: *mut sct_rng,
    bytes: *const u8,
    size: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        load(out, bytes, size, |bytes| match Keyed::load(bytes) {
            Err(error) if error.cause() == Cause::WrongKind => Seeded::load(bytes).map(Into::into),
            keyed => keyed.map(Into::into),
        })
    }
}

/// Saves a weapon's state, in 80 bytes, or 272 if it has inputs or a side to remember, or has fired
/// with modifiers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_state_save(
    state: *const sct_weapon_state,
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { save(bytes, capacity, size, |room| Ok(unwrap(state)?.save(room)?)) }
}

/// Loads a weapon's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_state_load(
    out: *mut sct_weapon_state,
    bytes: *const u8,
    size: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { load(out, bytes, size, |bytes| State::load(bytes).map(Into::into)) }
}

/// Goes through a copy, since the caller's buffer may be uninitialised.
unsafe fn save(
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
    saver: impl FnOnce(&mut [u8]) -> Result<usize, Failure>,
) -> sct_status {
    let mut room = [0; SCT_MAX_SAVED_BYTES];
    let capacity = capacity.min(SCT_MAX_SAVED_BYTES);
    // SAFETY: the pointers are those of an exported function, and no more than `capacity` is used.
    unsafe {
        write_with(size, || {
            Extent::of(bytes, capacity, 0)?;
            let used = saver(&mut room[..capacity])?;
            bytes.copy_from_nonoverlapping(room.as_ptr(), used);
            Ok(used)
        })
    }
}

unsafe fn load<C>(
    out: *mut C,
    bytes: *const u8,
    size: usize,
    loader: impl FnOnce(&[u8]) -> Result<C, Error>,
) -> sct_status {
    let mut room = [0; SCT_MAX_SAVED_BYTES];
    let size = size.min(SCT_MAX_SAVED_BYTES);
    // SAFETY: the pointers are those of an exported function.
    unsafe { write_with(out, || Ok(loader(read_up_to(bytes, size, &mut room)?)?)) }
}
