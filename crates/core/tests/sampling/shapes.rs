//! Discs and balls.

use std::f32::consts::PI;
use std::f64::consts::TAU;

use scattershot::{Ball, Direction2, Disc, MAX_SCALE, MIN_SCALE, Sampler, UnitCircle};

use super::errors::{needs_radii, needs_scale, needs_size};
use super::exact::{along, angle_from, length, sphere_shares, turn};
use super::quantiles::{is_quantile, share_of};
use super::support::{Value, draw, edge_words, facing, fit, radians, samples, words_near_edges};
use super::wrong::{from_uniforms, polar, spherical, spiral};
use crate::support::statistics::Fit;

/// Whole, thick, thin, down to one float and to nothing, and at the ends of the range.
const RADII: [[f32; 2]; 12] = [
    [0.0, 1.0],
    [0.003, 1.0],
    [0.04, 1.0],
    [0.7, 7.0],
    [2.0, 5.0],
    [0.999, 1.0],
    [3.0, 3_f32.next_up()],
    [1.9, 1.9],
    [0.0, MIN_SCALE],
    [MIN_SCALE, 1.1 * MIN_SCALE],
    [MIN_SCALE, MAX_SCALE],
    [0.5 * MAX_SCALE, MAX_SCALE],
];

/// The share of the ring or shell between two radii that lies within `radius`.
fn share_within(radius: f64, radii: [f32; 2], dimensions: usize) -> f64 {
    let measure = |radius: f64| radius.powi(dimensions as i32);
    along(measure(radius), measure(radii[0].into()), measure(radii[1].into())).clamp(0.0, 1.0)
}

fn fit_disc(samples: &[[f64; 2]], radii: [f32; 2]) -> Fit {
    fit(samples, |v| [share_within(length(v), radii, 2), turn(v)])
}

fn fit_sector(samples: &[[f64; 2]], facing: Direction2, half_angle: f64, radii: [f32; 2]) -> Fit {
    let across = |v| along(angle_from(facing.wide(), v), -half_angle, half_angle);
    fit(samples, |v| [share_within(length(v), radii, 2), across(v)])
}

fn fit_ball(samples: &[[f64; 3]], radii: [f32; 2]) -> Fit {
    fit(samples, |v| {
        let [height, turn] = sphere_shares(v);
        [share_within(length(v), radii, 3), height, turn]
    })
}

/// The sample is between the radii, at the radius that holds the share in the low half of `word`.
#[track_caller]
fn assert_radius<const N: usize>(sample: [f64; N], radii: [f32; 2], word: u64) {
    let (radius, [inner, outer]) = (length(sample), radii.map(f64::from));
    let inside = inner * (1.0 - 1e-6)..=outer * (1.0 + 1e-6);
    assert!(inside.contains(&radius), "{radius} is outside {radii:?} at {word:x}");
    let cdf = |radius| share_within(radius, radii, N);
    assert!(is_quantile(radius, share_of(word), outer, cdf), "{radius} in {radii:?} at {word:x}");
}

#[test]
fn discs_and_annuli_are_uniform_over_their_area() {
    fit_disc(&samples(&Disc::new(3.0).unwrap()), [0.0, 3.0]).assert_accepts("the disc");
    for radii @ [inner, outer] in [[2.0, 5.0], [0.99, 1.0]] {
        fit_disc(&samples(&Disc::annulus(inner, outer).unwrap()), radii)
            .assert_accepts(&format!("{radii:?}"));
    }
    fit_disc(&from_uniforms(|[u, turn]| polar(u, turn)), [0.0, 1.0])
        .assert_rejects("uniform in radius");
    fit_disc(&from_uniforms(|[u, turn]| polar(2.0 + 3.0 * u.sqrt(), turn)), [2.0, 5.0])
        .assert_rejects("a disc pushed outward");
    fit_disc(&spiral(f64::sqrt), [0.0, 1.0]).assert_rejects("a spiral");
}

#[test]
fn sectors_are_uniform_over_their_area() {
    let sectors = [(facing(), 0.6, 0.0), (facing(), PI, 2.0), (Direction2::NEG_Y, 1e-12, 2.0)];
    for (facing, half_angle, inner) in sectors {
        let sector = Disc::sector(facing, radians(half_angle), inner, 5.0).unwrap();
        fit_sector(&samples(&sector), facing, half_angle.into(), [inner, 5.0])
            .assert_accepts(&format!("{sector:?}"));
    }
    let slice = |angle: fn(f64) -> f64| {
        let samples = from_uniforms(|[u, v]| polar(u.sqrt(), angle(2.0 * v - 1.0) / TAU));
        fit_sector(&samples, Direction2::X, 0.6, [0.0, 1.0])
    };
    slice(|across| 0.3 * across).assert_rejects("a full angle for a half");
    slice(|across| (across * 0.6_f64.tan()).atan()).assert_rejects("uniform along the chord");
}

