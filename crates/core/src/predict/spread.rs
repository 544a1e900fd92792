//! A spread's radii, hit chances and their inverses.

use super::disc::Disc;
use super::narrowed;
use super::rect::Rect;
use super::search::{Parts, largest_factor};
use super::target::{Target, band_chance};
use crate::error::check;
use crate::math::elementary::{quotient, tan};
use crate::specify::{bands, radius};
use crate::spread::Shape;
use crate::{Angle, Error, MAX_SCALE, MIN_SCALE, Spread, Vector2};
use core::f32::consts::PI;
use core::f64::consts::SQRT_2;

/// # Predicting
///
/// Lengths are in the unit of the offsets, so for shots divide a target's place and size by its
/// distance. Targets include their edges. Chances are within 1e-5 of the exact distribution's.
/// Nothing is drawn, and a later version may change a result within that bound.
///
/// ```
/// use scattershot::{Spread, Vector2};
///
/// let rifle = Spread::gaussian(0.002, 0.002)?;
/// let (centre, radius) = (Vector2::new(0.1, 0.0) / 50.0, 0.11 / 50.0);
/// assert!((rifle.hit_disc(centre, radius)? - 0.31462).abs() < 1e-5);
///
/// let sloppier = rifle.scaled(rifle.max_factor_for_disc(centre, radius, 0.2)?)?;
/// assert!((sloppier.hit_disc(centre, radius)? - 0.2).abs() < 1e-5);
/// # Ok::<(), scattershot::Error>(())
/// ```
impl Spread {
    /// The radius of the smallest circle about the aim that holds at least `share` of the shots.
    /// A share of 0 gives 0, and 1 gives the rim, or a square's corner.
    ///
    /// # Errors
    ///
    /// The share is not from 0 to 1, or is 1 for an uncapped Gaussian, which has no rim.
    pub fn radius(&self, share: f32) -> Result<f32, Error> {
        let exact = self.exact_radius(share)?;
        let nearest = narrowed(exact, f32::MAX);
        // Rounding down could leave a whole ring of shots outside.
        Ok(if nearest > 0.0 && f64::from(nearest) < exact { nearest.next_up() } else { nearest })
    }

    /// [`radius`](Self::radius) on the screen, for a crosshair at the centre of a perspective view.
    /// `full_fov` spans `screen_pixels` from edge to edge: give both vertically or both horizontally.
    ///
    /// # Errors
    ///
    /// As for `radius`; or the field of view is not from 1e-12 rad to below 180 degrees, or the
    /// pixels are not from 1e-12 to 1e12.
    pub fn radius_pixels(
        &self,
        share: f32,
        full_fov: Angle,
        screen_pixels: f32,
    ) -> Result<f32, Error> {
        in_pixels(full_fov, screen_pixels, || self.exact_radius(share))
    }

    /// The chance that a shot lands within `radius` of `centre`, which is measured from the aim.
    ///
    /// # Errors
    ///
    /// A value is NaN or infinite, or the radius is negative.
    pub fn hit_disc(&self, centre: Vector2, radius: f32) -> Result<f32, Error> {
        Ok(Shooting::new(self, Disc::new(centre, radius)?)?.hit_chance())
    }

    /// The chance that a shot lands in the rectangle with these corners, which are
    /// measured from the aim.
    ///
    /// # Errors
    ///
    /// A value is NaN or infinite, or `max_corner` is below `min_corner` on an axis.
    pub fn hit_rect(&self, min_corner: Vector2, max_corner: Vector2) -> Result<f32, Error> {
        Ok(Shooting::new(self, Rect::new(min_corner, max_corner)?)?.hit_chance())
    }

    /// The largest factor for [`scaled`](Self::scaled) at which [`hit_disc`](Self::hit_disc) gives
    /// at least `chance`. A target beside the aim is also missed by a spread that is too tight, so
    /// smaller factors need not do.
    ///
    /// # Errors
    ///
    /// As for `hit_disc`; or the chance is not from 1e-6 to 1; or [`Unreachable`](crate::Cause::Unreachable) if no
    /// factor gives it.
    pub fn max_factor_for_disc(
        &self,
        centre: Vector2,
        radius: f32,
        chance: f32,
    ) -> Result<f32, Error> {
        largest_factor(&Shooting::new(self, Disc::new(centre, radius)?)?, chance)
    }

    /// [`max_factor_for_disc`](Self::max_factor_for_disc), for a rectangle.
    ///
    /// # Errors
    ///
    /// As for [`hit_rect`](Self::hit_rect); or the chance is not from 1e-6 to 1; or
    /// [`Unreachable`](crate::Cause::Unreachable) if no factor gives it.
    pub fn max_factor_for_rect(
        &self,
        min_corner: Vector2,
        max_corner: Vector2,
        chance: f32,
    ) -> Result<f32, Error> {
        largest_factor(&Shooting::new(self, Rect::new(min_corner, max_corner)?)?, chance)
    }

    fn exact_radius(&self, share: f32) -> Result<f64, Error> {
        radius::holding(self, check::up_to("share", share, 1.0)?.into())
    }
}

/// A radius on the plane one unit ahead, on a screen where `full_fov` spans `screen_pixels`.
pub fn in_pixels(
    full_fov: Angle,
    screen_pixels: f32,
    radius: impl FnOnce() -> Result<f64, Error>,
) -> Result<f32, Error> {
    let fov = check::within("full_fov", full_fov.radians(), MIN_SCALE, PI.next_down())?;
    let pixels = check::within("screen_pixels", screen_pixels, MIN_SCALE, MAX_SCALE)?;
    let focal_length = 0.5 * f64::from(pixels) / tan(0.5 * f64::from(fov));
    Ok(narrowed(radius()? * focal_length, f32::MAX))
}

/// A spread and a target. Each band of the profile is a part of the chance. A square is one
/// part: its density is log-concave, so its share in a convex target has one peak (Prekopa, 1973).
struct Shooting<'a, T> {
    spread: &'a Spread,
    target: T,
}

impl<'a, T: Target> Shooting<'a, T> {
    fn new(spread: &'a Spread, target: T) -> Result<Self, Error> {
        // C may hand back any bytes.
        spread.scaled(1.0)?;
        Ok(Self { spread, target })
    }

    fn hit_chance(&self) -> f32 {
        narrowed((0..self.count()).map(|part| self.chance(part, 1.0)).sum(), 1.0)
    }
}

impl<T: Target> Parts for Shooting<'_, T> {
    fn count(&self) -> usize {
        bands::count(&self.spread.profile)
    }

    fn allows(&self, factor: f32) -> bool {
        self.spread.scaled(factor).is_ok()
    }

    fn chance(&self, part: usize, factor: f32) -> f64 {
        // Rounded as `scaled` rounds it, which matters where the chance jumps.
        let scale = self.spread.scale.map(|scale| f64::from(scale * factor));
        let profile = &self.spread.profile;
        let quick = match profile.shape() {
            Shape::Gaussian => self.target.gaussian_chance(scale),
            Shape::Square(law) => Some(self.target.square_chance(law, scale)),
            _ => None,
        };
        quick.unwrap_or_else(|| {
            band_chance(&self.target, scale, &bands::band(profile, part)) / self.count() as f64
        })
    }

    fn rises_until(&self, part: usize) -> Option<f64> {
        (!self.target.holds_aim()).then(|| {
            let nearest = self.target.nearest_radius(self.spread.scale.map(f64::from));
            match self.spread.profile.square() {
                Some(_) => nearest / SQRT_2,
                None => quotient(nearest, bands::band(&self.spread.profile, part).log_mode()),
            }
        })
    }
}
