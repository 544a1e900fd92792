//! A weapon at one moment, and what the library says of a shot fired then.

use scattershot::weapon::{Reading, State};
use scattershot::{Aim, Error, Vector2};

use crate::target::{self, Target};
use crate::tuning::Tuning;

/// Where a ring stops, when its pellets fly square to the view or behind it.
const WIDEST: f32 = 1e6;

/// The scales of both spreads, and the factor on a table.
pub type Sizes = (Vector2, Vector2, f32);

pub struct Moment<'a> {
    tuning: &'a Tuning,
    state: State,
    /// The player's own, which the kicks that stay have turned.
    aim: Aim,
    pub time_us: i64,
    pub reading: Reading,
}

impl<'a> Moment<'a> {
    pub fn new(tuning: &'a Tuning, state: State, aim: Aim, time_us: i64) -> Result<Self, Error> {
        let reading = tuning.weapon.read_with(&state, time_us, &tuning.conditions)?;
        Ok(Self { tuning, state, aim, time_us, reading })
    }

    pub fn sizes(&self) -> Sizes {
        let Reading { spread, pellet_spread, pellet_scale, .. } = self.reading;
        (spread.scale(), pellet_spread.scale(), pellet_scale)
    }

    /// All that an answer depends on, for one weapon. Heat rises even where there is no bloom.
    pub fn scatter(&self) -> (Reading, Aim) {
        let mut reading = self.reading;
        reading.heat = 0.0;
        (reading, self.aim)
    }

    /// The centre of the shot's group, on a wall one unit ahead.
    pub fn centre(&self) -> Vector2 {
        target::on_wall(self.view().forward(), 1.0)
    }

    /// How far that is from the target's centre.
    pub fn recoil_degrees(&self) -> f64 {
        let [x, y, z] = self.view().forward().to_array().map(f64::from);
        libm::atan2(libm::hypot(x, y), -z).to_degrees()
    }

    fn view(&self) -> Aim {
        self.tuning.weapon.view(&self.aim, &self.reading)
    }

    pub fn weight(&self, modifier: &[u8]) -> Result<f32, Error> {
        self.tuning.weapon.weight(&self.state, self.time_us, modifier)
    }

    /// A pellet's chance of a hit.
    pub fn chance(&self, target: &Target) -> Result<f32, Error> {
        let Self { tuning: Tuning { weapon, conditions, .. }, ref state, time_us, .. } = *self;
        let centre = target::seen_from(&self.aim);
        let half = target.half_size * (slant(centre) / target.distance);
        match target.is_disc {
            true => weapon.hit_disc(state, time_us, conditions, centre, half.x),
            false => weapon.hit_rect(state, time_us, conditions, centre - half, centre + half),
        }
    }

    /// The crosshair that holds a share of the pellets.
    pub fn radius(&self, share: f32) -> Result<f32, Error> {
        self.tuning.weapon.radius(&self.state, self.time_us, &self.tuning.conditions, share)
    }

    /// The same, on a wall one unit ahead.
    pub fn radius_on_wall(&self, share: f32) -> Result<f32, Error> {
        Ok(self.radius(share)?.min(WIDEST) * slant(self.centre()))
    }

    /// Whether the pellets share no luck, and all have one chance.
    pub fn has_independent_pellets(&self) -> bool {
        let settings = self.tuning.weapon.settings();
        let are_alike = settings.pellet_table.is_empty() && !settings.pellets.centre;
        self.reading.pellet_count == 1
            || (are_alike && self.reading.spread.scale() == Vector2::ZERO)
    }
}

/// Away from its middle a plane is farther and aslant, so a cone covers an oval of it. This is the
/// factor on the radius of a circle with that area.
fn slant(centre: Vector2) -> f32 {
    libm::powf(1.0 + centre.dot(centre), 0.75)
}
