use std::f64::consts::{PI, TAU};
use std::fmt::Debug;

use scattershot::rand_core::Rng;
use scattershot::*;

use super::{aim, dot, hole, set, share};
use crate::support::levels::at_every_level;
use crate::support::statistics::{
    Fit, kolmogorov_smirnov, normal_cdf, rayleigh_cdf, uniform_cells,
};

fn turn(x: impl Into<f64>, y: impl Into<f64>) -> f64 {
    y.into().atan2(x.into()) / TAU + 0.5
}

/// The fit of the values at a few indices of many sets. `shares` is the inverse of the sampler.
fn fit_by_index<T: Copy>(mut draw: impl FnMut() -> Vec<T>, shares: impl Fn(T) -> [f64; 2]) -> Fit {
    let sets: Vec<_> = (0..8000).map(|_| draw()).collect();
    let at = |index: usize| {
        let points: Vec<_> = sets.iter().map(|set| shares(set[index])).collect();
        let along =
            |axis: usize| kolmogorov_smirnov(points.iter().map(|point| point[axis]), |it| it);
        uniform_cells(&points, 12).and(along(0)).and(along(1))
    };
    at(0).and(at(3)).and(at(6))
}

/// Over many sets each value is exact, and within one set every part holds close to its share.
fn check_area<S: EvenSampler>(name: &str, sampler: S, shares: impl Fn(S::Output) -> [f64; 2]) {
    let mut rng = Keyed::new(1, 0, 0);
    fit_by_index(|| set(&sampler, &mut rng, 7), &shares).assert_accepts(name);

    // Independent values give about 99.
    let misfit = |values: Vec<_>| {
        uniform_cells(&Vec::from_iter(values.into_iter().map(&shares)), 10).statistic
    };
    for _ in 0..20 {
        assert!(misfit(set(&sampler, &mut rng, 2500)) < 12.0, "{name}");
    }
    assert!(misfit((0..2500).map(|_| sampler.sample(&mut rng)).collect()) > 50.0, "{name}");
}

/// The same for one number, whose values must take equal steps of its share.
fn check_comb<S: EvenSampler>(name: &str, sampler: S, share: impl Fn(S::Output) -> f64) {
    let mut rng = Keyed::new(2, 0, 0);
    for index in [0, 6] {
        let values = (0..8000).map(|_| share(set(&sampler, &mut rng, 7)[index]));
        kolmogorov_smirnov(values, |it| it).assert_accepts(name);
    }
    for count in [2, 3, 12, 16, 100] {
        let mut shares: Vec<_> = set(&sampler, &mut rng, count).into_iter().map(&share).collect();
        shares.sort_by(f64::total_cmp);
        let is_equal = |pair: &[f64]| (pair[1] - pair[0] - 1.0 / count as f64).abs() < 1e-5;
        assert!(shares.windows(2).all(is_equal), "{name}: {shares:?}");
    }
}

fn on_sphere(direction: Direction3) -> [f64; 2] {
    [0.5 - 0.5 * f64::from(direction.z()), turn(direction.x(), direction.y())]
}

#[test]
fn areas_are_covered_evenly_and_each_value_is_exact() -> Result<(), Error> {
    check_area("sphere", UnitSphere, on_sphere);
    let cone = Cone::new(Direction3::Y.into(), Angle::from_radians(0.7))?;
    check_area("cone", cone, |it| {
        [(1.0 - f64::from(it.y())) / (1.0 - 0.7_f64.cos()), turn(it.x(), it.z())]
    });
    let annulus = |it: Vector2| [(f64::from(it.length()).powi(2) - 1.0) / 8.0, turn(it.x, it.y)];
    check_area("annulus", Disc::annulus(1.0, 3.0)?, annulus);
    let sector = Disc::sector(Direction2::X, Angle::from_degrees(45.0), 1.0, 3.0)?;
    check_area("sector", sector, |it| [annulus(it)[0], 4.0 * annulus(it)[1] - 1.5]);

    let spread = Spread::gaussian(0.1, 0.3)?;
    let gaussian = |[x, y]: [f64; 2]| [rayleigh_cdf((x / 0.1).hypot(y / 0.3)), turn(3.0 * x, y)];
    check_area("offsets", spread, |it| gaussian(it.to_array().map(f64::from)));
    check_area("shots", spread.shots(&aim()), |it| gaussian(hole(it)));
    Ok(())
}

#[test]
fn circles_fans_and_rings_take_equal_steps() -> Result<(), Error> {
    let angle = Angle::from_radians(0.3);
    check_comb("circle", UnitCircle, |it| turn(it.x(), it.y()));
    check_comb("fan", Fan::gaussian(angle)?, |it| normal_cdf(f64::from(it.radians()) / 0.3));
    let shots = Fan::uniform(angle)?.shots(Direction2::X);
    check_comb("fan shots", shots, |it| f64::from(it.heading().radians()) / 0.6 + 0.5);
    check_comb("ring", Disc::annulus(2.0, 2.0)?, |it| turn(it.x, it.y));
    check_comb("thin annulus", Disc::annulus(1.98, 2.0)?, |it| turn(it.x, it.y));
    check_comb("hollow cone", Cone::hollow(Direction3::Y.into(), angle, angle)?, |it| {
        turn(it.x(), it.z())
    });
    check_comb("power", Spread::power(1.0, 1.0, 0.0)?, |it| turn(it.x, it.y));
    let curve = Spread::curve(1.0, 1.0, &[0.99, 1.0])?;
    check_comb("curve", curve.shots(&aim()), |it| turn(hole(it)[0], hole(it)[1]));
    Ok(())
}

