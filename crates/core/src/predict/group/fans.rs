//! A group's half angle and hit chance in 2D, where angles add and wrap round.

use super::solve::smallest;
use super::{Group, RIM_MARGIN};
use crate::error::check;
use crate::math::Word;
use crate::math::backend::scalar::Wrapping;
use crate::math::elementary::{at_least, at_most, sqrt};
use crate::predict::fan::interval;
use crate::predict::narrowed;
use crate::specify::bands::GAUSSIAN_REACH;
use crate::specify::fan_law::{FanLaw, LAPS, on_lap};
use crate::spread::FanShape;
use crate::{Angle, Error, Fan};
use core::f64::consts::{PI, TAU};

/// The wider fan is taken exactly, at the middle of each of this many equal shares of the other.
const POINTS: usize = 64;

impl Group<'_, Fan> {
    /// The mean share of the pellets between two angles from the aim.
    pub fn hit_interval(&self, recoil: f64, from: Angle, to: Angle) -> Result<f32, Error> {
        let interval = interval(from, to)?.map(|end| end - recoil);
        Ok(narrowed(self.chances()?(interval), 1.0))
    }

    /// The fewest radians either side of the centre that hold a share of the pellets.
    pub fn half_angle(&self, share: f32) -> Result<f32, Error> {
        let share = check::up_to("share", share, 1.0)?;
        let chance = self.chances()?;
        let radians = match share {
            0.0 => 0.0,
            1.0 => self.rim()?,
            _ => {
                let [shared, own] = [self.shared, self.own].map(width);
                let guess = sqrt(shared * shared + own * own + self.table_square());
                smallest(share.into(), guess * f64::from(share), PI, &|half| chance([-half, half]))
            }
        };
        Ok(narrowed(radians, PI as f32))
    }

    /// The hit chance for any interval of angles from the centre.
    fn chances(&self) -> Result<impl Fn([f64; 2]) -> f64, Error> {
        // C may hand back any bytes.
        let (shared, own) = (self.shared.scaled(1.0)?, self.own.scaled(1.0)?);
        let (wide, narrow) =
            if width(&shared) > width(&own) { (shared, own) } else { (own, shared) };
        let (wide_law, shared_law) = (FanLaw::of(&wide), FanLaw::of(&shared));
        let points = if narrow.scale == 0.0 { 1 } else { POINTS };
        let mut angles = [0.0; POINTS];
        for (index, angle) in (0..).zip(&mut angles).take(points) {
            let middle = Wrapping((2 * index + 1) * ((1 << 31) / POINTS as u32));
            *angle = unscaled_angle(&narrow, middle) * narrow.scale;
        }
        Ok(move |interval| {
            self.mean(|part| {
                let centre = part.offset[0];
                if !part.has_own_spread {
                    return share_between(&shared_law, shared.scale, centre, interval);
                }
                let chances = angles.iter().take(points).map(|&angle| {
                    share_between(&wide_law, wide.scale, centre + f64::from(angle), interval)
                });
                chances.sum::<f64>() / points as f64
            })
        })
    }

    fn rim(&self) -> Result<f64, Error> {
        let rim = |fan: &Fan| FanLaw::of(fan).half_angle_holding(fan.scale.into(), 1.0);
        let own = if self.placed() == 0 { 0.0 } else { rim(self.own)? };
        let farthest = self.parts().fold(0.0, |most, part| {
            let own = if part.has_own_spread { own } else { 0.0 };
            at_least((part.offset[0] - whole_turns(part.offset[0])).abs() + own, most)
        });
        Ok((farthest + rim(self.shared)?) * RIM_MARGIN)
    }
}

/// Out of line, so that the compiler puts no two divisions in one register.
#[inline(never)]
fn unscaled_angle(fan: &Fan, high: Wrapping) -> f32 {
    fan.unscaled_angle(Word { high, low: high })
}

/// About how far a fan's shots go.
fn width(fan: &Fan) -> f64 {
    let scales = match fan.shape() {
        FanShape::Edged(_) => 1.0,
        FanShape::Gaussian(cap) => at_most(cap.max_sigmas, 2.0),
    };
    f64::from(fan.scale) * f64::from(scales)
}

/// The whole turns nearest to an angle.
fn whole_turns(angle: f64) -> f64 {
    TAU * f64::from((angle / TAU + 0.5_f64.copysign(angle)) as i32)
}

/// The share of a fan about `centre` in an interval, which may be any number of turns away.
fn share_between(law: &FanLaw, scale: f32, centre: f64, [from, to]: [f64; 2]) -> f64 {
    let (shift, scale) = (centre + whole_turns(from - centre), f64::from(scale));
    let reach = scale * GAUSSIAN_REACH;
    let laps = (0..LAPS).map(|lap| on_lap(lap, [from - shift, to - shift]));
    let met = laps.filter(|&[from, to]| from <= reach && -reach <= to);
    at_most(met.map(|interval| law.share_on_lap(scale, interval)).sum(), 1.0)
}
