//! Aims.
//!
//! The `up` that these functions take is a hint, such as the world's up: the aim's own is the
//! nearest direction at right angles to forward. Players do look straight up, so a hint that is
//! zero, or within 1e-6 rad of parallel to forward, is no error. +y takes its place, or +z when +y
//! is parallel too. A NaN or an infinity in any argument is an error.

use scattershot::{Aim, Direction3, Handedness, Point3, Real, internal};

use crate::geometry::points::{sct_dir3, sct_point3, sct_point3d, sct_vec3};
use crate::plumbing::pointer::{write, write_with};
use crate::status::{Failure, SCT_ERROR_TOO_LARGE, sct_status};

/// Where a weapon points: three directions at right angles. Read them freely, and set them with
/// the functions below.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_aim {
    /// Where a shot with no spread goes.
    pub forward: sct_dir3,
    /// Where a positive x offset moves a shot.
    pub right: sct_dir3,
    /// Where a positive y offset moves a shot.
    pub up: sct_dir3,
}

/// `SCT_RIGHT_HANDED` or `SCT_LEFT_HANDED`. Any other value fails with `SCT_ERROR_TOO_LARGE`.
pub type sct_handedness = u32;

/// Right is forward x up, as in Godot and Bevy.
pub const SCT_RIGHT_HANDED: sct_handedness = 0;
/// Right is up x forward, as in Unreal and Unity.
pub const SCT_LEFT_HANDED: sct_handedness = 1;

impl sct_aim {
    /// The core's aim, in place, unless this one is NULL or zero-filled.
    ///
    /// # Safety
    ///
    /// `aim` is NULL or points to an aim, which nothing writes to while the reference is in use.
    #[inline(always)]
    pub(crate) unsafe fn view<'a>(aim: *const Self) -> Result<&'a Aim, Failure> {
        const { assert!(size_of::<Self>() == size_of::<Aim>()) };
        // SAFETY: both are `repr(C)` and the same nine floats. The caller vouches for the rest.
        let aim = unsafe { aim.cast::<Aim>().as_ref() }.ok_or(Failure::NULL_POINTER)?;
        if is_unset(aim.forward()) { Err(Failure::NOT_BUILT) } else { Ok(aim) }
    }

    /// [`view`](Self::view), for a call that checks no more. An aim of which only `forward` was
    /// filled in would otherwise flatten every offset.
    ///
    /// # Safety
    ///
    /// As for `view`.
    #[inline(always)]
    pub(crate) unsafe fn view_whole<'a>(aim: *const Self) -> Option<&'a Aim> {
        // SAFETY: the two contracts are the same.
        unsafe { Self::view(aim) }.ok().filter(|aim| !is_unset(aim.right()) && !is_unset(aim.up()))
    }
}

#[inline(always)]
fn is_unset(axis: Direction3) -> bool {
    let [x, y, z] = axis.to_array().map(f32::to_bits);
    x | y | z == 0
}

/// The aim, with each axis normalised or refused if it is not unit. That takes `room`.
#[inline(always)]
pub(crate) fn checked<'a>(aim: &'a Aim, room: &'a mut Option<Aim>) -> Result<&'a Aim, Failure> {
    if internal::has_unit_axes(aim) {
        return Ok(aim);
    }
    Ok(room.insert(internal::with_unit_axes(aim)?))
}

impl From<Aim> for sct_aim {
    #[inline]
    fn from(aim: Aim) -> Self {
        Self { forward: aim.forward().into(), right: aim.right().into(), up: aim.up().into() }
    }
}

/// The handedness that a number stands for.
#[inline]
pub(crate) fn known(handedness: sct_handedness) -> Result<Handedness, Failure> {
    match handedness {
        SCT_RIGHT_HANDED => Ok(Handedness::Right),
        SCT_LEFT_HANDED => Ok(Handedness::Left),
        _ => Err(Failure(SCT_ERROR_TOO_LARGE)),
    }
}

#[inline(always)]
fn between<T: Real>(
    from: Point3<T>,
    to: Point3<T>,
    up: sct_vec3,
    handedness: sct_handedness,
) -> Result<Aim, Failure> {
    Ok(Aim::between(from, to, up.into(), known(handedness)?)?)
}

/// A right-handed aim along a vector of any length: right is forward x up.
/// Fails with `SCT_ERROR_ZERO` if `forward` is zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_init(
    out: *mut sct_aim,
    forward: sct_vec3,
    up: sct_vec3,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Aim::new(forward.into(), up.into())) }
}

/// The left-handed twin of `sct_aim_init`. Unreal and Unity need it, or their recoil is mirrored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_init_left_handed(
    out: *mut sct_aim,
    forward: sct_vec3,
    up: sct_vec3,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Aim::new_left_handed(forward.into(), up.into())) }
}

/// An aim along a direction, whose bits it keeps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_along(
    out: *mut sct_aim,
    forward: sct_dir3,
    up: sct_vec3,
    handedness: sct_handedness,
) -> sct_status {
    let aim = || {
        let forward = internal::checked_direction3(forward.into())?;
        Ok(Aim::along(forward, up.into(), known(handedness)?)?.into())
    };
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write_with(out, aim) }
}

/// An aim from one point at another. Fails with `SCT_ERROR_ZERO` if they coincide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_between(
    out: *mut sct_aim,
    from: sct_point3,
    to: sct_point3,
    up: sct_vec3,
    handedness: sct_handedness,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, between::<f32>(from.into(), to.into(), up, handedness)) }
}

/// `sct_aim_between` for a large world: it subtracts in doubles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_between_f64(
    out: *mut sct_aim,
    from: sct_point3d,
    to: sct_point3d,
    up: sct_vec3,
    handedness: sct_handedness,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, between::<f64>(from.into(), to.into(), up, handedness)) }
}

/// An aim from an engine's three axes, which may be scaled or skewed. It keeps the direction of
/// `forward`, takes `up` as the hint, and takes only the handedness from `right`.
/// Fails with `SCT_ERROR_ZERO` if an axis is zero, and with `SCT_ERROR_COPLANAR` unless the three,
/// scaled to length 1, enclose a volume above 1e-6.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_from_axes(
    out: *mut sct_aim,
    forward: sct_vec3,
    right: sct_vec3,
    up: sct_vec3,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Aim::from_axes(forward.into(), right.into(), up.into())) }
}

/// The vector that goes `local.x` to the right, `local.y` up and `local.z` forward. So a shape about
/// +z comes to lie along the aim. It is plain arithmetic. A NULL aim, or a zero axis, gives zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_to_world(aim: *const sct_aim, local: sct_vec3) -> sct_vec3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        sct_aim::view_whole(aim)
            .map_or(sct_vec3::default(), |aim| aim.to_world(local.into()).into())
    }
}
