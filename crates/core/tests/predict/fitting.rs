//! Fitting a spread to holes, against simulation and other engines' rules.

use crate::support::statistics::share;
use scattershot::rand_core::Rng;
use scattershot::{Cause, Error, Fit, Keyed, Sampler, Spread, Vector2};
use std::f64::consts::{PI, TAU};

const LOGGED: usize = 100_000;

/// Fits to groups of `count` from a Gaussian of sigma 1, off centre.
fn fits(count: usize, groups: usize) -> Vec<Fit> {
    let (spread, mut rng) = (Spread::gaussian(25.0, 25.0).unwrap(), Keyed::new(1, 2, 3));
    let fit = |_| {
        let holes = (0..count).map(|_| spread.sample(&mut rng) + Vector2::new(100.0, -50.0));
        Fit::to_holes(&Vec::from_iter(holes), 25.0).unwrap()
    };
    (0..groups).map(fit).collect()
}

/// How many standard errors the mean is from `expected`.
fn bias(fits: &[Fit], value: impl Fn(&Fit) -> f32, expected: f64) -> f64 {
    let errors = fits.iter().map(|fit| f64::from(value(fit)) - expected);
    errors.clone().sum::<f64>().abs() / errors.map(|error| error * error).sum::<f64>().sqrt()
}

#[test]
fn sigma_has_no_bias_and_its_interval_covers_95_percent() {
    for (count, groups) in [(2, 10_000), (3, 10_000), (5, 10_000), (30, 4000)] {
        let fits = fits(count, groups);
        let covered = || fits.iter().map(|fit| (fit.sigma_low..=fit.sigma_high).contains(&1.0));
        println!("{count} holes: {:?}", share(covered(), 0.95));
        share(covered(), 0.95).assert_accepts("the interval");
        share(fits.iter().map(|fit| fit.sigma_low > 1.0), 0.025).assert_accepts("its low end");
        assert!(bias(&fits, |fit| fit.sigma, 1.0) < 4.9);
        assert!(bias(&fits, |fit| fit.axis_sigmas.x, 1.0) < 4.9);
        assert!(bias(&fits, |fit| fit.centre.x, 4.0) < 4.9);
        assert!(bias(&fits, |fit| fit.centre.y, -2.0) < 4.9);

        if count == 3 {
            // The mean of chi with four degrees of freedom, over the root of four.
            assert!(bias(&fits, |fit| fit.sigma * 0.94, 1.0) > 4.9, "the sample deviation");
            let reach = 1.96 / (4.0 * count as f32).sqrt();
            let by_normal_theory =
                fits.iter().map(|fit| (fit.sigma - 1.0).abs() < fit.sigma * reach);
            share(by_normal_theory, 0.95).assert_rejects("a large sample's interval");
        }
    }
}

#[test]
fn the_interval_has_the_quantiles_of_chi_square() -> Result<(), Error> {
    // For 2, 20 and 100 degrees of freedom from tables, and for 200,000 by Wilson and Hilferty.
    let cubed = |z: f64| 2e5 * (1.0 - 2.0 / 18e5 + z * (2.0_f64 / 18e5).sqrt()).powi(3);
    let rows = [
        (2, [7.37776, 0.0506356]),
        (11, [34.1696, 9.59078]),
        (51, [129.561, 74.2219]),
        (100_001, [1.959964, -1.959964].map(cubed)),
    ];
    for (count, quantiles) in rows {
        let mut holes = vec![Vector2::ZERO; count];
        (holes[0].x, holes[1].x) = (1.0, -1.0);
        let fit = Fit::to_holes(&holes, 1.0)?;
        for (end, quantile) in [fit.sigma_low, fit.sigma_high].into_iter().zip(quantiles) {
            assert!((f64::from(end) / (2.0 / quantile).sqrt() - 1.0).abs() < 2e-6, "{count}");
        }
    }
    Ok(())
}

/// The largest gap between the share that a fit's curve has inside a radius, and the rule's own.
fn gaps(rule: impl Fn(&mut dyn FnMut() -> f64) -> [f64; 2]) -> Result<[f64; 2], Error> {
    let mut rng = Keyed::new(1, 2, 3);
    let mut uniform = || (f64::from(rng.next_u32()) + 0.5) / 2_f64.powi(32);
    let holes =
        Vec::from_iter((0..LOGGED).map(|_| Vector2::from(rule(&mut uniform).map(|it| it as f32))));
    let fit = Fit::to_holes(&holes, 1.0)?;

    let mut fresh =
        Vec::from_iter((0..4 * LOGGED).map(|_| rule(&mut uniform)).map(|[x, y]| x.hypot(y)));
    fresh.sort_unstable_by(f64::total_cmp);
    let gap = |spread: Spread| {
        let gap_at = |(rank, radius): (usize, &f64)| {
            let inside = spread.hit_disc(Vector2::ZERO, *radius as f32).unwrap();
            (f64::from(inside) - rank as f64 / fresh.len() as f64).abs()
        };
        fresh.iter().enumerate().step_by(199).map(gap_at).fold(0.0, f64::max)
    };
    Ok([Spread::curve(1.0, 1.0, &fit.radii)?, Spread::gaussian(fit.sigma, fit.sigma)?].map(gap))
}

