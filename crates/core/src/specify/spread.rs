//! A spread from an angle, a share, a group or another spread.

use super::group_sizes::MEAN_GROUP_SIZES;
use super::{positive_share, radius, rounded_scale};
use crate::error::check;
use crate::math::elementary::{at_least, at_most, quotient, tan};
use crate::spread::Shape;
use crate::{Angle, Cause, Error, MAX_SCALE, MIN_SCALE, Spread};
use core::f32::consts::{FRAC_PI_2, PI};

/// # Specifying
///
/// The `with_` methods and [`matching`](Self::matching) change only the size: the profile stays,
/// and so does the ratio of the two scales. A spread of no size counts as round.
///
/// ```
/// use scattershot::Spread;
///
/// // 80% of shots inside a head at 50 m.
/// let rifle = Spread::capped(1.0, 1.0, 3.0)?.with_share_in_radius(0.8, 0.12, 50.0)?;
/// assert!((rifle.radius(0.8)? * 50.0 - 0.12).abs() < 1e-6);
/// # Ok::<(), scattershot::Error>(())
/// ```
impl Spread {
    /// The most shots that [`gaussian_from_group`](Self::gaussian_from_group) takes.
    pub const MAX_GROUP_SHOTS: u32 = MEAN_GROUP_SIZES.len() as u32 + 1;

    /// Resized so that `half_angle` is from the aim to the rim, along the longer axis. For a square
    /// that is the middle of a side.
    ///
    /// # Errors
    ///
    /// The angle is neither 0 nor from 1e-12 rad to below 90 degrees, or a scale leaves its range.
    /// [`Cause::WrongProfile`] for a Gaussian, capped or not. Size that by
    /// [`with_sigma_angle`](Self::with_sigma_angle), or place its cap by giving
    /// [`with_share_in_half_angle`](Self::with_share_in_half_angle) a share of 1.
    pub fn with_half_angle(&self, half_angle: Angle) -> Result<Self, Error> {
        let rim = tangent("half_angle", half_angle)?;
        self.scaled_by(Scale::Rim)?.with_larger_scale("half_angle", rim)
    }

    /// [`with_half_angle`](Self::with_half_angle), for the angle from rim to rim.
    ///
    /// # Errors
    ///
    /// The same, for an angle that is 0, or from 2e-12 rad to below 180 degrees.
    pub fn with_full_angle(&self, full_angle: Angle) -> Result<Self, Error> {
        let radians = full_angle.radians();
        let radians = check::zero_or_within("full_angle", radians, MIN_SCALE, PI.next_down())?;
        self.scaled_by(Scale::Rim)?.with_larger_scale("full_angle", tan(0.5 * f64::from(radians)))
    }

    /// A Gaussian, capped or not, resized so that its larger sigma is the tangent of `sigma`. That
    /// angle holds 39% of a round, uncapped one.
    ///
    /// # Errors
    ///
    /// As for the angle of [`with_half_angle`](Self::with_half_angle). [`Cause::WrongProfile`] for
    /// any other profile.
    pub fn with_sigma_angle(&self, sigma: Angle) -> Result<Self, Error> {
        let sigma = tangent("sigma", sigma)?;
        self.scaled_by(Scale::Sigma)?.with_larger_scale("sigma", sigma)
    }

    /// Resized so that `share` of the shots land within `radius` of the aim at `distance`. The two
    /// lengths have the same unit. For offsets in that unit, give a distance of 1.
    ///
    /// # Errors
    ///
    /// The share is not from 1e-12 to 1, or is 1 for an uncapped Gaussian. A length or a scale is
    /// outside the range of scales, or the distance is 0. [`Cause::Unreachable`] if the profile
    /// puts that share on the aim itself.
    pub fn with_share_in_radius(
        &self,
        share: f32,
        radius: f32,
        distance: f32,
    ) -> Result<Self, Error> {
        self.holding(positive_share(share)?, "radius", slope("radius", radius, distance)?)
    }

