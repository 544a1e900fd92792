//! Every setting changes the hash, and settings that mean the same give the same hash.

use std::collections::HashSet;

use scattershot::weapon::{Pattern, Settings, Weapon};
use scattershot::{Angle, Fan, Spread, Vector2};

use super::support::*;

type Tune = fn(&mut Settings<'static>);

fn hash(tune: impl FnOnce(&mut Settings<'static>)) -> u64 {
    let mut settings = busy();
    settings.pellets.count = 3;
    tune(&mut settings);
    Weapon::new(&settings).unwrap().hash()
}

#[track_caller]
fn assert_all_differ(hashes: impl IntoIterator<Item = u64>) {
    let mut seen = HashSet::from([0]);
    hashes.into_iter().enumerate().for_each(|(index, hash)| assert!(seen.insert(hash), "{index}"));
}

#[test]
fn every_setting_changes_the_hash() {
    const SWAPPED: [Vector2; 3] = [KICKS[0], KICKS[2], KICKS[1]];
    const NUDGED: [Vector2; 3] = [KICKS[0], KICKS[1], Vector2::new(-0.03, 0.005_f32.next_up())];
    const LONGER: [Vector2; 4] = [KICKS[0], KICKS[1], KICKS[2], Vector2::ZERO];
    let tunes: [Tune; 22] = [
        |_| {},
        |s| s.kicks = &SWAPPED,
        |s| s.kicks = &NUDGED,
        |s| s.kicks = &LONGER,
        |s| s.pellets.count += 1,
        |s| s.pellets.pattern = Pattern::Even,
        |s| (s.pellets.pattern, s.pellet_table) = (Pattern::Table, &KICKS),
        |s| (s.pellets.pattern, s.pellet_table) = (Pattern::Table, &NUDGED),
        |s| s.pellets.centre = true,
        |s| s.pellets.keep_size = true,
        |s| s.bloom.min_scale = 0.5,
        |s| s.bloom.max_scale = 4.0,
        |s| s.bloom.heat_per_shot = 0.5,
        |s| s.bloom.cool_delay_us += 1,
        |s| s.bloom.cool_us += 1,
        |s| s.bloom.exact_after_us += 1,
        |s| s.bloom.exact_max_multiplier = 1.0,
        |s| s.recoil.repeat_last += 1,
        |s| s.recoil.limit = 0.5,
        |s| s.recoil.recover_delay_us += 1,
        |s| s.recoil.recover_us += 1,
        |s| (s.spread, s.kick_noise) = (s.kick_noise, s.spread),
    ];
    assert_all_differ(tunes.map(hash));
}

#[test]
fn every_part_of_every_spread_changes_the_hash() {
    let spreads = [
        Spread::gaussian(0.0, 0.0),
        Spread::gaussian(0.1, 0.1),
        Spread::gaussian(0.0, 0.1),
        Spread::gaussian(0.1, 0.0),
        Spread::capped(0.1, 0.1, 2.0),
        Spread::capped(0.1, 0.1, 3.0),
        Spread::power(0.1, 0.1, 2.0),
        Spread::power(0.1, 0.1, 3.0),
        Spread::curve(0.1, 0.1, &[0.0, 1.0]),
        Spread::curve(0.1, 0.1, &[0.5, 1.0]),
        Spread::curve(0.1, 0.1, &[0.0, 1.0, 1.0]),
    ];
    let in_3d = spreads.map(Result::unwrap).into_iter().flat_map(|spread| {
        [
            hash(|s| s.spread = spread),
            hash(|s| s.pellet_spread = spread),
            hash(|s| s.kick_noise = spread),
        ]
    });
    let size = Angle::from_radians(0.1);
    let fans = [
        Ok(Fan::default()),
        Fan::uniform(size),
        Fan::uniform(size * 2.0),
        Fan::gaussian(size),
        Fan::capped(size, 2.0),
    ];
    let in_2d = fans.map(|fan| build(|s| s.spread = fan.unwrap()).hash());
    assert_all_differ(in_3d.chain(in_2d).chain([build::<Spread>(|_| {}).hash()]));
}

#[test]
fn what_is_only_spelled_differently_hashes_alike() {
    const SIGNED: [Vector2; 3] = [Vector2::new(-0.0, 0.02), KICKS[1], KICKS[2]];
    const TINY: [Vector2; 3] = [Vector2::new(-1e-17, 0.02), KICKS[1], KICKS[2]];
    let pairs: [(Tune, Tune); 7] = [
        (|_| {}, |s| s.kicks = &SIGNED),
        (|_| {}, |s| s.kicks = &TINY),
        (
            |s| s.pellets.pattern = Pattern::Even,
            |s| (s.pellets.pattern, s.pellet_table) = (Pattern::Even, &KICKS),
        ),
        (|s| s.bloom.min_scale = 0.0, |s| s.bloom.min_scale = -0.0),
        (|s| s.recoil.repeat_last = 3, |s| s.recoil.repeat_last = 99),
        (|s| s.spread = round(0.0), |s| s.spread = round(-0.0)),
        (|s| s.spread = round(0.0), |s| s.spread = Spread::power(0.0, 0.0, 2.0).unwrap()),
    ];
    for (index, (one, other)) in pairs.into_iter().enumerate() {
        assert_eq!(hash(one), hash(other), "pair {index}");
    }
}

/// Players compare hashes between builds, so these two must never change. This test runs on the
/// host alone. The tour in tests/targets compares weapons' hashes between targets.
#[test]
fn the_hash_keeps_its_released_values() {
    let in_2d = shotgun(uniform_fan(0.25), Pattern::Even, 5);
    assert_eq!([hash(|_| {}), in_2d.hash()], [0xcb17_f530_a39b_ac9c, 0x32b9_044a_56ff_75f5]);
}