#[test]
fn a_sector_keeps_to_its_angle() {
    for half_angle in [0.0, 1e-12, 1e-5, 0.6, 1.57, 3.1] {
        let sector = Disc::sector(facing(), radians(half_angle), 0.0, 2.0).unwrap();
        let angle = |word| angle_from(facing().wide(), sector.map([word]).wide());
        let angles: Vec<f64> = words_near_edges(20_000).map(angle).collect();
        for side in [1.0, -1.0] {
            let widest = angles.iter().map(|angle| side * angle).fold(0.0, f64::max);
            assert!((widest - f64::from(half_angle)).abs() <= 1e-6, "{widest} of {half_angle}");
        }
    }
}

#[test]
fn balls_and_shells_are_uniform_over_their_volume() {
    fit_ball(&samples(&Ball::new(3.0).unwrap()), [0.0, 3.0]).assert_accepts("the ball");
    for radii @ [inner, outer] in [[2.0, 5.0], [0.99, 1.0]] {
        fit_ball(&samples(&Ball::shell(inner, outer).unwrap()), radii)
            .assert_accepts(&format!("{radii:?}"));
    }
    let radial = |radius: fn([f64; 2]) -> f64| {
        from_uniforms(|[u, height, turn]| {
            spherical((2.0 * height - 1.0).acos(), turn).map(|c| c * radius([u, height]))
        })
    };
    fit_ball(&radial(|[u, _]| u.cbrt()), [0.0, 1.0]).assert_accepts("the mistakes' own harness");
    fit_ball(&radial(|[u, _]| u.sqrt()), [0.0, 1.0]).assert_rejects("a disc's square root");
    fit_ball(&radial(|[_, height]| height.cbrt()), [0.0, 1.0]).assert_rejects("one number twice");
    fit_ball(&radial(|[u, _]| 2.0 + 3.0 * u.cbrt()), [2.0, 5.0])
        .assert_rejects("a ball pushed outward");
}

#[test]
fn every_radius_is_its_quantile_and_between_its_radii() {
    for radii @ [inner, outer] in RADII {
        let annulus = Disc::annulus(inner, outer).unwrap();
        let sector = Disc::sector(facing(), radians(3.0), inner, outer).unwrap();
        let shell = Ball::shell(inner, outer).unwrap();
        for (word, other) in words_near_edges(50_000).zip(words_near_edges(50_000).skip(1)) {
            assert_radius::<2>(annulus.map([word]).wide(), radii, word);
            assert_radius::<2>(sector.map([word]).wide(), radii, word);
            assert_radius::<3>(shell.map([other, word]).wide(), radii, word);
        }
    }
}

#[test]
fn a_sector_stays_on_its_ring_whichever_way_it_faces() {
    for facing in draw(&UnitCircle, 2000) {
        let arc = Disc::sector(facing, radians(3.0), 1.1, 1.1).unwrap();
        for word in words_near_edges(300) {
            assert_radius::<2>(arc.map([word]).wide(), [1.1; 2], word);
        }
    }
}

#[test]
fn no_size_gives_no_displacement() {
    let sector = Disc::sector(facing(), radians(1.0), 0.0, 0.0);
    for word in edge_words() {
        for disc in [Ok(Disc::default()), Disc::new(0.0), Disc::annulus(0.0, 0.0), sector] {
            assert_eq!(disc.unwrap().map([word]).to_array(), [0.0; 2]);
        }
        for ball in [Ok(Ball::default()), Ball::new(0.0), Ball::shell(0.0, 0.0)] {
            assert_eq!(ball.unwrap().map([word; 2]).to_array(), [0.0; 3]);
        }
    }
}

#[test]
fn discs_and_balls_refuse_bad_arguments() {
    needs_scale("radius", Disc::new);
    needs_scale("radius", Ball::new);
    needs_radii(Disc::annulus);
    needs_radii(Ball::shell);
    needs_radii(|inner, outer| Disc::sector(facing(), radians(1.0), inner, outer));
    needs_size("half_angle", PI, |angle| Disc::sector(facing(), radians(angle), 0.0, 1.0));
}
