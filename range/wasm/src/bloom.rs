//! How far a weapon really blooms, since it may cool between shots.

use scattershot::weapon::{Conditions, Weapon};

use crate::firing::Shooter;
use crate::page::{self, Refusal};
use crate::tuning::Tuning;

/// A smaller ratio than this is rounding.
const LEAST_CHANGE: f32 = 1.0001;

/// Writes the scale of a spray's first shot, and the scale at the moment after the spray. Also
/// that of its widest shot and of its tightest, each with how many shots come before it.
pub fn measure() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    // Then the pellets' scale is bloom's own.
    let mut settings = tuning.weapon.settings();
    settings.pellets.keep_size = false;
    let (weapon, conditions) = (Weapon::new(&settings)?, Conditions::default());
    let tuning = Tuning { weapon, conditions, ..tuning };

    let mut shooter = Shooter::rested(&tuning, 0)?;
    let first = shooter.at(0)?.reading.pellet_scale;
    let [mut widest, mut tightest] = [[first, 0.0]; 2];
    for index in 0..tuning.spray_shots {
        let scale = shooter.fire_in_group(index)?.0.reading.pellet_scale;
        if scale > widest[0] * LEAST_CHANGE {
            widest = [scale, index as f32];
        } else if scale * LEAST_CHANGE < tightest[0] {
            tightest = [scale, index as f32];
        }
    }
    page::write("first", [first]);
    page::write("widest", widest);
    page::write("tightest", tightest);
    page::write("peak", [shooter.read_after_shot()?.pellet_scale]);
    Ok(())
}
