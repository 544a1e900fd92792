//! Normals, ranges, integers and chances.

use scattershot::{Cause, Chance, FloatRange, IntBelow, Normal, Sampler};

use super::errors::{needs_finite, needs_range, needs_scale, refuses};
use super::exact::along;
use super::support::{COUNT, MILLION, draw, edge_words, fit, samples, words_near_edges};
use super::wrong::{from_uniforms, rayleigh, spiral};
use crate::support::statistics::{Fit, chi_square, normal_cdf, share};

/// The fit of each value's remainder by `cells`, which divides the bound.
fn fit_remainders(values: impl IntoIterator<Item = u32>, cells: u32) -> Fit {
    let mut counts = vec![0; cells as usize];
    values.into_iter().for_each(|value| counts[(value % cells) as usize] += 1);
    chi_square(&counts, &vec![1.0 / f64::from(cells); counts.len()])
}

#[test]
fn a_normal_has_its_mean_and_its_deviation() {
    for (mean, deviation) in [(0.0, 0.1), (-5.0, 3.0), (0.0, 1e-12), (1e12, 1e12)] {
        let standard = |x: f64| normal_cdf((x - f64::from(mean)) / f64::from(deviation));
        let normal = Normal::new(mean, deviation).unwrap();
        fit(&samples::<1>(&normal), |x| x.map(standard)).assert_accepts(&format!("{normal:?}"));
        fit(&samples::<2>(&normal.pair()), |pair| pair.map(standard))
            .assert_accepts(&format!("a pair of {normal:?}"));
    }
    fit(&samples(&Normal::new(0.0, 9.0).unwrap()), |[x]| [normal_cdf(x / 3.0)])
        .assert_rejects("variance for deviation");
    let sum_of_three = from_uniforms(|[a, b, c]| [2.0 * (a + b + c) - 3.0]);
    fit(&sum_of_three, |x| x.map(normal_cdf)).assert_rejects("a sum of three uniforms");
    fit(&spiral(rayleigh), |pair| pair.map(normal_cdf)).assert_rejects("a spiral");
}

#[test]
fn only_the_joint_test_sees_a_pair_that_is_one_normal_twice() {
    let normals = samples::<1>(&Normal::new(0.0, 1.0).unwrap());
    fit(&normals, |[x]| [normal_cdf(-x)]).assert_accepts("the second by itself");
    fit(&normals, |[x]| [x, -x].map(normal_cdf)).assert_rejects("the two together");
}

#[test]
fn a_pair_starts_with_the_single_normal_and_no_deviation_gives_the_mean() {
    let (normal, fixed) = (Normal::new(2.0, 3.0).unwrap(), Normal::new(2.0, 0.0).unwrap());
    for word in words_near_edges(10_000) {
        assert_eq!(normal.pair().map([word])[0].to_bits(), normal.map([word]).to_bits());
        assert_eq!(fixed.pair().map([word]), [2.0; 2]);
    }
}

#[test]
fn a_range_is_uniform() {
    for (low, high) in [(0.0, 1.0), (-7.0, 0.3), (1e-12, 3e-12), (f32::MIN, f32::MAX)] {
        let floats = samples(&FloatRange::new(low, high).unwrap());
        fit(&floats, |[x]| [along(x, low.into(), high.into())])
            .assert_accepts(&format!("{low} to {high}"));
    }
    fit(&from_uniforms(|[u]| [0.3 * u - 7.0]), |[x]| [along(x, -7.0, 0.3)])
        .assert_rejects("the top taken for the width");
}

#[test]
fn a_range_starts_at_its_bottom_and_never_gives_its_top() {
    let ends = [f32::MIN, -1e30, -1.0, -1e-9, 0.0, 0.1, 1.0, 1_f32.next_up(), 1e7, f32::MAX];
    for (index, &low) in ends.iter().enumerate() {
        for &high in &ends[index + 1..] {
            let range = FloatRange::new(low, high).unwrap();
            assert_eq!(range.map([0]), low);
            assert!(words_near_edges(2000).all(|word| (low..high).contains(&range.map([word]))));
        }
    }
}

