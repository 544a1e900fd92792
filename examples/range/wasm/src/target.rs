//! The target, centred on the aim. Lengths are in metres.

use scattershot::weapon::Reading;
use scattershot::{Error, Vector2};

use crate::{page, units};

#[derive(Clone, Copy)]
pub struct Target {
    pub distance: f32,
    pub half_size: Vector2,
    is_disc: bool,
}

impl Target {
    pub fn from_page() -> Self {
        let is_disc = page::chose("target", "disc");
        let height = if is_disc { "target_width_cm" } else { "target_height_cm" };
        let size = Vector2::new(units::metres("target_width_cm"), units::metres(height));
        Self { distance: page::float("distance_m"), half_size: size * 0.5, is_disc }
    }

    pub fn holds(&self, hole: Vector2) -> bool {
        if self.is_disc {
            hole.length() <= self.half_size.x
        } else {
            hole.x.abs() <= self.half_size.x && hole.y.abs() <= self.half_size.y
        }
    }

    /// The chance for each pellet of a shot, with that shot's own bloom and recoil.
    pub fn chance(&self, shot: &Reading, pellets: usize) -> Result<f32, Error> {
        let spread = if pellets == 1 { shot.spread } else { shot.pellet_spread };
        let (centre, half_size) = (-shot.recoil, self.half_size / self.distance);
        if self.is_disc {
            spread.hit_disc(centre, half_size.x)
        } else {
            spread.hit_rect(centre - half_size, centre + half_size)
        }
    }
}

/// Predicts shot after shot, and does not work out the same one twice running.
pub struct Forecast {
    target: Target,
    pellets: usize,
    last: Option<(Reading, f32)>,
}

impl Forecast {
    pub fn new(target: Target, pellets: usize) -> Self {
        Self { target, pellets, last: None }
    }

    pub fn chance(&mut self, shot: &Reading) -> Result<f32, Error> {
        let chance = match self.last {
            Some((last, chance)) if scatter(&last) == scatter(shot) => chance,
            _ => self.target.chance(shot, self.pellets)?,
        };
        self.last = Some((*shot, chance));
        Ok(chance)
    }
}

/// All of a reading but its heat, which rises even where there is no bloom.
fn scatter(shot: &Reading) -> impl PartialEq + use<> {
    (shot.spread, shot.pellet_spread, shot.recoil)
}
