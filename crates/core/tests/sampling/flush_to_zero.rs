//! Flush-to-zero and denormals-are-zero change no constructor's verdict and no sample.

use std::f32::consts::PI;
use std::fmt::Debug;
use std::hint::black_box;
use std::sync::LazyLock;

use scattershot::rand_core::Rng;
use scattershot::{
    Aim, Ball, Chance, Cone, Direction2, Direction3, Disc, Error, Fan, FloatRange, Normal, Sampler,
    Spread, UniformRotation, UnitCircle, UnitSphere, Vector2, Vector3, from_fn,
};

use crate::float_modes::{MODES, in_mode};
use crate::support::{Value, at_every_level, radians, searching_words};

/// Numbers that are subnormal, or are so once squared or multiplied, and the ends of each range.
const NUMBERS: [f32; 14] = [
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
const CAPS: [f32; 10] = [0.0, 1e-40, 1e-6, 1.0, 9.0, 13.3, 14.0, 38.0, 38.5, 1e12];
const AXES: [[f32; 3]; 8] = [
    [0.0, -0.0, -1.0],
    [1.0, 9e-19, -9e-19],
    [9e-19, -9e-19, 1.0],
    [-1e-10, 1e-10, -1.0],
    [1e-20, 1.0, 1e-39],
    [1e-45, -1e-44, 1e-40],
    [3e38, 1e-38, 1e21],
    [0.0; 3],
];
const COUNT: usize = 512;

type Samples = Result<Vec<[u32; 4]>, Error>;

fn words() -> impl Rng {
    static WORDS: LazyLock<Vec<u64>> = LazyLock::new(|| searching_words(COUNT / 2).collect());
    let mut words = WORDS.iter().copied().cycle();
    from_fn(move || words.next().unwrap())
}

/// Single draws, then a fill.
fn samples<S: Sampler<Output: Value>>(sampler: S) -> Samples {
    let (mut rng, mut filled) = (words(), [S::Output::default(); COUNT]);
    sampler.fill(&mut words(), &mut filled);
    Ok((0..COUNT).map(|_| sampler.sample(&mut rng)).chain(filled).map(Value::bits).collect())
}

/// Also checks that no sample is subnormal, infinite or NaN.
#[track_caller]
fn assert_unchanged<I: Copy + Debug>(inputs: &[I], work: impl Fn(I) -> Samples) {
    let mut built = 0;
    at_every_level(|level| {
        for &input in inputs {
            let plain = work(input);
            built += usize::from(plain.is_ok());
            for float in plain.iter().flatten().flatten().copied().map(f32::from_bits) {
                assert!(float == 0.0 || float.is_normal(), "{float:e} from {input:?}");
            }
            for mode in MODES {
                assert!(in_mode(mode, input, &work) == plain, "{input:?}, {level}, {mode:#x}");
            }
        }
    });
    assert!(built > 0, "every input was refused");
}

fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second))).collect()
}

fn direction([x, y, _]: [f32; 3]) -> Result<Direction2, Error> {
    Direction2::new(Vector2::new(x, y))
}

#[test]
fn each_mode_does_change_plain_arithmetic() {
    let there_and_back = |x: f32| (black_box(x * 1e-10) * 1e10).to_bits();
    assert_ne!(in_mode(0, 1e-30, there_and_back), 0);
    assert_eq!(MODES.map(|mode| in_mode(mode, 1e-30, there_and_back)), [0; 3]);
}

#[test]
fn directions_and_rotations() {
    assert_unchanged(&[()], |()| samples(UnitCircle));
    assert_unchanged(&[()], |()| samples(UnitSphere));
    assert_unchanged(&[()], |()| samples(UniformRotation));
}