#[test]
fn a_range_with_equal_ends_gives_that_number() {
    for end in [5.0, 0.0, -0.1, f32::MIN_POSITIVE, 1e-20, f32::MAX, f32::MIN] {
        let range = FloatRange::new(end, end).unwrap();
        assert!(words_near_edges(100).all(|word| range.map([word]) == end));
        assert_eq!(draw(&range, 100), [end; 100]);
    }
}

#[test]
fn a_range_of_four_floats_gives_each_as_often() {
    const LOW: f32 = (1 << 23) as f32;
    let steps = |floats: Vec<f32>| fit_remainders(floats.into_iter().map(|x| x as u32), 4);
    steps(draw(&FloatRange::new(LOW, LOW + 4.0).unwrap(), COUNT)).assert_accepts("four floats");
    steps(from_uniforms(|[u]| (LOW + 4.0 * u as f32).min(LOW + 3.0))).assert_rejects("clamping");
}

#[test]
fn an_integer_is_the_top_of_the_word_times_the_bound() {
    for bound in [1, 2, 3, 6, 1000, 1 << 31, 3 << 30, u32::MAX] {
        let below = IntBelow::new(bound).unwrap();
        // The words either side of a step, where a lost carry would show.
        let step = u64::MAX / u64::from(bound);
        for word in words_near_edges(20_000).chain([step, step.wrapping_add(1)]) {
            let expected = (u128::from(word) * u128::from(bound)) >> 64;
            assert_eq!(u128::from(below.map([word])), expected, "{word:x} below {bound}");
        }
    }
}

#[test]
fn integers_are_uniform() {
    const LARGE: u32 = 3 << 30;
    for (bound, cells) in [(2, 2), (6, 6), (1000, 1000), (LARGE, 3)] {
        fit_remainders(draw(&IntBelow::new(bound).unwrap(), COUNT), cells)
            .assert_accepts(&format!("below {bound}"));
    }
    fit_remainders(from_uniforms(|[u]| (5.0 * u).round() as u32), 6).assert_rejects("rounding");
    fit_remainders(from_uniforms(|[u]| (u * f64::from(LARGE)) as u32), 3)
        .assert_rejects("only 32 bits");
}

#[test]
fn a_chance_comes_up_as_often_as_it_says() {
    for probability in [0.0, 1e-4, 0.025, 0.5, 0.999, 1.0] {
        share(draw(&Chance::new(probability).unwrap(), MILLION), probability.into())
            .assert_accepts(&format!("{probability}"));
    }
    share(from_uniforms(|[u]| (100.0 * u).floor() < 2.5), 0.025).assert_rejects("whole percents");
}

#[test]
fn a_chance_turns_at_its_exact_word() {
    for probability in [2e-12, 1e-9, 0.1, 0.5, 1_f32.next_down()] {
        let turning = (f64::from(probability) * 2_f64.powi(63)) as u64 * 2;
        let chance = Chance::new(probability).unwrap();
        for word in words_near_edges(2000).chain([turning - 1, turning]) {
            assert_eq!(chance.map([word]), word < turning, "{word:x} at {probability}");
        }
    }
    let [never, always] = [0.0, 1.0].map(|probability| Chance::new(probability).unwrap());
    assert!(edge_words().all(|word| !never.map([word]) && always.map([word])));
}

#[test]
fn numbers_refuse_bad_arguments() {
    needs_finite("mean", |mean| Normal::new(mean, 1.0));
    needs_scale("deviation", |deviation| Normal::new(f32::MIN, deviation));
    needs_range("probability", [0.0, 1.0], Chance::new);
    refuses(IntBelow::new(0), "bound", Cause::Zero);

    needs_finite("low", |low| FloatRange::new(low, 1.0));
    needs_finite("high", |high| FloatRange::new(0.0, high));
    refuses(FloatRange::new(-1e-40, 1.0), "low", Cause::TooSmall);
    refuses(FloatRange::new(-1.0, 1e-40), "high", Cause::TooSmall);
    refuses(FloatRange::new(0.0, 9e-13), "high", Cause::TooSmall);
    refuses(FloatRange::new(2.0, 1.0), "high", Cause::OutOfOrder);
}
