//! Offsets and shots.

use scattershot::{Aim, Cause, Keyed, MAX_SCALE, Sampler, Seeded, Spread};

use super::errors::{needs_cap, needs_range, needs_scale, refuses};
use super::exact::{dot, length};
use super::support::{AXES, MILLION, UP, Value, aim, draw, edge_words, fit, samples};
use super::wrong::{from_uniforms, polar, rayleigh, spiral};
use crate::support::profile::Profile;
use crate::support::statistics::{Fit, normal_cdf, share};

const CURVE: Profile = Profile::Curve(&[0.0, 0.1, 0.5, 0.7, 2.0]);
const PROFILES: [Profile; 8] = [
    Profile::Gaussian,
    Profile::Capped(2.0),
    Profile::Capped(1e-3),
    Profile::Power(0.5),
    Profile::Power(1.0),
    Profile::Power(3.0),
    CURVE,
    Profile::Curve(&[0.5, 1.0]),
];
const ROUND: [f32; 2] = [1.0; 2];
const OVAL: [f32; 2] = [0.1, 3.0];

/// Where a shot meets the plane one unit ahead.
fn on_plane(aim: &Aim, shot: [f64; 3]) -> [f64; 2] {
    [aim.right(), aim.up()].map(|axis| dot(shot, axis.wide()) / dot(shot, aim.forward().wide()))
}

fn fit_shots(shots: &[[f64; 3]], aim: &Aim, profile: Profile, scale: [f32; 2]) -> Fit {
    fit(shots, |shot| profile.shares(scale)(on_plane(aim, shot)))
}

#[test]
fn every_profile_fits_round_and_elliptical() {
    for profile in PROFILES {
        for scale in [ROUND, OVAL] {
            fit(&samples(&profile.build(scale)), profile.shares(scale))
                .assert_accepts(&format!("{profile:?} at {scale:?}"));
        }
    }
}

#[test]
fn each_profile_rejects_its_usual_mistake() {
    let radial = |profile: Profile, quantile: fn(f64) -> f64| {
        fit(&from_uniforms(|[u, turn]| polar(quantile(u), turn)), profile.shares(ROUND))
    };
    radial(Profile::Gaussian, rayleigh).assert_accepts("the mistakes' own harness");
    radial(Profile::Gaussian, |u| (-u.ln()).sqrt()).assert_rejects("a lost factor of 2");
    radial(Profile::Capped(2.0), |u| rayleigh(u).min(2.0)).assert_rejects("clamping");
    radial(Profile::Power(0.5), |u| u).assert_rejects("a disc that is uniform in radius");
    radial(Profile::Power(3.0), f64::cbrt).assert_rejects("the exponent upside down");
    radial(CURVE, |u| [0.0, 0.1, 0.5, 0.7][(4.0 * u) as usize]).assert_rejects("steps");
    fit(&spiral(rayleigh), Profile::Gaussian.shares(ROUND)).assert_rejects("a spiral");
}

#[test]
fn a_gaussian_is_two_independent_normals_scaled_by_their_deviations() {
    let normals = |[x, y]: [f64; 2]| [normal_cdf(x / 0.1), normal_cdf(y / 3.0)];
    let fit = |scale| fit(&samples(&Profile::Gaussian.build(scale)), normals);
    fit(OVAL).assert_accepts("deviations of 0.1 and 3");
    fit([0.01, 9.0]).assert_rejects("variance for deviation");
    fit([3.0, 0.1]).assert_rejects("swapped axes");
}

#[test]
fn the_published_radii_hold_their_shares() {
    let offsets = draw(&Profile::Gaussian.build(ROUND), MILLION);
    for (radius, expected) in [(1.1774, 0.5), (2.146, 0.9), (2.4477, 0.95), (3.0349, 0.99)] {
        share(offsets.iter().map(|offset| offset.length() < radius), expected)
            .assert_accepts(&format!("radius {radius}"));
    }
}

#[test]
fn a_cap_piles_nothing_on_its_rim() {
    let offsets = draw(&Profile::Capped(2.0).build(ROUND), MILLION);
    let radii = || offsets.iter().map(|offset| length(offset.wide::<2>()));
    share(radii().map(|radius| radius < 1.0), 0.455).assert_accepts("the first sigma");
    let on_rim = 1.0 - Profile::Capped(2.0).cdf(1.999);
    share(radii().map(|radius| radius > 1.999), on_rim).assert_accepts("the rim");
}

#[test]
fn shots_fit_their_profile_on_the_plane_ahead() {
    let (aim, scale) = (aim(), [0.2, 0.5]);
    for profile in [Profile::Gaussian, Profile::Capped(2.0), Profile::Power(1.0), CURVE] {
        let shots = samples(&profile.build(scale).shots(&aim));
        fit_shots(&shots, &aim, profile, scale).assert_accepts(&format!("{profile:?}"));
    }

    let ahead = Aim::new(AXES[5], UP).unwrap();
    let as_angles = from_uniforms(|[u, turn]| {
        let [x, y] = polar(rayleigh(u) * 0.3, turn);
        [x.tan(), y.tan(), -1.0]
    });
    fit_shots(&as_angles, &ahead, Profile::Gaussian, [0.3; 2])
        .assert_rejects("angles for tangents");
}

