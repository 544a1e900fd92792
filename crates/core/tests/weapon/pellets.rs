//! Each pellet's place and bits.

use std::fmt::Debug;

use scattershot::rand_core::Rng;
use scattershot::weapon::{MAX_PELLETS, Pattern, Scatter, Settings, ShotKey, State, Weapon};
use scattershot::{
    Aim, Angle, Cause, Direction2, Direction3, Fan, Keyed, Sampler, Spread, Vector3,
};

use super::support::*;
use crate::support::levels::at_every_level;

fn assert_alone_equals_together<S: Scatter<Direction: Debug>>(spread: S, aim: S::Aim) {
    let mut rng = Keyed::new(1, 2, 3);
    let table: Vec<_> = (0..MAX_PELLETS).map(|_| spread.sample(&mut rng)).collect();
    for count in (1..=18).chain([31, 33, 129, 255, 256]) {
        for (pattern, centre) in PATTERNS.into_iter().flat_map(|p| [(p, false), (p, true)]) {
            let weapon = build(|settings| {
                (settings.spread, settings.pellet_spread) = (spread, spread);
                if pattern != Pattern::Independent {
                    settings.pellet_table = &table[..count - usize::from(centre)];
                }
                settings.pellets.count = count as u32;
                (settings.pellets.pattern, settings.pellets.centre) = (pattern, centre);
            });
            let shot = weapon.fire(&mut State::default(), &aim, 0, 1.3, key(7)).unwrap();
            let alone: Vec<_> = (0..count).map(|i| weapon.pellet(&shot, i).unwrap()).collect();
            // Printing tells every float from every other, the two zeros too.
            let alone = format!("{alone:?}");
            at_every_level(|level| {
                let together = format!("{:?}", all_pellets(&weapon, &shot));
                assert_eq!(together, alone, "{count} {pattern:?} {centre} {level}");
            });
        }
    }
}

#[test]
fn a_pellet_alone_has_the_bits_that_it_has_among_the_rest_at_every_level() {
    let aim = Aim::new(Vector3::new(2.0, -3.0, 6.0), Direction3::Y.into()).unwrap();
    for spread in [
        round(0.05),
        Spread::capped(0.05, 0.02, 2.0).unwrap(),
        Spread::power(0.1, 0.2, 0.5).unwrap(),
        Spread::curve(0.1, 0.1, &[0.0, 0.2, 1.0]).unwrap(),
    ] {
        assert_alone_equals_together(spread, aim);
    }
    let aim = Direction2::from_heading(Angle::from_radians(2.0)).unwrap();
    for fan in [uniform_fan(0.3), Fan::capped(Angle::from_radians(0.1), 2.0).unwrap()] {
        assert_alone_equals_together(fan, aim);
    }
}

#[test]
fn the_default_weapon_fires_exactly_along_the_aim() {
    let mut rng = Keyed::new(1, 2, 3);
    let (rifle, pistol) = (build::<Spread>(|_| {}), build::<Fan>(|_| {}));
    for number in 0..100 {
        let aim = Aim::unpack(rng.next_u64());
        let shot = rifle.fire(&mut State::default(), &aim, 0, 1.0, key(number)).unwrap();
        assert_eq!(all_pellets(&rifle, &shot), [aim.forward()]);

        let aim = Direction2::unpack(rng.next_u32() as u16);
        let shot = pistol.fire(&mut State::default(), &aim, 0, 1.0, key(number)).unwrap();
        assert_eq!(all_pellets(&pistol, &shot), [aim]);
    }
}

#[test]
fn the_words_are_those_that_the_manual_lists() {
    let (aim, spread) = (Aim::default(), round(0.05));
    let mut stream = Keyed::new(1, 2, 9).fork(0x7765_6170_6f6e);
    let words: Vec<u64> = (0..8).map(|_| stream.next_u64()).collect();
    let shot_for = |word: &u64| spread.shots(&aim).map([*word]);

    let rifle = build(|settings| (settings.spread, settings.kick_noise) = (spread, spread));
    let mut state = State::default();
    assert_eq!(fire(&rifle, &mut state, 0, 9), [shot_for(&words[0])]);
    assert_eq!(rifle.read(&state, 0, 1.0).unwrap().recoil, spread.map([words[1]]));

    let pellets = first_shot(&shotgun(spread, Pattern::Independent, 5), 9);
    assert_eq!(pellets, words[3..].iter().map(shot_for).collect::<Vec<_>>());

    let mut game = Keyed::new(1, 2, 9);
    assert!((0..1000).all(|_| !words.contains(&game.next_u64())));
}

