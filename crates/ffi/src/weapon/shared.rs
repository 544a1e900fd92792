//! The bodies of the calls that 3D and 2D weapons share.
//!
//! A weapon is kilobytes, so it is read in place. Every function here needs its pointers to follow
//! the rules under Pointers.

use crate::plumbing::buffer::strided;
use crate::plumbing::marked::view_marked;
use crate::plumbing::message::write_message;
use crate::plumbing::opaque::{Opaque, unwrap, view, wrap_into};
use crate::plumbing::pointer::{self, write_with};
use crate::random::rng::sct_shot_key;
use crate::status::{Failure, SCT_OK, sct_status, status_of};
use crate::weapon::conditions::sct_conditions;
use crate::weapon::convert::{CSettings, Refusal};
use crate::weapon::state::sct_weapon_state;
use core::ffi::c_char;
use scattershot::Sampler;
use scattershot::weapon::{
    Conditions, Disturbance, Reading, Scatter, Settings, Shot, State, Weapon,
};

/// What a call says of a shot's circumstances.
#[derive(Clone, Copy)]
pub enum Under {
    Multiplier(f32),
    Conditions(*const sct_conditions),
}

/// Builds the weapon where it belongs, to spare a microcontroller's stack, unless the settings may
/// lie there.
#[inline(always)]
pub unsafe fn init<C: CSettings>(
    out: *mut impl Opaque<Core = Weapon<C::Scatter>>,
    settings: *const C,
) -> sct_status {
    status_of(|| {
        if out.is_null() {
            return Err(Failure::NULL_POINTER);
        }
        // SAFETY: the caller vouches for the pointers, and `out` starts with a weapon. In place,
        // nothing is written until the settings have passed, and nothing that they borrow is there.
        unsafe {
            let mut core = core_settings(settings);
            let core = core.as_mut().map_err(|refusal| refusal.failure())?;
            let is_in_out = |list: &[<C::Scatter as Sampler>::Output]| {
                let list = list.as_ptr_range();
                list.start.addr() < out.wrapping_add(1).addr() && out.addr() < list.end.addr()
            };
            if (*settings).has_modifiers() || is_in_out(core.kicks) || is_in_out(core.pellet_table)
            {
                return init_by_copy(out, core);
            }
            core.check_and_tidy()?;
            wrap_into(out, Weapon::blank());
            (*out.cast::<Weapon<C::Scatter>>()).build_checked(core);
        }
        Ok(())
    })
}

#[inline(never)]
unsafe fn init_by_copy<S: Scatter>(
    out: *mut impl Opaque<Core = Weapon<S>>,
    settings: &mut Settings<'_, S>,
) -> Result<(), Failure> {
    let mut weapon = Weapon::blank();
    weapon.build(settings)?;
    // SAFETY: the caller vouches for `out`, and the settings are done with.
    unsafe { wrap_into(out, weapon) };
    Ok(())
}

pub unsafe fn check(
    settings: *const impl CSettings,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers. The settings are done with before the write.
    unsafe {
        let verdict = core_settings(settings).and_then(|it| it.check().map_err(Refusal::Setting));
        let Err(refusal) = verdict else { return SCT_OK };
        write_message(message, message_capacity, |to| refusal.explain(to));
        refusal.failure().0
    }
}

#[inline(always)]
unsafe fn core_settings<'a, C: CSettings>(
    settings: *const C,
) -> Result<Settings<'a, C::Scatter>, Refusal> {
    // SAFETY: the caller vouches for the struct and its lists.
    unsafe { settings.as_ref().ok_or(Refusal::NullPointer)?.to_core() }
}

#[inline(always)]
pub unsafe fn read<S: Scatter, C: From<Reading<S>>>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *const sct_weapon_state,
    time_us: i64,
    under: Under,
    out: *mut C,
) -> sct_status {
    // SAFETY: the caller vouches for the pointers, and the references end before the write.
    unsafe {
        write_with(out, || {
            let (weapon, state) = (view(weapon)?, view(state)?);
            let reading = match under {
                Under::Multiplier(multiplier) => weapon.read(state, time_us, multiplier),
                Under::Conditions(all) => weapon.read_with(state, time_us, view_marked(all)?),
            };
            Ok(reading?.into())
        })
    }
}

#[inline(always)]
pub unsafe fn fire<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *mut sct_weapon_state,
    aim: Result<&S::Aim, Failure>,
    time_us: i64,
    under: Under,
    key: sct_shot_key,
    out: *mut impl Opaque<Core = Shot<S>>,
) -> sct_status {
    status_of(
        #[inline(always)]
        || {
            if out.is_null() {
                return Err(Failure::NULL_POINTER);
            }
            // SAFETY: the caller vouches for the pointers, and the references end before the
            // writes.
            unsafe {
                let (now, weapon, aim, key) = (view(state)?, view(weapon)?, aim?, key.into());
                let (shot, next) = match under {
                    Under::Multiplier(factor) => {
                        weapon.fired(now, aim, time_us, &Conditions::multiplier(factor), key)
                    }
                    Under::Conditions(all) => {
                        weapon.fired(now, aim, time_us, view_marked(all)?, key)
                    }
                }?;
                // In place, since most of a state is inputs, which a shot leaves alone.
                (*state.cast::<State>()).move_on(next);
                wrap_into(out, shot);
            }
            Ok(())
        },
    )
}

pub unsafe fn disturb<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *mut sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    disturbance: *const (impl Copy + Into<Disturbance<S>>),
) -> sct_status {
    status_of(|| {
        // SAFETY: the caller vouches for the pointers, and the references end before the write.
        unsafe {
            let (mut next, weapon) = (unwrap(state)?, view(weapon)?);
            let (conditions, disturbance) =
                (view_marked(conditions)?, pointer::read(disturbance)?.into());
            weapon.disturb(&mut next, time_us, conditions, &disturbance)?;
            wrap_into(state, next);
        }
        Ok(())
    })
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
