//! Spreads and fans of every profile.

use super::even;
use super::inputs::{aim, fans, profiles, squares};
use super::probe::Probe;
use crate::{Angle, Direction2, Error};
use core::hint::black_box;

pub fn offsets_and_shots(probe: &mut Probe) -> Result<(), Error> {
    let (aim, factor) = (aim()?, black_box(1.7));
    for spread in black_box([profiles([0.02, 0.3])?.as_slice(), &squares()?].as_slice())
        .iter()
        .copied()
        .flatten()
    {
        even::draws_and_sets(probe, &[spread.scaled(factor)?]);
        even::draws_and_sets(probe, &[spread.shots(&aim)]);
    }
    let aim = Direction2::from_heading(Angle::from_radians(factor))?;
    for fan in black_box(fans()?.as_slice()) {
        even::draws_and_sets(probe, &[fan.scaled(factor)?]);
        even::draws_and_sets(probe, &[fan.shots(aim)]);
    }
    Ok(())
}
