//! Spread in a plane.

use std::f32::consts::PI;

use scattershot::{Direction2, Fan, Sampler, Spread};

use super::errors::{needs_cap, needs_size};
use super::exact::{FanShape, angle_from, length};
use super::support::{
    MILLION, Value, draw, edge_words, facing, fit, radians, samples, words_near_edges,
};
use super::wrong::{from_uniforms, polar, rayleigh};
use crate::support::statistics::share;

const SHAPES: [FanShape; 4] =
    [FanShape::Uniform, FanShape::Gaussian, FanShape::Capped(1.5), FanShape::Capped(0.01)];

#[test]
fn angles_and_shots_fit_every_shape() {
    for shape in SHAPES {
        let fan = shape.build(0.4);
        fit(&samples(&fan), |[angle]| [shape.cdf(angle / 0.4)])
            .assert_accepts(&format!("{shape:?}"));
        let shots = samples(&fan.shots(facing()));
        fit(&shots, |shot| [shape.cdf(angle_from(facing().wide(), shot) / 0.4)])
            .assert_accepts(&format!("shots of {shape:?}"));
    }
}

#[test]
fn each_shape_rejects_its_usual_mistake() {
    let fit = |shape: FanShape, angle: fn([f64; 2]) -> f64| {
        fit(&from_uniforms(|uniforms| [angle(uniforms)]), |[angle]| [shape.cdf(angle)])
    };
    fn normal([u, turn]: [f64; 2]) -> f64 {
        polar(rayleigh(u), turn)[0]
    }
    fit(FanShape::Gaussian, normal).assert_accepts("the mistakes' own harness");
    fit(FanShape::Uniform, |[u, _]| u - 0.5).assert_rejects("a full angle for a half");
    fit(FanShape::Uniform, |[u, _]| ((2.0 * u - 1.0) * 1_f64.tan()).atan())
        .assert_rejects("uniform along a wall");
    fit(FanShape::Gaussian, |[u, side]| rayleigh(u).copysign(side - 0.5))
        .assert_rejects("a flattened 3D spread");
    fit(FanShape::Capped(1.5), |uniforms| normal(uniforms).clamp(-1.5, 1.5))
        .assert_rejects("clamping");
}

#[test]
fn one_sigma_holds_68_percent_where_a_3d_spread_holds_39() {
    let angles = draw(&FanShape::Gaussian.build(0.1), MILLION);
    share(angles.iter().map(|angle| angle.radians().abs() < 0.1), 0.6827).assert_accepts("a fan");
    let offsets = draw(&Spread::gaussian(0.1, 0.1).unwrap(), MILLION);
    share(offsets.iter().map(|offset| offset.length() < 0.1), 0.3935).assert_accepts("a spread");
}

#[test]
fn a_shot_is_the_aim_turned_from_x_toward_y_by_its_words_angle() {
    let fan = FanShape::Uniform.build(3.0);
    for word in words_near_edges(50_000) {
        let ([angle], shot) = (fan.map([word]).wide(), fan.shots(facing()).map([word]).wide());
        assert!((angle_from(facing().wide(), shot) - angle).abs() <= 1e-6, "{word:x}");
        assert!((length(shot) - 1.0).abs() <= 5e-7, "{word:x}");
    }
}

#[test]
fn no_spread_gives_the_aim_exactly() {
    for fan in SHAPES.map(|shape| shape.build(0.0)).into_iter().chain([Fan::default()]) {
        for aim in [facing(), Direction2::X, Direction2::NEG_Y, -Direction2::X] {
            assert!(edge_words().all(|word| fan.shots(aim).map([word]).bits() == aim.bits()));
        }
    }
}

#[test]
fn scaling_equals_building_at_that_scale() {
    for shape in SHAPES {
        assert_eq!(shape.build(0.1).scaled(4.0), Ok(shape.build(0.4)));
        assert_eq!(shape.build(0.1).scale().radians(), 0.1);
    }
}

#[test]
fn fans_refuse_bad_arguments() {
    needs_size("half_angle", PI, |angle| Fan::uniform(radians(angle)));
    needs_size("sigma", PI, |sigma| Fan::gaussian(radians(sigma)));
    needs_size("sigma", PI, |sigma| Fan::capped(radians(sigma), 2.0));
    needs_cap(|cap| Fan::capped(radians(0.1), cap));
    needs_size("factor", PI, |factor| Fan::uniform(radians(1.0))?.scaled(factor));
}
