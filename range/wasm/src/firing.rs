//! Firing at the target. The page keeps the weapon's state between calls, as saved bytes.

use scattershot::weapon::{MAX_PELLETS, Reading, Shot, ShotKey, State};
use scattershot::{Aim, Direction3, Error, MAX_SAVED_BYTES, Vector2, Vector3};

use crate::memo::Memo;
use crate::moment::Moment;
use crate::page::{self, Refusal};
use crate::shot_hits::ShotHits;
use crate::tally::Tally;
use crate::target::{self, Target};
use crate::tuning::Tuning;

const RING_SHARES: [f32; 2] = [0.5, 0.95];
/// A weapon that reads the same this soon and this late has nothing left to rise or recover.
const SOON_AND_LATE_US: [i64; 2] = [20_000, 10_000_000_000];

/// A weapon in someone's hands.
pub struct Shooter<'a> {
    tuning: &'a Tuning,
    aim: Aim,
    state: State,
    key: ShotKey,
}

impl<'a> Shooter<'a> {
    pub fn rested(tuning: &'a Tuning, shot_number: u64) -> Result<Self, Error> {
        let aim = target::aim()?;
        let key = ShotKey { match_seed: page::number("seed") as u64, shooter: 0, shot_number };
        Ok(Self { tuning, aim, state: tuning.rest, key })
    }

    /// Takes up the `state` and the `aim` that the page has kept, if any.
    fn resume(&mut self) -> Result<(), Error> {
        if let Some(bytes) = page::array::<MAX_SAVED_BYTES>("state") {
            self.state = State::load(&bytes.map(|byte| byte as u8))?;
        }
        if let Some(axes) = page::array::<6>("aim") {
            let [x, y, z, up_x, up_y, up_z] = axes.map(|number| number as f32);
            self.aim = Aim::new(Vector3::new(x, y, z), Vector3::new(up_x, up_y, up_z))?;
        }
        Ok(())
    }

    /// When the rate next allows a shot.
    pub fn due_us(&self) -> Result<i64, Error> {
        let from_us = self.state.last_change_us().unwrap_or(0).max(0);
        match (self.state.last_shot_us(), self.tuning.interval_us) {
            (None, _) => Ok(from_us),
            (Some(last_us), Some(interval_us)) => Ok(from_us.max(last_us + i64::from(interval_us))),
            (Some(_), None) => self.tuning.weapon.next_shot_us(&self.state, from_us),
        }
    }

    /// The same moment, with another weapon in hand.
    pub fn holding<'b>(&self, tuning: &'b Tuning) -> Shooter<'b> {
        Shooter { tuning, aim: self.aim, state: self.state, key: self.key }
    }

    pub fn set_input(&mut self, time_us: i64, name: &[u8], value: f32) -> Result<(), Error> {
        self.tuning.weapon.set_input(&mut self.state, time_us, name, value)
    }

    pub fn undergo(&mut self, time_us: i64, event: &[u8]) -> Result<(), Error> {
        self.tuning.weapon.event(&mut self.state, time_us, event)
    }

    /// Writes the `state` and the `aim` for the page to keep, and `due_us`.
    fn suspend(&self) -> Result<(), Error> {
        let mut bytes = [0; MAX_SAVED_BYTES];
        self.state.save(&mut bytes)?;
        page::write("state", bytes);
        page::write("aim", self.aim.forward().to_array());
        page::write("aim", self.aim.up().to_array());
        page::write("due_us", [self.due_us()? as f64]);
        Ok(())
    }

    /// Fires shot `index` of a group, in which each spray starts from rest and on the target.
    pub fn fire_in_group(&mut self, index: u32) -> Result<(Moment<'a>, Shot), Error> {
        if index.is_multiple_of(self.tuning.spray_shots) {
            (self.state, self.aim) = (self.tuning.rest, target::aim()?);
        }
        self.fire(self.due_us()?)
    }

    /// The weapon before it has had any time to cool.
    pub fn read_after_shot(&self) -> Result<Reading, Error> {
        Ok(self.at(self.state.last_shot_us().unwrap_or(0))?.reading)
    }

    pub fn at(&self, time_us: i64) -> Result<Moment<'a>, Error> {
        Moment::new(self.tuning, self.state, self.aim, time_us)
    }

    pub fn fire(&mut self, time_us: i64) -> Result<(Moment<'a>, Shot), Error> {
        let Tuning { weapon, conditions, .. } = self.tuning;
        let moment = self.at(time_us)?;
        let shot = weapon.fire_with(&mut self.state, &self.aim, time_us, conditions, self.key)?;
        self.aim = weapon.turned(&self.aim, shot.aim_change())?;
        self.key.shot_number += 1;
        Ok((moment, shot))
    }
}

