//! The bounds that no sample may break, on the inputs most likely to break them.
//!
//! `SCT_ROUNDS` multiplies the effort: the figures in the manual come from 100.

#![allow(clippy::disallowed_methods)]

use scattershot::rand_core::Rng;
use scattershot::*;
use std::f32::consts::PI;

const LENGTH_BOUND: f64 = 5e-7;
const RIM_BOUND: f64 = 3e-7;

fn assert_worst(name: &str, bound: f64, mut trial: impl FnMut(&mut Keyed) -> f64) {
    let rounds: u64 = std::env::var("SCT_ROUNDS").map_or(1, |text| text.parse().unwrap());
    let errors = (0..rounds * 200_000).map(|event| trial(&mut Keyed::new(0, 0, event)));
    let worst = errors.max_by(f64::total_cmp).unwrap();
    println!("{name}: {worst:.2e}");
    assert!(worst <= bound, "{name}: {worst:e}");
}

fn between(rng: &mut Keyed, low: f32, high: f32) -> f32 {
    FloatRange::new(low, high).unwrap().sample(rng)
}

/// Often a hair from unit length, where it may keep its bits, and often near a coordinate plane.
fn awkward_vector(rng: &mut Keyed) -> Vector3 {
    let mut v = UnitSphere.sample(rng).to_array();
    if rng.next_u32().is_multiple_of(2) {
        v[rng.next_u32() as usize % 3] *= between(rng, -12.0, 0.0).exp();
    }
    let unit = Direction3::new(Vector3::<f32>::from(v)).unwrap();
    unit * (1.0 + between(rng, -6e-7, 6e-7))
}

fn half_angle(rng: &mut Keyed) -> Angle {
    Angle::from_radians(match rng.next_u32() % 4 {
        0 => between(rng, -11.6, 1.14).exp(),
        1 => PI - between(rng, -17.0, 0.0).exp(),
        _ => between(rng, 1e-5, PI),
    })
}

fn length_error<const N: usize>(v: [f32; N]) -> f64 {
    (v.map(|c| f64::from(c) * f64::from(c)).iter().sum::<f64>().sqrt() - 1.0).abs()
}

fn radians_between(axis: Vector3, direction: Direction3) -> f64 {
    let (a, b) = (axis.to_f64(), direction.to_vector().to_f64());
    a.cross(b).length().atan2(a.dot(b))
}

/// A word at the outer end of a radial profile, or at the inner.
fn rim_word(rng: &mut Keyed, outer: bool) -> [u64; 1] {
    let inward = u64::from(rng.next_u32() % 64);
    [rng.next_u64() << 32 | if outer { 0xffff_ffff - inward } else { inward }]
}

#[test]
fn a_direction_is_unit_and_normalising_it_again_keeps_its_bits() {
    assert_worst("normalised", LENGTH_BOUND, |rng| {
        let unit = Direction3::new(awkward_vector(rng) * between(rng, 0.5, 2.0)).unwrap();
        assert_eq!(Direction3::new(unit.to_vector()), Ok(unit));
        length_error(unit.to_array())
    });
}

#[test]
fn sphere_samples_are_unit() {
    assert_worst("sphere", LENGTH_BOUND, |rng| length_error(UnitSphere.sample(rng).to_array()));
}

#[test]
fn cone_samples_are_unit() {
    assert_worst("cone", LENGTH_BOUND, |rng| {
        let axis = awkward_vector(rng);
        let cone = match rng.next_u32() % 4 {
            0 => Cone::cosine_hemisphere(axis),
            _ => Cone::new(axis, half_angle(rng)),
        };
        length_error(cone.unwrap().sample(rng).to_array())
    });
}

#[test]
fn shots_are_unit() {
    assert_worst("shot", LENGTH_BOUND, |rng| {
        let (forward, up) = (awkward_vector(rng), awkward_vector(rng));
        let aim = match rng.next_u32() % 3 {
            0 => Aim::along(UnitSphere.sample(rng), up, Handedness::Left),
            1 => Aim::along(Cone::hemisphere(forward).unwrap().sample(rng), up, Handedness::Right),
            _ => Aim::new(forward, up),
        };
        let sigma = between(rng, -8.0, 4.0).exp();
        let spread = Spread::gaussian(sigma, sigma).unwrap();
        length_error(spread.shots(&aim.unwrap()).sample(rng).to_array())
    });
}

#[test]
fn fan_shots_are_unit() {
    assert_worst("fan shot", LENGTH_BOUND, |rng| {
        let sampled = UnitCircle.sample(rng);
        let kept = Direction2::new(sampled * (1.0 + between(rng, -6e-7, 6e-7))).unwrap();
        let fan = Fan::gaussian(half_angle(rng)).unwrap();
        let aim = if rng.next_u32().is_multiple_of(2) { sampled } else { kept };
        length_error(fan.shots(aim).sample(rng).to_array())
    });
}

#[test]
fn ricochets_do_not_drift_from_unit_length() {
    let (fan, spread) = (Fan::uniform(Angle::from_degrees(40.0)), Spread::gaussian(0.1, 0.1));
    let (mut flat, mut solid) = (Direction2::X, Direction3::X);
    assert_worst("ricochet", LENGTH_BOUND, |rng| {
        flat = fan.unwrap().shots(flat).sample(rng);
        let aim = Aim::along(solid, Direction3::Y.to_vector(), Handedness::Right).unwrap();
        solid = spread.unwrap().shots(&aim).sample(rng);
        length_error(flat.to_array()).max(length_error(solid.to_array()))
    });
}

#[test]
fn no_sample_leaves_its_cone() {
    assert_worst("outside the outer rim", RIM_BOUND, |rng| {
        let (axis, half) = (awkward_vector(rng), half_angle(rng));
        let sample = Cone::new(axis, half).unwrap().map(rim_word(rng, true));
        radians_between(axis, sample) - f64::from(half.radians())
    });
}

#[test]
fn no_sample_enters_a_hollow_cone() {
    assert_worst("inside the inner rim", RIM_BOUND, |rng| {
        let (axis, inner) = (awkward_vector(rng), half_angle(rng));
        let cone = Cone::hollow(axis, inner, Angle::from_radians(PI)).unwrap();
        f64::from(inner.radians()) - radians_between(axis, cone.map(rim_word(rng, false)))
    });
}

#[test]
fn no_sample_passes_its_cap() {
    assert_worst("outside the cap, relative", 1e-6, |rng| {
        let (sigma, cap) = (between(rng, -20.0, 20.0).exp(), between(rng, -13.8, 2.0).exp());
        let offset = Spread::capped(sigma, sigma, cap).unwrap().map(rim_word(rng, true));
        offset.to_f64().length() / (f64::from(sigma) * f64::from(cap)) - 1.0
    });
}
