//! Holding the trigger, shot by shot.

use alloc::string::String;
use alloc::vec::Vec;

use scattershot::Error;
use scattershot::weapon::{Conditions, Shot, ShotKey, State, Weapon};

use crate::AnyWeapon;
use crate::either;
use crate::space::{Moment, Space};

/// The rate for a weapon that has none.
pub const USUAL_RPM: f32 = 600.0;
/// Inputs are given this long before the first shot, so that every blend is over.
const SETTLING_US: i64 = 3_600_000_000;

/// How a weapon is fired, and at what.
#[derive(Clone, Debug)]
pub struct Course {
    /// What the game has said, by name.
    pub inputs: Vec<(String, f32)>,
    /// What happens just as the first shot is fired.
    pub events: Vec<String>,
    /// At least 1.
    pub shots: u32,
    /// In place of the weapon's own rate.
    pub rpm: Option<f32>,
    /// The match's seed. The shooter is 0, and the shots count from 0.
    pub seed: u64,
    /// That of a round target on the aim, in metres.
    pub radius: f64,
    /// Where that target stands, in metres.
    pub distances: Vec<f64>,
}

impl Default for Course {
    fn default() -> Self {
        let (inputs, events, rpm) = Default::default();
        let distances = [10.0, 25.0, 50.0, 100.0].into();
        Self { inputs, events, shots: 10, rpm, seed: 1, radius: 0.12, distances }
    }
}

/// One shot of a spray. Angles are in degrees, and each pair is right and up from the first aim.
#[derive(Clone, Debug)]
pub struct SprayShot {
    /// The first is at 0.
    pub time_us: i64,
    /// From 0 to 1, before the shot adds its own.
    pub heat: f32,
    /// Where the recoil has taken the centre of its group, with what stays.
    pub recoil: [f64; 2],
    /// The half angle that holds 95% of its pellets.
    pub crosshair: f64,
    /// Where each pellet went.
    pub pellets: Vec<[f64; 2]>,
    /// A pellet's at each distance, if the player cancels the recoil.
    pub hit_chances: Vec<f32>,
}

impl AnyWeapon {
    /// One spray from rest. It fails for an input or an event that the weapon refuses.
    pub fn spray(&self, course: &Course) -> Result<Vec<SprayShot>, Error> {
        either!(self, weapon => spray(weapon, course))
    }
}

fn spray<S: Space>(weapon: &Weapon<S>, course: &Course) -> Result<Vec<SprayShot>, Error> {
    let mut steady = Conditions::default();
    steady.recoil = 0.0;
    let mut gun = Gun::ready(weapon, course, Conditions::default())?;
    let mut steady_gun = Gun::ready(weapon, course, steady)?;
    let (mut shots, mut last_reading) = (Vec::<SprayShot>::new(), None);
    for _ in 0..course.shots {
        let now = steady_gun.now();
        let reading = weapon.read_with(now.state, now.time_us, now.conditions)?;
        // A shotgun's answers are slow, and most often those of its last shot.
        let (crosshair, hit_chances) = match shots.last() {
            Some(last) if last_reading == Some(reading) => {
                (last.crosshair, last.hit_chances.clone())
            }
            _ => {
                let chance = |distance: &f64| S::hit_chance(&now, course.radius / distance);
                (
                    S::crosshair(&now)?,
                    course.distances.iter().map(chance).collect::<Result<_, _>>()?,
                )
            }
        };
        last_reading = Some(reading);
        let (time_us, recoil) = (gun.time_us, gun.recoil()?);
        let (shot, _) = (gun.fire()?, steady_gun.fire()?);
        let pellets =
            (0..shot.pellet_count()).map(|index| weapon.pellet(&shot, index).map(S::bearing));
        let pellets = pellets.collect::<Result<_, _>>()?;
        shots.push(SprayShot {
            time_us,
            heat: reading.heat,
            recoil,
            crosshair,
            pellets,
            hit_chances,
        });
    }
    Ok(shots)
}

/// A weapon in the hands of a player who never moves the aim.
#[derive(Clone)]
pub(crate) struct Gun<'w, S: Space> {
    weapon: &'w Weapon<S>,
    conditions: Conditions,
    rpm: Option<f32>,
    state: State,
    aim: S::Aim,
    /// Of the next shot, as is the time.
    pub key: ShotKey,
    pub time_us: i64,
}

impl<'w, S: Space> Gun<'w, S> {
    pub fn ready(
        weapon: &'w Weapon<S>,
        course: &Course,
        conditions: Conditions,
    ) -> Result<Self, Error> {
        let mut state = State::default();
        for (name, value) in &course.inputs {
            weapon.set_input(&mut state, -SETTLING_US, name, *value)?;
        }
        for name in &course.events {
            weapon.event(&mut state, 0, name)?;
        }
        let key = ShotKey { match_seed: course.seed, shooter: 0, shot_number: 0 };
        Ok(Self {
            weapon,
            conditions,
            rpm: course.rpm,
            state,
            aim: S::first_aim(),
            key,
            time_us: 0,
        })
    }

    fn now(&self) -> Moment<'_, S> {
        let Self { weapon, state, time_us, conditions, .. } = self;
        Moment { weapon, state, time_us: *time_us, conditions }
    }

    /// The bearing of the next shot's group.
    pub fn recoil(&self) -> Result<[f64; 2], Error> {
        let reading = self.weapon.read_with(&self.state, self.time_us, &self.conditions)?;
        Ok(S::bearing(S::forward(&self.weapon.view(&self.aim, &reading))))
    }

    pub fn fire(&mut self) -> Result<Shot<S>, Error> {
        let Self { weapon, time_us, key, .. } = *self;
        let shot = weapon.fire_with(&mut self.state, &self.aim, time_us, &self.conditions, key)?;
        self.aim = weapon.turned(&self.aim, shot.aim_change())?;
        self.key.shot_number += 1;
        self.time_us = match (self.rpm, weapon.next_shot_us(&self.state, time_us)) {
            (None, Ok(due_us)) => due_us,
            (rpm, _) => time_us + libm::round(6e7 / f64::from(rpm.unwrap_or(USUAL_RPM))) as i64,
        };
        Ok(shot)
    }
}
