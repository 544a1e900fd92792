//! Firing at the target. The page keeps the weapon's state between calls, as saved bytes.

use scattershot::weapon::{MAX_PELLETS, Reading, Shot, ShotKey, State};
use scattershot::{Aim, Direction3, Error, MAX_SAVED_BYTES, Vector2};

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
        Ok(Self { tuning, aim, state: State::default(), key })
    }

    /// Fires shot `index` of a group, in which each spray starts from rest.
    pub fn fire_in_group(&mut self, index: u32) -> Result<(Moment<'a>, Shot), Error> {
        if index.is_multiple_of(self.tuning.spray_shots) {
            self.state = State::default();
        }
        self.fire(i64::from(index) * i64::from(self.tuning.interval_us))
    }

    /// The weapon before it has had any time to cool.
    pub fn read_after_shot(&self) -> Result<Reading, Error> {
        Ok(self.at(self.state.last_shot_us().unwrap_or(0))?.reading)
    }

    pub fn at(&self, time_us: i64) -> Result<Moment<'a>, Error> {
        Moment::new(self.tuning, self.state, time_us)
    }

    pub fn fire(&mut self, time_us: i64) -> Result<(Moment<'a>, Shot), Error> {
        let Tuning { weapon, conditions, .. } = self.tuning;
        let moment = self.at(time_us)?;
        let shot = weapon.fire_with(&mut self.state, &self.aim, time_us, conditions, self.key)?;
        self.key.shot_number += 1;
        Ok((moment, shot))
    }
}

/// Fires `group_shots` shots, in sprays.
pub fn fire_group() -> Result<(), Refusal> {
    score(page::number("group_shots") as u32, |shooter, index| shooter.fire_in_group(index))
}

/// Fires once at `time_us`, from `state`, and writes the next state.
pub fn fire_shot() -> Result<(), Refusal> {
    score(1, |shooter, _| {
        shooter.state = saved_state()?;
        let fired = shooter.fire(page::number("time_us") as i64)?;
        let mut bytes = [0; MAX_SAVED_BYTES];
        shooter.state.save(&mut bytes)?;
        page::write("state", bytes);
        Ok(fired)
    })
}

/// Writes the rings of a shot fired at `time_us`, from `state`.
pub fn read_next_shot() -> Result<(), Refusal> {
    let (tuning, target) = (Tuning::from_page()?, Target::from_page());
    let shooter = Shooter { state: saved_state()?, ..Shooter::rested(&tuning, 0)? };
    let now = shooter.at(page::number("time_us") as i64)?;
    for share in RING_SHARES {
        page::write("radii", [now.radius_on_wall(share)? * target.distance]);
    }
    page::write("centre", (now.reading.recoil * target.distance).to_array());
    let [soon, late] = SOON_AND_LATE_US.map(|wait_us| shooter.at(now.time_us + wait_us));
    page::write("is_rested", [soon?.reading == now.reading && late?.reading == now.reading]);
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
    let pellets = &mut [Direction3::X; MAX_PELLETS][..tuning.weapon.pellet_count()];
    let mut shot_hits = ShotHits::from_page(pellets.len());
    let (mut chances, mut outer_rings) = (Memo::new(), Memo::new());

    for index in 0..shots {
        let (moment, shot) = fire(&mut shooter, index)?;
        let chance = chances.get(moment.scatter(), || moment.chance(&target))?;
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
        shot_hits.add_shot(hits);

        // The box only frames the picture, so a ring from another recoil will do.
        let ring = outer_rings.get(moment.sizes(), || moment.radius_on_wall(RING_SHARES[1]))?;
        let (centre, reach) = (moment.reading.recoil, Vector2::new(ring, ring));
        for corner in [centre - reach, centre + reach] {
            page::write("corners", (corner * target.distance).to_array());
        }
    }
    tally.write();
    shot_hits.write();
    Ok(())
}

fn saved_state() -> Result<State, Error> {
    let bytes = page::array::<MAX_SAVED_BYTES>("state");
    bytes.map_or(Ok(State::default()), |bytes| State::load(&bytes.map(|byte| byte as u8)))
}
