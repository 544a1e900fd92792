//! A fan's half angles, hit chances and their inverses.

use super::search::{MAX_PARTS, Parts, largest_factor};
use super::{coordinate, narrowed};
use crate::error::check;
use crate::math::elementary::{at_least, quotient};
use crate::specify::fan_law::{FanLaw, LAPS, on_lap};
use crate::{Angle, Cause, Error, Fan};
use core::f32::consts::{PI, TAU};

const _: () = assert!(LAPS <= MAX_PARTS);

/// # Predicting
///
/// These count directions, so a shot that wraps round counts where it ends up. Intervals include
/// their ends. Chances are within 1e-5 of the exact distribution's, and nothing is drawn.
///
/// ```
/// use scattershot::{Angle, Fan};
///
/// let sigma = Angle::from_degrees(3.0);
/// assert!((Fan::gaussian(sigma)?.hit_interval(-sigma, sigma)? - 0.68269).abs() < 1e-5);
/// # Ok::<(), scattershot::Error>(())
/// ```
impl Fan {
    /// The smallest angle either side of the aim that holds at least `share` of the shots. It is
    /// at most pi.
    ///
    /// # Errors
    ///
    /// The share is not from 0 to 1, or is 1 for an uncapped Gaussian, which has no edge.
    pub fn half_angle(&self, share: f32) -> Result<Angle, Error> {
        let share = check::up_to("share", share, 1.0)?.into();
        let radians = FanLaw::of(self).half_angle_holding(self.scale.into(), share)?;
        Ok(Angle::from_radians(narrowed(radians, PI)))
    }

    /// The chance that a shot flies between two angles from the aim. A target behind the shooter
    /// may run from 170 to 190 degrees.
    ///
    /// # Errors
    ///
    /// An angle is more than a turn from the aim, or `to` is below `from`.
    pub fn hit_interval(&self, from: Angle, to: Angle) -> Result<f32, Error> {
        let Sweep { law, interval, .. } = Sweep::new(self, from, to)?;
        Ok(narrowed(law.share_between(self.scale.into(), interval), 1.0))
    }

    /// The largest factor for [`scaled`](Self::scaled) at which
    /// [`hit_interval`](Self::hit_interval) gives at least `chance`. A target beside the aim is
    /// also missed by a fan that is too tight, so smaller factors need not do.
    ///
    /// # Errors
    ///
    /// As for `hit_interval`; or the chance is not from 1e-6 to 1; or [`Cause::Unreachable`] if no
    /// factor gives it.
    pub fn max_factor_for_interval(
        &self,
        from: Angle,
        to: Angle,
        chance: f32,
    ) -> Result<f32, Error> {
        largest_factor(&Sweep::new(self, from, to)?, chance)
    }
}

/// A fan and an interval. The interval's copy on each lap is a part of the chance.
struct Sweep<'a> {
    fan: &'a Fan,
    law: FanLaw,
    interval: [f64; 2],
}

impl<'a> Sweep<'a> {
    fn new(fan: &'a Fan, from: Angle, to: Angle) -> Result<Self, Error> {
        let interval = interval(from, to)?;
        // C may hand back any bytes.
        fan.scaled(1.0)?;
        Ok(Self { fan, law: FanLaw::of(fan), interval })
    }
}

/// The ends of an interval, checked.
pub fn interval(from: Angle, to: Angle) -> Result<[f64; 2], Error> {
    let (from, to) = (within_a_turn("from", from)?, within_a_turn("to", to)?);
    if to < from {
        return Err(Error::new("to", Cause::OutOfOrder));
    }
    Ok([from, to])
}

fn within_a_turn(argument: &'static str, angle: Angle) -> Result<f64, Error> {
    check::up_to(argument, angle.radians().abs(), TAU)?;
    coordinate(argument, angle.radians())
}

impl Parts for Sweep<'_> {
    fn count(&self) -> usize {
        LAPS
    }

    fn allows(&self, factor: f32) -> bool {
        self.fan.scaled(factor).is_ok()
    }

    fn chance(&self, lap: usize, factor: f32) -> f64 {
        self.law.share_on_lap((self.fan.scale * factor).into(), on_lap(lap, self.interval))
    }

    fn rises_until(&self, lap: usize) -> Option<f64> {
        let [from, to] = on_lap(lap, self.interval);
        let gap = at_least(from, -to);
        (gap > 0.0).then(|| quotient(gap, f64::from(self.fan.scale) * self.law.log_mode()))
    }
}
