//! Even sets, and hit chances in a real level, against ray casts in `f64`.

mod certain;
mod even;
mod spheres;
mod trials;

use scattershot::{Aim, Direction3, EvenSampler, Keyed, Vector3};

use crate::support::profile::Profile;
use crate::support::statistics::Fit;

const PROFILES: [Profile; 6] = [
    Profile::Gaussian,
    Profile::Capped(1.5),
    Profile::Power(0.5),
    Profile::Power(3.0),
    Profile::Power(0.0),
    Profile::Curve(&[0.0, 0.0, 0.3, 0.3, 0.9, 1.0]),
];

fn aim() -> Aim {
    Aim::new(Vector3::new(2.0, -3.0, 6.0), Vector3::new(0.0, 1.0, 0.0)).unwrap()
}

/// The vector with these parts along the right, up and forward of [`aim`].
fn world([x, y, z]: [f32; 3]) -> Vector3 {
    aim().right() * x + aim().up() * y + aim().forward() * z
}

fn dot(a: impl Into<Vector3>, b: impl Into<Vector3>) -> f64 {
    let (a, b) = (a.into().to_array(), b.into().to_array());
    (0..3).map(|axis| f64::from(a[axis]) * f64::from(b[axis])).sum()
}

/// Where a shot crosses the plane one unit along [`aim`].
fn hole(shot: Direction3) -> [f64; 2] {
    static AIM: std::sync::LazyLock<Aim> = std::sync::LazyLock::new(aim);
    [AIM.right(), AIM.up()].map(|axis| dot(shot, axis) / dot(shot, AIM.forward()))
}

fn ray_hits(shot: Direction3, centre: Vector3, radius: f32) -> bool {
    let (along, power) = (dot(shot, centre), dot(centre, centre) - f64::from(radius).powi(2));
    power <= 0.0 || along > 0.0 && along * along >= power * dot(shot, shot)
}

fn set<S: EvenSampler>(sampler: &S, rng: &mut Keyed, count: usize) -> Vec<S::Output> {
    let mut values = vec![S::Output::default(); count];
    sampler.fill_even(rng, &mut values);
    values
}

fn share(outcomes: impl IntoIterator<Item = bool>) -> f64 {
    let (hits, all) =
        outcomes.into_iter().fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    f64::from(hits) / f64::from(all)
}

/// Kolmogorov and Smirnov's test that two samples of one size have one distribution.
fn alike(mut a: Vec<f64>, mut b: Vec<f64>) -> Fit {
    assert_eq!(a.len(), b.len());
    a.sort_by(f64::total_cmp);
    b.sort_by(f64::total_cmp);
    let below = |sample: &[f64], at: f64| sample.partition_point(|&value| value <= at);
    let gap = a.iter().chain(&b).map(|&at| below(&a, at).abs_diff(below(&b, at))).max().unwrap();
    let statistic = gap as f64 / a.len() as f64;
    Fit { statistic, p_value: 2.0 * (-statistic * statistic * a.len() as f64).exp() }
}
