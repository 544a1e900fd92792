//! Shared inputs, ways to draw samples, and the goodness-of-fit test.

use std::array;

use scattershot::rand_core::Rng;
use scattershot::{
    Aim, Angle, Direction2, Direction3, Keyed, Point3, Quaternion, Sampler, Vector2, Vector3,
};

use crate::support::statistics::{Fit, kolmogorov_smirnov, uniform_cells};

/// Enough to see a distribution function that is off by 0.6%.
pub const COUNT: usize = 200_000;
/// For shares that are quoted to a tenth of a percent.
pub const MILLION: usize = 1_000_000;

/// The six axes, one in general position, and two beside the seams of a basis.
pub const AXES: [Vector3; 9] = [
    Vector3::new(1.0, 0.0, 0.0),
    Vector3::new(0.0, 1.0, 0.0),
    Vector3::new(0.0, 0.0, 1.0),
    Vector3::new(-1.0, 0.0, 0.0),
    Vector3::new(0.0, -1.0, 0.0),
    Vector3::new(0.0, 0.0, -1.0),
    OBLIQUE,
    Vector3::new(1e-4, -2e-4, -1.0),
    Vector3::new(3.0, 4.0, -1e-9),
];
pub const OBLIQUE: Vector3 = Vector3::new(2.0, -3.0, 6.0);
pub const UP: Vector3 = AXES[1];

/// Every test's stream. It was chosen before any test ran.
pub fn rng() -> Keyed {
    Keyed::new(1, 2, 3)
}

pub fn radians(radians: f32) -> Angle {
    Angle::from_radians(radians)
}

pub fn aim() -> Aim {
    Aim::new(OBLIQUE, UP).unwrap()
}

pub fn facing() -> Direction2 {
    Direction2::new(Vector2::new(-3.0_f32, 4.0)).unwrap()
}

/// A sample as the tests read it.
pub trait Value: Copy + Default {
    const IS_DIRECTION: bool = false;

    /// Its fields, then zeros. An integer is split in two, so that no bit is lost.
    fn floats(self) -> [f32; 4];

    fn bits(self) -> [u32; 4] {
        self.floats().map(f32::to_bits)
    }

    fn wide<const N: usize>(self) -> [f64; N] {
        let floats = self.floats();
        array::from_fn(|field| floats[field].into())
    }
}

macro_rules! values {
    ($($($value:ty $(: is_direction $is_direction:literal)?),+ => $fields:expr;)+) => {$($(
        impl Value for $value {
            $(const IS_DIRECTION: bool = $is_direction;)?

            fn floats(self) -> [f32; 4] {
                let fields = $fields(self);
                array::from_fn(|field| fields.get(field).copied().unwrap_or(0.0))
            }
        }
    )+)+};
}

values! {
    Point3, Vector2, Vector3, Quaternion => Self::to_array;
    Direction2: is_direction true, Direction3: is_direction true => Self::to_array;
    [f32; 2] => |pair: Self| pair;
    f32 => |value| [value];
    bool => |value| [f32::from(value)];
    u32 => |value| [(value >> 16) as f32, (value & 0xffff) as f32];
    Angle => |angle: Self| [angle.radians()];
}

pub fn draw<S: Sampler>(sampler: &S, count: usize) -> Vec<S::Output> {
    let mut samples = vec![S::Output::default(); count];
    sampler.fill(&mut rng(), &mut samples);
    samples
}

/// [`COUNT`] samples, in `f64`.
pub fn samples<const N: usize>(sampler: &impl Sampler<Output: Value>) -> Vec<[f64; N]> {
    draw(sampler, COUNT).into_iter().map(Value::wide).collect()
}

/// The goodness-of-fit test. `to_shares` maps a sample to numbers that the exact distribution makes
/// uniform from 0 to 1, and independent. Each is tested by itself, and then all of them jointly.
pub fn fit<const N: usize, const M: usize>(
    samples: &[[f64; N]],
    to_shares: impl Fn([f64; N]) -> [f64; M],
) -> Fit {
    uniform_and_independent(&Vec::from_iter(samples.iter().copied().map(to_shares)))
}

fn uniform_and_independent<const M: usize>(points: &[[f64; M]]) -> Fit {
    let alone = |axis: usize| kolmogorov_smirnov(points.iter().map(|point| point[axis]), |u| u);
    (0..M).map(alone).fold(uniform_cells(points, [1000, 32, 10, 6][M - 1]), Fit::and)
}

pub fn word(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Halves of a word at and beside its ends, its middle and the other quarters.
pub fn edge_halves() -> impl Iterator<Item = u32> + Clone {
    let beside = |edge: u32| [-2, -1, 0, 1].map(|step| edge.wrapping_add_signed(step));
    (0..4).flat_map(move |quarter| beside(quarter << 30))
}

/// Every pair of [`edge_halves`], all zeros and all ones among them.
pub fn edge_words() -> impl Iterator<Item = u64> + Clone {
    edge_halves().flat_map(|high| edge_halves().map(move |low| word(high, low)))
}

/// The edge words, then `count` more whose halves are at any distance from an edge: each order of
/// magnitude is as likely as the next, or else the half is uniform.
pub fn words_near_edges(count: usize) -> impl Iterator<Item = u64> {
    let mut rng = rng();
    let mut half = move || {
        let (bits, choice) = (rng.next_u32(), rng.next_u32());
        let distance = bits >> (choice % 64).saturating_sub(32);
        let offset = if choice & 64 == 0 { distance } else { !distance };
        offset.wrapping_add(choice & 3 << 30)
    };
    edge_words().chain((0..count).map(move |_| word(half(), half())))
}
