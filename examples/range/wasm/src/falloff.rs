//! Hit chance against distance.

use scattershot::Error;

use crate::firing::Shooter;
use crate::page;
use crate::target::{Forecast, Target};
use crate::tuning::Tuning;

/// For each of `distances`, writes the mean chance of the first `shots` of a group.
pub fn plot() -> Result<(), Error> {
    let (tuning, mut target) = (Tuning::from_page()?, Target::from_page());
    let shots = page::number("shots") as u32;
    for &distance in page::list("distances", &mut [0.0; 128]) {
        target.distance = distance as f32;
        let mut forecast = Forecast::new(target, tuning.weapon.pellet_count());
        let mut shooter = Shooter::rested(&tuning, 0)?;
        let mut total = 0.0;
        for index in 0..shots {
            total += f64::from(forecast.chance(&shooter.fire_in_group(index)?.0)?);
        }
        page::write("chances", [total / f64::from(shots)]);
    }
    Ok(())
}
