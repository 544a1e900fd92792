//! Curves, smooth recoil, conditions and disturbances, in 3D and 2D.

use super::digest::{Digest, Fields};
use super::inputs::{Maker, aim, fans, set_spreads};
use super::probe::single_pellet;
use crate::weapon::{
    Bloom, Conditions, Disturbance, HeatCurve, Recoil, Scatter, Settings, ShotKey, State, Weapon,
};
use crate::{Direction2, Error, Fan, Keyed, Spread};
use core::hint::black_box;

type Tuning<'a> = &'a dyn Fn(&mut Bloom, &mut Recoil);

pub const TUNINGS: [Tuning<'_>; 4] = [&curves, &half_lives, &steady_rates, &plain];

/// As the heat falls, the rate of cooling rises, is level and falls.
fn curves(bloom: &mut Bloom, recoil: &mut Recoil) {
    bloom.scale_curve = HeatCurve::new(&[[0.1, 1.2], [0.5, 0.9], [0.9, 3.7]]);
    bloom.heat_per_shot_curve = HeatCurve::new(&[[0.0, 0.35], [1.0, 0.2]]);
    bloom.cooling_curve = HeatCurve::new(&[[0.2, 0.7], [0.4, 2.9], [0.6, 2.9], [0.8, 1.1]]);
    recoil.rise_half_life_us = 154_000;
    recoil.recover_delay_us = 30_000;
    recoil.recover_half_life_us = 87_000;
    recoil.recover_speed = 0.02;
    recoil.rewind_delay_us = 110_000;
    recoil.rewind_half_life_us = 151_000;
    recoil.rewind_speed = 0.4;
}

/// The recoil rises, and then fades.
fn half_lives(bloom: &mut Bloom, recoil: &mut Recoil) {
    (bloom.max_scale, bloom.heat_per_shot, bloom.cool_half_life_us) = (2.5, 0.3, 111_000);
    (bloom.shot_term, bloom.term_half_life_us) = (4.1, 310_000);
    (recoil.rise_half_life_us, recoil.length_limit) = (40_000, 0.03);
}

fn steady_rates(bloom: &mut Bloom, recoil: &mut Recoil) {
    plain(bloom, recoil);
    (recoil.recover_speed, recoil.rewind_speed) = (0.15, 4.3);
}

fn plain(bloom: &mut Bloom, _: &mut Recoil) {
    (bloom.max_scale, bloom.heat_per_shot, bloom.exact_after_us) = (2.5, 0.3, 250_000);
}

enum Act {
    Shot,
    /// Heat, a least heat, and a kick.
    Disturbance(f32, f32, [f32; 2]),
}

const STANDING: Conditions = Conditions::multiplier(1.0);
const CROUCHING: Conditions =
    Conditions { flat: -0.003, recoil: 0.8, recovery: 1.2, recoil_recovery: 1.4, ..STANDING };
const DRIVING: Conditions =
    Conditions { multiplier: 1.3, flat: 0.017, terms: [0.5, -1.1, 2.3, 0.1], ..STANDING };

/// The milliseconds before each act. A burst past the end of the kicks; a change of stance in
/// mid-fade; a hit and a landing; a pause that cools past every key; and a vent.
const MATCH: [(u16, &Conditions, Act); 11] = [
    (0, &STANDING, Act::Shot),
    (90, &DRIVING, Act::Shot),
    (90, &CROUCHING, Act::Shot),
    (90, &STANDING, Act::Shot),
    (230, &CROUCHING, Act::Disturbance(0.0, 0.0, [0.0; 2])),
    (70, &STANDING, Act::Shot),
    (310, &CROUCHING, Act::Disturbance(0.0, 0.95, [0.004, -0.02])),
    (20, &STANDING, Act::Disturbance(0.03, 0.0, [0.0; 2])),
    (640, &DRIVING, Act::Shot),
    (170, &DRIVING, Act::Disturbance(-0.1, 0.0, [0.0; 2])),
    (30, &CROUCHING, Act::Disturbance(0.0, 0.0, [0.0; 2])),
];

// As in `weapons`, each step that needs room beside the weapon is out of line.

pub fn matches(digest: &mut Digest) -> Result<(), Error> {
    let state = &mut State::default();
    for &tuning in black_box(TUNINGS.as_slice()) {
        in_3d(digest, state, tuning)?;
        play(digest, state, &|| fans()?[2].scaled(0.1), &|| Ok(Direction2::Y), tuning)?;
    }
    // A flat amount gives a uniform spread to a weapon with none.
    play(digest, state, &|| Ok(Spread::default()), &aim, &plain)?;
    play(digest, state, &|| Ok(Fan::default()), &|| Ok(Direction2::Y), &plain)
}

/// Between them, the tunings use every field of version 2 of the saved bytes.
pub fn play_a_match(state: &mut State, tuning: Tuning<'_>) -> Result<(), Error> {
    in_3d(&mut Digest::default(), state, tuning)
}

fn in_3d(digest: &mut Digest, state: &mut State, tuning: Tuning<'_>) -> Result<(), Error> {
    play(digest, state, &|| Spread::gaussian(black_box(0.004), 0.002), &aim, tuning)
}

#[inline(never)]
fn play<S, const OFFSET: usize, const DIRECTION: usize>(
    digest: &mut Digest,
    state: &mut State,
    spread: Maker<'_, S>,
    aim: Maker<'_, S::Aim>,
    tuning: Tuning<'_>,
) -> Result<(), Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Fields<DIRECTION>>,
{
    let mut weapon = Weapon::blank();
    build(&mut weapon, spread, tuning)?;
    digest.word(weapon.hash());
    play_with(digest, state, &weapon, aim)
}

/// Hashes a reading before each act, and each shot. The gun starts rested.
#[inline(never)]
fn play_with<S, const OFFSET: usize, const DIRECTION: usize>(
    digest: &mut Digest,
    state: &mut State,
    weapon: &Weapon<S>,
    aim: Maker<'_, S::Aim>,
) -> Result<(), Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Fields<DIRECTION>>,
{
    let mut time_us = 1 << 33;
    *state = State::default();
    for (wait_ms, conditions, act) in black_box(MATCH.as_slice()) {
        time_us += 1000 * i64::from(*wait_ms);
        let reading = weapon.read_with(state, time_us, conditions)?;
        digest.value([reading.heat, reading.pellet_scale]);
        digest.value(reading.recoil);
        digest.value(reading.spread.sample(&mut Keyed::default()));
        match *act {
            Act::Shot => {
                let key = ShotKey { match_seed: 2024, shooter: 7, shot_number: time_us as u64 };
                let shot = weapon.fire_with(state, &aim()?, time_us, conditions, key)?;
                digest.value(single_pellet(weapon, &shot, 0)?);
            }
            Act::Disturbance(heat, min_heat, kick) => {
                let disturbance = Disturbance { heat, min_heat, kick: S::from_pair(kick) };
                weapon.disturb(state, time_us, conditions, &disturbance)?;
            }
        }
    }
    Ok(())
}

#[inline(never)]
fn build<S: Scatter>(
    weapon: &mut Weapon<S>,
    spread: Maker<'_, S>,
    tuning: Tuning<'_>,
) -> Result<(), Error> {
    let kicks = [[0.01, 0.02], [0.025, 0.015], [-0.03, 0.005]].map(S::from_pair);
    let mut settings = Settings::<S>::default();
    (settings.kicks, settings.recoil.repeat_last) = (&kicks, 2);
    set_spreads(&mut settings, spread)?;
    tuning(&mut settings.bloom, &mut settings.recoil);
    Ok(weapon.build(black_box(&mut settings))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::weapon::settings::field::Field;
    use crate::weapon::settings::table::Setting;

    /// What a match leaves, apart from the weapon's hash, after a change to one setting.
    fn outcome(
        tuning: Tuning<'_>,
        setting: Setting,
        change: impl Fn(Field<'_, '_, Spread>),
    ) -> (State, Digest) {
        let changed = |bloom: &mut Bloom, recoil: &mut Recoil| {
            let mut settings = Settings::default();
            tuning(&mut settings.bloom, &mut settings.recoil);
            change(setting.field(&mut settings));
            (*bloom, *recoil) = (settings.bloom, settings.recoil);
        };
        let (mut weapon, mut digest) = (Weapon::blank(), Digest::default());
        build(&mut weapon, &|| Spread::gaussian(0.004, 0.002), &changed).unwrap();
        let mut state = State::default();
        play_with(&mut digest, &mut state, &weapon, &aim).unwrap();
        (state, digest)
    }

    #[test]
    fn every_later_setting_and_every_key_shows_in_a_match() {
        for &setting in
            Setting::ALL.iter().filter(|it| it.is_in_version_1() && !it.is_always_hashed())
        {
            for key in 0..4 {
                let lower = |field: Field<'_, '_, Spread>| match field {
                    Field::Number(value, _) => *value *= 0.99,
                    Field::Whole(value, _) => *value -= *value / 100,
                    Field::Curve(curve, _) => {
                        let mut keys = [[0.0; 2]; crate::weapon::MAX_CURVE_KEYS];
                        let keys = &mut keys[..curve.keys().len()];
                        keys.copy_from_slice(curve.keys());
                        let index = key % keys.len().max(1);
                        keys.iter_mut().skip(index).take(1).for_each(|[_, value]| *value *= 0.99);
                        *curve = HeatCurve::new(keys);
                    }
                    _ => {}
                };
                let shows =
                    |tuning| outcome(tuning, setting, lower) != outcome(tuning, setting, |_| {});
                assert!(TUNINGS.into_iter().any(shows), "{setting:?}, key {key}");
            }
        }
    }
}
