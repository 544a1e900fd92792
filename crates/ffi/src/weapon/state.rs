//! Weapon states, which serve 3D and 2D alike.

use crate::plumbing::opaque::{has_not_failed, holds, unwrap, write_edited};
use crate::plumbing::pointer::write;
use crate::status::sct_status;
use scattershot::weapon::State;

/// What one gun remembers, in 3D or 2D: its heat, its recoil and the game's inputs. Rollback is a
/// copy. Zero-filled, it is a rested weapon with every input at 0, whatever the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_weapon_state {
    private_: [u64; 32],
}

holds!(sct_weapon_state, State, has_not_failed);

/// When the last shot was fired, or `INT64_MIN` if none was. For the next, see
/// `sct_weapon_next_shot`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_state_last_shot(
    state: *const sct_weapon_state,
    time_us: *mut i64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(time_us, unwrap(state).map(|state| state.last_shot_us().unwrap_or(i64::MIN))) }
}

/// When a shot, an input or an event last changed it, or `INT64_MIN` if none has. None can come
/// before then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_state_last_change(
    state: *const sct_weapon_state,
    time_us: *mut i64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(time_us, unwrap(state).map(|state| state.last_change_us().unwrap_or(i64::MIN))) }
}

/// Moves a state to another clock, as after loading a saved game. The moment that was `old_time_us`
/// is now `new_time_us`, and the gun goes on from there just as it would have. It fails if
/// `old_time_us` is over a second before the last change, or if the time of that change would
/// overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_state_change_clock(
    state: *mut sct_weapon_state,
    old_time_us: i64,
    new_time_us: i64,
) -> sct_status {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { write_edited(state, state, |state| state.change_clock(old_time_us, new_time_us)) }
}
