//! Pellets against the exact distributions.
//!
//! The pellets of one even shot are not independent. Being stratified they tend to fit more tightly,
//! so a p-value from all of them is a rough one. That from a single pellet a shot is exact.

use std::f64::consts::TAU;

use scattershot::weapon::{Pattern, Scatter, State, Weapon};
use scattershot::{Aim, Angle, Direction3, Fan, Spread, Vector2};

use super::support::*;
use crate::support::statistics::{
    Fit, kolmogorov_smirnov, normal_cdf, rayleigh_cdf, share, uniform_cells,
};

const PELLETS: u64 = 120_000;

type Cdf = fn(f64) -> f64;

/// Profiles of scale 0.1, each with the share within a number of scales.
fn profiles() -> [(Spread, Cdf); 4] {
    [
        (round(0.1), rayleigh_cdf),
        (Spread::capped(0.1, 0.1, 2.0).unwrap(), |r| rayleigh_cdf(r) / rayleigh_cdf(2.0)),
        (Spread::power(0.1, 0.1, 0.5).unwrap(), |r| r * r),
        (Spread::curve(0.1, 0.1, &[0.0, 0.2, 1.0]).unwrap(), |r| (2.5 * r).min(0.375 + 0.625 * r)),
    ]
}

fn shots<S: Scatter<Aim: Default>>(weapon: &Weapon<S>) -> Vec<Vec<S::Direction>> {
    (0..PELLETS / weapon.pellet_count() as u64).map(|number| first_shot(weapon, number)).collect()
}

/// The share of the profile inside an offset, and its share of a turn. Both should be uniform.
fn shares([x, y]: [f64; 2], cdf: Cdf) -> [f64; 2] {
    [cdf(x.hypot(y) / 0.1), y.atan2(x) / TAU + 0.5]
}

fn fit(offsets: impl IntoIterator<Item = [f64; 2]>, cdf: Cdf) -> Fit {
    let points: Vec<_> = offsets.into_iter().map(|offset| shares(offset, cdf)).collect();
    let along = |axis: usize| kolmogorov_smirnov(points.iter().map(|p| p[axis]), |share| share);
    // 17 divides no pellet count here, so the cells cut through the strata.
    along(0).and(along(1)).and(uniform_cells(&points, 17))
}

fn pooled(weapon: &Weapon) -> impl Iterator<Item = [f64; 2]> + use<> {
    shots(weapon).into_iter().flatten().map(offset)
}

#[test]
fn pooled_pellets_follow_every_profile() {
    for (spread, cdf) in profiles() {
        fit(pooled(&shotgun(spread, Pattern::Independent, 12)), cdf).assert_accepts("independent");
        for count in [1, 2, 7, 12, 256] {
            fit(pooled(&shotgun(spread, Pattern::Even, count)), cdf).assert_accepts("even");
        }
        let even = shots(&shotgun(spread, Pattern::Even, 12));
        let one_each = even.iter().enumerate().map(|(number, shot)| offset(shot[number % 12]));
        fit(one_each, cdf).assert_accepts("one even pellet a shot");
    }
}

#[test]
fn the_fit_rejects_a_sunflower_that_is_not_jittered_or_not_turned_or_too_wide() {
    let (spread, cdf) = profiles()[2];
    let right: Vec<_> = pooled(&shotgun(spread, Pattern::Even, 12)).collect();
    let polar = |radius: f64, angle: f64| [radius * angle.cos(), radius * angle.sin()];
    let ranked = || right.iter().enumerate().map(|(index, &[x, y])| ((index % 12) as f64, x, y));

    let on_rings = ranked().map(|(k, x, y)| polar(0.1 * ((k + 0.5) / 12.0).sqrt(), y.atan2(x)));
    fit(on_rings, cdf).assert_rejects("no jitter");
    fit(ranked().map(|(k, x, y)| polar(x.hypot(y), 2.399_963 * k)), cdf).assert_rejects("no turn");
    fit(ranked().map(|(_, x, y)| [1.01 * x, 1.01 * y]), cdf).assert_rejects("1% too wide");
}

#[test]
fn the_pellets_about_a_centre_one_follow_the_profile() {
    let weapon = build(|settings| {
        settings.pellet_spread = round(0.1);
        settings.pellets.count = 9;
        (settings.pellets.pattern, settings.pellets.centre) = (Pattern::Even, true);
    });
    let others = shots(&weapon).into_iter().flat_map(|shot| shot.into_iter().skip(1));
    fit(others.map(offset), rayleigh_cdf).assert_accepts("the other pellets");
    fit(pooled(&weapon), rayleigh_cdf).assert_rejects("all pellets");
}

#[test]
fn a_table_s_jitter_follows_the_pellet_spread() {
    let table = [Vector2::new(0.5, 0.0), Vector2::new(0.0, -0.25)];
    let weapon = build(|settings| {
        (settings.pellet_spread, settings.pellet_table) = (round(0.1), &table);
        (settings.pellets.pattern, settings.pellets.count) = (Pattern::Table, 2);
    });
    let jitter = pooled(&weapon).zip(table.iter().cycle());
    let jitter = jitter.map(|([x, y], at)| [x - f64::from(at.x), y - f64::from(at.y)]);
    fit(jitter, rayleigh_cdf).assert_accepts("the jitter");
    fit(pooled(&weapon), rayleigh_cdf).assert_rejects("the pellets themselves");
}

