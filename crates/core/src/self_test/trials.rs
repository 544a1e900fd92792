//! A weapon's trial shots.

use super::digest::Fields;
use super::inputs::{Maker, aim, fans};
use super::probe::Probe;
use crate::weapon::{Conditions, Pattern, Scatter, Settings, State, Weapon};
use crate::{Direction2, Error, EvenSampler, Spread};
use core::hint::black_box;

pub fn pellets(probe: &mut Probe) -> Result<(), Error> {
    let size = black_box(0.02);
    trials_of(probe, &|| Spread::gaussian(size, size), &aim)?;
    trials_of(probe, &|| Ok(fans()?[1]), &|| Ok(black_box(Direction2::Y)))
}

/// The weapon takes most of a microcontroller's stack, so each step is out of line.
#[inline(never)]
fn trials_of<S: Scatter<Direction: Fields<N>> + EvenSampler, const N: usize>(
    probe: &mut Probe,
    spread: Maker<'_, S>,
    aim: Maker<'_, S::Aim>,
) -> Result<(), Error> {
    let mut weapon = Weapon::blank();
    build(&mut weapon, spread)?;
    hash_trials(probe, &weapon, spread, aim)
}

#[inline(never)]
fn build<S: Scatter>(weapon: &mut Weapon<S>, spread: Maker<'_, S>) -> Result<(), Error> {
    let mut settings = Settings::<S> { spread: spread()?, ..Settings::default() };
    settings.pellet_spread = settings.spread;
    (settings.pellets.count, settings.pellets.pattern) = (2, Pattern::Even);
    Ok(weapon.build(black_box(&mut settings))?)
}

#[inline(never)]
fn hash_trials<S: Scatter<Direction: Fields<N>> + EvenSampler, const N: usize>(
    probe: &mut Probe,
    weapon: &Weapon<S>,
    spread: Maker<'_, S>,
    aim: Maker<'_, S::Aim>,
) -> Result<(), Error> {
    let (mut rng, mut out) = (probe.keyed(), [S::Direction::default(); 10]);
    let (state, conditions) = black_box((State::default(), Conditions::multiplier(1.3)));
    weapon.fill_trials(&state, &aim()?, 0, &conditions, &spread()?, &mut rng, &mut out)?;
    probe.digest.values(&out);
    Ok(())
}
