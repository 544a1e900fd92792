//! How far a weapon really blooms, since it may cool between shots.

use scattershot::Error;
use scattershot::weapon::{Conditions, Reading, State, Weapon};

use crate::firing::Shooter;
use crate::page::{self, Refusal};
use crate::tuning::Tuning;
use crate::units;

/// A smaller ratio than this is rounding.
const LEAST_CHANGE: f32 = 1.0001;
const SHARE: f32 = 0.95;

/// Writes the scale of a spray's first shot, and the scale at the moment after the spray. Also
/// that of its widest shot and of its tightest, each with how many shots come before it.
///
/// Bloom that is in sizes has no scale, so it writes the degrees that hold 95% of the shared error.
pub fn measure() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    // Then the pellets' scale is bloom's own.
    let mut settings = tuning.weapon.settings();
    settings.pellets.keep_size = false;
    let is_in_sizes = settings.bloom.max_size != 0.0;
    let scale_of = |reading: Reading| -> Result<f32, Error> {
        Ok(match is_in_sizes {
            true => units::degrees(reading.spread.radius(SHARE)?) as f32,
            false => reading.pellet_scale,
        })
    };
    let (weapon, conditions) = (Weapon::new(&settings)?, Conditions::default());
    let tuning = Tuning { weapon, conditions, rest: State::default(), ..tuning };

    let mut shooter = Shooter::rested(&tuning, 0)?;
    let first = scale_of(shooter.at(0)?.reading)?;
    let [mut widest, mut tightest] = [[first, 0.0]; 2];
    for index in 0..tuning.spray_shots {
        let scale = scale_of(shooter.fire_in_group(index)?.0.reading)?;
        if scale > widest[0] * LEAST_CHANGE {
            widest = [scale, index as f32];
        } else if scale * LEAST_CHANGE < tightest[0] {
            tightest = [scale, index as f32];
        }
    }
    page::write("is_in_sizes", [is_in_sizes]);
    page::write("first", [first]);
    page::write("widest", widest);
    page::write("tightest", tightest);
    page::write("peak", [scale_of(shooter.read_after_shot()?)?]);
    Ok(())
}
