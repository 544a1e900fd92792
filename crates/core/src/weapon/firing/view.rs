//! Where the recoil points the camera.

use super::fire::Reading;
use super::limits::{Limit, checked};
use super::scatter::Scatter;
use super::weapon::Weapon;
use crate::Error;
use crate::math::backend::xyz::{pack, unpack};
use crate::math::{Lanes, circle, over, polish, sqrt};
use crate::weapon::settings::offset::{MAX_OFFSET, Offset};
use crate::{Aim, Direction3};

impl<S: Scatter> Weapon<S> {
    /// The player's `aim`, turned by a reading's recoil. A camera that looks along it has the centre
    /// of the next shot's group in the middle of the screen.
    #[inline]
    pub fn view(&self, aim: &S::Aim, reading: &Reading<S>) -> S::Aim {
        self.turned(aim, reading.recoil).unwrap_or(*aim)
    }

    /// The player's `aim`, turned by a shot's [`aim_change`](crate::weapon::Shot::aim_change). A game
    /// that keeps a yaw and a pitch adds the change to those instead.
    ///
    /// # Errors
    ///
    /// A number of the change is not from -pi to pi.
    pub fn turned(&self, aim: &S::Aim, change: S::Output) -> Result<S::Aim, Error> {
        let change = checked(S::to_pair(change), &[Limit::either_way("change", MAX_OFFSET); 2])?;
        match Offset::of(change) {
            Offset::ZERO => Ok(*aim),
            change => S::squared_up(&S::turned(aim, change, self.has_recoil_angles())),
        }
    }

    #[inline(always)]
    pub(super) fn has_recoil_angles(&self) -> bool {
        self.tuning.recoil_angles != 0
    }

    /// The aim that a shot's offsets are from, and the recoil that is left to add to them.
    #[inline(always)]
    pub(super) fn recoiled(&self, aim: &S::Aim, recoil: Offset) -> (S::Aim, Offset) {
        match self.has_recoil_angles() {
            true => (S::turned(aim, recoil, true), Offset::ZERO),
            false => (*aim, recoil),
        }
    }
}

/// An aim after a yaw about its up, then a pitch. Those are `by`, or else what it takes to look
/// through the point `by` on the plane one unit ahead. Zero keeps its bits. Only forward is
/// sure to be unit.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn turned(aim: &Aim, by: Offset, is_angles: bool) -> Aim {
    if by.is_zero() {
        return *aim;
    }
    let [yaw, pitch] = match is_angles {
        true => [circle::at_radians(by.x), circle::at_radians(by.y)],
        false => {
            let level = sqrt(1.0 + by.x * by.x);
            let length = sqrt(1.0 + by.square());
            [[over(1.0, level), over(by.x, level)], [over(level, length), over(by.y, length)]]
        }
    };
    let [ahead, right] =
        rotated([pack(aim.forward().to_array()), pack(aim.right().to_array())], yaw);
    let [forward, up] = rotated([ahead, pack(aim.up().to_array())], pitch);
    let axis = Direction3::from_unit;
    Aim::from_orthonormal(axis(polish(unpack(forward))), axis(unpack(right)), axis(unpack(up)))
}

/// Two axes, turned in their plane from the first toward the second.
#[inline(always)]
fn rotated<F: Lanes, const P: usize>(axes: [[F; P]; 2], [cos, sin]: [f32; 2]) -> [[F; P]; 2] {
    let [mut first, mut second] = axes;
    for (first, second) in first.iter_mut().zip(&mut second) {
        (*first, *second) = (*first * cos + *second * sin, *second * cos - *first * sin);
    }
    [first, second]
}
