use scattershot::weapon::{Conditions, Pattern, Scatter, Settings, State, Weapon};
use scattershot::*;

use super::{aim, alike, hole, share};

fn key(shot_number: u64) -> ShotKey {
    ShotKey { match_seed: 1, shooter: 2, shot_number }
}

fn weapon(spread: Spread, pellets: u32, pellet_spread: Spread) -> Weapon {
    let mut settings = Settings::default();
    (settings.spread, settings.pellet_spread) = (spread, pellet_spread);
    settings.pellets.count = pellets;
    Weapon::new(&settings).unwrap()
}

fn rested_trials(weapon: &Weapon, aim: &Aim, aim_error: Spread, seed: u64) -> Vec<Direction3> {
    let (state, conditions) = (State::default(), Conditions::default());
    let (mut out, mut rng) =
        (vec![Direction3::X; 256 * weapon.pellet_count()], Keyed::new(seed, 0, 0));
    weapon.fill_trials(&state, aim, 0, &conditions, &aim_error, &mut rng, &mut out).unwrap();
    out
}

/// Checks that estimates from 256 trials have no bias, and gives their standard error, and that over
/// the one of independent shots.
fn errors(name: &str, exact: f64, estimate: impl Fn(u64) -> f64) -> [f64; 2] {
    const SETS: u32 = 1000;
    let estimates: Vec<_> = (0..SETS.into()).map(estimate).collect();
    let mean = estimates.iter().sum::<f64>() / f64::from(SETS);
    let error =
        (estimates.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / f64::from(SETS)).sqrt();
    let independent = (exact * (1.0 - exact) / 256.0).sqrt();
    println!("{name}: {mean:.4}, standard error {error:.4}, of independent shots {independent:.4}");
    // The exact figure is rounded to three places.
    assert!((mean - exact).abs() < 5.0 * error / f64::from(SETS).sqrt() + 0.0005, "{name}: {mean}");
    [error, error / independent]
}

/// A capsule 0.6 m wide and 1.8 tall at 30 m, behind a wall of 1.1 m, aimed at 1.45 m.
fn hits_capsule(shot: Direction3) -> bool {
    let [x, y] = hole(shot).map(|offset| 30.0 * offset);
    1.45 + y > 1.1 && x.hypot((y - 0.05).max(0.0)) < 0.3
}

#[test]
fn an_ai_knows_its_chance_behind_cover() -> Result<(), Error> {
    let none = Spread::default();
    let chance = |sigma: f32, aim_sigma: f32| {
        let rifle = weapon(Spread::gaussian(sigma, sigma).unwrap(), 1, none);
        let aim_error = Spread::gaussian(aim_sigma, aim_sigma).unwrap();
        move |seed| {
            share(rested_trials(&rifle, &aim(), aim_error, seed).into_iter().map(hits_capsule))
        }
    };
    assert!(errors("capsule", 0.485, chance(0.01, 0.0))[0] <= 0.008);
    assert!(errors("capsule, all by the aim", 0.485, chance(0.0, 0.01))[0] <= 0.008);
    assert!(errors("capsule, by both", 0.485, chance(0.006, 0.008))[1] < 0.8);
    Ok(())
}

/// A shared sigma of 0.02, eight pellets in a disc of 0.03, and a target of radius 0.015.
#[test]
fn pellets_share_their_error() -> Result<(), Error> {
    let shotgun = weapon(Spread::gaussian(0.02, 0.02)?, 8, Spread::power(0.03, 0.03, 0.5)?);
    let hits = |seed| {
        let pellets = rested_trials(&shotgun, &aim(), Spread::default(), seed).into_iter();
        Vec::from_iter(pellets.map(hole).map(|[x, y]| x.hypot(y) < 0.015))
    };
    errors("one pellet", 0.1565, |seed| share(hits(seed)));
    let any = |seed| share(hits(seed).chunks(8).map(|trial| trial.contains(&true)));
    assert!(errors("any pellet", 0.649, any)[1] < 0.8);
    Ok(())
}

/// A shell lobbed at 110 m/s to land 100 m off, with a half angle of 25 MOA.
#[test]
fn a_mortar_has_a_wide_footprint() -> Result<(), Error> {
    let reach = 110.0 * 110.0 / 9.81_f32;
    let elevation = std::f32::consts::FRAC_PI_2 - 0.5 * (100.0 / reach).asin();
    let aim = Aim::new(Vector3::new(elevation.cos(), elevation.sin(), 0.0), Direction3::Y.into())?;
    let spread = Spread::power(1.0, 1.0, 0.5)?.with_half_angle(Angle::from_moa(25.0))?;
    let shells = rested_trials(&weapon(spread, 1, Spread::default()), &aim, Spread::default(), 1);
    let sideways = shells.iter().map(|shell| (2.0 * reach * shell.y() * shell.z()).abs());
    let half_width = sideways.fold(0.0, f32::max);
    assert!((17.4..17.95).contains(&half_width), "{half_width}");
    assert!((100.0 * spread.scale().x - 0.73).abs() < 0.005);
    Ok(())
}

