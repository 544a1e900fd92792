//! Each word's sample against the exact quantile: errors too small for statistics to see.

use std::f32::consts::PI;

use scattershot::{MAX_SCALE, MIN_SCALE, Normal, Sampler};

use super::exact::{FanShape, in_scales, length, turn};
use super::support::{Value, aim, edge_halves, word, words_near_edges};
use crate::support::profile::Profile;

const BOUND: f64 = 1e-6;
const WORDS: usize = 20_000;
const CAPS: [f32; 12] = [1e-6, 1e-4, 0.01, 0.3, 0.83, 1.0, 2.0, 3.0, 5.0, 6.4, 14.0, 1e12];
const SCALES: [[f32; 2]; 4] = [[1.0; 2], [0.003, 7.0], [MIN_SCALE; 2], [MAX_SCALE, MIN_SCALE]];
pub const LONGEST_CURVE: [f32; 17] =
    [0.0, 0.01, 0.02, 0.1, 0.1, 0.1, 0.2, 0.21, 0.3, 0.5, 0.51, 0.6, 0.7, 0.9, 0.99, 0.999, 1.0];

/// Half a word, as a share from 0 to 1.
pub fn share_of(half: u64) -> f64 {
    (f64::from(half as u32) + 0.5) / 2_f64.powi(32)
}

/// Whether `value` is the quantile at `share`, to 1e-6 in probability and 1e-6 of `scale`.
pub fn is_quantile(value: f64, share: f64, scale: f64, cdf: impl Fn(f64) -> f64) -> bool {
    let slack = BOUND * scale;
    (cdf(value - slack) - BOUND..=cdf(value + slack) + BOUND).contains(&share)
}

/// `size` is the length that radii are good to 1e-6 of, and `rim` the largest of them.
fn assert_profile(profile: Profile, size: f64, rim: f64) {
    for scale in SCALES {
        let spread = profile.build(scale);
        for word in words_near_edges(WORDS) {
            let round = in_scales(spread.map([word]).wide(), scale);
            let (radius, at) = (length(round), (profile, scale, word));
            let cdf = |radius| profile.cdf(radius);
            assert!(is_quantile(radius, share_of(word), size, cdf), "{radius} at {at:x?}");
            assert!(radius <= rim * (1.0 + BOUND), "{radius} is outside at {at:x?}");

            let turns_off = turn(round) - share_of(word >> 32);
            let radians_off = (turns_off - turns_off.round()) * std::f64::consts::TAU;
            assert!(radius == 0.0 || radians_off.abs() <= BOUND, "{radians_off} rad at {at:x?}");
        }
    }
}

/// As [`assert_profile`].
fn assert_fan(shape: FanShape, size: f64, rim: f64) {
    for scale in [1.0, 0.003, MIN_SCALE, PI] {
        let fan = shape.build(scale);
        for word in words_near_edges(WORDS) {
            let angle = f64::from(fan.map([word]).radians()) / f64::from(scale);
            let (cdf, at) = (|angle| shape.cdf(angle), (shape, scale, word));
            assert!(is_quantile(angle, share_of(word >> 32), size, cdf), "{angle} at {at:x?}");
            assert!(angle.abs() <= rim * (1.0 + BOUND), "{angle} is outside at {at:x?}");
        }
    }
}

#[test]
fn the_check_sees_an_error_of_three_bounds() {
    assert!(is_quantile(0.5 + 1.9 * BOUND, 0.5, 1.0, |x| x));
    for wrong in [0.5 + 3.0 * BOUND, 0.5 - 3.0 * BOUND, f64::NAN] {
        assert!(!is_quantile(wrong, 0.5, 1.0, |x| x));
    }
}

#[test]
fn the_gaussian_profile() {
    assert_profile(Profile::Gaussian, 1.0, 7.0);
}

#[test]
fn capped_profiles() {
    for cap in CAPS {
        assert_profile(Profile::Capped(cap), cap.min(1.0).into(), cap.into());
    }
}

#[test]
fn power_profiles() {
    for exponent in [0.0, 1e-9, 0.01, 0.5, 1.0, 2.0, 7.5, 100.0, 1000.0] {
        assert_profile(Profile::Power(exponent), 1.0, 1.0);
    }
}

#[test]
fn curve_profiles() {
    let curves: [&[f32]; 5] =
        [&[0.0, 1.0], &[1.0, 1.0], &[0.0, 0.0, 1e-12, 1.0], &LONGEST_CURVE, &LONGEST_CURVE[3..]];
    for radii in curves {
        assert_profile(Profile::Curve(radii), 1.0, 1.0);
    }
}

#[test]
fn fans() {
    assert_fan(FanShape::Uniform, 1.0, 1.0);
    assert_fan(FanShape::Gaussian, 1.0, 7.0);
    for cap in CAPS {
        assert_fan(FanShape::Capped(cap), cap.min(1.0).into(), cap.into());
    }
}

#[test]
fn gaussians_reach_as_far_as_documented() {
    let (spread, fan) = (Profile::Gaussian.build([1.0; 2]), FanShape::Gaussian.build(1.0));
    for high in edge_halves() {
        assert!(spread.map([word(high, u32::MAX)]).length() >= 6.5);
    }
    assert!(fan.map([0]).radians() <= -6.2 && fan.map([u64::MAX]).radians() >= 6.2);
    let normal = Normal::new(0.0, 1.0).unwrap();
    assert!(normal.map([word(0, u32::MAX)]) >= 6.5);
    assert!(normal.map([word(1 << 31, u32::MAX)]) <= -6.5);
}

/// The other tests allow an error of 1e-6 in probability, which hides any tail rarer than that.
#[test]
fn the_gaussians_tails_are_right_to_a_hundredth_of_their_own_share() {
    let (spread, fan) = (Profile::Gaussian.build([1.0; 2]), FanShape::Gaussian.build(1.0));
    for beyond in (9..31).map(|doublings| 1_u32 << doublings) {
        let radius = length(spread.map([word(0, !beyond)]).wide::<2>());
        let [angle] = fan.map([word(beyond, 0)]).wide();
        for tail in [1.0 - Profile::Gaussian.cdf(radius), FanShape::Gaussian.cdf(angle)] {
            assert!((tail / share_of(beyond.into()) - 1.0).abs() < 0.01, "{beyond}");
        }
    }
}

#[test]
fn shots_are_unit_at_the_extreme_scales() {
    for scale in SCALES.into_iter().chain([[MAX_SCALE; 2]]) {
        let (spread, aim) = (Profile::Gaussian.build(scale), aim());
        for word in words_near_edges(WORDS) {
            let shot = spread.shots(&aim).map([word]).wide::<3>();
            assert!((length(shot) - 1.0).abs() <= 5e-7, "{shot:?} at {scale:?}");
        }
    }
}
