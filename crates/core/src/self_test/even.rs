//! Even sets, trial shots and certain shots.

use super::digest::Fields;
use super::geometry::aim;
use super::layouts::Filled;
use super::probe::{COUNT, Probe};
use super::samplers::{fans, profiles};
use crate::weapon::{Conditions, Pattern, Scatter, Settings, State, Weapon};
use crate::{Angle, Cone, Direction2, Disc, Error, EvenSampler, ShotKey, Spread};
use crate::{UnitCircle, UnitSphere, Vector2, Vector3};
use core::hint::black_box;

#[inline(never)]
pub fn sets(probe: &mut Probe) -> Result<(), Error> {
    let (size, axis) = black_box((0.3, Vector3::new(-0.4, 1.3, -0.9)));
    let (angle, [spread, ..], [_, fan, _]) =
        (Angle::from_radians(size), profiles([0.02, size])?, fans()?);
    set(probe, &UnitCircle);
    set(probe, &UnitSphere);
    set(probe, &Cone::new(axis, angle)?);
    set(probe, &Cone::hollow(axis, angle, angle)?);
    set(probe, &Disc::new(size)?);
    set(probe, &Disc::annulus(size, size)?);
    set(probe, &spread);
    set(probe, &spread.shots(&aim()?));
    set(probe, &fan);
    set(probe, &fan.shots(Direction2::from_heading(angle)?));
    Ok(())
}

#[inline(never)]
fn set<S: EvenSampler<Output: Filled<N>>, const N: usize>(probe: &mut Probe, sampler: &S) {
    // The count sets the steps, so the set that is hashed has the same on every target.
    let (mut rng, _) = probe.generators();
    let mut hashed = [S::Output::default(); 5];
    sampler.fill_even(&mut rng, &mut hashed);
    hashed.iter().for_each(|&value| probe.digest.value(value));

    // On a microcontroller an even set is a plain fill, which has been checked already.
    if const { cfg!(target_os = "none") } {
        return;
    }
    let word = probe.digest.0;
    let lattice = sampler.lattice(COUNT).shifted(word);
    probe.fills_only::<COUNT, _, N>(&|index| sampler.map([lattice.word(index)]), &|out| {
        sampler.fill_even_from(word, out)
    });
}

/// One that the first tries find, and one that takes the search.
#[inline(never)]
pub fn certain_shots(probe: &mut Probe) -> Result<(), Error> {
    let (aim, key) = (aim()?, ShotKey { match_seed: probe.digest.0, ..ShotKey::default() });
    let (sigma, corner) = black_box((0.02, Vector2::new(0.01, 0.03)));
    let spread = Spread::gaussian(sigma, sigma)?;
    probe.digest.value(spread.certain_shot_for_rect(key, &aim, -corner, corner, false)?);
    probe.digest.value(spread.certain_shot_for_sphere(
        key,
        &aim,
        aim.forward() * 10.0,
        1.0,
        false,
    )?);
    Ok(())
}

pub fn trials(probe: &mut Probe) -> Result<(), Error> {
    let size = black_box(0.02);
    trials_of(probe, &|| Spread::gaussian(size, size), &aim)?;
    trials_of(probe, &|| Ok(fans()?[1]), &|| Ok(black_box(Direction2::Y)))
}

/// The weapon takes most of a microcontroller's stack, so each step is out of line.
#[inline(never)]
fn trials_of<S: Scatter<Direction: Fields<N>> + EvenSampler, const N: usize>(
    probe: &mut Probe,
    spread: &dyn Fn() -> Result<S, Error>,
    aim: &dyn Fn() -> Result<S::Aim, Error>,
) -> Result<(), Error> {
    let mut weapon = Weapon::blank();
    build(&mut weapon, spread)?;
    hash_trials(probe, &weapon, spread, aim)
}

#[inline(never)]
fn build<S: Scatter>(
    weapon: &mut Weapon<S>,
    spread: &dyn Fn() -> Result<S, Error>,
) -> Result<(), Error> {
    let mut settings = Settings::<S> { spread: spread()?, ..Settings::default() };
    settings.pellet_spread = settings.spread;
    (settings.pellets.count, settings.pellets.pattern) = (2, Pattern::Even);
    Ok(weapon.build(black_box(&mut settings))?)
}

#[inline(never)]
fn hash_trials<S: Scatter<Direction: Fields<N>> + EvenSampler, const N: usize>(
    probe: &mut Probe,
    weapon: &Weapon<S>,
    spread: &dyn Fn() -> Result<S, Error>,
    aim: &dyn Fn() -> Result<S::Aim, Error>,
) -> Result<(), Error> {
    let ((mut rng, _), mut out) = (probe.generators(), [S::Direction::default(); 10]);
    let (state, conditions) = black_box((State::default(), Conditions::multiplier(1.3)));
    weapon.fill_trials(&state, &aim()?, 0, &conditions, &spread()?, &mut rng, &mut out)?;
    out.iter().for_each(|&pellet| probe.digest.value(pellet));
    Ok(())
}
