//! Offsets, shots, fans and even sets.

use scattershot::rand_core::Rng;
use scattershot::{Aim, Angle, Cause, Direction3, EvenSampler, Fan, Sampler, Spread, Vector2};

use super::{LAWS, Law, hole, rng, wide};
use crate::support::statistics::kolmogorov_smirnov;

const COUNT: usize = 50_000;
const SCALE: [f32; 2] = [0.1, 3.0];

fn draws<S: Sampler>(sampler: &S) -> impl Iterator<Item = S::Output> + use<S> {
    let mut samples = vec![S::Output::default(); COUNT];
    sampler.fill(&mut rng(), &mut samples);
    samples.into_iter()
}

#[test]
fn offsets_and_shots_fit() {
    for law in LAWS {
        let spread = law.build(SCALE);
        law.fit(SCALE, draws(&spread).map(wide)).assert_accepts(&format!("{law:?} offsets"));
        law.fit(SCALE, draws(&spread.shots(&Aim::default())).map(hole))
            .assert_accepts(&format!("{law:?} shots"));
    }
}

#[test]
fn the_usual_mistakes_are_rejected() {
    let of_uniforms = |law: Law, formula: fn([f64; 4]) -> [f64; 2]| {
        let mut rng = rng();
        let mut uniform = || f64::from(rng.next_u32() as i32) / 2_f64.powi(31);
        law.fit([1.0; 2], (0..COUNT).map(|_| formula([(); 4].map(|()| uniform()))))
    };
    of_uniforms(Law::Uniform, |[x, y, ..]| [x, y]).assert_accepts("two uniform numbers");
    of_uniforms(Law::Triangular, |[a, b, c, d]| [a.midpoint(b), c.midpoint(d)])
        .assert_accepts("two means of two");
    of_uniforms(Law::Uniform, |[x, ..]| [x, x]).assert_rejects("one number for both axes");
    of_uniforms(Law::Triangular, |[a, b, c, _]| [a.midpoint(b), a.midpoint(c)])
        .assert_rejects("a shared term");
    of_uniforms(Law::Triangular, |[x, y, ..]| [x * x.abs(), y * y.abs()]).assert_rejects("squares");

    let of_spread = |law: Law, spread: Spread| law.fit([1.0; 2], draws(&spread).map(wide));
    of_spread(Law::Uniform, Spread::power(1.17, 1.17, 0.5).unwrap()).assert_rejects("a disc");
    of_spread(Law::Triangular, Spread::capped(0.46, 0.46, 2.3).unwrap()).assert_rejects("a bell");
}

#[test]
fn the_first_and_last_words_reach_the_sides_and_never_pass_them() {
    for law in LAWS {
        let [low, high] = [0, u64::MAX].map(|word| law.build(SCALE).map([word]));
        assert_eq!(low, -high);
        for (reach, side) in high.to_array().into_iter().zip(SCALE) {
            assert!(0.9999 * side < reach && reach <= side, "{law:?}: {reach}");
        }
    }
}

#[test]
fn a_half_size_of_zero_leaves_a_line() {
    for law in LAWS {
        let fit = |axis: usize, scale| {
            let points: Vec<_> = draws(&law.build(scale)).map(wide).collect();
            assert!(points.iter().all(|point| point[1 - axis] == 0.0));
            kolmogorov_smirnov(points.iter().map(|point| point[axis]), |at| law.cdf(at / 2.0))
        };
        fit(0, [2.0, 0.0]).and(fit(1, [0.0, 2.0])).assert_accepts(&format!("{law:?}"));
        let aim = Aim::default();
        assert!(draws(&law.build([0.0; 2]).shots(&aim)).all(|shot| shot == Direction3::X));
    }
}

#[test]
fn a_triangular_fan_fits() {
    let half_angle = Angle::from_radians(0.5);
    let fit = |fan: Fan| {
        let places = draws(&fan).map(|angle| f64::from(angle.radians()) / 0.5);
        kolmogorov_smirnov(places, |place| Law::Triangular.cdf(place))
    };
    fit(Fan::triangular(half_angle).unwrap()).assert_accepts("a triangular fan");
    fit(Fan::uniform(half_angle).unwrap()).assert_rejects("a uniform fan");
    fit(Fan::capped(Angle::from_radians(0.23), 2.3).unwrap()).assert_rejects("a bell");
}

#[test]
fn bad_half_sizes_are_named() {
    for build in [Spread::uniform_box, Spread::triangular] {
        let refusal = |x, y| build(x, y).map_err(|error| (error.argument(), error.cause()));
        assert_eq!(refusal(-1.0, 1.0), Err(("half_width", Cause::Negative)));
        assert_eq!(refusal(1.0, f32::NAN), Err(("half_height", Cause::NotANumber)));
    }
}

/// Of 100 random shots, the count in a quarter has a deviation of 4.3.
#[test]
fn an_even_set_gives_each_quarter_its_share_and_each_place_the_law() {
    for law in LAWS {
        let (spread, mut rng, mut set) = (law.build(SCALE), rng(), [Vector2::ZERO; 100]);
        let firsts = (0..2000).map(|_| {
            spread.fill_even(&mut rng, &mut set);
            let in_quarter = set.iter().filter(|it| it.x > 0.0 && it.y > 0.0).count();
            assert!(in_quarter.abs_diff(25) <= 3, "{law:?}: {in_quarter}");
            wide(set[0])
        });
        law.fit(SCALE, firsts).assert_accepts(&format!("{law:?}"));
    }
}

#[test]
fn an_even_set_on_a_line_takes_equal_steps() {
    for (axis, scale) in [[1.0, 0.0], [0.0, 1.0]].into_iter().enumerate() {
        let mut set = [Vector2::ZERO; 20];
        Law::Uniform.build(scale).fill_even(&mut rng(), &mut set);
        let mut places = set.map(|offset| offset.to_array()[axis]);
        places.sort_by(f32::total_cmp);
        assert!(places.windows(2).all(|pair| (pair[1] - pair[0] - 0.1).abs() < 1e-6), "{places:?}");
    }
}
