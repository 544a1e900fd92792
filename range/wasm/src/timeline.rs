//! Spread and recoil against time, through one spray's shots and the table of `cues`.

use scattershot::Error;

use crate::firing::Shooter;
use crate::memo::Memo;
use crate::moment::Moment;
use crate::page::{self, Refusal};
use crate::tuning::Tuning;
use crate::{stance, units};

const STEPS: i64 = 120;
const SHARE: f32 = 0.95;
/// How long a weapon is shown recovering.
const TAIL_US: i64 = 1_000_000;

/// Writes the `seconds` that show all of it.
pub fn measure() -> Result<(), Refusal> {
    let (tuning, mut last_us) = (Tuning::from_page()?, 0);
    Run::new(&tuning)?.play_until(i64::MAX, &mut |moment, _| {
        last_us = moment.time_us;
        Ok(())
    })?;
    page::write("seconds", [(last_us + TAIL_US) as f64 / 1e6]);
    Ok(())
}

/// Plays `timeline_s`. Writes the `path` and what the `shots` saw, each point as seconds, the
/// degrees that hold 95% of the pellets, and the degrees of recoil. Then the `greatest` spread and
/// recoil that a shot saw, and the greatest recoil of all.
pub fn plot() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    let end_us = (page::number("timeline_s") * 1e6) as i64;
    let (mut run, mut radii, mut greatest) = (Run::new(&tuning)?, Memo::new(), [0.0_f64; 3]);
    let mut draw = |moment: Moment<'_>, is_shot: bool| {
        let radius = radii.get(moment.scatter(), || moment.radius(SHARE))?;
        let (spread, recoil) = (units::degrees(radius), moment.recoil_degrees());
        let point = [moment.time_us as f64 / 1e6, spread, recoil];
        page::write("path", point);
        if is_shot {
            page::write("shots", point);
            greatest = [greatest[0].max(spread), greatest[1].max(recoil), greatest[2]];
        }
        greatest[2] = greatest[2].max(recoil);
        Ok(())
    };
    for time_us in (0..=STEPS).map(|step| end_us * step / STEPS) {
        run.play_until(time_us, &mut draw)?;
        draw(run.shooter.at(time_us)?, false)?;
    }
    page::write("greatest", greatest);
    Ok(())
}

/// Takes a moment, and whether a shot saw it.
type Draw<'d> = &'d mut dyn FnMut(Moment<'_>, bool) -> Result<(), Error>;

struct Run<'a> {
    tuning: &'a Tuning,
    shooter: Shooter<'a>,
    fired: u32,
    /// When the trigger's pause ends.
    pulled_us: i64,
    /// The time and the row of the last cue that was played.
    last_cue: Option<(i64, usize)>,
}

impl<'a> Run<'a> {
    fn new(tuning: &'a Tuning) -> Result<Self, Error> {
        let shooter = Shooter::rested(tuning, 0)?;
        Ok(Self { tuning, shooter, fired: 0, pulled_us: 0, last_cue: None })
    }

    /// Draws the moments before and after each shot and cue. At one time, the cues come first.
    fn play_until(&mut self, end_us: i64, draw: Draw<'_>) -> Result<(), Error> {
        loop {
            let due_us = self.shooter.due_us()?.max(self.pulled_us);
            let fires = self.fired < self.tuning.spray_shots && due_us <= end_us;
            let cue = self.next_cue().filter(|cue| cue.0 <= if fires { due_us } else { end_us });
            let time_us = match cue {
                Some((time_us, row)) => {
                    draw(self.shooter.at(time_us)?, false)?;
                    self.play_cue(time_us, row)?;
                    time_us
                }
                None if fires => {
                    draw(self.shooter.fire(due_us)?.0, true)?;
                    self.fired += 1;
                    self.pulled_us = due_us + i64::from(pause_us(self.fired));
                    due_us
                }
                None => return Ok(()),
            };
            draw(self.shooter.at(time_us)?, false)?;
        }
    }

    fn next_cue(&self) -> Option<(i64, usize)> {
        let time_us = |row| libm::round(page::number_in("cues", [row, 0]) * 1e6) as i64;
        let cues = (0..page::rows("cues")).map(|row| (time_us(row), row));
        cues.filter(|&cue| Some(cue) > self.last_cue).min()
    }

    /// One that names nothing of this weapon does nothing.
    fn play_cue(&mut self, time_us: i64, row: usize) -> Result<(), Error> {
        self.last_cue = Some((time_us, row));
        let (weapon, is_cued) =
            (&self.tuning.weapon, |name| stance::is_named(name, "cues", [row, 2]));
        if stance::is_named(c"event", "cues", [row, 1]) {
            let event = weapon.events().find(|name| is_cued(name));
            return event.map_or(Ok(()), |name| self.shooter.undergo(time_us, name.to_bytes()));
        }
        let Some(input) = weapon.inputs().find(|input| is_cued(input.name)) else { return Ok(()) };
        let value = stance::within(input, page::number_in("cues", [row, 3]));
        self.shooter.set_input(time_us, input.name.to_bytes(), value)
    }
}

/// The trigger's rest after `fired` shots.
fn pause_us(fired: u32) -> u32 {
    let ends_burst = fired.is_multiple_of(page::number("burst_shots") as u32);
    let pauses = page::chose("trigger", "taps") || (page::chose("trigger", "bursts") && ends_burst);
    if pauses { units::microseconds("pause_ms") } else { 0 }
}
