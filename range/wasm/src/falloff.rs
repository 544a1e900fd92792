//! Hit chance against distance.

use scattershot::Error;

use crate::firing::Shooter;
use crate::memo::Memo;
use crate::page::{self, Refusal};
use crate::target::Target;
use crate::tuning::Tuning;

/// In metres, where the search for even odds starts.
const SEARCHED: [f64; 2] = [0.01, 1e6];
/// The search ends when its far end is less than this times its near one.
const NARROW_ENOUGH: f64 = 1.0001;
/// About how many shots a call may predict, so that the page stays smooth.
const SHOTS_PER_CALL: u32 = 100;

/// For each of `distances`, writes the mean chance of the first `shots` of a group.
pub fn plot() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    for &distance in page::list("distances", &mut [0.0; 256]) {
        page::write("chances", [mean_chance(&tuning, distance)?]);
    }
    Ok(())
}

/// Narrows the `bracket` about the distance at which that chance is a half, and writes it back.
/// Once it is narrow it also writes `distance`: zero or infinite, if that is outside the search.
pub fn find_even_odds() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    let [mut near, mut far] = page::array("bracket").unwrap_or(SEARCHED);
    // The target holds the aim and is convex, so a miss is a miss at any greater distance too.
    for _ in 0..SHOTS_PER_CALL.div_ceil(page::number("shots") as u32) {
        let middle = libm::sqrt(near * far);
        if far < near * NARROW_ENOUGH {
            let found = if far == SEARCHED[1] { f64::INFINITY } else { middle };
            page::write("distance", [if near == SEARCHED[0] { 0.0 } else { found }]);
            break;
        }
        *(if mean_chance(&tuning, middle)? >= 0.5 { &mut near } else { &mut far }) = middle;
    }
    page::write("bracket", [near, far]);
    Ok(())
}

fn mean_chance(tuning: &Tuning, distance: f64) -> Result<f64, Error> {
    let mut target = Target::from_page();
    target.distance = distance as f32;
    let shots = page::number("shots") as u32;
    let mut chances = Memo::new();
    let mut shooter = Shooter::rested(tuning, 0)?;
    let (mut hits, mut pellets) = (0.0, 0.0);
    for index in 0..shots {
        let (moment, _) = shooter.fire_in_group(index)?;
        let count = moment.reading.pellet_count as f64;
        hits += count * f64::from(chances.get(moment.scatter(), || moment.chance(&target))?);
        pellets += count;
    }
    Ok(hits / pellets)
}
