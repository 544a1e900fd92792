//! Even sets, trial shots and certain shots.

use scattershot::weapon::{Conditions, Pattern, Scatter, State, Weapon};
use scattershot::*;

use super::digest::{Fields, assert_recorded, digest};
use super::{aim, fire, key, weapon_2d, weapon_3d};

/// A set of every count up to 100, across which a band may turn from a ring into an area.
pub fn sets<S: EvenSampler<Output: Fields>>(sampler: S) -> String {
    let mut rng = Keyed::new(2024, 7, 31);
    digest((0..=100).chain([4096]).flat_map(|count| {
        let mut set = vec![S::Output::default(); count];
        sampler.fill_even(&mut rng, &mut set);
        set
    }))
}

pub fn trials<S: Scatter<Direction: Fields> + EvenSampler>(
    weapon: Weapon<S>,
    aim: S::Aim,
    aim_error: S,
) -> String {
    let (mut state, mut rng) = (State::default(), Keyed::new(2024, 7, 31));
    fire(&weapon, &mut state, &aim, 0, 0);
    // The second is an exact shot, with no shared error.
    digest([(90_000, 100), (900_000, 64)].into_iter().flat_map(|(time_us, count)| {
        let mut out = vec![S::Direction::default(); count * weapon.pellet_count()];
        let conditions = Conditions::multiplier(0.8);
        weapon
            .fill_trials(&state, &aim, time_us, &conditions, &aim_error, &mut rng, &mut out)
            .unwrap();
        out
    }))
}

pub fn certain(shot: impl Fn(ShotKey) -> Result<Direction3, Error>) -> String {
    digest((0..16).map(|number| shot(key(number)).unwrap()))
}

fn streams() -> Result<Vec<(&'static str, String)>, Error> {
    let (aim, degrees, axis) = (aim(), Angle::from_degrees, Vector3::new(2.0, -3.0, 6.0));
    let (spread, fan) = (Spread::gaussian(0.01, 0.02)?, Fan::gaussian(degrees(2.0))?);
    let facing = Direction2::new(Vector2::new(-3.0, 4.0))?;
    let sphere = |radius, hits| {
        certain(|key| {
            spread.certain_shot_for_sphere(key, &aim, Vector3::new(2.1, -3.0, 6.0), radius, hits)
        })
    };
    let rect = |size: f32, hits| {
        let (low, high) = (Vector2::new(-1.0, -2.0) * size, Vector2::new(2.0, 1.5) * size);
        certain(|key| spread.certain_shot_for_rect(key, &aim, low, high, hits))
    };
    Ok(vec![
        ("circle", sets(UnitCircle)),
        ("sphere", sets(UnitSphere)),
        ("cone", sets(Cone::new(axis, degrees(20.0))?)),
        ("thin cone", sets(Cone::hollow(axis, degrees(20.0), degrees(21.0))?)),
        ("disc", sets(Disc::new(3.0)?)),
        ("thin sector", sets(Disc::sector(facing, degrees(100.0), 2.9, 3.0)?)),
        ("offsets", sets(spread)),
        ("thin power", sets(Spread::power(0.01, 0.02, 0.03)?)),
        ("thin curve", sets(Spread::curve(0.01, 0.02, &[0.93, 1.0])?)),
        ("shots", sets(spread.shots(&aim))),
        ("fan", sets(fan)),
        ("fan shots", sets(fan.shots(facing))),
        ("independent trials", trials(weapon_3d(Pattern::Independent, 0.5), aim, spread)),
        ("even trials", trials(weapon_3d(Pattern::Even, 0.5), aim, Spread::default())),
        ("table trials", trials(weapon_3d(Pattern::Table, 0.5), aim, spread)),
        ("2D trials", trials(weapon_2d(Pattern::Even), facing, fan)),
        ("hit on a sphere", sphere(0.1, true)),
        ("miss of a sphere", sphere(0.1, false)),
        ("rare hit on a sphere", sphere(0.001, true)),
        ("rare miss of a sphere", sphere(0.7, false)),
        ("hit on a rectangle", rect(0.01, true)),
        ("miss of a rectangle", rect(0.01, false)),
        ("rare hit on a rectangle", rect(0.0001, true)),
        ("rare miss of a rectangle", rect(0.05, false)),
    ])
}

#[test]
fn even_sets_and_certain_shots_are_as_recorded() {
    assert_recorded(&streams().unwrap(), include_str!("even-1.txt"));
}