/// One trial of each of many sets, against real shots of a hot weapon under conditions.
fn check_against_firing<S: Scatter + EvenSampler>(
    spread: S,
    table: &[S::Output],
    aim: S::Aim,
    side: impl Fn(S::Direction) -> f64,
) {
    let mut conditions = Conditions::multiplier(1.4);
    (conditions.flat, conditions.terms[1]) = (0.01, 1.5);
    for pattern in [Pattern::Independent, Pattern::Even, Pattern::Table] {
        let mut settings = Settings::<S>::default();
        (settings.spread, settings.pellet_spread) = (spread, spread);
        settings.kicks = table;
        settings.pellet_table = if pattern == Pattern::Table { table } else { &[] };
        (settings.pellets.count, settings.pellets.centre) = (4, true);
        settings.pellets.pattern = pattern;
        (settings.bloom.max_scale, settings.bloom.heat_per_shot) = (3.0, 0.5);
        let (weapon, mut hot) = (Weapon::new(&settings).unwrap(), State::default());
        let _ = weapon.fire(&mut hot, &aim, 0, 1.0, key(0)).unwrap();

        let fired = Vec::from_iter((1..=5000).map(|number| {
            let shot =
                weapon.fire_with(&mut hot.clone(), &aim, 1000, &conditions, key(number)).unwrap();
            [0, 1, 2, 3].map(|index| side(weapon.pellet(&shot, index).unwrap()))
        }));
        let fit = |state: &State, conditions: &Conditions, trial: usize| {
            let (mut rng, mut out) = (Keyed::new(1, 0, 0), [S::Direction::default(); 20]);
            let tried = Vec::from_iter((0..5000).map(|_| {
                weapon
                    .fill_trials(state, &aim, 1000, conditions, &S::default(), &mut rng, &mut out)
                    .unwrap();
                [0, 1, 2, 3].map(|index| side(out[4 * trial + index]))
            }));
            let by = |measure: fn(&[f64; 4]) -> f64| {
                alike(tried.iter().map(measure).collect(), fired.iter().map(measure).collect())
            };
            by(|it| it[0])
                .and(by(|it| it[3]))
                .and(by(|it| it[1] - it[2]))
                .and(by(|it| it.iter().sum()))
        };
        fit(&hot, &conditions, 0).and(fit(&hot, &conditions, 4)).assert_accepts("trials");
        fit(&State::default(), &conditions, 0).assert_rejects("a rested weapon");
        fit(&hot, &Conditions::default(), 0).assert_rejects("no conditions");
    }
}

#[test]
fn a_trial_is_a_shot_of_the_weapon_as_it_is_now() -> Result<(), Error> {
    let table = [[0.02, 0.03], [-0.01, 0.0], [0.0, 0.02]].map(Vector2::from);
    check_against_firing(Spread::gaussian(0.01, 0.02)?, &table, aim(), |shot| {
        hole(shot)[0] + hole(shot)[1]
    });
    let (fan, table) =
        (Fan::gaussian(Angle::from_mrad(10.0))?, [30.0, -10.0, 5.0].map(Angle::from_mrad));
    check_against_firing(fan, &table, Direction2::X, |shot| shot.heading().radians().into());
    Ok(())
}

#[test]
fn a_set_draws_one_word_and_a_refusal_none() -> Result<(), Error> {
    let spread = Spread::gaussian(0.01, 0.01)?;
    let (shotgun, start) = (weapon(spread, 3, spread), Keyed::new(1, 0, 0));
    let try_with = |count, multiplier| {
        let (mut rng, mut out) = (start.clone(), vec![Direction3::X; count]);
        let conditions = Conditions::multiplier(multiplier);
        let result = shotgun.fill_trials(
            &State::default(),
            &aim(),
            0,
            &conditions,
            &spread,
            &mut rng,
            &mut out,
        );
        (
            result.map_err(|error| error.cause()),
            rng,
            out.iter().filter(|&&it| it != Direction3::X).count(),
        )
    };
    let mut stepped = start.clone();
    stepped.skip(1);
    for count in [0, 3, 6, 300] {
        assert_eq!(try_with(count, 1.0), (Ok(()), stepped.clone(), count));
    }
    assert_eq!(try_with(7, 1.0), (Err(Cause::LengthMismatch), start.clone(), 0));
    assert_eq!(try_with(6, -1.0), (Err(Cause::Negative), start.clone(), 0));
    Ok(())
}
