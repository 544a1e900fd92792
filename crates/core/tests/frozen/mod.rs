//! What users have stored must give the same results in every later release.
//!
//! The text files beside this one are the record. Lines may be added, and none may ever change, so
//! nothing rewrites them. Other tests show that the values are right; these show that they stay.

mod digest;
mod emitters;
mod even;
mod files;
mod modifiers;
pub mod recovery;
mod saved;
mod squares;
mod streams;

use scattershot::weapon::{Pattern, Scatter, Settings, ShotKey, State, Weapon};
use scattershot::{Aim, Angle, Fan, Spread, Vector2, Vector3};

/// A record's lines, each as its name and the rest.
pub fn entries(record: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = record.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once(": ").unwrap())
}

pub fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn aim() -> Aim {
    Aim::new(Vector3::new(2.0, -3.0, 6.0), Vector3::new(0.0, 1.0, 0.0)).unwrap()
}

fn key(shot_number: u64) -> ShotKey {
    ShotKey { match_seed: 2024, shooter: 7, shot_number }
}

/// Every feature is in use, and the rest is left at the defaults, which are frozen too.
fn weapon<S: Scatter>(spreads: [S; 3], offsets: &[S::Output], pattern: Pattern) -> Weapon<S> {
    let mut settings = Settings::default();
    [settings.spread, settings.pellet_spread, settings.kick_noise] = spreads;
    settings.kicks = offsets;
    settings.pellet_table = if pattern == Pattern::Table { offsets } else { &[] };
    settings.pellets.count = offsets.len() as u32 + 1;
    settings.pellets.centre = true;
    settings.pellets.pattern = pattern;
    settings.bloom.max_scale = 3.0;
    settings.bloom.heat_per_shot = 0.15;
    settings.bloom.exact_after_us = 400_000;
    settings.recoil.repeat_last = 2;
    Weapon::new(&settings).unwrap()
}

pub fn weapon_3d(pattern: Pattern, pellet_exponent: f32) -> Weapon {
    let spreads = [
        Spread::gaussian(0.004, 0.003),
        Spread::power(0.06, 0.05, pellet_exponent),
        Spread::capped(0.002, 0.001, 2.0),
    ];
    let offsets = [[0.0, 0.02], [0.01, 0.015], [-0.03, 0.005], [0.02, 0.0], [0.0, -0.01]];
    weapon(spreads.map(Result::unwrap), &offsets.map(Vector2::from), pattern)
}

pub fn weapon_2d(pattern: Pattern) -> Weapon<Fan> {
    let mrad = Angle::from_mrad;
    let fans = [Fan::gaussian(mrad(4.0)), Fan::uniform(mrad(200.0)), Fan::capped(mrad(2.0), 2.0)];
    weapon(fans.map(Result::unwrap), &[20.0, -15.0, 5.0, 30.0].map(mrad), pattern)
}

/// The pellets of one shot.
fn fire<S: Scatter>(
    weapon: &Weapon<S>,
    state: &mut State,
    aim: &S::Aim,
    time_us: i64,
    shot_number: u64,
) -> Vec<S::Direction> {
    let shot = weapon.fire(state, aim, time_us, 1.25, key(shot_number)).unwrap();
    (0..weapon.pellet_count()).map(|index| weapon.pellet(&shot, index).unwrap()).collect()
}
