//! A forward direction with its right and up.

use super::frame::{self, PARALLEL};
use super::{Direction3, Point3, Real, Vector3};
use crate::math::backend::xyz::{pack, unpack};
use crate::math::ordinary::AllOrNone;
use crate::{Cause, Error};

/// Which way is right, given forward and up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handedness {
    /// Right is forward x up, as in Godot and Bevy.
    Right,
    /// Right is up x forward, as in Unreal and Unity.
    Left,
}

/// Where a weapon points: three directions at right angles.
///
/// The `up` that a constructor takes is a hint, such as the world's up: the aim's own is the
/// nearest direction at right angles to forward. Players do look straight up, so a hint that is
/// zero, or within 1e-6 rad of parallel to forward, is no error. +y takes its place, or +z when +y
/// is parallel too.
///
/// The default has forward +x, right +z and up +y.
///
/// ```
/// use scattershot::{Aim, Direction3, Handedness, Point3};
///
/// let muzzle: Point3 = Point3::new(0.0, 1.5, 0.0);
/// let target: Point3 = Point3::new(30.0, 1.5, -40.0);
/// let aim = Aim::between(muzzle, target, Direction3::Y.into(), Handedness::Right)?;
/// let impact = muzzle + aim.forward() * muzzle.distance(target);
/// assert!(impact.distance(target) < 1e-4);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Aim {
    forward: Direction3,
    right: Direction3,
    up: Direction3,
}

impl Aim {
    /// A right-handed aim along a vector of any length.
    ///
    /// # Errors
    /// If `forward` is zero, or either vector is NaN or infinite.
    #[inline]
    pub fn new(forward: Vector3, up: Vector3) -> Result<Self, Error> {
        Self::along_vector(forward, up, Handedness::Right)
    }

    /// The left-handed twin of [`Aim::new`], for Unreal and Unity.
    ///
    /// # Errors
    /// If `forward` is zero, or either vector is NaN or infinite.
    #[inline]
    pub fn new_left_handed(forward: Vector3, up: Vector3) -> Result<Self, Error> {
        Self::along_vector(forward, up, Handedness::Left)
    }

    /// An aim along a direction, whose bits it keeps.
    ///
    /// # Errors
    /// If `up` is NaN or infinite.
    #[inline(always)]
    pub fn along(forward: Direction3, up: Vector3, handedness: Handedness) -> Result<Self, Error> {
        // Returned as it is, the slow result would send the quick one through memory too.
        Ok(match Self::ordinary(forward, up, handedness) {
            Some(aim) => aim,
            None => Self::along_any(forward, up, handedness)?,
        })
    }

    #[inline(always)]
    fn along_vector(forward: Vector3, up: Vector3, handedness: Handedness) -> Result<Self, Error> {
        let direction = Direction3::ordinary_kept(forward.to_array());
        Ok(match direction.and_then(|forward| Self::ordinary(forward, up, handedness)) {
            Some(aim) => aim,
            None => {
                let forward = Direction3::keep_or_normalise_any("forward", forward.to_array())?;
                Self::along_any(forward, up, handedness)?
            }
        })
    }

    #[inline(always)]
    fn ordinary(forward: Direction3, up: Vector3, handedness: Handedness) -> Option<Self> {
        let forward = pack(forward.to_array());
        let side = frame::ordinary_side(forward, pack(up.to_array()), &mut AllOrNone)?;
        let axes = frame::axes(forward, side).map(|axis| Direction3::from_unit(unpack(axis)));
        Some(Self::from_right_handed(axes, handedness))
    }

    #[inline(never)]
    pub(super) fn along_any(
        forward: Direction3,
        up: Vector3,
        handedness: Handedness,
    ) -> Result<Self, Error> {
        let hint = match Direction3::normalise("up", up) {
            Err(error) if error.cause() == Cause::Zero => Direction3::Y,
            hint => hint?,
        };
        let [spare, last] = frame::SPARE_UPS.map(Direction3::from_unit);
        let side = [hint, spare, last]
            .iter()
            .map(|&up| forward.cross(up))
            .find(|&side| spans_a_plane(side));
        Self::from_side(forward, side.unwrap_or(Vector3::ZERO), handedness)
    }