#[test]
fn cones() {
    assert_unchanged(&AXES, |axis| samples(Cone::hemisphere(axis.into())?));
    assert_unchanged(&AXES, |axis| samples(Cone::cosine_hemisphere(axis.into())?));
    assert_unchanged(&pairs(&AXES, &NUMBERS), |(axis, angle)| {
        samples(Cone::new(axis.into(), radians(angle))?)
    });
    assert_unchanged(&pairs(&AXES[..3], &pairs(&NUMBERS, &NUMBERS)), |(axis, (inner, outer))| {
        samples(Cone::hollow(axis.into(), radians(inner), radians(outer))?)
    });
    assert_unchanged(&pairs(&AXES, &NUMBERS), |(axis, angle)| {
        let (cone, mut out) = (Cone::new(AXES[1].into(), radians(angle))?, [Direction3::X; COUNT]);
        cone.fill_about(&mut words(), &[Vector3::from(axis); COUNT], &mut out)?;
        Ok(out.map(Value::bits).into())
    });
}

#[test]
fn discs_and_balls() {
    let radii = pairs(&NUMBERS, &NUMBERS);
    assert_unchanged(&NUMBERS, |radius| samples(Disc::new(radius)?));
    assert_unchanged(&NUMBERS, |radius| samples(Ball::new(radius)?));
    assert_unchanged(&radii, |(inner, outer)| samples(Disc::annulus(inner, outer)?));
    assert_unchanged(&radii, |(inner, outer)| samples(Ball::shell(inner, outer)?));
    assert_unchanged(&pairs(&AXES, &pairs(&NUMBERS, &[1e-12, 1e12])), |(axis, (angle, radius))| {
        samples(Disc::sector(direction(axis)?, radians(angle), 0.0, radius)?)
    });
}

#[test]
fn offsets() {
    let exponents = [&NUMBERS[..], &[0.5, 5.0, 1000.0]].concat();
    assert_unchanged(&NUMBERS, |sigma| samples(Spread::gaussian(sigma, 1e-12)?));
    assert_unchanged(&pairs(&NUMBERS, &CAPS), |(x, cap)| samples(Spread::capped(x, 1e-12, cap)?));
    assert_unchanged(&exponents, |exponent| samples(Spread::power(1e12, 1e-12, exponent)?));
    assert_unchanged(&pairs(&NUMBERS, &NUMBERS), |(middle, last)| {
        samples(Spread::curve(1.0, 1e-12, &[0.0, middle, last])?)
    });
    assert_unchanged(&pairs(&NUMBERS, &NUMBERS), |(sigma, factor)| {
        samples(Spread::gaussian(sigma, 0.0)?.scaled(factor)?)
    });
}

#[test]
fn shots() {
    let scales = [(0.0, 0.0), (1e-12, 1e-12), (1e12, 1e-12), (0.0, 1e12), (1e-6, 1.0)];
    for exponent in [0.5, 5.0] {
        assert_unchanged(&pairs(&pairs(&AXES, &AXES[..3]), &scales), |((forward, up), (x, y))| {
            let aim = Aim::new(Vector3::from(forward), Vector3::from(up))?;
            samples(Spread::power(x, y, exponent)?.shots(&aim))
        });
    }
}

#[test]
fn fans() {
    assert_unchanged(&NUMBERS, |angle| samples(Fan::uniform(radians(angle))?));
    assert_unchanged(&pairs(&NUMBERS, &CAPS), |(sigma, cap)| {
        samples(Fan::capped(radians(sigma), cap)?)
    });
    assert_unchanged(&pairs(&NUMBERS, &NUMBERS), |(sigma, factor)| {
        samples(Fan::gaussian(radians(sigma))?.scaled(factor)?)
    });
    assert_unchanged(&pairs(&AXES, &pairs(&NUMBERS, &[1e-6, 1e12])), |(aim, (sigma, cap))| {
        samples(Fan::capped(radians(sigma), cap)?.shots(direction(aim)?))
    });
}

#[test]
fn numbers() {
    let signed = [NUMBERS, NUMBERS.map(|number| -number)].concat();
    assert_unchanged(&signed, |probability| samples(Chance::new(probability)?));
    assert_unchanged(&pairs(&signed, &signed), |(low, high)| samples(FloatRange::new(low, high)?));
    assert_unchanged(&pairs(&signed, &NUMBERS), |(mean, deviation)| {
        samples(Normal::new(mean, deviation)?.pair())
    });
}
