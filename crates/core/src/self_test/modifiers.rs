//! Modifiers, events, bloom in sizes and recoil as angles, in 3D and 2D.

use super::digest::{Digest, Fields};
use super::inputs::{Maker, aim, fans, set_spreads};
use super::probe::{Probe, single_pellet};
use super::weapons::save_state;
use crate::weapon::settings::change::{Change, axes, kind};
use crate::weapon::settings::event::Event;
use crate::weapon::settings::store::{Shelf, Store};
use crate::weapon::settings::table::Setting;
use crate::weapon::{Scatter, Settings, ShotKey, State, Weapon};
use crate::{Cause, Direction2, Error, Spread};
use core::hint::black_box;

const NAMES: [&[u8]; 3] = [b"sights", b"speed", b"spray"];
const EVENT: &[u8] = b"land";

/// A modifier's index in [`NAMES`], and one of its changes.
const CHANGES: [(usize, Setting, u8, u8, f32); 8] = [
    (0, Setting::Spread, kind::TIMES, axes::BOTH, 0.3),
    (0, Setting::LimitY, kind::SET, axes::BOTH, 0.02),
    (0, Setting::Rate, kind::TIMES, axes::BOTH, 0.9),
    (1, Setting::Spread, kind::PLUS, axes::BOTH, 0.017),
    (1, Setting::LimitY, kind::SET, axes::BOTH, 0.07),
    (1, Setting::Term, kind::PLUS, axes::BOTH, 0.6),
    (2, Setting::Kicks, kind::PLUS, axes::X, -0.012),
    (2, Setting::CoolDelay, kind::TIMES, axes::BOTH, 0.4),
];

/// An input and its value, and the milliseconds before the shot that follows. The sights turn back
/// in mid-blend, and the gun then rests for long enough to cool.
const MATCH: [(usize, f32, u16); 8] = [
    (0, 1.0, 0),
    (1, 3.2, 70),
    (0, 0.0, 90),
    (1, 5.1, 110),
    (0, 1.0, 60),
    (1, 0.0, 330),
    (1, 2.0, 80),
    (0, 0.4, 700),
];

// As in `weapons`, each step that needs room beside the weapon is out of line.

pub fn matches(probe: &mut Probe) -> Result<(), Error> {
    let mut state = State::default();
    play(&mut probe.digest, &mut state, &|| Spread::gaussian(black_box(0.004), 0.002), &aim)?;
    save_state(probe, &state)?;
    state = State::default();
    play(&mut probe.digest, &mut state, &|| fans()?[2].scaled(0.1), &|| Ok(Direction2::Y))
}

#[inline(never)]
fn play<S, const OFFSET: usize, const DIRECTION: usize>(
    digest: &mut Digest,
    state: &mut State,
    spread: Maker<'_, S>,
    aim: Maker<'_, S::Aim>,
) -> Result<(), Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Fields<DIRECTION>>,
{
    let mut weapon = Weapon::blank();
    add_modifiers(&mut weapon.store).ok_or(Error::new("modifiers", Cause::TooLarge))?;
    build(&mut weapon, spread, &|_| {})?;
    play_with(digest, state, &weapon, aim)
}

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
    weapon.event(state, time_us, EVENT)?;
    for &(input, value, wait_ms) in black_box(MATCH.as_slice()) {
        weapon.set_input(state, time_us, NAMES[input % NAMES.len()], value)?;
        time_us += 1000 * i64::from(wait_ms);
        fire(digest, state, weapon, aim, time_us)?;
        digest.word(weapon.next_shot_us(state, time_us)? as u64);
    }
    Ok(())
}

#[inline(never)]
fn fire<S, const OFFSET: usize, const DIRECTION: usize>(
    digest: &mut Digest,
    state: &mut State,
    weapon: &Weapon<S>,
    aim: Maker<'_, S::Aim>,
    time_us: i64,
) -> Result<(), Error>
where
    S: Scatter<Output: Fields<OFFSET>, Direction: Fields<DIRECTION>>,
{
    let key = ShotKey { match_seed: 2024, shooter: 7, shot_number: time_us as u64 };
    let shot = weapon.fire(state, &aim()?, time_us, 1.0, key)?;
    digest.value(single_pellet(weapon, &shot, 0)?);
    digest.value(shot.aim_change());
    Ok(())
}

/// In place, since a file's reader takes more flash than all the rest of the test.
#[inline(never)]
fn add_modifiers(store: &mut Store) -> Option<()> {
    black_box(NAMES.as_slice()).iter().try_for_each(|name| store.add_modifier(name).map(drop))?;
    let [sights, speed, spray] = NAMES.map(|name| store.find_modifier(name).unwrap_or(0));
    store.modifier_mut(sights)?.blend_us = 200_000;
    store.modifier_mut(spray)?.unless = 1 << sights;
    store.set_curve(speed, |it| &mut it.input, &[[1.5, 0.0], [6.0, 1.0]])?;
    store.set_curve(spray, |it| &mut it.by_shots, &[[1.0, 0.0], [7.0, 2.3]])?;
    for &(modifier, setting, kind, axes, value) in black_box(CHANGES.as_slice()) {
        let owner = *[sights, speed, spray].get(modifier)? as u8;
        store.add_change(Change { setting: setting as u8, owner, kind, axes, value })?;
    }
    let name = store.add_name(EVENT)?;
    store.push(Shelf::Events, Event { name, size: 0.003, ..Event::default() })
}

#[inline(never)]
fn build<S: Scatter>(
    weapon: &mut Weapon<S>,
    spread: Maker<'_, S>,
    retune: &dyn Fn(&mut Settings<'_, S>),
) -> Result<(), Error> {
    let kicks = [S::from_pair([0.02, 0.025])];
    let mut settings = Settings::<S>::default();
    (settings.kicks, settings.rate, settings.recoil_angles) = (&kicks, 650.0, true);
    set_spreads(&mut settings, spread)?;
    let Settings { bloom, recoil, .. } = &mut settings;
    (bloom.max_size, bloom.size_per_shot, bloom.cool_speed) = (0.03, 0.006, 0.05);
    (bloom.floor, bloom.term) = (0.001, 0.5);
    (recoil.limit_x, recoil.limit_y, recoil.stays, recoil.flip_chance) = (0.03, 0.05, 0.2, 0.4);
    retune(&mut settings);
    Ok(weapon.build(black_box(&mut settings))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::weapon::settings::field::Field;

    fn outcome(retune: &dyn Fn(&mut Settings<'_>), without: usize) -> Digest {
        let (mut weapon, mut digest) = (Weapon::blank(), Digest::default());
        add_modifiers(&mut weapon.store).unwrap();
        if without < CHANGES.len() {
            weapon.store.remove::<Change>(Shelf::Changes, without..without + 1);
        }
        build(&mut weapon, &|| Spread::gaussian(0.004, 0.002), retune).unwrap();
        play_with(&mut digest, &mut State::default(), &weapon, &aim).unwrap();
        digest
    }

    #[test]
    fn every_setting_of_version_2_and_every_change_shows_in_a_match() {
        let usual = outcome(&|_| {}, usize::MAX);
        for &setting in Setting::ALL.iter().filter(|setting| !setting.is_in_version_1()) {
            let lower = |settings: &mut Settings<'_>| match setting.field(settings) {
                Field::Number(value, _) => *value *= 0.5,
                Field::Flag(value) => *value = false,
                _ => {}
            };
            assert_ne!(outcome(&lower, usize::MAX), usual, "{setting:?}");
        }
        (0..CHANGES.len())
            .for_each(|change| assert_ne!(outcome(&|_| {}, change), usual, "{change}"));
    }
}