#[test]
fn a_thin_ring_is_exact_across_its_width() -> Result<(), Error> {
    let (ring, mut rng) = (Spread::curve(1.0, 1.0, &[0.9, 1.0])?, Keyed::new(3, 0, 0));
    let shares = |it: Vector2| [10.0 * f64::from(it.length()) - 9.0, turn(it.x, it.y)];
    fit_by_index(|| set(&ring, &mut rng, 7), shares).assert_accepts("a thin ring");
    Ok(())
}

#[test]
fn the_usual_fibonacci_sphere_is_rejected() {
    let mut rng = Keyed::new(4, 0, 0);
    let turned_only = || {
        let spin = rng.next_u32();
        let word = |rank: u32| {
            let share = (2 * u64::from(rank) + 1) * (1 << 31) / 7;
            u64::from(spin.wrapping_add(rank.wrapping_mul(0x61c8_8647))) << 32 | share
        };
        (0..7).map(|rank| UnitSphere.map([word((rank + spin) % 7)])).collect()
    };
    fit_by_index(turned_only, on_sphere).assert_rejects("a spiral with fixed heights");
}

/// 200 fragments, and half a square metre at 2 m.
#[test]
fn a_grenade_leaves_no_safe_gap() {
    let cosine = 1.0 / (1.0 + 0.5 / PI / 4.0).sqrt();
    let mut rng = Keyed::new(5, 0, 0);
    let mut untouched = |is_even: bool, place: &dyn Fn(&mut Keyed) -> Direction3| {
        share((0..20_000).map(|_| {
            let (target, mut fragments) = (place(&mut rng), [Direction3::X; 200]);
            match is_even {
                true => UnitSphere.fill_even(&mut rng, &mut fragments),
                false => UnitSphere.fill(&mut rng, &mut fragments),
            }
            fragments.iter().all(|&fragment| dot(fragment, target) < cosine)
        }))
    };
    let anywhere = |rng: &mut Keyed| UnitSphere.sample(rng);
    let (even, independent) = (untouched(true, &anywhere), untouched(false, &anywhere));
    println!("untouched: {even} even, {independent} independent");
    assert!(even < 0.001 && (independent - 0.14).abs() < 0.015);
    for axis in [Direction3::X, Direction3::Y, Direction3::Z, -Direction3::Z] {
        assert!(untouched(true, &|_| axis) < 0.001, "{axis:?}");
    }
}

fn check_layouts<S: EvenSampler<Output: PartialEq + Debug>>(sampler: S) {
    for count in (0..35).chain([127, 129, 1000]) {
        let (mut expected, rng) = (vec![S::Output::default(); count], Keyed::new(6, 0, 0));
        sampler.fill_even_each(&mut rng.clone(), &mut expected);
        let word = rng.clone().next_u64();
        at_every_level(|level| {
            assert_eq!(set(&sampler, &mut rng.clone(), count), expected, "{level}");
        });

        let (mut found, mut drawn) = (vec![S::Output::default(); count], 0);
        sampler.fill_even(
            &mut from_fn(|| {
                drawn += 1;
                word
            }),
            &mut found,
        );
        assert_eq!((found, drawn), (expected, 1));
    }
}

#[test]
fn a_set_draws_one_word_and_has_the_same_bits_at_every_level() -> Result<(), Error> {
    let (spread, fan) = (Spread::capped(0.1, 0.3, 2.0)?, Fan::gaussian(Angle::from_radians(0.3))?);
    check_layouts(UnitCircle);
    check_layouts(UnitSphere);
    check_layouts(Cone::hemisphere(aim().up().into())?);
    check_layouts(Disc::annulus(1.9, 2.0)?);
    check_layouts(spread);
    check_layouts(spread.shots(&aim()));
    check_layouts(fan);
    check_layouts(fan.shots(Direction2::Y));

    let (mut xs, mut ys, rng) = ([0.0; 37], [0.0; 37], Keyed::new(7, 0, 0));
    spread.fill_even_planar(&mut rng.clone(), [&mut xs, &mut ys])?;
    let planar: Vec<_> = xs.into_iter().zip(ys).map(|(x, y)| Vector2::new(x, y)).collect();
    assert_eq!(planar, set(&spread, &mut rng.clone(), 37));
    let mut refused = rng.clone();
    assert!(spread.fill_even_planar(&mut refused, [&mut xs, &mut ys[1..]]).is_err());
    assert_eq!(refused, rng);
    Ok(())
}
