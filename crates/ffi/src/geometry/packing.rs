//! Directions and aims for the wire.
//!
//! The sender and the receiver must both fire from the unpacked value. Every code unpacks to a
//! valid value, with the same bits on every target, and packing that again gives the same value.
//! The axes, and aims along them, are exact. Packing refuses zero, NaN and infinity.

use scattershot::{Aim, Direction2, Direction3, internal};

use crate::geometry::aim::{checked, sct_aim};
use crate::geometry::points::{sct_dir2, sct_dir3};
use crate::plumbing::pointer::{write, write_with};
use crate::status::sct_status;

/// Packs a 2D direction into 16 bits, to within 0.062 mrad.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir2_pack(direction: sct_dir2, code: *mut u16) -> sct_status {
    // SAFETY: `code` is NULL or writable, by the rules under Pointers.
    unsafe { write(code, internal::checked_direction2(direction.into()).map(Direction2::pack)) }
}

/// The 2D direction that a code stands for.
#[unsafe(no_mangle)]
pub extern "C" fn sct_dir2_unpack(code: u16) -> sct_dir2 {
    Direction2::unpack(code).into()
}

/// Packs a direction into 32 bits, to within 0.044 mrad.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir3_pack(direction: sct_dir3, code: *mut u32) -> sct_status {
    // SAFETY: `code` is NULL or writable, by the rules under Pointers.
    unsafe { write(code, internal::checked_direction3(direction.into()).map(Direction3::pack)) }
}

/// The direction that a code stands for.
#[unsafe(no_mangle)]
pub extern "C" fn sct_dir3_unpack(code: u32) -> sct_dir3 {
    Direction3::unpack(code).into()
}

/// Packs an aim, with its roll and handedness, into the low 49 bits. Forward is kept to within
/// 0.044 mrad, and right and up to within 0.076.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_pack(aim: *const sct_aim, code: *mut u64) -> sct_status {
    let packed = || {
        // SAFETY: `aim` is NULL or readable, by the rules under Pointers.
        Ok(checked(unsafe { sct_aim::view(aim) }?, &mut None)?.pack())
    };
    // SAFETY: `code` is NULL or writable, by the same rules.
    unsafe { write_with(code, packed) }
}

/// The aim that a code stands for. The top 15 bits are ignored.
#[unsafe(no_mangle)]
pub extern "C" fn sct_aim_unpack(code: u64) -> sct_aim {
    Aim::unpack(code).into()
}
