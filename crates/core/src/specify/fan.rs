//! A fan from a share or from another fan.

use super::calculus::bisect;
use super::fan_law::FanLaw;
use super::{positive_share, rounded_scale};
use crate::error::check;
use crate::{Angle, Error, Fan};
use core::f32::consts::PI;

/// # Specifying
///
/// These change only the size. They count directions, so a shot that wraps round counts where it
/// ends up.
impl Fan {
    /// Resized so that `share` of the shots fly within `half_angle` of the aim, either way.
    ///
    /// # Errors
    ///
    /// The share is not from 1e-12 to 1, or is 1 for an uncapped Gaussian. The angle, or the scale
    /// that it needs, is neither 0 nor from 1e-12 rad to pi.
    pub fn with_share_in_half_angle(&self, share: f32, half_angle: Angle) -> Result<Self, Error> {
        let share = positive_share(share)?;
        self.holding(share, "half_angle", check::half_angle("half_angle", half_angle)?.into())
    }

    /// Resized so that the half angle holding `share` of the shots is the same as `other`'s.
    ///
    /// # Errors
    ///
    /// The share is not from 1e-12 to 1, or is 1 and either fan is an uncapped Gaussian. The scale
    /// leaves its range.
    pub fn matching(&self, other: &Self, share: f32) -> Result<Self, Error> {
        let share = positive_share(share)?;
        let half_angle = FanLaw::of(other).half_angle_holding(other.scale.into(), share)?;
        self.holding(share, "other", half_angle)
    }

    fn holding(&self, share: f64, argument: &'static str, half: f64) -> Result<Self, Error> {
        let law = FanLaw::of(self);
        let scale = if share == 1.0 {
            half / law.rim()?
        } else {
            // Just past the limit, so that a scale that runs into it is refused.
            let too_wide = PI.next_up().into();
            bisect(0.0, too_wide, |scale| law.share_between(scale, [-half, half]) >= share)[0]
        };
        let scale = Angle::from_radians(rounded_scale(argument, scale)?);
        Ok(Self { scale: check::half_angle(argument, scale)?, ..*self })
    }
}
