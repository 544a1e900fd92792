//! The circle, the sphere and cones.

use std::f32::consts::PI;
use std::f64::consts::FRAC_PI_2;

use scattershot::{
    Angle, Cause, Cone, Direction3, Error, Sampler, UnitCircle, UnitSphere, Vector3,
};

use super::errors::{needs_finite, needs_size, refuses};
use super::exact::{about, along, length, sphere_shares, turn, unit};
use super::support::{AXES, MILLION, OBLIQUE, Value, draw, edge_words, fit, radians, rng, samples};
use super::wrong::{from_uniforms, normalised_cube, polar, spherical};
use crate::support::statistics::{Fit, share};

const Z: Vector3 = AXES[2];

/// The fit to a density that is uniform in `measure` of the angle from `axis`, between two angles.
fn fit_about(
    samples: &[[f64; 3]],
    axis: Vector3,
    [inner, outer]: [f64; 2],
    measure: fn(f64) -> f64,
) -> Fit {
    let angles = about(axis.wide());
    let (low, high) = (measure(inner), measure(outer));
    fit(samples, |direction| {
        let [angle, turn] = angles(direction);
        [along(measure(angle), low, high), turn]
    })
}

fn solid_angle(angle: f64) -> f64 {
    (0.5 * angle).sin().powi(2)
}

fn projected_area(angle: f64) -> f64 {
    angle.sin().powi(2)
}

fn uniform_in_angle([inner, outer]: [f64; 2]) -> Vec<[f64; 3]> {
    from_uniforms(|[u, turn]| spherical(inner + u * (outer - inner), turn))
}

/// Each sample's angle from the axis.
fn angles(cone: &Cone) -> Vec<f64> {
    let angles = about(cone.axis().wide());
    draw(cone, MILLION).into_iter().map(|direction| angles(direction.wide())[0]).collect()
}

#[test]
fn the_circle_is_uniform() {
    fit(&samples(&UnitCircle), |v| [turn(v)]).assert_accepts("the circle");
    fit(&normalised_cube(), |v| [turn(v)]).assert_rejects("a normalised square");
}

#[test]
fn half_of_the_circle_is_nearer_a_diagonal_than_an_axis() {
    let near_diagonal = |v: [f64; 2]| ((4.0 * turn(v)).fract() - 0.5).abs() < 0.25;
    let directions = draw(&UnitCircle, MILLION).into_iter().map(Value::wide);
    share(directions.map(near_diagonal), 0.5).assert_accepts("the circle");

    let square = || normalised_cube().into_iter().map(near_diagonal);
    share(square(), 0.5).assert_rejects("a normalised square");
    share(square(), 0.586).assert_accepts("the square's known excess");
}

#[test]
fn the_sphere_is_uniform() {
    fit(&samples(&UnitSphere), sphere_shares).assert_accepts("the sphere");
    fit(&normalised_cube(), sphere_shares).assert_rejects("a normalised cube");
    fit(&uniform_in_angle([0.0, PI.into()]), sphere_shares).assert_rejects("uniform latitude");
}

#[test]
fn a_cone_is_uniform_over_solid_angle_about_any_axis() {
    let widths = [1e-3, 0.26, 1.5, 3.0].map(|half_angle| (OBLIQUE, half_angle));
    for (axis, half_angle) in AXES.map(|axis| (axis, 0.7)).into_iter().chain(widths) {
        let cone = Cone::new(axis, radians(half_angle)).unwrap();
        fit_about(&samples(&cone), axis, [0.0, half_angle.into()], solid_angle)
            .assert_accepts(&format!("{half_angle} about {axis:?}"));
    }

    let fit = |samples: Vec<_>| fit_about(&samples, Z, [0.0, 0.7], solid_angle);
    let lifted = |[x, y]: [f64; 2]| unit([x * 0.7_f64.tan(), y * 0.7_f64.tan(), 1.0]);
    fit(uniform_in_angle([0.0, 0.7])).assert_rejects("uniform in angle");
    fit(from_uniforms(|[x, y]| lifted([2.0 * x - 1.0, 2.0 * y - 1.0]))).assert_rejects("a pyramid");
    fit(from_uniforms(|[u, turn]| lifted(polar(u.sqrt(), turn)))).assert_rejects("a flat disc");
}

#[test]
fn a_cone_of_15_degrees_is_no_pyramid() {
    let half_angle = Angle::from_degrees(15.0);
    let angles = angles(&Cone::new(OBLIQUE, half_angle).unwrap());
    let rim = f64::from(half_angle.radians());
    assert!(angles.iter().all(|&angle| angle <= rim + 3e-7));
    share(angles.iter().map(|&angle| angle < 0.5 * rim), 0.2511).assert_accepts("the inner half");
}

#[test]
fn a_narrow_cone_is_not_rounded_into_rings() {
    let angles = angles(&Cone::new(OBLIQUE, radians(1e-4)).unwrap());
    share(angles.iter().map(|&angle| angle < 5e-5), 0.25).assert_accepts("the inner half");

    for half_angle in [1e-4, 1e-5, 1e-12] {
        let cone = Cone::new(Z, radians(half_angle)).unwrap();
        fit_about(&samples(&cone), Z, [0.0, half_angle.into()], solid_angle)
            .assert_accepts(&format!("{half_angle} rad"));
    }
    let cosine = |u: f64| 1.0 - u as f32 * (1.0 - 1e-3_f32.cos());
    let rings = from_uniforms(|[u, turn]| spherical(f64::from(cosine(u)).acos(), turn));
    fit_about(&rings, Z, [0.0, 1e-3], solid_angle).assert_rejects("a cosine in f32");
}