    /// An aim from one point at another, as [`Direction3::between`] finds it.
    ///
    /// # Errors
    /// If the points coincide, or any argument is NaN or infinite.
    #[inline(always)]
    pub fn between<T: Real>(
        from: Point3<T>,
        to: Point3<T>,
        up: Vector3,
        handedness: Handedness,
    ) -> Result<Self, Error> {
        let forward = Direction3::ordinary_between(from, to);
        Ok(match forward.and_then(|forward| Self::ordinary(forward, up, handedness)) {
            Some(aim) => aim,
            None => Self::along_any(Direction3::between_any(from, to)?, up, handedness)?,
        })
    }

    /// An aim from an engine's three axes, which may be scaled or skewed. It keeps the direction
    /// of `forward`, takes `up` as the hint, and takes only the handedness from `right`.
    ///
    /// # Errors
    /// If an axis is zero, NaN or infinite, or the three do not span space ([`Cause::Coplanar`]):
    /// scaled to length 1, they must enclose a volume above 1e-6.
    pub fn from_axes(forward: Vector3, right: Vector3, up: Vector3) -> Result<Self, Error> {
        let forward = Direction3::keep_or_normalise("forward", forward)?;
        let right = Direction3::normalise("right", right)?;
        let side = forward.cross(Direction3::normalise("up", up)?);
        let volume = side.dot(right.to_vector());
        if volume.abs() <= PARALLEL {
            let at_fault = if spans_a_plane(side) { "right" } else { "up" };
            return Err(Error::new(at_fault, Cause::Coplanar));
        }
        let handedness = if volume > 0.0 { Handedness::Right } else { Handedness::Left };
        Self::from_side(forward, side, handedness)
    }

    /// Completes an aim from `side`, which is forward x the hint for up, as [`frame::axes`] does.
    /// This one serves a microcontroller, which has room for only one way to normalise.
    fn from_side(
        forward: Direction3,
        side: Vector3,
        handedness: Handedness,
    ) -> Result<Self, Error> {
        let side = Direction3::normalise("forward", side)?;
        let up = Direction3::normalise("forward", side.cross(forward))?;
        let right = Direction3::normalise("forward", forward.cross(up))?;
        Ok(Self::from_right_handed([forward, right, up], handedness))
    }

    #[inline(always)]
    fn from_right_handed([forward, right, up]: [Direction3; 3], handedness: Handedness) -> Self {
        match handedness {
            Handedness::Right => Self { forward, right, up },
            Handedness::Left => Self { forward, right: -right, up },
        }
    }

    /// From axes that the caller knows to be at right angles.
    #[inline]
    pub(crate) const fn from_orthonormal(
        forward: Direction3,
        right: Direction3,
        up: Direction3,
    ) -> Self {
        Self { forward, right, up }
    }

    /// Where a shot with no spread goes.
    #[inline]
    pub const fn forward(&self) -> Direction3 {
        self.forward
    }

    /// Where a positive x offset moves a shot.
    #[inline]
    pub const fn right(&self) -> Direction3 {
        self.right
    }

    /// Where a positive y offset moves a shot.
    #[inline]
    pub const fn up(&self) -> Direction3 {
        self.up
    }

    /// The vector that goes `local.x` to the right, `local.y` up and `local.z` forward. So a shape
    /// about +z comes to lie along the aim. It is plain arithmetic, and checks nothing.
    #[inline]
    pub fn to_world(&self, local: Vector3) -> Vector3 {
        self.right * local.x + self.up * local.y + self.forward * local.z
    }

    /// Whether right is forward x up, or its opposite.
    pub fn handedness(&self) -> Handedness {
        let volume = self.forward.cross(self.up).dot(self.right.to_vector());
        if volume < 0.0 { Handedness::Left } else { Handedness::Right }
    }
}

fn spans_a_plane(cross: Vector3) -> bool {
    frame::spans_a_plane(cross.to_array())
}

impl Default for Aim {
    fn default() -> Self {
        Self::from_orthonormal(Direction3::X, Direction3::Z, Direction3::Y)
    }
}
