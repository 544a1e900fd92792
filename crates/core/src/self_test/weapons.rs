//! Weapons in 3D and 2D, and saved bytes.

use super::digest::Fields;
use super::inputs::{Maker, aim, fans, set_spreads};
use super::layouts::Filled;
use super::probe::{HASHED, Probe, single_pellet};
use super::{recovery, trials};
use crate::weapon::{Pattern, Scatter, Settings, Shot, ShotKey, State, Weapon};
use crate::{Angle, Direction2, Error, Keyed, MAX_SAVED_BYTES, Seeded, Spread};
use core::hint::black_box;
use rand_core::Rng;

/// One of the widest registers, and some over.
const PELLETS: usize = 19;
const _: () = assert!(HASHED <= PELLETS);

/// An exact first shot, a burst past the end of the kicks, and a shot part-way through recovery.
const TIMES_US: [i64; 5] =
    [1 << 33, (1 << 33) + 90_000, (1 << 33) + 180_000, (1 << 33) + 180_000, (1 << 33) + 430_000];

/// Each pattern, with a power profile's exponent. The last is a ring, which is spaced in its own way.
const PATTERNS: [(Pattern, f32); 4] = [
    (Pattern::Independent, 0.5),
    (Pattern::Even, 0.5),
    (Pattern::Table, 0.5),
    (Pattern::Even, 0.0),
];

// The weapon takes most of a microcontroller's stack, so each step that needs room of its own is
// out of line, and gives that room back before the next.

pub fn shots(probe: &mut Probe) -> Result<(), Error> {
    trials::pellets(probe)?;
    let [x, y] = black_box([0.02, 0.03]);
    for &(pattern, exponent) in black_box(PATTERNS.as_slice()) {
        burst(probe, &|| Spread::power(x, y, exponent), pattern, &aim)?;
        let aim = || Direction2::from_heading(Angle::from_radians(x));
        burst(probe, &|| Ok(fans()?[2]), pattern, &aim)?;
    }
    recovery::matches(&mut probe.digest)
}

#[inline(never)]
fn burst<S, const OFFSET: usize, const DIRECTION: usize>(
    probe: &mut Probe,
    spread: Maker<'_, S>,
    pattern: Pattern,
    aim: Maker<'_, S::Aim>,
) -> Result<(), Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Filled<DIRECTION>>,
{
    let mut weapon = Weapon::blank();
    build(&mut weapon, probe, spread, pattern)?;
    probe.digest.word(weapon.hash());
    burst_from(probe, &weapon, aim)
}

#[inline(never)]
fn burst_from<S, const OFFSET: usize, const DIRECTION: usize>(
    probe: &mut Probe,
    weapon: &Weapon<S>,
    aim: Maker<'_, S::Aim>,
) -> Result<(), Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Filled<DIRECTION>>,
{
    let mut state = State::default();
    for (shot_number, &time_us) in (0..).zip(black_box(TIMES_US.as_slice())) {
        let shot = fire(probe, weapon, &mut state, aim, time_us, shot_number)?;
        if shot_number == 1 {
            // A refusal leaves defaults, which fail the comparison.
            probe.draws::<PELLETS, _, DIRECTION>(
                &|_, index| single_pellet(weapon, &shot, index).unwrap_or_default(),
                &|_, out| weapon.fill_output(&shot, out).unwrap_or_default(),
            );
        }
    }
    Ok(())
}

/// Hashes the last pellet, and the recoil a little later.
#[inline(never)]
fn fire<S, const OFFSET: usize, const DIRECTION: usize>(
    probe: &mut Probe,
    weapon: &Weapon<S>,
    state: &mut State,
    aim: Maker<'_, S::Aim>,
    time_us: i64,
    shot_number: u64,
) -> Result<Shot<S>, Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Filled<DIRECTION>>,
{
    let key = ShotKey { match_seed: probe.digest.0, shooter: 7, shot_number };
    let multiplier = black_box(1.3);
    let shot = weapon.fire(state, &aim()?, time_us, multiplier, key)?;
    probe.digest.value(single_pellet(weapon, &shot, PELLETS - 1)?);
    probe.digest.value(weapon.read(state, time_us + 200_000, multiplier)?.recoil);
    Ok(shot)
}

#[inline(never)]
fn build<S: Scatter>(
    weapon: &mut Weapon<S>,
    probe: &Probe,
    spread: Maker<'_, S>,
    pattern: Pattern,
) -> Result<(), Error> {
    let mut offsets = [S::Output::default(); PELLETS - 1];
    let mut settings = Settings::default();
    tune(&mut settings, &mut offsets, probe, spread, pattern)?;
    Ok(weapon.build(black_box(&mut settings))?)
}

#[inline(never)]
fn tune<'a, S: Scatter>(
    settings: &mut Settings<'a, S>,
    offsets: &'a mut [S::Output; PELLETS - 1],
    probe: &Probe,
    spread: Maker<'_, S>,
    pattern: Pattern,
) -> Result<(), Error> {
    let mut rng = probe.keyed();
    set_spreads(settings, spread)?;
    settings.spread.fill(&mut rng, offsets);
    settings.kicks = &offsets[..2];
    settings.pellet_table = if pattern == Pattern::Table { offsets } else { &[] };
    settings.pellets.count = PELLETS as u32;
    settings.pellets.pattern = pattern;
    settings.pellets.centre = pattern != Pattern::Independent;
    settings.pellets.keep_size = pattern == Pattern::Independent;
    settings.bloom.min_scale = 0.8;
    settings.bloom.max_scale = 2.5;
    settings.bloom.heat_per_shot = 0.3;
    settings.bloom.exact_after_us = 1_000_000;
    settings.recoil.repeat_last = 2;
    Ok(())
}

pub fn saving(probe: &mut Probe) -> Result<(), Error> {
    save_generators(probe)?;
    let mut state = State::default();
    fire_once(&mut state)?;
    save_state(probe, &state)?;
    for &tuning in black_box(recovery::TUNINGS.as_slice()) {
        recovery::play_a_match(&mut state, tuning)?;
        save_state(probe, &state)?;
    }
    Ok(())
}

#[inline(never)]
fn save_generators(probe: &mut Probe) -> Result<(), Error> {
    let (keyed, seeded) = (probe.keyed(), probe.seeded());
    let next_keyed = round_trip(probe, |bytes| keyed.save(bytes), Keyed::load)?.next_u64();
    let next_seeded = round_trip(probe, |bytes| seeded.save(bytes), Seeded::load)?.next_u64();
    [next_keyed, next_seeded].into_iter().for_each(|word| probe.digest.word(word));
    Ok(())
}

#[inline(never)]
pub fn save_state(probe: &mut Probe, state: &State) -> Result<(), Error> {
    let loaded = round_trip(probe, |bytes| state.save(bytes), State::load)?;
    probe.digest.word((loaded == *state).into());
    Ok(())
}

#[inline(never)]
fn fire_once(state: &mut State) -> Result<(), Error> {
    let mut weapon = Weapon::blank();
    build(&mut weapon, &Probe::default(), &|| Ok(fans()?[0]), Pattern::Even)?;
    weapon.fire(state, &Direction2::X, black_box(TIMES_US[0]), 1.0, ShotKey::default()).map(drop)
}

fn round_trip<T>(
    probe: &mut Probe,
    save: impl FnOnce(&mut [u8]) -> Result<usize, Error>,
    load: fn(&[u8]) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut bytes = [0; MAX_SAVED_BYTES];
    let size = save(&mut bytes)?;
    bytes.iter().take(size).for_each(|&byte| probe.digest.word(byte.into()));
    load(black_box(&bytes))
}
