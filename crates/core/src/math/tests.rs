//! The kernels against libm in f64. The ignored tests take every input.

#![allow(clippy::disallowed_methods)]

extern crate std;

use super::backend::scalar::Wrapping;
use super::{Lanes, Uniform, circle, exp2, log, probit, two_to};
use core::f64::consts::{FRAC_1_SQRT_2, SQRT_2, TAU};
use std::println;

/// A prime, so that a quick sweep meets every pattern of low bits.
const QUICK: usize = 1021;

/// Every `step`th 32-bit input, and all those near a power of two or its complement.
fn inputs(step: usize) -> impl Iterator<Item = u32> {
    let near = |centre: u32| (0..1024).map(move |k| centre.wrapping_add(k).wrapping_sub(512));
    let edges = (0..32).flat_map(move |bit| near(1 << bit)).flat_map(|bits| [bits, !bits]);
    (0..=u32::MAX).step_by(step).chain(edges)
}

fn assert_worst(name: &str, bound: f64, errors: impl Iterator<Item = f64>) {
    let worst = errors.map(f64::abs).max_by(f64::total_cmp).unwrap();
    println!("{name}: {worst:.2e}");
    assert!(worst <= bound, "{name}: {worst:e}");
}

fn uniform(bits: u32) -> (Uniform<f32>, f64) {
    (Uniform::new(Wrapping(bits)), (f64::from(bits >> 2) + 0.5) / f64::from(1u32 << 30))
}

fn angle_error([x, y]: [f32; 2], radians: f64) -> f64 {
    let (sin, cos) = libm::sincos(radians);
    let (across, along) = (y as f64 * cos - x as f64 * sin, x as f64 * cos + y as f64 * sin);
    if along > 0.0 { across } else { f64::INFINITY }
}

fn length_error([x, y]: [f32; 2]) -> f64 {
    (x as f64 * x as f64 + y as f64 * y as f64).sqrt() - 1.0
}

fn check_circle(step: usize) {
    let point = |turn| circle::unit_at_turn::<f32>(Wrapping(turn));
    let radians = |turn| TAU * f64::from(turn) / f64::from(two_to(32));
    assert_worst("angle", 1e-6, inputs(step).map(|turn| angle_error(point(turn), radians(turn))));
    assert_worst("length", 5e-7, inputs(step).map(|turn| length_error(point(turn))));
}

fn check_log(step: usize) {
    let errors = inputs(step)
        .map(uniform)
        .map(|(u, exact)| f64::from(log::minus_two_ln(u)) / (-2.0 * libm::log(exact)) - 1.0);
    assert_worst("log, relative", 1e-6, errors);
}

#[test]
fn the_circle_is_accurate() {
    check_circle(QUICK);
}

#[test]
fn the_log_is_relatively_accurate_at_both_ends() {
    check_log(QUICK);
}

#[test]
#[ignore = "exhaustive: takes a minute or two"]
fn exhaustive_circle_and_log() {
    check_circle(1);
    check_log(4);
}

#[test]
fn the_circle_in_radians_is_accurate_however_small_the_angle() {
    let angles = || (1e-20f32.to_bits()..20f32.to_bits()).step_by(QUICK).map(f32::from_bits);
    let errors = angles().flat_map(|size| [size, -size]).map(|radians| {
        angle_error(circle::at_radians(radians), radians.into()) / f64::from(radians)
    });
    assert_worst("angle, relative", 1e-6, errors);
    assert_worst("length", 5e-7, angles().map(|angle| length_error(circle::at_radians(angle))));
    assert_eq!(circle::at_radians(0.0f32), [1.0, 0.0]);
}

#[test]
fn the_log_of_a_float_is_relatively_accurate_at_both_ends() {
    let small = (1e-30f32.to_bits()..0.5f32.to_bits()).step_by(QUICK).map(f32::from_bits);
    let errors = small.flat_map(|x| {
        let near_zero = f64::from(log::minus_two_ln_of(x, 1.0 - x)) / libm::log(x.into());
        let near_one = f64::from(log::minus_two_ln_of(1.0 - x, x)) / libm::log1p(-f64::from(x));
        [near_zero / -2.0 - 1.0, near_one / -2.0 - 1.0]
    });
    assert_worst("log, relative", 1e-6, errors);
}

#[test]
fn counting_doublings_in_integers_agrees_with_floats() {
    let near_limits = (0..32).flat_map(|shift| {
        let limit = (SQRT_2 * f64::from(1u32 << shift)) as u32;
        limit.saturating_sub(1024)..limit + 1024
    });
    for fraction in inputs(QUICK).chain(near_limits).map(|bits| (bits & !1).max(2)) {
        let in_floats = (fraction as f32 * two_to(-32)).doublings(SQRT_2 as f32);
        assert_eq!(f32::doublings_to_root_two(Wrapping(fraction)).0, in_floats.0, "{fraction:x}");
    }
}

#[test]
fn powers_are_accurate_and_never_above_one() {
    for exponent in [0.0, 1e-9, 0.01, 1.0 / 3.0, 0.5, 1.0, 2.0, 7.5, 1000.0] {
        let errors = inputs(16 * QUICK).map(uniform).map(|(u, exact)| {
            let power = exp2::power(log::minus_two_ln(u), exponent);
            assert!(power == 0.0 || (two_to(exp2::FLOOR)..=1.0).contains(&power));
            f64::from(power) - libm::pow(exact, exponent.into())
        });
        assert_worst("power", 1e-6, errors);
    }
}

#[test]
fn the_probit_inverts_erf_into_the_tail() {
    let errors = inputs(4 * QUICK).map(uniform).map(|(u, inside)| {
        let z = f64::from(probit::half_width(u.value(), u.complement().value()));
        let excess = match inside < 0.5 {
            true => libm::erf(z * FRAC_1_SQRT_2) - inside,
            false => (1.0 - inside) - libm::erfc(z * FRAC_1_SQRT_2),
        };
        let density = 2.0 * libm::exp(-0.5 * z * z) / TAU.sqrt();
        excess / density / z
    });
    assert_worst("probit, relative", 1e-6, errors);
}
