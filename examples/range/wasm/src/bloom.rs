//! How far a weapon really blooms, since it may cool between shots.

use scattershot::Error;

use crate::firing::Shooter;
use crate::page;
use crate::tuning::Tuning;

/// Less growth than this is rounding.
const LEAST_GROWTH: f32 = 1.0001;

/// Writes the scale of a spray's widest shot, how many shots come before it, and the scale at the
/// moment after the spray.
pub fn measure() -> Result<(), Error> {
    let tuning = Tuning::from_page()?;
    let mut shooter = Shooter::rested(&tuning, 0)?;
    let (mut widest, mut shots_before) = (1.0, 0);
    for index in 0..tuning.spray_shots {
        let scale = shooter.fire_in_group(index)?.0.pellet_scale;
        if scale > widest * LEAST_GROWTH {
            (widest, shots_before) = (scale, index);
        }
    }
    page::write("widest", [widest]);
    page::write("shots_before", [shots_before]);
    page::write("peak", [shooter.read_after_shot()?.pellet_scale]);
    Ok(())
}
