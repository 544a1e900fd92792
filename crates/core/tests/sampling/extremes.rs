//! Settings at the ends of their ranges, and words at the ends of theirs, give sound samples. On
//! x86-64, flush-to-zero and denormals-are-zero change no sample and no constructor's result.
//!
//! `list.rs` runs these checks on every sampler.

use std::f32::consts::PI;
use std::fmt::Debug;
use std::sync::LazyLock;

use scattershot::rand_core::Rng;
use scattershot::{Cone, Direction2, Direction3, Error, Sampler, Vector2, Vector3, from_fn};

use super::exact::length;
use super::support::{Value, radians, words_near_edges};
#[cfg(target_arch = "x86_64")]
use crate::support::float_modes::{MODES, in_mode};
use crate::support::levels::at_every_level;

/// Numbers that are subnormal, or are so once squared or multiplied, and the ends of each range.
pub const NUMBERS: [f32; 14] = [
    0.0,
    -1e-45,
    1e-39,
    1.2e-38,
    -2e-38,
    1e-20,
    9e-19,
    1e-12,
    1.000_001e-12,
    1e-6,
    1.0,
    PI,
    1e12,
    3e38,
];
/// The last few leave a share outside that is subnormal in `f32` or in `f64`.
pub const CAPS: [f32; 10] = [0.0, 1e-40, 1e-6, 1.0, 9.0, 13.3, 14.0, 38.0, 38.5, 1e12];
pub const AXES: [[f32; 3]; 8] = [
    [0.0, -0.0, -1.0],
    [1.0, 9e-19, -9e-19],
    [9e-19, -9e-19, 1.0],
    [-1e-10, 1e-10, -1.0],
    [1e-20, 1.0, 1e-39],
    [1e-45, -1e-44, 1e-40],
    [3e38, 1e-38, 1e21],
    [0.0; 3],
];
/// A spread's x and y.
pub const SCALES: [(f32, f32); 5] =
    [(0.0, 0.0), (1e-12, 1e-12), (1e12, 1e-12), (0.0, 1e12), (1e-6, 1.0)];
const COUNT: usize = 512;

pub fn signed_numbers() -> Vec<f32> {
    [NUMBERS, NUMBERS.map(|number| -number)].concat()
}

pub fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second))).collect()
}

pub fn direction([x, y, _]: [f32; 3]) -> Result<Direction2, Error> {
    Direction2::new(Vector2::new(x, y))
}

fn words() -> impl Rng {
    static WORDS: LazyLock<Vec<u64>> = LazyLock::new(|| words_near_edges(COUNT / 2).collect());
    let mut words = WORDS.iter().copied().cycle();
    from_fn(move || words.next().unwrap())
}

/// Single draws, then a fill.
pub fn draw<S: Sampler>(sampler: &S) -> Vec<S::Output> {
    let (mut rng, mut filled) = (words(), [S::Output::default(); COUNT]);
    sampler.fill(&mut words(), &mut filled);
    (0..COUNT).map(|_| sampler.sample(&mut rng)).chain(filled).collect()
}

/// Runs `work` on each input, at each level and in each float mode.
#[track_caller]
pub fn check<I: Copy + Debug, T: Value>(inputs: &[I], work: impl Fn(I) -> Result<Vec<T>, Error>) {
    check_cases(inputs.len(), &|case| &inputs[case], &|case| work(inputs[case]));
}

/// Trait objects keep this to one copy for each type of sample.
#[track_caller]
fn check_cases<'a, T: Value>(
    count: usize,
    input_of: &dyn Fn(usize) -> &'a dyn Debug,
    work: &dyn Fn(usize) -> Result<Vec<T>, Error>,
) {
    let mut built = 0;
    at_every_level(|level| {
        for case in 0..count {
            let (input, plain) = (input_of(case), work(case));
            built += usize::from(plain.is_ok());
            for &sample in plain.iter().flatten() {
                assert!(is_sound(sample), "{:?} from {input:?}, {level}", sample.floats());
            }
            #[cfg(target_arch = "x86_64")]
            {
                let bits = |samples: Vec<T>| Vec::from_iter(samples.into_iter().map(Value::bits));
                let plain = plain.map(bits);
                for mode in MODES {
                    let flushed = in_mode(mode, case, work).map(bits);
                    assert!(flushed == plain, "{input:?}, {level}, {mode:#x}");
                }
            }
        }
    });
    assert!(built > 0, "every input was refused");
}

/// No field is subnormal, infinite or NaN, and a direction has unit length.
fn is_sound<T: Value>(sample: T) -> bool {
    sample.floats().iter().all(|float| *float == 0.0 || float.is_normal())
        && (!T::IS_DIRECTION || (length(sample.wide::<3>()) - 1.0).abs() <= 5e-7)
}

#[test]
#[cfg(target_arch = "x86_64")]
fn each_mode_does_change_plain_arithmetic() {
    let there_and_back = |x: f32| (std::hint::black_box(x * 1e-10) * 1e10).to_bits();
    assert_ne!(in_mode(0, 1e-30, there_and_back), 0);
    assert_eq!(MODES.map(|mode| in_mode(mode, 1e-30, there_and_back)), [0; 3]);
}

#[test]
fn cones_about_extreme_axes() {
    check(&pairs(&AXES, &NUMBERS), |(axis, angle)| {
        let (cone, mut out) = (Cone::new(AXES[1].into(), radians(angle))?, [Direction3::X; COUNT]);
        cone.fill_about(&mut words(), &[Vector3::from(axis); COUNT], &mut out)?;
        Ok(out.into())
    });
}
