//! Aims.
//!
//! The `up` that these functions take is a hint, such as the world's up: the aim's own is the
//! nearest direction at right angles to forward. Players do look straight up, so a hint that is
//! zero, or within 1e-6 rad of parallel to forward, is no error. +y takes its place, or +z when +y
//! is parallel too. A NaN or an infinity in any argument is an error.

use scattershot::{Aim, Handedness, Point3, Real, internal};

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
    /// The core's aim, unless this one is zero-filled.
    #[inline]
    pub fn built(self) -> Result<Aim, Failure> {
        let sct_dir3 { x, y, z } = self.forward;
        let is_zero = x.to_bits() | y.to_bits() | z.to_bits() == 0;
        if is_zero { Err(Failure::NOT_BUILT) } else { Ok(self.into()) }
    }

    /// The same, with each axis normalised or refused if it is not unit.
    #[inline]
    pub fn checked(self) -> Result<Aim, Failure> {
        Ok(internal::checked_aim(self.built()?)?)
    }
}

impl From<sct_aim> for Aim {
    #[inline]
    fn from(aim: sct_aim) -> Self {
        internal::aim(aim.forward.into(), aim.right.into(), aim.up.into())
    }
}

impl From<Aim> for sct_aim {
    #[inline]
    fn from(aim: Aim) -> Self {
        Self { forward: aim.forward().into(), right: aim.right().into(), up: aim.up().into() }
    }
}

fn known(handedness: sct_handedness) -> Result<Handedness, Failure> {
    match handedness {
        SCT_RIGHT_HANDED => Ok(Handedness::Right),
        SCT_LEFT_HANDED => Ok(Handedness::Left),
        _ => Err(Failure(SCT_ERROR_TOO_LARGE)),
    }
}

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
