//! Spread and recoil against time.

use scattershot::Error;

use crate::firing::Shooter;
use crate::memo::Memo;
use crate::moment::Moment;
use crate::page::{self, Refusal};
use crate::tuning::Tuning;
use crate::units;

const STEPS: i64 = 120;
const SHARE: f32 = 0.95;

/// Fires one spray's shots within `timeline_s`. Writes the `path` and what the `shots` saw, each
/// point as seconds, the degrees that hold 95% of the pellets, and the degrees of recoil.
pub fn plot() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    let end_us = (page::number("timeline_s") * 1e6) as i64;
    let mut shooter = Shooter::rested(&tuning, 0)?;
    let mut radii = Memo::new();
    let mut point = |moment: Moment<'_>| -> Result<[f64; 3], Error> {
        let radius = radii.get(moment.scatter(), || moment.radius(SHARE))?;
        Ok([moment.time_us as f64 / 1e6, units::degrees(radius), moment.recoil_degrees()])
    };
    let (mut fired, mut due_us) = (0, 0);
    for time_us in (0..=STEPS).map(|step| end_us * step / STEPS) {
        while fired < tuning.spray_shots && due_us <= time_us {
            let seen = point(shooter.fire(due_us)?.0)?;
            page::write("shots", seen);
            page::write("path", seen);
            page::write("path", point(shooter.at(due_us)?)?);
            fired += 1;
            due_us = shooter.due_us()?.max(due_us + i64::from(pause_us(fired)));
        }
        page::write("path", point(shooter.at(time_us)?)?);
    }
    Ok(())
}

/// The trigger's rest after `fired` shots.
fn pause_us(fired: u32) -> u32 {
    let ends_burst = fired.is_multiple_of(page::number("burst_shots") as u32);
    let pauses = page::chose("trigger", "taps") || (page::chose("trigger", "bursts") && ends_burst);
    if pauses { units::microseconds("pause_ms") } else { 0 }
}
