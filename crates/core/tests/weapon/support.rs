//! Weapons to test, and short ways to fire them.

use scattershot::Keyed;
use scattershot::rand_core::Rng;
use scattershot::weapon::{
    Conditions, Disturbance, Pattern, Scatter, Settings, Shot, ShotKey, State, Weapon,
};
use scattershot::{Aim, Angle, Cause, Direction2, Direction3, Error, Fan, Spread, Vector2};

pub const MS: i64 = 1000;
pub const PATTERNS: [Pattern; 3] = [Pattern::Independent, Pattern::Even, Pattern::Table];
pub const KICKS: [Vector2; 3] =
    [Vector2::new(0.0, 0.02), Vector2::new(0.01, 0.015), Vector2::new(-0.03, 0.005)];

/// Every test's keys. They were chosen before any test ran.
pub fn key(shot_number: u64) -> ShotKey {
    ShotKey { match_seed: 1, shooter: 2, shot_number }
}

pub fn pick<T: Copy>(rng: &mut Keyed, choices: &[T]) -> T {
    choices[rng.next_u32() as usize % choices.len()]
}

pub fn round(sigma: f32) -> Spread {
    Spread::gaussian(sigma, sigma).unwrap()
}

pub fn uniform_fan(half_angle: f32) -> Fan {
    Fan::uniform(Angle::from_radians(half_angle)).unwrap()
}

pub fn build<'a, S: Scatter>(tune: impl FnOnce(&mut Settings<'a, S>)) -> Weapon<S>
where
    S::Output: 'a,
{
    let mut settings = Settings::default();
    tune(&mut settings);
    Weapon::new(&settings).unwrap()
}

/// The weapon of a version 2 file with these members.
#[track_caller]
pub fn file<S: Scatter>(members: &str) -> Weapon<S> {
    Weapon::from_json(format!(r#"{{ "version": 2, {members} }}"#)).unwrap()
}

/// A gun that was given these inputs at time 0.
pub fn with_inputs<S: Scatter>(weapon: &Weapon<S>, inputs: &[(&str, f32)]) -> State {
    let mut state = State::default();
    inputs.iter().for_each(|&(name, value)| weapon.set_input(&mut state, 0, name, value).unwrap());
    state
}

pub fn shotgun<S: Scatter>(spread: S, pattern: Pattern, count: u32) -> Weapon<S> {
    build(|settings| {
        settings.pellet_spread = spread;
        settings.pellets.pattern = pattern;
        settings.pellets.count = count;
    })
}

/// A plain weapon with every feature in use.
pub fn busy() -> Settings<'static> {
    let mut settings = Settings::default();
    settings.spread = round(0.01);
    settings.pellet_spread = Spread::power(0.05, 0.03, 0.5).unwrap();
    settings.kick_noise = round(0.002);
    settings.kicks = &KICKS;
    settings.pellets.count = 12;
    settings.bloom.max_scale = 3.0;
    settings.bloom.heat_per_shot = 0.3;
    settings
}

/// A gun that was raised to `heat` at time 0.
pub fn heated<S: Scatter>(weapon: &Weapon<S>, heat: f32) -> State {
    let (mut state, mut disturbance) = (State::default(), Disturbance::default());
    disturbance.min_heat = heat;
    weapon.disturb(&mut state, 0, &Conditions::default(), &disturbance).unwrap();
    state
}

pub fn all_pellets<S: Scatter>(weapon: &Weapon<S>, shot: &Shot<S>) -> Vec<S::Direction> {
    let mut pellets = vec![S::Direction::default(); shot.pellet_count()];
    weapon.fill_pellets(shot, &mut pellets).unwrap();
    pellets
}

/// The pellets of one shot along the default aim.
pub fn fire<S: Scatter<Aim: Default>>(
    weapon: &Weapon<S>,
    state: &mut State,
    time_us: i64,
    shot_number: u64,
) -> Vec<S::Direction> {
    let shot = weapon.fire(state, &S::Aim::default(), time_us, 1.0, key(shot_number)).unwrap();
    all_pellets(weapon, &shot)
}

/// The same from a rested weapon.
pub fn first_shot<S: Scatter<Aim: Default>>(weapon: &Weapon<S>, number: u64) -> Vec<S::Direction> {
    fire(weapon, &mut State::default(), 0, number)
}

/// Where a pellet crosses the plane one unit ahead of the default aim.
pub fn offset(pellet: Direction3) -> [f64; 2] {
    let aim = Aim::default();
    [aim.right(), aim.up()].map(|axis| f64::from(pellet.dot(axis) / pellet.dot(aim.forward())))
}

pub fn heading(pellet: Direction2) -> f64 {
    pellet.heading().radians().into()
}

#[track_caller]
pub fn assert_near<const N: usize>(found: [f64; N], expected: [f32; N]) {
    let is_near = found.iter().zip(expected).all(|(a, b)| (a - f64::from(b)).abs() < 1e-6);
    assert!(is_near, "{found:?} is not {expected:?}");
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T, Error>, argument: &str, cause: Cause) {
    let error = result.err().expect("it should be refused");
    assert_eq!((error.argument(), error.cause()), (argument, cause));
}