#[test]
fn shots_scatter_alike_along_every_axis() {
    let scale = [0.002, 0.005];
    let rifle = Profile::Gaussian.build(scale);
    for forward in AXES {
        let aim = Aim::new(forward, UP).unwrap();
        fit_shots(&samples(&rifle.shots(&aim)), &aim, Profile::Gaussian, scale)
            .assert_accepts(&format!("{forward:?}"));
    }
}

#[test]
fn a_shot_is_unit_and_passes_through_its_words_offset() {
    let (aim, wide) = (aim(), Profile::Gaussian.build(ROUND));
    for (shot, offset) in samples(&wide.shots(&aim)).into_iter().zip(samples(&wide)) {
        assert!((length(shot) - 1.0).abs() <= 5e-7, "{shot:?}");
        let ([x, y], [expected_x, expected_y]) = (on_plane(&aim, shot), offset);
        assert!(length([x - expected_x, y - expected_y]) <= 1e-6 * (1.0 + dot(offset, offset)));
    }
}

#[test]
fn no_spread_gives_the_aim_exactly() {
    let nothing = PROFILES.map(|profile| profile.build([0.0; 2]));
    let scaled_away = Profile::Gaussian.build(OVAL).scaled(0.0).unwrap();
    for spread in nothing.into_iter().chain([Spread::default(), scaled_away]) {
        for aim in AXES.map(|forward| Aim::new(forward, UP).unwrap()) {
            for word in edge_words() {
                assert_eq!(spread.shots(&aim).map([word]).bits(), aim.forward().bits());
                assert_eq!(spread.map([word]).to_array(), [0.0; 2]);
            }
        }
    }
}

#[test]
fn scaling_equals_building_at_that_scale() {
    for profile in PROFILES {
        assert_eq!(profile.build(OVAL).scaled(4.0), Ok(profile.build([0.4, 12.0])));
    }
    assert_eq!(CURVE.build(OVAL).scale().to_array(), [0.2, 6.0]);
}

#[test]
fn seed_zero_gives_ordinary_shots() {
    let spread = Profile::Gaussian.build(ROUND);
    let mut offsets = [(); 3].map(|()| draw(&spread, 50_000));
    spread.fill(&mut Keyed::new(0, 0, 0), &mut offsets[0]);
    spread.fill(&mut Keyed::default(), &mut offsets[1]);
    spread.fill(&mut Seeded::new(0), &mut offsets[2]);
    for offsets in offsets {
        let offsets: Vec<_> = offsets.into_iter().map(Value::wide).collect();
        fit(&offsets, Profile::Gaussian.shares(ROUND)).assert_accepts("a generator of zeros");
    }
}

#[test]
fn spreads_refuse_bad_arguments() {
    needs_scale("sigma_x", |x| Spread::gaussian(x, 1.0));
    needs_scale("sigma_y", |y| Spread::gaussian(1.0, y));
    needs_scale("sigma_x", |x| Spread::capped(x, 1.0, 2.0));
    needs_scale("sigma_y", |y| Spread::capped(1.0, y, 2.0));
    needs_cap(|cap| Spread::capped(1.0, 1.0, cap));
    needs_scale("radius_x", |x| Spread::power(x, 1.0, 0.5));
    needs_scale("radius_y", |y| Spread::power(1.0, y, 0.5));
    needs_range("exponent", [0.0, 1000.0], |exponent| Spread::power(1.0, 1.0, exponent));

    let scaled = |y, factor| Spread::gaussian(1.0, y)?.scaled(factor);
    needs_scale("factor", |factor| scaled(1.0, factor));
    refuses(scaled(1e7, 1e7), "factor", Cause::TooLarge);
    refuses(scaled(1e-7, 1e-7), "factor", Cause::TooSmall);
}

#[test]
fn curves_refuse_bad_arguments() {
    let curve = |radii: &[f32]| Spread::curve(1.0, 1.0, radii);
    needs_scale("scale_x", |x| Spread::curve(x, 1.0, &[0.0, 1.0]));
    needs_scale("scale_y", |y| Spread::curve(1.0, y, &[0.0, 1.0]));
    needs_scale("radii", |first| curve(&[first, MAX_SCALE]));
    needs_scale("radii", |last| curve(&[0.0, 0.0, last]));
    refuses(curve(&[]), "radii", Cause::TooSmall);
    refuses(curve(&[1.0]), "radii", Cause::TooSmall);
    assert!(curve(&[1.0; Spread::MAX_CURVE_RADII]).is_ok());
    refuses(curve(&[1.0; Spread::MAX_CURVE_RADII + 1]), "radii", Cause::TooLarge);
    refuses(curve(&[0.0, 0.6, 0.5, 1.0]), "radii", Cause::OutOfOrder);
    refuses(Spread::curve(1e7, 1.0, &[0.0, 1e7]), "radii", Cause::TooLarge);
}