    /// Resized so that `share` of the shots fly within `half_angle` of the aim.
    ///
    /// # Errors
    ///
    /// As for the share of [`with_share_in_radius`](Self::with_share_in_radius) and the angle of
    /// [`with_half_angle`](Self::with_half_angle).
    pub fn with_share_in_half_angle(&self, share: f32, half_angle: Angle) -> Result<Self, Error> {
        self.holding(positive_share(share)?, "half_angle", tangent("half_angle", half_angle)?)
    }

    /// Resized so that the circle holding `share` of the shots is the same as `other`'s: 0.5 keeps
    /// a weapon's typical shot through a change of profile, and 0.95 its crosshair.
    ///
    /// # Errors
    ///
    /// As for the share of [`with_share_in_radius`](Self::with_share_in_radius), with either
    /// spread, or a scale leaves its range.
    pub fn matching(&self, other: &Self, share: f32) -> Result<Self, Error> {
        let share = positive_share(share)?;
        self.holding(share, "other", radius::holding(other, share)?)
    }

    /// The round Gaussian whose groups of 2 to 30 `shots` average `mean_diameter` at `distance`.
    /// A group's diameter is its extreme spread: between the centres of its two farthest holes.
    ///
    /// The two lengths have the same unit. For a group in MOA, give its radians and a distance of 1.
    ///
    /// # Errors
    ///
    /// There are too few shots or too many. A length or the sigma is outside the range of scales,
    /// or the distance is 0.
    pub fn gaussian_from_group(
        shots: u32,
        mean_diameter: f32,
        distance: f32,
    ) -> Result<Self, Error> {
        let row = shots.checked_sub(2).ok_or(Error::new("shots", Cause::TooSmall))?;
        let sigmas =
            MEAN_GROUP_SIZES.get(row as usize).ok_or(Error::new("shots", Cause::TooLarge))?;
        let sigma = slope("mean_diameter", mean_diameter, distance)? / sigmas;
        Self::default().with_larger_scale("mean_diameter", sigma)
    }

    fn holding(&self, share: f64, argument: &'static str, radius: f64) -> Result<Self, Error> {
        let sized = self.or_round();
        let present = radius::holding(&sized, share)?;
        if radius == 0.0 {
            sized.resized(argument, 0.0)
        } else if present < f64::MIN_POSITIVE {
            Err(Error::new("share", Cause::Unreachable))
        } else {
            // Finite, since a scale of zero is multiplied by it.
            sized.resized(argument, at_most(quotient(radius, present), 1e150))
        }
    }

    /// This spread, if its scale is what the caller takes it for.
    fn scaled_by(&self, expected: Scale) -> Result<&Self, Error> {
        match (self.profile.shape(), expected) {
            (Shape::Gaussian | Shape::Capped(_), Scale::Sigma)
            | (Shape::Power { .. } | Shape::Curve { .. } | Shape::Square(_), Scale::Rim) => {
                Ok(self)
            }
            _ => Err(Error::new("self", Cause::WrongProfile)),
        }
    }

    fn with_larger_scale(&self, argument: &'static str, scale: f64) -> Result<Self, Error> {
        let sized = self.or_round();
        let [x, y] = sized.scale.map(f64::from);
        sized.resized(argument, scale / at_least(x, y))
    }

    fn or_round(&self) -> Self {
        Self { scale: if self.scale == [0.0; 2] { [1.0; 2] } else { self.scale }, ..*self }
    }

    fn resized(&self, argument: &'static str, factor: f64) -> Result<Self, Error> {
        let [x, y] = self.scale.map(|scale| rounded_scale(argument, f64::from(scale) * factor));
        Ok(Self { scale: [x?, y?], ..*self })
    }
}

/// What a profile's scale measures.
#[derive(Clone, Copy)]
enum Scale {
    Sigma,
    Rim,
}

/// Of an angle from the aim.
fn tangent(argument: &'static str, angle: Angle) -> Result<f64, Error> {
    check::zero_or_within(argument, angle.radians(), MIN_SCALE, FRAC_PI_2.next_down())
        .map(|radians| tan(radians.into()))
}

/// A length at `distance`, on the plane one unit ahead.
fn slope(argument: &'static str, length: f32, distance: f32) -> Result<f64, Error> {
    let length = check::scale(argument, length)?;
    Ok(f64::from(length) / f64::from(check::within("distance", distance, MIN_SCALE, MAX_SCALE)?))
}
