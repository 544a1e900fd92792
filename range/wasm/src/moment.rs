//! A weapon at one moment, and what the library says of a shot fired then.

use scattershot::weapon::{Reading, State};
use scattershot::{Error, Vector2};

use crate::target::Target;
use crate::tuning::Tuning;

/// Where a ring stops, when its pellets fly square to the view or behind it.
const WIDEST: f32 = 1e6;

/// The scales of both spreads, and the factor on a table.
pub type Sizes = (Vector2, Vector2, f32);

pub struct Moment<'a> {
    tuning: &'a Tuning,
    state: State,
    pub time_us: i64,
    pub reading: Reading,
}

impl<'a> Moment<'a> {
    pub fn new(tuning: &'a Tuning, state: State, time_us: i64) -> Result<Self, Error> {
        let reading = tuning.weapon.read_with(&state, time_us, &tuning.conditions)?;
        Ok(Self { tuning, state, time_us, reading })
    }

    pub fn sizes(&self) -> Sizes {
        let Reading { spread, pellet_spread, pellet_scale, .. } = self.reading;
        (spread.scale(), pellet_spread.scale(), pellet_scale)
    }

    /// All that an answer depends on, for one weapon. Heat rises even where there is no bloom.
    pub fn scatter(&self) -> (Sizes, Vector2) {
        (self.sizes(), self.reading.recoil)
    }

    /// A pellet's chance of a hit.
    pub fn chance(&self, target: &Target) -> Result<f32, Error> {
        let Self { tuning: Tuning { weapon, conditions, .. }, ref state, time_us, .. } = *self;
        let corner = target.half_size / target.distance;
        match target.is_disc {
            true => weapon.hit_disc(state, time_us, conditions, Vector2::ZERO, corner.x),
            false => weapon.hit_rect(state, time_us, conditions, -corner, corner),
        }
    }

    /// The crosshair that holds a share of the pellets.
    pub fn radius(&self, share: f32) -> Result<f32, Error> {
        self.tuning.weapon.radius(&self.state, self.time_us, &self.tuning.conditions, share)
    }

    /// The same, on a wall one unit ahead. Away from the aim the wall is farther and aslant, so this
    /// is the circle with the area that the crosshair covers there.
    pub fn radius_on_wall(&self, share: f32) -> Result<f32, Error> {
        let centre = self.reading.recoil;
        Ok(self.radius(share)?.min(WIDEST) * libm::powf(1.0 + centre.dot(centre), 0.75))
    }

    /// Whether the pellets share no luck, and all have one chance.
    pub fn has_independent_pellets(&self) -> bool {
        let settings = self.tuning.weapon.settings();
        let are_alike = settings.pellet_table.is_empty() && !settings.pellets.centre;
        settings.pellets.count == 1 || (are_alike && self.reading.spread.scale() == Vector2::ZERO)
    }
}
