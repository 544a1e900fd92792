//! Spread and recoil against time.

use scattershot::Error;
use scattershot::weapon::Reading;

use crate::cloud::Layout;
use crate::firing::Shooter;
use crate::page::{self, Refusal};
use crate::rings::Rings;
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
    let mut plotter = Plotter { rings: Rings::new(Layout::of(&tuning.weapon)), last: None };
    let (mut fired, mut due_us) = (0, 0);
    for time_us in (0..=STEPS).map(|step| end_us * step / STEPS) {
        while fired < tuning.spray_shots && due_us <= time_us {
            let seen = plotter.point(due_us, &shooter.fire(due_us)?.0)?;
            page::write("shots", seen);
            page::write("path", seen);
            page::write("path", plotter.point(due_us, &shooter.read(due_us)?)?);
            fired += 1;
            due_us += i64::from(gap_us(&tuning, fired));
        }
        page::write("path", plotter.point(time_us, &shooter.read(time_us)?)?);
    }
    Ok(())
}

/// The wait after `fired` shots. No pause is shorter than the fire rate allows.
fn gap_us(tuning: &Tuning, fired: u32) -> u32 {
    let ends_burst = fired.is_multiple_of(page::number("burst_shots") as u32);
    let pauses = page::chose("trigger", "taps") || (page::chose("trigger", "bursts") && ends_burst);
    tuning.interval_us.max(if pauses { units::microseconds("pause_ms") } else { 0 })
}

/// It does not work out the same radius twice running.
struct Plotter<'a> {
    rings: Rings<'a>,
    last: Option<(Reading, f32)>,
}

impl Plotter<'_> {
    fn point(&mut self, time_us: i64, reading: &Reading) -> Result<[f64; 3], Error> {
        let sizes = |it: &Reading| (it.spread, it.pellet_spread, it.pellet_scale);
        let radius = match self.last {
            Some((last, radius)) if sizes(&last) == sizes(reading) => radius,
            _ => self.rings.radii(reading, [SHARE])?[0],
        };
        self.last = Some((*reading, radius));
        Ok([time_us as f64 / 1e6, units::degrees(radius), units::degrees(reading.recoil.length())])
    }
}
