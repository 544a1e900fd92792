//! Curves, smooth recoil, conditions and disturbances: the same match gives the same replay.

use scattershot::rand_core::Rng;
use scattershot::weapon::{
    Bloom, Conditions, Disturbance, HeatCurve, Recoil, Scatter, Settings, State, Weapon,
};
use scattershot::{Angle, Direction2, Fan, Keyed, MAX_SAVED_BYTES, Spread, Vector2};

use super::digest::{Fields, assert_recorded, digest};
use super::{aim, key};

const KICK_3D: Vector2 = Vector2::new(0.004, -0.02);
const KICK_2D: Angle = Angle::from_radians(-0.02);

pub type Tuning = fn(&mut Bloom, &mut Recoil);

// Between them, the first two use each setting from 21 to 33, and give no two the same value.

/// The rate of cooling falls, is level and rises, and the recoil returns at rates of its own.
pub fn curves(bloom: &mut Bloom, recoil: &mut Recoil) {
    bloom.scale_curve = HeatCurve::new(&[[0.1, 1.2], [0.5, 0.9], [0.9, 3.7]]);
    bloom.heat_per_shot_curve = HeatCurve::new(&[[0.0, 0.35], [1.0, 0.2]]);
    bloom.cooling_curve = HeatCurve::new(&[[0.2, 0.7], [0.4, 2.9], [0.6, 2.9], [0.8, 1.1]]);
    recoil.rise_half_life_us = 154_000;
    recoil.recover_half_life_us = 87_000;
    recoil.recover_speed = 0.02;
    recoil.recover_delay_us = 30_000;
    recoil.rewind_delay_us = 110_000;
    recoil.rewind_half_life_us = 151_000;
    recoil.rewind_speed = 1.5;
}

/// The recoil rises and then fades.
pub fn half_lives(bloom: &mut Bloom, recoil: &mut Recoil) {
    straight(bloom, recoil);
    bloom.cool_half_life_us = 111_000;
    bloom.shot_term = 4.1;
    bloom.term_half_life_us = 310_000;
    recoil.rise_half_life_us = 40_000;
    recoil.length_limit = 0.05;
}

/// Only the settings of version 1.
pub fn straight(bloom: &mut Bloom, _: &mut Recoil) {
    bloom.max_scale = 3.0;
    bloom.heat_per_shot = 0.15;
    bloom.exact_after_us = 400_000;
}

fn steady_return(_: &mut Bloom, recoil: &mut Recoil) {
    recoil.recover_speed = 0.15;
}

fn halving_return(_: &mut Bloom, recoil: &mut Recoil) {
    (recoil.rise_half_life_us, recoil.recover_half_life_us) = (90_000, 90_000);
    recoil.rewind_half_life_us = 400_000;
}

fn steady_rewind(_: &mut Bloom, recoil: &mut Recoil) {
    recoil.rewind_speed = 4.0;
}

fn tuned<S: Scatter>(spreads: [S; 3], kicks: &[S::Output], tuning: Tuning) -> Weapon<S> {
    let mut settings = Settings::default();
    [settings.spread, settings.pellet_spread, settings.kick_noise] = spreads;
    settings.kicks = kicks;
    settings.pellets.count = 2;
    settings.recoil.repeat_last = 3;
    tuning(&mut settings.bloom, &mut settings.recoil);
    Weapon::new(&settings).unwrap()
}

pub fn tuned_3d(tuning: Tuning) -> Weapon {
    let spreads = [
        Spread::gaussian(0.004, 0.003),
        Spread::power(0.006, 0.005, 0.5),
        Spread::capped(0.002, 0.001, 2.0),
    ];
    let kicks = [[0.0, 0.02], [0.01, 0.015], [-0.03, 0.005], [0.02, -0.001]];
    tuned(spreads.map(Result::unwrap), &kicks.map(Vector2::from), tuning)
}

pub fn tuned_2d(tuning: Tuning) -> Weapon<Fan> {
    let mrad = Angle::from_mrad;
    let fans = [Fan::gaussian(mrad(4.0)), Fan::uniform(mrad(6.0)), Fan::capped(mrad(2.0), 2.0)];
    tuned(fans.map(Result::unwrap), &[20.0, -15.0, 5.0, 30.0].map(mrad), tuning)
}

/// Standing, and three stances that use every condition.
fn stance(number: u32) -> Conditions {
    let mut c = Conditions::default();
    match number % 4 {
        1 => (c.flat, c.recoil, c.recovery, c.recoil_recovery) = (-0.0035, 0.8, 1.2, 1.4),
        2 => (c.multiplier, c.flat, c.terms) = (1.3, 0.017, [0.5, -1.1, 2.3, 0.1]),
        3 => (c.recovery, c.recoil_recovery, c.terms[0]) = (0.0, 0.6, 5.28),
        _ => {}
    }
    c
}

/// A change of stance, a landing, a hit and a vent.
fn disturbance<S: Scatter>(number: u32, kick: S::Output) -> Disturbance<S> {
    let mut d = Disturbance::default();
    match number % 4 {
        1 => d.heat = 0.14,
        2 => (d.min_heat, d.kick) = (0.6, kick),
        3 => d.heat = -0.3,
        _ => {}
    }
    d
}

