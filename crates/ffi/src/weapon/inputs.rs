//! Inputs and events: the game says what is happening, and the weapon's file says what that does.
//!
//! A name is NUL-terminated. One that the weapon does not have fails with `SCT_ERROR_UNKNOWN_NAME`,
//! and a time before the state's last change with `SCT_ERROR_TIME_RUNS_BACKWARD`. No call here draws
//! a word.

use crate::plumbing::opaque::{Opaque, unwrap, view, wrap_into};
use crate::plumbing::pointer::write_with;
use crate::plumbing::text::required;
use crate::status::{Failure, SCT_ERROR_TOO_LARGE, sct_status, status_of};
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use crate::weapon::state::sct_weapon_state;
use core::ffi::{CStr, c_char};
use scattershot::Error;
use scattershot::weapon::{self, Scatter, State, Weapon};

/// The most modifiers of a weapon.
pub const SCT_MAX_MODIFIERS: usize = 32;
/// Room for the name of any modifier or event, with its NUL.
pub const SCT_MAX_NAME_BYTES: usize = 32;
const _: () = assert!(SCT_MAX_MODIFIERS == weapon::MAX_MODIFIERS);
const _: () = assert!(SCT_MAX_NAME_BYTES == weapon::MAX_NAME_BYTES + 1);

/// An input that a weapon takes, for a menu or an editor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct sct_input_info {
    /// NUL-terminated UTF-8.
    pub name: [c_char; SCT_MAX_NAME_BYTES],
    /// Not 0 for a quantity such as a speed, which a curve reads. Any other is from 0 to 1.
    pub has_curve: u32,
    /// The least value that makes any difference, or 0 if that is less.
    pub min: f32,
    /// The most.
    pub max: f32,
}

/// An event that a weapon has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_event_info {
    /// NUL-terminated UTF-8.
    pub name: [c_char; SCT_MAX_NAME_BYTES],
}

/// Gives a modifier its input, from `time_us` on: 1 for crouched, say, or a speed. Every input
/// starts at 0. It may be called on every tick, and setting the value that it has changes nothing.
///
/// `value` is from 0 to 1, or from -1e9 to 1e9 if a curve reads it. A state holds 32 inputs that are
/// not 0, where one that is neither 0 nor 1 counts twice while it blends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_set_input(
    weapon: *const sct_weapon,
    state: *mut sct_weapon_state,
    time_us: i64,
    name: *const c_char,
    value: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        tell(weapon, state, name, |it, state, name| it.set_input(state, time_us, name, value))
    }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_set_input(
    weapon: *const sct_weapon2,
    state: *mut sct_weapon_state,
    time_us: i64,
    name: *const c_char,
    value: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        tell(weapon, state, name, |it, state, name| it.set_input(state, time_us, name, value))
    }
}

/// Tells a gun of one of its file's events, such as a landing. Heat that is added starts the
/// cooling's delay and the wait for an exact shot again, and a kick does the same for the recoil.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_event(
    weapon: *const sct_weapon,
    state: *mut sct_weapon_state,
    time_us: i64,
    name: *const c_char,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { tell(weapon, state, name, |it, state, name| it.event(state, time_us, name)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_event(
    weapon: *const sct_weapon2,
    state: *mut sct_weapon_state,
    time_us: i64,
    name: *const c_char,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { tell(weapon, state, name, |it, state, name| it.event(state, time_us, name)) }
}

/// How much a modifier counts at `time_us`: from 0 to 1, or more if it stacks. The camera's zoom can
/// follow that of the sights. Its time follows the rule of `sct_weapon_read`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_weight(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    name: *const c_char,
    weight: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(weight, || Ok(view(weapon)?.weight(view(state)?, time_us, required(name)?)?))
    }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_weight(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    time_us: i64,
    name: *const c_char,
    weight: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(weight, || Ok(view(weapon)?.weight(view(state)?, time_us, required(name)?)?))
    }
}

/// The earliest time, from `from_us` on, at which the weapon's rate lets the gun fire. It is never
/// before the state's last change. A weapon with no rate fails with `SCT_ERROR_NO_RATE`.
///
/// On each tick, set the inputs at its time. Then, while the trigger is held, fire at each time that
/// this gives before the next tick. The tick rate then cannot matter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_next_shot(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    from_us: i64,
    time_us: *mut i64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(time_us, || Ok(view(weapon)?.next_shot_us(view(state)?, from_us)?)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_next_shot(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    from_us: i64,
    time_us: *mut i64,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(time_us, || Ok(view(weapon)?.next_shot_us(view(state)?, from_us)?)) }
}

/// How many inputs it takes. NULL and a zero-filled weapon give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_input_count(weapon: *const sct_weapon) -> usize {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { view(weapon).map_or(0, |it| it.inputs().count()) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_input_count(weapon: *const sct_weapon2) -> usize {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { view(weapon).map_or(0, |it| it.inputs().count()) }
}

/// One of them, in the order of their names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_input_info(
    weapon: *const sct_weapon,
    index: usize,
    info: *mut sct_input_info,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(info, || input_info(view(weapon)?, index)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_input_info(
    weapon: *const sct_weapon2,
    index: usize,
    info: *mut sct_input_info,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(info, || input_info(view(weapon)?, index)) }
}

/// How many events it has. NULL and a zero-filled weapon give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_event_count(weapon: *const sct_weapon) -> usize {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { view(weapon).map_or(0, |it| it.events().len()) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_event_count(weapon: *const sct_weapon2) -> usize {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { view(weapon).map_or(0, |it| it.events().len()) }
}

/// One of them, in the order of their names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_event_info(
    weapon: *const sct_weapon,
    index: usize,
    info: *mut sct_event_info,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(info, || event_info(view(weapon)?, index)) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_event_info(
    weapon: *const sct_weapon2,
    index: usize,
    info: *mut sct_event_info,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(info, || event_info(view(weapon)?, index)) }
}

unsafe fn tell<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *mut sct_weapon_state,
    name: *const c_char,
    change: impl FnOnce(&Weapon<S>, &mut State, &[u8]) -> Result<(), Error>,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and the references end before the write.
    status_of(|| unsafe {
        let mut next = unwrap(state)?;
        change(view(weapon)?, &mut next, required(name)?)?;
        wrap_into(state, next);
        Ok(())
    })
}

fn input_info<S: Scatter>(weapon: &Weapon<S>, index: usize) -> Result<sct_input_info, Failure> {
    let it = weapon.inputs().nth(index).ok_or(Failure(SCT_ERROR_TOO_LARGE))?;
    Ok(sct_input_info {
        name: copied(it.name),
        has_curve: it.has_curve.into(),
        min: it.min,
        max: it.max,
    })
}

fn event_info<S: Scatter>(weapon: &Weapon<S>, index: usize) -> Result<sct_event_info, Failure> {
    let name = weapon.events().nth(index).ok_or(Failure(SCT_ERROR_TOO_LARGE))?;
    Ok(sct_event_info { name: copied(name) })
}

fn copied(name: &CStr) -> [c_char; SCT_MAX_NAME_BYTES] {
    let (mut copy, bytes) = ([0; _], name.to_bytes().iter().take(weapon::MAX_NAME_BYTES));
    copy.iter_mut().zip(bytes).for_each(|(place, &byte)| *place = byte as c_char);
    copy
}
