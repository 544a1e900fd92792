//! Squares as a weapon's error, pellets and noise.

use scattershot::weapon::{Conditions, Pattern, Settings, ShotKey, State, Weapon};
use scattershot::{Aim, Angle, Direction3, Error, Fan, Spread, Vector2};

use super::{LAWS, Law, hole, rng, wide};
use crate::support::statistics::share;

const SCALE: [f32; 2] = [0.2, 0.1];

fn key(shot_number: u64) -> ShotKey {
    ShotKey { match_seed: 1, shooter: 2, shot_number }
}

/// The pellets of first shots.
fn holes(settings: &Settings, multiplier: f32, shots: u64) -> Vec<[f64; 2]> {
    let weapon = Weapon::new(settings).unwrap();
    let mut pellets = vec![Direction3::X; weapon.pellet_count()];
    let fire = |number| {
        let shot = weapon.fire(&mut State::default(), &Aim::default(), 0, multiplier, key(number));
        weapon.fill_pellets(&shot.unwrap(), &mut pellets).unwrap();
        pellets.iter().copied().map(hole).collect::<Vec<_>>()
    };
    (0..shots).flat_map(fire).collect()
}

/// The recoil after each of many first shots.
fn kicks(kick: [f32; 2], noise: Spread) -> Vec<[f64; 2]> {
    let (kicks, mut settings) = ([Vector2::from(kick)], Settings::default());
    (settings.kicks, settings.kick_noise) = (&kicks, noise);
    let weapon = Weapon::new(&settings).unwrap();
    let recoil = |number| {
        let mut state = State::default();
        let _ = weapon.fire(&mut state, &Aim::default(), 0, 1.0, key(number)).unwrap();
        wide(weapon.read(&state, 0, 1.0).unwrap().recoil)
    };
    (0..40_000).map(recoil).collect()
}

fn shotgun(spread: Spread, pattern: Pattern) -> Settings<'static> {
    let mut settings = Settings::default();
    (settings.pellet_spread, settings.pellets.pattern, settings.pellets.count) =
        (spread, pattern, 8);
    settings
}

#[test]
fn the_shared_error_and_the_pellets_fit_at_any_multiplier() {
    let scales = [SCALE, [0.2, 0.002], [0.002, 0.2]];
    for (law, scale) in LAWS.into_iter().flat_map(|law| scales.map(|scale| (law, scale))) {
        let (spread, doubled) = (law.build(scale), scale.map(|size| 2.0 * size));
        let mut rifle = Settings::default();
        rifle.spread = spread;
        law.fit(doubled, holes(&rifle, 2.0, 8000)).assert_accepts("the shared error");
        law.fit(scale, holes(&rifle, 2.0, 8000)).assert_rejects("no multiplier");
        for pattern in [Pattern::Independent, Pattern::Even] {
            // One pellet of each shot in turn, since even ones are not independent.
            let pellets = holes(&shotgun(spread, pattern), 2.0, 8000);
            let one_of_each = pellets.chunks(8).enumerate().map(|(shot, all)| all[shot % 8]);
            law.fit(doubled, one_of_each).assert_accepts(&format!("{law:?}, {pattern:?}"));
        }
    }
}

#[test]
fn even_pellets_keep_apart_in_a_square_and_take_equal_steps_on_a_line() {
    let mean_closest = |scale, pattern| {
        let closest = |shot: &[[f64; 2]]| {
            let pairs = (0..8).flat_map(|a| (0..a).map(move |b| (shot[a], shot[b])));
            pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(f64::MAX, f64::min)
        };
        let holes = holes(&shotgun(Law::Uniform.build(scale), pattern), 1.0, 500);
        holes.chunks(8).map(closest).sum::<f64>() / 500.0
    };
    let [even, independent] =
        [Pattern::Even, Pattern::Independent].map(|pattern| mean_closest([1.0; 2], pattern));
    assert!(even > 2.0 * independent, "{even} and {independent}");
    for line in [[1.0, 0.0], [0.0, 1.0]] {
        let closest = mean_closest(line, Pattern::Even);
        assert!((closest - 0.25).abs() < 1e-5, "{line:?}: {closest}");
    }
}

#[test]
fn a_kick_is_uniform_in_its_box() -> Result<(), Error> {
    let kicks = kicks([0.0, 0.006], Spread::uniform_box(0.004, 0.003)?);
    let noise = || kicks.iter().map(|&[x, y]| [x, y - 0.006]);
    Law::Uniform.fit([0.004, 0.003], noise()).assert_accepts("the noise");
    let deviation = (noise().map(|[x, _]| x * x).sum::<f64>() / kicks.len() as f64).sqrt();
    // Five standard errors.
    assert!((deviation - 0.002_309).abs() < 2.6e-5, "{deviation}");
    share(noise().map(|[x, y]| x.abs() > 0.003 && y.abs() > 0.00225), 0.0625)
        .assert_accepts("the outer quarter on both axes");
    Ok(())
}

#[test]
fn sideways_noise_is_uniform_along_its_line() -> Result<(), Error> {
    let outer_tenth = |noise| {
        let kicks = kicks([0.0, 0.0], noise);
        assert!(kicks.iter().all(|&[_, y]| y == 0.0));
        share(kicks.iter().map(|[x, _]| x.abs() > 0.0063), 0.1)
    };
    outer_tenth(Spread::uniform_box(0.007, 0.0)?).assert_accepts("a flat box");
    outer_tenth(Spread::power(0.007, 0.0, 0.5)?).assert_rejects("a flattened disc");
    Ok(())
}

#[test]
fn trials_give_the_predicted_chance() -> Result<(), Error> {
    let (mut settings, mut trials) = (Settings::default(), vec![Direction3::X; 4096]);
    settings.spread = Spread::triangular(0.1162, 0.1162)?;
    let corner = Vector2::new(0.0128, 0.0128);
    let chance = settings.spread.hit_rect(-corner, corner)?;
    assert!((chance - 0.0433).abs() < 5e-5, "{chance}");

    let (state, aim, conditions) = (State::default(), Aim::default(), Conditions::default());
    let (weapon, steady) = (Weapon::new(&settings)?, Spread::default());
    weapon.fill_trials(&state, &aim, 0, &conditions, &steady, &mut rng(), &mut trials)?;
    let hits = trials.iter().filter(|&&it| hole(it).iter().all(|at| at.abs() <= 0.0128)).count();
    // Random shots would have a standard error of 0.003.
    assert!((hits as f32 / 4096.0 - chance).abs() < 0.001, "{hits}");
    Ok(())
}

#[test]
fn each_shape_has_a_hash_of_its_own() -> Result<(), Error> {
    let spreads = LAWS.map(|law| law.build(SCALE));
    let hash = |spread| Weapon::new(&shotgun(spread, Pattern::Even)).unwrap().hash();
    let [uniform, triangular] = spreads.map(hash);
    let bell = hash(Spread::gaussian(SCALE[0], SCALE[1])?);
    assert!(uniform != triangular && uniform != bell && triangular != bell);

    let [uniform, triangular] = [Fan::uniform, Fan::triangular].map(|build| {
        let mut settings = Settings::default();
        settings.spread = build(Angle::from_degrees(2.0)).unwrap();
        Weapon::new(&settings).unwrap().hash()
    });
    assert_ne!(uniform, triangular);
    Ok(())
}