#[test]
fn each_key_changes_the_shot_and_zeros_are_ordinary() {
    let rifle = build(|settings| settings.spread = round(0.05));
    let zero = ShotKey::default();
    let mut seen = vec![Aim::default().forward()];
    for key in [
        zero,
        ShotKey { match_seed: 1, ..zero },
        ShotKey { shooter: 1, ..zero },
        ShotKey { shot_number: 1, ..zero },
    ] {
        let shot = rifle.fire(&mut State::default(), &Aim::default(), 0, 1.0, key).unwrap();
        let bullet = rifle.pellet(&shot, 0).unwrap();
        assert!(!seen.contains(&bullet));
        seen.push(bullet);
    }
}

#[test]
fn retuning_one_setting_shifts_no_other_draw() {
    let outcome = |tune: fn(&mut Settings)| {
        let (mut settings, mut state) = (busy(), State::default());
        tune(&mut settings);
        (fire(&Weapon::new(&settings).unwrap(), &mut state, 0, 4), state)
    };
    let (pellets, state) = outcome(|_| {});
    assert_eq!(outcome(|s| s.kick_noise = Spread::default()).0, pellets);
    assert_eq!(outcome(|s| s.pellets.count = 30).0[..12], pellets);
    assert_eq!(outcome(|s| s.pellets.centre = true).0[1..], pellets[1..]);
    assert_eq!(outcome(|s| s.spread = Spread::default()).1, state);
    assert_eq!(outcome(|s| s.pellets.pattern = Pattern::Even).1, state);
}

#[test]
fn the_pellets_share_one_error_and_the_centre_pellet_has_only_that() {
    let rifle = build(|settings| settings.spread = busy().spread);
    for pattern in [Pattern::Independent, Pattern::Even] {
        let mut settings = busy();
        (settings.pellets.pattern, settings.pellets.centre) = (pattern, true);
        let with_error = first_shot(&Weapon::new(&settings).unwrap(), 5);
        settings.spread = Spread::default();
        let without = first_shot(&Weapon::new(&settings).unwrap(), 5);

        assert_eq!(without[0], Aim::default().forward());
        assert_eq!(with_error[0], first_shot(&rifle, 5)[0]);
        let error = offset(with_error[0]).map(|axis| axis as f32);
        for (moved, plain) in with_error.into_iter().zip(without) {
            assert_near([0, 1].map(|axis| offset(moved)[axis] - offset(plain)[axis]), error);
        }
    }
}

#[test]
fn a_table_places_each_pellet_and_grows_with_the_multiplier() {
    let mut rng = Keyed::new(1, 2, 3);
    let table: Vec<_> = (0..MAX_PELLETS).map(|_| round(0.05).sample(&mut rng)).collect();
    for first in [0, 1] {
        let weapon: Weapon = build(|settings| {
            settings.pellet_table = &table[first..];
            settings.pellets.count = MAX_PELLETS as u32;
            (settings.pellets.pattern, settings.pellets.centre) = (Pattern::Table, first == 1);
        });
        let shot = weapon.fire(&mut State::default(), &Aim::default(), 0, 2.0, key(0)).unwrap();
        for (pellet, &entry) in all_pellets(&weapon, &shot).into_iter().zip(&table).skip(first) {
            assert_near(offset(pellet), (entry * 2.0).to_array());
        }
    }

    let table = [-3.0, 0.0, 0.25];
    let angles = table.map(Angle::from_radians);
    let trident: Weapon<Fan> = build(|settings| {
        settings.pellet_table = &angles;
        (settings.pellets.pattern, settings.pellets.count) = (Pattern::Table, 3);
    });
    assert_near([0, 1, 2].map(|index| heading(first_shot(&trident, 0)[index])), table);
}

#[test]
fn a_wrong_index_length_or_weapon_is_refused_and_writes_nothing() {
    let (weapon, other) = (Weapon::new(&busy()).unwrap(), shotgun(round(0.1), Pattern::Even, 12));
    let shot = weapon.fire(&mut State::default(), &Aim::default(), 0, 1.0, key(0)).unwrap();
    let mut out = [Direction3::Y; 13];
    assert_refused(weapon.pellet(&shot, 12), "index", Cause::TooLarge);
    assert_refused(weapon.fill_pellets(&shot, &mut out), "out", Cause::LengthMismatch);
    assert_refused(weapon.fill_pellets(&shot, &mut out[..11]), "out", Cause::LengthMismatch);
    assert_refused(other.pellet(&shot, 0), "shot", Cause::WrongKind);
    assert_refused(other.fill_pellets(&shot, &mut out[..12]), "shot", Cause::WrongKind);
    assert_eq!(out, [Direction3::Y; 13]);
}
