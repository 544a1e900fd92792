//! Every fill gives the bits of the single calls, and leaves the generator where they would.
//!
//! `list.rs` runs `check_slices` and `check_planes` on every sampler.

use std::array;
use std::fmt::Debug;

use rand_xoshiro::Xoroshiro128PlusPlus;
use scattershot::internal::Plain;
use scattershot::rand_core::{Rng, SeedableRng};
use scattershot::{Ball, Cause, Cone, Direction3, Error, Sampler, Seeded, Vector3};

use super::support::{AXES, OBLIQUE, Value, draw, radians, rng};
use crate::support::levels::at_every_level;

/// Long enough to cross three blocks of 128 words and then fill the widest register.
const MAX_COUNT: usize = 404;

/// Runs `$fill` for every count, at every level and on each kind of generator.
macro_rules! compare {
    ($single:expr, $fill:expr) => {
        compare(rng(), &$single, &$fill);
        compare(Seeded::new(1), &$single, &$fill);
        compare(Xoroshiro128PlusPlus::seed_from_u64(1), &$single, &$fill);
    };
}

/// `single` draws the element at an index, and `fill` a count of them. As trait objects, they keep
/// this to one copy for each generator.
fn compare<R: Rng + Clone + PartialEq + Debug>(
    start: R,
    single: &dyn Fn(&mut R, usize) -> [u32; 4],
    fill: &dyn Fn(&mut R, usize) -> Vec<[u32; 4]>,
) {
    let mut rng = start.clone();
    let (states, singles): (Vec<R>, Vec<_>) =
        (0..=MAX_COUNT).map(|index| (rng.clone(), single(&mut rng, index))).unzip();
    at_every_level(|level| {
        for (count, state) in states.iter().enumerate() {
            let mut rng = start.clone();
            assert!(fill(&mut rng, count) == singles[..count], "{count} at {level} from {start:?}");
            assert_eq!(&rng, state, "after {count} at {level}");
        }
    });
}

fn in_slice<T: Value>(count: usize, fill: &mut dyn FnMut(&mut [T])) -> Vec<[u32; 4]> {
    let mut out = vec![T::default(); count];
    fill(&mut out);
    out.into_iter().map(Value::bits).collect()
}

fn in_planes<const N: usize>(count: usize, fill: &mut dyn FnMut([&mut [f32]; N])) -> Vec<[u32; 4]> {
    let mut planes = [(); N].map(|()| vec![f32::NAN; count]);
    fill(planes.each_mut().map(Vec::as_mut_slice));
    let field = |field: usize, index: usize| planes.get(field).map_or(0, |p| p[index].to_bits());
    (0..count).map(|index| array::from_fn(|f| field(f, index))).collect()
}

pub fn check_slices<S: Sampler<Output: Value>>(sampler: &S, words: u64) {
    compare!(|rng, _| sampler.sample(rng).bits(), |rng, count| {
        in_slice(count, &mut |out| sampler.fill(rng, out))
    });
    compare!(|rng, _| sampler.sample(rng).bits(), |rng, count| {
        let mut structs = vec![(0_u8, S::Output::default()); count];
        sampler.fill_each(rng, structs.iter_mut().map(|(_, place)| place));
        structs.into_iter().map(|(_, value)| value.bits()).collect()
    });

    let mut alone = rng();
    alone.skip(7 * words);
    assert_eq!(sampler.sample(&mut alone).bits(), draw(sampler, 12)[7].bits(), "pellet 7 of 12");
}

pub fn check_planes<const N: usize, S: Sampler<Output: Value + Plain<Field = f32>>>(sampler: &S) {
    compare!(|rng, _| sampler.sample(rng).bits(), |rng, count| {
        in_planes::<N>(count, &mut |planes| sampler.fill_planar(rng, planes).unwrap())
    });
}

#[test]
fn cones_about_many_axes() -> Result<(), Error> {
    let unusable = [[0.0; 3], [-0.0; 3], [1.0, f32::NAN, 0.0], [0.0, 1.0, f32::NEG_INFINITY]];
    let extreme = [[1e-45, 0.0, -1e-44], [f32::MAX; 3], [1e-30, 1.0, -0.0], [3e38, 1e-38, 1.0]];
    let odd = unusable.into_iter().chain(extreme).map(Vector3::from).chain(AXES).cycle();
    let ordinary = draw(&Ball::new(2.0)?, MAX_COUNT);
    let axes: Vec<Vector3> = ordinary.into_iter().zip(odd).flat_map(<[_; 2]>::from).collect();

    for cone in [Cone::new(OBLIQUE, radians(0.3))?, Cone::cosine_hemisphere(OBLIQUE)?] {
        let about = |index: usize| cone.with_axis(axes[index]).unwrap_or(cone);
        compare!(|rng, index| about(index).sample(rng).bits(), |rng, count| {
            in_slice(count, &mut |out| cone.fill_about(rng, &axes[..count], out).unwrap())
        });
        compare!(|rng, index| about(index).sample(rng).bits(), |rng, count| {
            in_planes(count, &mut |planes| {
                cone.fill_about_planar(rng, &axes[..count], planes).unwrap()
            })
        });
    }
    Ok(())
}

#[test]
fn a_new_axis_equals_building_about_it() -> Result<(), Error> {
    let cone = |axis| Cone::hollow(axis, radians(0.1), radians(0.3));
    for axis in AXES {
        assert_eq!(cone(OBLIQUE)?.with_axis(axis), cone(axis));
    }
    Ok(())
}

#[test]
fn slices_of_different_lengths_are_refused_and_nothing_changes() -> Result<(), Error> {
    let (cone, mut rng) = (Cone::hemisphere(OBLIQUE)?, rng());
    let (mut x, mut y, mut z, mut out) = ([7.0; 4], [7.0; 4], [7.0; 4], [Direction3::Y; 4]);
    let refusals = [
        (cone.fill_planar(&mut rng, [&mut x, &mut y, &mut z[..3]]), "planes"),
        (cone.fill_planar(&mut rng, [&mut [], &mut y, &mut z]), "planes"),
        (cone.fill_about(&mut rng, &AXES[..3], &mut out), "out"),
        (cone.fill_about(&mut rng, &AXES[..5], &mut out), "out"),
        (cone.fill_about_planar(&mut rng, &AXES[..5], [&mut x, &mut y, &mut z]), "planes"),
        (cone.fill_about_planar(&mut rng, &AXES[..4], [&mut x, &mut y[1..], &mut z]), "planes"),
    ];
    for (result, argument) in refusals {
        let error = result.unwrap_err();
        assert_eq!((error.argument(), error.cause()), (argument, Cause::LengthMismatch));
    }
    assert_eq!(([x, y, z], out, rng), ([[7.0; 4]; 3], [Direction3::Y; 4], self::rng()));
    Ok(())
}
