//! The bodies of the calls that 3D and 2D weapons share.
//!
//! A weapon is kilobytes, so it is read in place. Every function here needs its pointers to follow
//! the rules under Pointers.

use crate::plumbing::buffer::strided;
use crate::plumbing::opaque::{Opaque, unwrap, view, wrap, wrap_into};
use crate::plumbing::pointer::write_with;
use crate::status::{Failure, sct_status, status_of};
use crate::weapon::state::{sct_shot_key, sct_weapon_state};
use scattershot::weapon::{Reading, Scatter, Settings, Shot, ShotKey, Weapon};

/// Keeps one copy of the weapon on the stack, where `write_with` would keep two.
#[inline(always)]
pub unsafe fn init<'a, S: Scatter + 'a>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    settings: impl FnOnce() -> Result<Settings<'a, S>, Failure>,
) -> sct_status {
    status_of(|| {
        if out.is_null() {
            return Err(Failure::NULL_POINTER);
        }
        let mut weapon = Weapon::blank();
        weapon.build(&settings()?)?;
        // SAFETY: it is not NULL, so the caller vouches for it. The settings are done with.
        unsafe { wrap_into(out, weapon) };
        Ok(())
    })
}

#[inline(always)]
pub unsafe fn read<S: Scatter, C: From<Reading<S>>>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *const sct_weapon_state,
    time_us: i64,
    multiplier: f32,
    out: *mut C,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and the reference ends before the write.
    unsafe {
        write_with(out, || Ok(view(weapon)?.read(&unwrap(state)?, time_us, multiplier)?.into()))
    }
}

#[inline(always)]
pub unsafe fn fire<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *mut sct_weapon_state,
    aim: Result<S::Aim, Failure>,
    time_us: i64,
    multiplier: f32,
    sct_shot_key { match_seed, shooter, shot_number }: sct_shot_key,
    out: *mut impl Opaque<Core = Shot<S>>,
) -> sct_status {
    let key = ShotKey { match_seed, shooter, shot_number };
    // SAFETY: the caller vouches for the pointers, and the reference ends before either write.
    unsafe {
        write_with(out, || {
            let mut next = unwrap(state)?;
            let shot = view(weapon)?.fire(&mut next, &aim?, time_us, multiplier, key)?;
            state.write(next.into());
            Ok(wrap(shot))
        })
    }
}

#[inline(always)]
pub unsafe fn pellet<S: Scatter, C: From<S::Direction>>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    shot: *const impl Opaque<Core = Shot<S>>,
    index: usize,
    out: *mut C,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and the references end before the write.
    unsafe { write_with(out, || Ok(view(weapon)?.pellet(view(shot)?, index)?.into())) }
}

#[inline(always)]
pub unsafe fn fill<S: Scatter, C: From<S::Direction>>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    shot: *const impl Opaque<Core = Shot<S>>,
    out: *mut C,
    count: usize,
    stride: usize,
) -> sct_status {
    status_of(|| {
        // SAFETY: the caller vouches for the pointers. The output lies clear of both inputs.
        unsafe {
            let output = strided(out, count, stride)?.clear_of(weapon)?.clear_of(shot)?.output;
            Ok(view(weapon)?.fill_output(view(shot)?, &output)?)
        }
    })
}
