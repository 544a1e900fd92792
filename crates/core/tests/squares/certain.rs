//! Certain shots, where the outcome is too rare for ordinary ones to find.

use scattershot::{Aim, Cause, ShotKey, Vector2};

use super::{LAWS, Law, hole};
use crate::support::statistics::{Fit, kolmogorov_smirnov, share};

const SCALE: [f32; 2] = [0.2, 0.1];

/// The corners and the holes are in units of the half sizes.
fn holes(law: Law, corners: [[f32; 2]; 2], hits: bool) -> Vec<[f64; 2]> {
    let (spread, aim) = (law.build(SCALE), Aim::default());
    let [low, high] = corners.map(|[x, y]| Vector2::new(x * SCALE[0], y * SCALE[1]));
    let shoot = |shot_number| {
        let key = ShotKey { match_seed: 1, shooter: 2, shot_number };
        let hole = hole(spread.certain_shot_for_rect(key, &aim, low, high, hits).unwrap());
        let hole = [0, 1].map(|axis| hole[axis] / f64::from(SCALE[axis]));
        assert!(hole.iter().all(|place| place.abs() <= 1.000_001), "{hole:?}");
        hole
    };
    (0..300).map(shoot).collect()
}

/// Whether places follow a law, given that they are past `start`.
fn fit_of_tail(law: Law, start: f64, places: impl Iterator<Item = f64>) -> Fit {
    kolmogorov_smirnov(places, |place| (law.cdf(place) - law.cdf(start)) / (1.0 - law.cdf(start)))
}

#[test]
fn a_rare_hit_in_a_corner_follows_the_spread() {
    for (law, wrong) in LAWS.into_iter().zip(LAWS.into_iter().rev()) {
        let holes = holes(law, [[0.96875, -1.01], [1.01, -0.96875]], true);
        let fit = |law| {
            fit_of_tail(law, 0.96875, holes.iter().map(|[x, _]| *x)).and(fit_of_tail(
                law,
                0.96875,
                holes.iter().map(|[_, y]| -y),
            ))
        };
        fit(law).assert_accepts(&format!("{law:?}"));
        fit(wrong).assert_rejects(&format!("{wrong:?}"));
    }
}

#[test]
fn a_rare_miss_follows_the_spread_along_the_side() {
    for (law, edge) in [(Law::Uniform, 0.9995), (Law::Triangular, 0.98)] {
        let holes = holes(law, [[-2.0, -2.0], [edge, 2.0]], false);
        assert!(holes.iter().all(|&[x, _]| x > edge.into()));
        let in_the_middle = |expected| share(holes.iter().map(|[_, y]| y.abs() < 0.5), expected);
        let [right, wrong] = if law == Law::Uniform { [0.5, 0.75] } else { [0.75, 0.5] };
        in_the_middle(right).assert_accepts(&format!("{law:?}"));
        in_the_middle(wrong).assert_rejects("the other law");
    }
}

#[test]
fn only_the_corners_can_miss_a_sphere_that_covers_the_sides() {
    let (aim, key) = (Aim::default(), ShotKey::default());
    for spread in LAWS.map(|law| law.build([0.01; 2])) {
        let shot = |radius| {
            spread.certain_shot_for_sphere(key, &aim, aim.forward() * 100.0, radius, false)
        };
        let [x, y] = hole(shot(1.4).unwrap());
        assert!(x.hypot(y) > 0.014 && x.abs() <= 0.01 && y.abs() <= 0.01);
        assert_eq!(shot(1.42).unwrap_err().cause(), Cause::Unreachable);
    }
}

#[test]
fn a_line_hits_only_what_it_crosses() {
    let (aim, key, high) = (Aim::default(), ShotKey::default(), Vector2::new(1.0, 0.1));
    for spread in LAWS.map(|law| law.build([0.1, 0.0])) {
        let shot = |low: [f32; 2]| spread.certain_shot_for_rect(key, &aim, low.into(), high, true);
        let [x, y] = hole(shot([0.09999, -0.1]).unwrap());
        assert!(x > 0.09999 && y == 0.0);
        assert_eq!(shot([0.0, 0.01]).unwrap_err().cause(), Cause::Unreachable);
    }
}
