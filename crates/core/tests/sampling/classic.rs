//! The classic methods' distributions.

use scattershot::classic::{self, Polar};
use scattershot::{Direction2, Keyed, Vector2};

use super::exact::{turn, unit};
use super::support::{COUNT, Value, fit, rng};
use super::wrong::{from_uniforms, normalised_cube, polar};
use crate::support::profile::Profile;
use crate::support::statistics::normal_cdf;

type Method<T> = fn(&mut Keyed) -> T;

fn samples<T: Value>(mut method: impl FnMut(&mut Keyed) -> T) -> Vec<[f64; 2]> {
    let mut rng = rng();
    (0..COUNT).map(|_| method(&mut rng).wide()).collect()
}

#[test]
fn the_three_directions_are_uniform() {
    let methods: [(&str, Method<Direction2>); 3] = [
        ("by angle", classic::direction_by_angle),
        ("by discard", classic::direction_by_discard),
        ("by von Neumann", classic::direction_by_von_neumann),
    ];
    let fit = |samples: Vec<_>| fit(&samples, |direction| [turn(direction)]);
    for (name, method) in methods {
        fit(samples(method)).assert_accepts(name);
    }
    fit(from_uniforms(|[u]| polar(1.0, (360.0 * u).floor() / 360.0)))
        .assert_rejects("whole degrees");
    fit(normalised_cube()).assert_rejects("no discard");
    let doubled = |[u, v]: [f64; 2]| unit([u * u - v * v, 2.0 * u * v]);
    fit(normalised_cube().into_iter().map(doubled).collect())
        .assert_rejects("von Neumann's with no discard");
}

#[test]
fn the_normals_are_standard_and_independent() {
    let fit = |pairs: Vec<_>| {
        fit(&pairs, |pair| pair.map(normal_cdf))
            .and(fit(&pairs, Profile::Gaussian.shares([1.0; 2])))
    };
    fit(samples(classic::box_muller)).assert_accepts("Box-Muller");
    fit(samples(classic::polar)).assert_accepts("the polar method");

    // Starting on a spare pairs each normal with one from another word.
    let mut normals = Polar { spare: Some(0.0) };
    fit(samples(|rng| Vector2::new(normals.next(rng), normals.next(rng))))
        .assert_accepts("one at a time");

    fit(from_uniforms(|[u, turn]| polar((-2.0 * u.log10()).sqrt(), turn)))
        .assert_rejects("the wrong logarithm");
    fit(from_uniforms(|[s, turn]| polar((-2.0 * s.ln() * s).sqrt(), turn)))
        .assert_rejects("the polar method without its division");
}