/// Fires `group_shots` shots, in sprays.
pub fn fire_group() -> Result<(), Refusal> {
    score(page::number("group_shots") as u32, |shooter, index| shooter.fire_in_group(index))
}

/// Fires once at `time_us`, from `state` and `aim`. Writes the next of each, and `due_us`.
pub fn fire_shot() -> Result<(), Refusal> {
    score(1, |shooter, _| {
        shooter.resume()?;
        let fired = shooter.fire(page::number("time_us") as i64)?;
        shooter.suspend().map(|()| fired)
    })
}

/// The same, for an `event` in place of a shot.
pub fn send_event() -> Result<(), Refusal> {
    let tuning = Tuning::from_page()?;
    let mut shooter = Shooter::rested(&tuning, 0)?;
    shooter.resume()?;
    let room = &mut [0; page::MAX_WORDS];
    shooter.undergo(page::number("time_us") as i64, page::bytes("event", room))?;
    Ok(shooter.suspend()?)
}

/// Writes the rings of a shot fired at `time_us`, from `state` and `aim`.
pub fn read_next_shot() -> Result<(), Refusal> {
    let (tuning, target) = (Tuning::from_page()?, Target::from_page());
    let mut shooter = Shooter::rested(&tuning, 0)?;
    shooter.resume()?;
    let now = shooter.at(page::number("time_us") as i64)?;
    for share in RING_SHARES {
        page::write("radii", [now.radius_on_wall(share)? * target.distance]);
    }
    page::write("centre", (now.centre() * target.distance).to_array());
    let [soon, late] = SOON_AND_LATE_US.map(|wait_us| shooter.at(now.time_us + wait_us));
    let is_still = soon?.reading == now.reading && late?.reading == now.reading;
    page::write("is_rested", [is_still && shooter.aim == target::aim()?]);
    page::write("half_target", target.half_size.to_array());
    Ok(())
}

/// Writes each pellet's direction and hole, the box about each shot's outer ring, and the tally.
fn score(
    shots: u32,
    mut fire: impl for<'a> FnMut(&mut Shooter<'a>, u32) -> Result<(Moment<'a>, Shot), Error>,
) -> Result<(), Refusal> {
    let (tuning, target, mut tally) =
        (Tuning::from_page()?, Target::from_page(), Tally::from_page());
    let mut shooter = Shooter::rested(&tuning, tally.shots as u64)?;
    let (mut room, mut shot_hits) = ([Direction3::X; MAX_PELLETS], ShotHits::from_page());
    let (mut chances, mut outer_rings) = (Memo::new(), Memo::new());

    for index in 0..shots {
        let (moment, shot) = fire(&mut shooter, index)?;
        let chance = chances.get(moment.scatter(), || moment.chance(&target))?;
        let pellets = &mut room[..shot.pellet_count()];
        tuning.weapon.fill_pellets(&shot, pellets)?;
        let mut hits = 0;
        for pellet in pellets.iter() {
            let hole = target::on_wall(*pellet, target.distance);
            let is_hit = target.holds(hole);
            hits += usize::from(is_hit);
            page::write("directions", pellet.to_array());
            page::write("holes", [hole.x, hole.y, is_hit.into()]);
        }
        tally.add_shot(pellets.len(), hits, chance, moment.has_independent_pellets());
        shot_hits.add_shot(pellets.len(), hits);

        // The box only frames the picture, so a ring from another recoil will do.
        let ring = outer_rings.get(moment.sizes(), || moment.radius_on_wall(RING_SHARES[1]))?;
        let (centre, reach) = (moment.centre(), Vector2::new(ring, ring));
        for corner in [centre - reach, centre + reach] {
            page::write("corners", (corner * target.distance).to_array());
        }
    }
    tally.write();
    shot_hits.write();
    Ok(())
}
