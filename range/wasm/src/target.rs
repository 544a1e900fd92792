//! The target, centred on the aim. Lengths are in metres.

use scattershot::{Error, Spread, Vector2};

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

    /// The chance of a hit, for a spread about the offset `middle`.
    pub fn chance(&self, spread: &Spread, middle: Vector2) -> Result<f32, Error> {
        let (centre, half_size) = (-middle, self.half_size / self.distance);
        if self.is_disc {
            spread.hit_disc(centre, half_size.x)
        } else {
            spread.hit_rect(centre - half_size, centre + half_size)
        }
    }
}