fn polar(radius: f64, turn: f64) -> [f64; 2] {
    [radius * (TAU * turn).cos(), radius * (TAU * turn).sin()]
}

#[test]
fn the_curve_follows_other_engines_rules() -> Result<(), Error> {
    let source = gaps(|uniform| {
        loop {
            let [x, y] = [(); 2].map(|()| uniform() + uniform() - 1.0);
            if x.hypot(y) <= 1.0 {
                break [0.08716 * x, 0.08716 * y];
            }
        }
    })?;
    // An angle from the whole sphere, wrapped into the cone.
    let unreal = |degrees: f64| {
        gaps(|uniform| {
            polar(((2.0 * uniform() - 1.0).acos() % (degrees * PI / 180.0)).tan(), uniform())
        })
    };
    let gaussian = gaps(|uniform| polar((-2.0 * uniform().ln()).sqrt(), uniform()))?;
    let disc = gaps(|uniform| polar(uniform().sqrt(), uniform()))?;
    let ring = gaps(|uniform| polar(2.0 + uniform(), uniform()))?;
    let all = [source, unreal(2.0)?, unreal(30.0)?, gaussian, disc, ring];
    println!("{all:.4?}");
    assert!(all.iter().all(|[curve, _]| *curve < 0.02), "{all:?}");
    assert!(all[1][1] > 0.05, "a Gaussian does not follow Unreal's rule");
    Ok(())
}

#[test]
fn strays_leave_the_curve_as_it_was() -> Result<(), Error> {
    let (spread, mut rng) = (Spread::gaussian(1.0, 1.0)?, Keyed::new(1, 2, 3));
    for (count, strays) in [(7, 1), (30, 1), (30, 2), (100, 3), (2000, 1), (2000, 33)] {
        for sigmas in [20.0, 50.0, 1e9] {
            let mut holes = vec![Vector2::ZERO; count];
            spread.fill(&mut rng, &mut holes);
            let clean = Fit::to_holes(&holes, 1.0)?;
            holes.extend((1..=strays).map(|number| Vector2::new(sigmas * number as f32, 3.0)));
            assert_eq!(
                Fit::to_holes(&holes, 1.0)?.radii,
                clean.radii,
                "{count}, {strays}, {sigmas}"
            );
        }
    }
    Ok(())
}

/// With no stray, the last radius of a small group is its farthest hole's.
#[test]
fn a_gaussian_group_hardly_ever_loses_a_hole() -> Result<(), Error> {
    let (spread, mut rng) = (Spread::gaussian(1.0, 1.0)?, Keyed::new(1, 2, 3));
    for count in [3, 8, 16, 30] {
        let mut losses = 0;
        for _ in 0..4000 {
            let mut holes = vec![Vector2::ZERO; count];
            spread.fill(&mut rng, &mut holes);
            let fit = Fit::to_holes(&holes, 1.0)?;
            let farthest =
                holes.iter().map(|&hole| (hole - fit.centre).length()).fold(0.0, f32::max);
            losses += u32::from(fit.radii[16] < farthest);
        }
        println!("{count} holes: {losses} groups of 4000 lose one");
        assert!(losses <= 20);
    }
    Ok(())
}

#[test]
fn a_wide_twentieth_of_the_holes_is_a_part_of_the_pattern() -> Result<(), Error> {
    let mut holes = vec![Vector2::ZERO; 2000];
    Spread::gaussian(1.0, 1.0)?.fill(&mut Keyed::new(1, 2, 3), &mut holes);
    holes[..100].iter_mut().for_each(|hole| *hole = *hole * 30.0);
    assert!(Fit::to_holes(&holes, 1.0)?.radii[16] > 30.0);
    Ok(())
}

#[test]
fn holes_in_one_place_are_no_spread() -> Result<(), Error> {
    let fit = Fit::to_holes(&[Vector2::new(0.1, -3e11); 7], 1.0)?;
    assert_eq!((fit.centre, fit.sigma_high), (Vector2::new(0.1, -3e11), 0.0));
    assert_eq!(fit.radii, [0.0; 17]);
    Ok(())
}

#[test]
fn bad_holes_are_named() {
    let refusal = |x: f32, count: usize, distance: f32| {
        let holes = [Vector2::new(x, 0.0), Vector2::ZERO];
        Fit::to_holes(&holes[..count], distance).err().map(|it| (it.argument(), it.cause()))
    };
    assert_eq!(refusal(1.0, 1, 1.0), Some(("holes", Cause::TooSmall)));
    assert_eq!(refusal(f32::NAN, 2, 1.0), Some(("holes", Cause::NotANumber)));
    assert_eq!(refusal(-2e12, 2, 1e6), Some(("holes", Cause::TooLarge)));
    assert_eq!(refusal(1e6, 2, 1e-12), Some(("holes", Cause::TooLarge)));
    assert_eq!(refusal(1.0, 2, 0.0), Some(("distance", Cause::Zero)));
}