/// After three shots, a hit, a landing and a change of stance.
fn stirred<S: Scatter>(weapon: &Weapon<S>, aim: &S::Aim, kick: S::Output) -> State {
    let mut state = State::default();
    for shot in 0..3 {
        let time_us = 5_000_000 + 200_000 * i64::from(shot);
        _ = weapon.fire_with(&mut state, aim, time_us, &stance(shot), key(shot.into())).unwrap();
    }
    for (number, time_us) in [(2, 5_420_000), (1, 5_450_000), (0, 5_600_000)] {
        weapon.disturb(&mut state, time_us, &stance(1), &disturbance(number, kick)).unwrap();
    }
    state
}

pub fn stirred_3d(tuning: Tuning) -> State {
    stirred(&tuned_3d(tuning), &aim(), KICK_3D)
}

pub fn stirred_2d(tuning: Tuning) -> State {
    stirred(&tuned_2d(tuning), &Direction2::Y, KICK_2D)
}

pub fn landed_but_never_fired() -> State {
    let mut state = State::default();
    tuned_3d(straight).disturb(&mut state, -7, &stance(0), &disturbance(1, KICK_3D)).unwrap();
    state
}

/// The record has a state in version 1 wherever that holds it. Those bytes must load as the state.
fn in_its_oldest_version(state: &State) -> Vec<u8> {
    let mut bytes = [0; MAX_SAVED_BYTES];
    let size = state.save(&mut bytes).unwrap();
    let words: Vec<_> =
        bytes[..size].as_chunks().0.iter().map(|&it| u64::from_le_bytes(it)).collect();
    let oldest = match words[1..9] {
        [time, counts, heats, offset, 0, 0, 0, 0] if counts >> 32 <= 128 && heats >> 32 == 0 => {
            crate::support::saved::record(1, 3, &[time, counts - 1, heats, offset])
        }
        _ => bytes[..size].to_vec(),
    };
    assert_eq!(State::load(&oldest).as_ref(), Ok(state));
    oldest
}

/// The weapon's hash, and the shots, readings and states of a match with pauses of every length.
fn replay<S>(name: &str, weapon: &Weapon<S>, aim: S::Aim, kick: S::Output) -> [(String, String); 4]
where
    S: Scatter<Output: Fields, Direction: Fields>,
{
    let (mut rng, mut state, mut time_us) = (Keyed::new(2024, 7, 31), State::default(), 0);
    let (mut shots, mut readings, mut states) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..1024 {
        let longest_us = if rng.next_u32() % 4 == 0 { 900_000 } else { 120_000 };
        time_us += i64::from(rng.next_u32() % longest_us);
        let conditions = stance(rng.next_u32());

        let reading = weapon.read_with(&state, time_us, &conditions).unwrap();
        let [error, own] = [reading.spread, reading.pellet_spread].map(|it| it.sample(&mut rng));
        readings.extend([error, own, reading.recoil].into_iter().flat_map(Fields::fields));
        readings.extend([reading.heat, reading.pellet_scale].map(f32::to_bits));

        if rng.next_u32() % 4 == 0 {
            let disturbance = disturbance(rng.next_u32(), kick);
            weapon.disturb(&mut state, time_us, &conditions, &disturbance).unwrap();
        } else {
            let shot =
                weapon.fire_with(&mut state, &aim, time_us, &conditions, key(number)).unwrap();
            shots.extend((0..weapon.pellet_count()).map(|at| weapon.pellet(&shot, at).unwrap()));
        }
        states.extend(in_its_oldest_version(&state).into_iter().map(u32::from));
    }
    [
        ("hash", format!("{:016x}", weapon.hash())),
        ("shots", digest(shots)),
        ("readings", digest(readings)),
        ("states", digest(states)),
    ]
    .map(|(part, value)| (format!("{name}, {part}"), value))
}

#[test]
fn every_replay_is_as_recorded() {
    let tunings: [(&str, Tuning); 6] = [
        ("curves", curves),
        ("half-lives", half_lives),
        ("straight", straight),
        ("steady return", steady_return),
        ("halving return", halving_return),
        ("steady rewind", steady_rewind),
    ];
    // A flat amount gives these a uniform spread.
    let (solid, flat) = (Settings::default(), Settings::default());
    let bare = ("no spread", Weapon::new(&solid).unwrap(), Weapon::new(&flat).unwrap());

    let weapons = tunings.map(|(name, tuning)| (name, tuned_3d(tuning), tuned_2d(tuning)));
    let replays = weapons.iter().chain([&bare]).flat_map(|(name, solid, flat)| {
        let in_3d = replay(&format!("3D, {name}"), solid, aim(), KICK_3D);
        in_3d.into_iter().chain(replay(&format!("2D, {name}"), flat, Direction2::Y, KICK_2D))
    });
    assert_recorded(&replays.collect::<Vec<_>>(), include_str!("weapons-2.txt"));
}
