//! Firing at the target. The page keeps the weapon's state between calls, as saved bytes.

use scattershot::weapon::{MAX_PELLETS, Reading, Shot, ShotKey, State};
use scattershot::{Aim, Direction3, Error, MAX_SAVED_BYTES, Vector2, Vector3};

use crate::page;
use crate::shot_hits::ShotHits;
use crate::tally::Tally;
use crate::target::{Forecast, Target};
use crate::tuning::Tuning;

const RING_SHARES: [f32; 2] = [0.5, 0.95];

/// A weapon in someone's hands.
pub struct Shooter<'a> {
    tuning: &'a Tuning,
    aim: Aim,
    state: State,
    key: ShotKey,
}

impl<'a> Shooter<'a> {
    pub fn rested(tuning: &'a Tuning, shot_number: u64) -> Result<Self, Error> {
        let aim = Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))?;
        let key = ShotKey { match_seed: page::number("seed") as u64, shooter: 0, shot_number };
        Ok(Self { tuning, aim, state: State::default(), key })
    }

    /// Fires shot `index` of a group, in which each spray starts from rest.
    pub fn fire_in_group(&mut self, index: u32) -> Result<(Reading, Shot), Error> {
        if index.is_multiple_of(self.tuning.spray_shots) {
            self.state = State::default();
        }
        self.fire(i64::from(index) * i64::from(self.tuning.interval_us))
    }

    /// The weapon before it has had any time to cool.
    pub fn read_after_shot(&self) -> Result<Reading, Error> {
        self.tuning.weapon.read(&self.state, self.state.last_shot_us().unwrap_or(0), 1.0)
    }

    fn fire(&mut self, time_us: i64) -> Result<(Reading, Shot), Error> {
        let weapon = &self.tuning.weapon;
        let reading = weapon.read(&self.state, time_us, 1.0)?;
        let shot = weapon.fire(&mut self.state, &self.aim, time_us, 1.0, self.key)?;
        self.key.shot_number += 1;
        Ok((reading, shot))
    }
}

/// Fires `group_shots` shots, in sprays.
pub fn fire_group() -> Result<(), Error> {
    score(page::number("group_shots") as u32, |shooter, index| shooter.fire_in_group(index))
}

/// Fires once at `time_us`, from `state`, and writes the next state.
pub fn fire_shot() -> Result<(), Error> {
    score(1, |shooter, _| {
        shooter.state = saved_state()?;
        let fired = shooter.fire(page::number("time_us") as i64)?;
        let mut bytes = [0; MAX_SAVED_BYTES];
        shooter.state.save(&mut bytes)?;
        page::write("state", bytes);
        Ok(fired)
    })
}

/// Writes the rings and the chance of a shot fired at `time_us`, from `state`.
pub fn read_next_shot() -> Result<(), Error> {
    let (tuning, target) = (Tuning::from_page()?, Target::from_page());
    let reading = tuning.weapon.read(&saved_state()?, page::number("time_us") as i64, 1.0)?;
    for share in RING_SHARES {
        page::write(
            "radii",
            [tuning.spread.radius(share)? * reading.pellet_scale * target.distance],
        );
    }
    page::write("centre", (reading.recoil * target.distance).to_array());
    page::write("chance", [target.chance(&reading, tuning.weapon.pellet_count())?]);
    page::write("is_rested", [reading.heat == 0.0 && reading.recoil == Vector2::ZERO]);
    page::write("half_target", target.half_size.to_array());
    Ok(())
}

/// Writes each pellet's direction and hole, the box about each shot's outer ring, and the tally.
fn score(
    shots: u32,
    mut fire: impl FnMut(&mut Shooter<'_>, u32) -> Result<(Reading, Shot), Error>,
) -> Result<(), Error> {
    let (tuning, target, mut tally) =
        (Tuning::from_page()?, Target::from_page(), Tally::from_page());
    let mut shooter = Shooter::rested(&tuning, tally.shots as u64)?;
    let pellets = &mut [Direction3::X; MAX_PELLETS][..tuning.weapon.pellet_count()];
    let mut forecast = Forecast::new(target, pellets.len());
    let mut shot_hits = ShotHits::from_page(pellets.len());
    let outer_ring = tuning.spread.radius(RING_SHARES[1])?;

    for index in 0..shots {
        let (reading, shot) = fire(&mut shooter, index)?;
        let chance = forecast.chance(&reading)?;
        tuning.weapon.fill_pellets(&shot, pellets)?;
        let mut hits = 0;
        for pellet in pellets.iter() {
            let hole = Vector2::new(pellet.x(), pellet.y()) * (target.distance / -pellet.z());
            let is_hit = target.holds(hole);
            hits += usize::from(is_hit);
            tally.add_pellet(chance, is_hit);
            page::write("directions", pellet.to_array());
            page::write("holes", [hole.x, hole.y, is_hit.into()]);
        }
        tally.shots += 1.0;
        shot_hits.add_shot(hits);

        let reach = Vector2::new(outer_ring, outer_ring) * reading.pellet_scale;
        for corner in [reading.recoil - reach, reading.recoil + reach] {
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