#[test]
fn a_half_angle_of_pi_is_the_sphere_and_of_zero_the_axis() {
    let whole = |half_angle| samples(&Cone::new(OBLIQUE, radians(half_angle)).unwrap());
    fit(&whole(PI), sphere_shares).assert_accepts("the widest cone");
    fit(&whole(PI / 2.0), sphere_shares).assert_rejects("a half angle taken for a full one");

    for axis in AXES {
        let ray = Cone::new(axis, radians(0.0)).unwrap();
        let expected = Direction3::new(axis).unwrap().bits();
        assert!(edge_words().all(|word| ray.map([word]).bits() == expected), "{axis:?}");
    }
}

#[test]
fn a_hollow_cone_is_uniform_between_its_rims() {
    for rims in [[0.2, 0.9], [0.0, 0.3], [0.01, 0.02], [1.5, 1.6], [2.5, PI]] {
        let cone = Cone::hollow(OBLIQUE, radians(rims[0]), radians(rims[1])).unwrap();
        fit_about(&samples(&cone), OBLIQUE, rims.map(f64::from), solid_angle)
            .assert_accepts(&format!("{rims:?}"));
    }
    let fit = |samples: Vec<_>| fit_about(&samples, Z, [0.2, 0.9], solid_angle);
    fit(uniform_in_angle([0.2, 0.9])).assert_rejects("uniform in angle");
    let pushed = |u: f64| (1.0 - u * (1.0 - 0.9_f64.cos())).acos().max(0.2);
    fit(from_uniforms(|[u, turn]| spherical(pushed(u), turn))).assert_rejects("clamping");
}

#[test]
fn equal_rims_give_a_ring() {
    let ring = samples(&Cone::hollow(OBLIQUE, radians(0.5), radians(0.5)).unwrap());
    let angles = about(OBLIQUE.wide());
    assert!(ring.iter().all(|&direction| (angles(direction)[0] - 0.5).abs() <= 3e-7));
    fit(&ring, |direction| [angles(direction)[1]]).assert_accepts("the ring");
}

#[test]
fn each_hemisphere_has_its_own_density() {
    for axis in [OBLIQUE, AXES[5]] {
        let plain = samples(&Cone::hemisphere(axis).unwrap());
        let cosine = samples(&Cone::cosine_hemisphere(axis).unwrap());
        let fit = |samples, measure| fit_about(samples, axis, [0.0, FRAC_PI_2], measure);
        fit(&plain, solid_angle).assert_accepts("the hemisphere");
        fit(&cosine, projected_area).assert_accepts("the cosine-weighted hemisphere");
        fit(&cosine, solid_angle).assert_rejects("weights where none belong");
        fit(&plain, projected_area).assert_rejects("no weights");

        let angles = about(axis.wide());
        assert!(plain.iter().chain(&cosine).all(|&v| angles(v)[0] <= FRAC_PI_2 + 3e-7));
    }
}

#[test]
fn a_fill_about_many_axes_gives_each_its_own_cone() {
    let axes: Vec<Vector3> = from_uniforms(|point| point.map(|u| u as f32 - 0.5).into());
    let mut out = vec![Direction3::X; axes.len()];
    Cone::new(Z, radians(0.7)).unwrap().fill_about(&mut rng(), &axes, &mut out).unwrap();
    assert!(out.iter().all(|direction| (length(direction.wide::<3>()) - 1.0).abs() <= 5e-7));

    let local = axes.iter().zip(out).map(|(axis, direction)| about(axis.wide())(direction.wide()));
    let local: Vec<_> = local.map(|[angle, turn]| spherical(angle, turn)).collect();
    fit_about(&local, Z, [0.0, 0.7], solid_angle).assert_accepts("cones about their own axes");
}

#[test]
fn cones_refuse_bad_arguments() {
    let hollow = |inner, outer| Cone::hollow(OBLIQUE, radians(inner), radians(outer));
    needs_size("half_angle", PI, |angle| Cone::new(OBLIQUE, radians(angle)));
    needs_size("inner_half_angle", PI, |inner| hollow(inner, PI));
    needs_size("outer_half_angle", PI, |outer| hollow(0.0, outer));
    refuses(hollow(0.3, 0.2), "inner_half_angle", Cause::OutOfOrder);
    // Degrees, passed as radians.
    refuses(Cone::new(OBLIQUE, radians(20.0)), "half_angle", Cause::TooLarge);

    let builders: [fn(Vector3) -> Result<Cone, Error>; 5] = [
        |axis| Cone::new(axis, radians(0.1)),
        |axis| Cone::hollow(axis, radians(0.1), radians(0.2)),
        Cone::hemisphere,
        Cone::cosine_hemisphere,
        |axis| Cone::hemisphere(OBLIQUE)?.with_axis(axis),
    ];
    for build in builders {
        needs_finite("axis", |y| build(Vector3::new(1.0, y, 0.0)));
        refuses(build(Vector3::new(0.0, -0.0, 0.0)), "axis", Cause::Zero);
        for size in [1e-45, f32::MAX] {
            assert_eq!(build(Vector3::new(0.0, size, 0.0)).unwrap().axis().y(), 1.0);
        }
    }
}
