//! The figures by which weapons are compared.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use scattershot::Error;
use scattershot::weapon::{Conditions, InputInfo, Weapon};

use crate::either;
use crate::space::Space;
use crate::spray::Gun;
use crate::{AnyWeapon, Course};

/// The climb and the drift are means over this many sprays.
const SPRAYS: u32 = 256;

/// One way to hold a weapon.
#[derive(Clone, Debug)]
pub struct Stance {
    /// `(base)`, `crouch` or `speed=6`. No input can have the first name.
    pub name: String,
    /// The course, with the stance's input.
    pub course: Course,
}

/// How a weapon shoots in one stance. Angles are in degrees.
#[derive(Clone, Debug)]
pub struct Figures {
    /// The rate that it was fired at.
    pub rpm: f64,
    /// Of the first shot.
    pub pellets: usize,
    /// The half angle that holds 95% of the first shot's pellets.
    pub first_crosshair: f64,
    /// The same, for the last shot of the spray.
    pub last_crosshair: f64,
    /// How far the recoil has raised the last shot, on average.
    pub climb: f64,
    /// How far it has moved that shot to either side, on average.
    pub drift: f64,
    /// At each distance, that of one of the first shot's pellets.
    pub first_chances: Vec<f32>,
    /// The same over the whole spray, if the player cancels the recoil.
    pub spray_chances: Vec<f32>,
}

/// The furthest from 0 that makes any difference. A curve may run below zero, as for the speed of a fall.
pub fn full_value(input: &InputInfo<'_>) -> f32 {
    if input.max >= -input.min { input.max } else { input.min }
}

impl AnyWeapon {
    /// The course as it is, and then with each other input alone at its full value.
    pub fn stances(&self, course: &Course) -> Vec<Stance> {
        let mut stances = Vec::from([Stance { name: "(base)".into(), course: course.clone() }]);
        for input in self.inputs() {
            let name = String::from(input.name.to_string_lossy());
            if course.inputs.iter().any(|(given, _)| *given == name) {
                continue;
            }
            let (value, mut course) = (full_value(&input), course.clone());
            course.inputs.push((name.clone(), value));
            // A switch has one name throughout an arsenal, even where a curve reads it.
            let name = if value == 1.0 { name } else { format!("{name}={value}") };
            stances.push(Stance { name, course });
        }
        stances
    }

    /// It fails for an input or an event that the weapon refuses.
    pub fn figures(&self, course: &Course) -> Result<Figures, Error> {
        let shots = self.spray(course)?;
        let (first, last) = (&shots[0], &shots[shots.len() - 1]);
        let pellets: usize = shots.iter().map(|shot| shot.pellets.len()).sum();
        let spray_chance = |at: usize| {
            let hits = shots.iter().map(|shot| shot.hit_chances[at] * shot.pellets.len() as f32);
            hits.sum::<f32>() / pellets as f32
        };
        let [drift, climb] = either!(self, weapon => mean_recoil(weapon, course))?;
        Ok(Figures {
            rpm: either!(self, weapon => rpm(weapon, course))?,
            pellets: first.pellets.len(),
            first_crosshair: first.crosshair,
            last_crosshair: last.crosshair,
            climb,
            drift,
            first_chances: first.hit_chances.clone(),
            spray_chances: (0..course.distances.len()).map(spray_chance).collect(),
        })
    }
}

fn rpm<S: Space>(weapon: &Weapon<S>, course: &Course) -> Result<f64, Error> {
    let mut gun = Gun::ready(weapon, course, Conditions::default())?;
    gun.fire().map(|_| 6e7 / gun.time_us as f64)
}

fn mean_recoil<S: Space>(weapon: &Weapon<S>, course: &Course) -> Result<[f64; 2], Error> {
    let (ready, mut sum) = (Gun::ready(weapon, course, Conditions::default())?, [0.0; 2]);
    for shooter in 0..SPRAYS {
        let mut gun = ready.clone();
        gun.key.shooter = shooter.into();
        (1..course.shots).try_for_each(|_| gun.fire().map(drop))?;
        let [right, up] = gun.recoil()?;
        sum = [sum[0] + right.abs(), sum[1] + up];
    }
    Ok(sum.map(|sum| sum / f64::from(SPRAYS)))
}