#[test]
fn an_even_shot_has_one_pellet_in_each_ring_of_equal_probability() {
    for (spread, cdf) in profiles() {
        for shot in shots(&shotgun(spread, Pattern::Even, 12)) {
            for (rank, pellet) in shot.into_iter().enumerate() {
                let along = shares(offset(pellet), cdf)[0] * 12.0 - rank as f64;
                assert!((-1e-4..1.0 + 1e-4).contains(&along), "pellet {rank}: {along}");
            }
        }
    }
}

/// For 12 pellets in the unit disc: the mean distance between the closest pair, and the variance of
/// the hits on a disc of radius 0.4 that lies half way out.
fn evenness(pattern: Pattern) -> (f64, f64) {
    let shots = shots(&shotgun(profiles()[2].0, pattern, 12));
    let distance = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]) / 0.1;
    let (mut closest, mut variance) = (0.0, 0.0);
    for shot in &shots {
        let points: Vec<_> = shot.iter().copied().map(offset).collect();
        let pairs = (0..12).flat_map(|i| (0..i).map(move |j| (i, j)));
        closest += pairs.map(|(i, j)| distance(points[i], points[j])).fold(2.0, f64::min);
        let hits = points.iter().filter(|&&point| distance(point, [0.05, 0.0]) < 0.4).count();
        variance += (hits as f64 - 12.0 * 0.16).powi(2);
    }
    (closest / shots.len() as f64, variance / shots.len() as f64)
}

#[test]
fn even_pellets_clump_less_and_hit_more_steadily_than_independent_ones() {
    let (even, independent) = (evenness(Pattern::Even), evenness(Pattern::Independent));
    println!("closest pair and variance of hits: even {even:.3?}, independent {independent:.3?}");
    assert!(even.0 > 3.0 * independent.0, "{even:?} against {independent:?}");
    assert!(even.1 < independent.1 / 3.0, "{even:?} against {independent:?}");
}

#[test]
fn pooled_pellets_follow_every_fan() {
    let sigma = Angle::from_radians(0.1);
    let fans: [(Fan, Cdf); 3] = [
        (uniform_fan(0.1), |z| 0.5 + 0.5 * z),
        (Fan::gaussian(sigma).unwrap(), normal_cdf),
        (Fan::capped(sigma, 1.5).unwrap(), |z| {
            (normal_cdf(z) - normal_cdf(-1.5)) / (1.0 - 2.0 * normal_cdf(-1.5))
        }),
    ];
    for (fan, cdf) in fans {
        for (pattern, count) in [(Pattern::Independent, 5), (Pattern::Even, 1), (Pattern::Even, 5)]
        {
            let angles: Vec<_> = shots(&shotgun(fan, pattern, count)).concat();
            let in_scales = |scale: f64| angles.iter().map(move |&pellet| heading(pellet) / scale);
            kolmogorov_smirnov(in_scales(0.1), cdf).assert_accepts("a fan's pellets");
            kolmogorov_smirnov(in_scales(0.105), cdf).assert_rejects("a fan 5% too narrow");
        }
    }
}

#[test]
fn an_even_uniform_fan_has_equal_gaps() {
    for count in [2, 5, 256] {
        for shot in shots(&shotgun(uniform_fan(0.5), Pattern::Even, count)) {
            for pair in shot.windows(2) {
                assert_near([heading(pair[1]) - heading(pair[0])], [1.0 / count as f32]);
            }
        }
    }
}

#[test]
fn the_reading_s_95_percent_circle_holds_95_percent_of_shots_in_mid_spray() {
    let mut settings = busy();
    (settings.pellet_spread, settings.pellets.count) = (Spread::default(), 1);
    let rifle = Weapon::new(&settings).unwrap();
    let mut hot = State::default();
    (0..3).for_each(|number| _ = fire(&rifle, &mut hot, 0, number));

    let reading = rifle.read(&hot, 200 * MS, 1.5).unwrap();
    let bullets: Vec<Direction3> = (0..PELLETS)
        .map(|number| rifle.fire(&mut { hot }, &Aim::default(), 200 * MS, 1.5, key(number)))
        .map(|shot| rifle.pellet(&shot.unwrap(), 0).unwrap())
        .collect();
    let within_95 = |spread: Spread, centre: Vector2| {
        let radius = 2.447_747 * f64::from(spread.scale().x);
        let distance = |[x, y]: [f64; 2]| (x - f64::from(centre.x)).hypot(y - f64::from(centre.y));
        share(bullets.iter().map(|&bullet| distance(offset(bullet)) < radius), 0.95)
    };
    within_95(reading.spread, reading.recoil).assert_accepts("the reading");
    within_95(settings.spread, reading.recoil).assert_rejects("a crosshair without bloom");
    within_95(reading.spread, Vector2::ZERO).assert_rejects("a crosshair without recoil");
}

#[test]
fn even_pellets_on_a_ring_have_equal_gaps() {
    let ring = Spread::power(0.1, 0.1, 0.0).unwrap();
    for count in [2, 4, 12, 256] {
        let pellets = first_shot(&shotgun(ring, Pattern::Even, count), 0);
        let turns = pellets.into_iter().map(offset).map(|[x, y]| y.atan2(x) / TAU);
        for pair in turns.collect::<Vec<_>>().windows(2) {
            let gap = (pair[1] - pair[0]).rem_euclid(1.0);
            assert!((gap - 1.0 / f64::from(count)).abs() < 1e-6, "{count} pellets: {gap}");
        }
    }
}
