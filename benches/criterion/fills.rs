//! Fills: the main samplers, then shots by size, layout and vector level.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use scattershot::rand_core::Rng;
use scattershot::simd::{self, Level};
use scattershot::{Direction3, Point3, Sampler, UnitSphere, Vector3};

use crate::scene::{Group, aim, cone, for_each_sampler, gaussian, keyed, seeded};

/// A particle burst whose output stays in the first-level cache.
const COUNT: usize = 2048;

pub fn bench(criterion: &mut Criterion) {
    for_each_sampler!(on_both_generators, &mut group(criterion, "fill"));
    sizes(&mut group(criterion, "fill_size"));
    layouts(&mut group(criterion, "fill_layout"));
    levels(&mut group(criterion, "fill_level"));
}

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(COUNT as u64));
    group
}

fn packed<S: Sampler>(
    group: &mut Group<'_>,
    id: BenchmarkId,
    sampler: &S,
    mut rng: impl Rng,
    count: usize,
) {
    let mut out = vec![S::Output::default(); count];
    group
        .bench_function(id, |bencher| bencher.iter(|| sampler.fill(&mut rng, black_box(&mut out))));
}

fn on_both_generators(group: &mut Group<'_>, name: &str, sampler: &impl Sampler) {
    packed(group, BenchmarkId::new(name, "keyed"), sampler, keyed(), COUNT);
    packed(group, BenchmarkId::new(name, "seeded"), sampler, seeded(), COUNT);
}

fn sizes(group: &mut Group<'_>) {
    for count in [8, 12, 16, 1_000, 100_000] {
        group.throughput(Throughput::Elements(count as u64));
        let id = BenchmarkId::new("gaussian_shot", count);
        packed(group, id, &gaussian().shots(&aim()), keyed(), count);
    }
}

fn levels(group: &mut Group<'_>) {
    for &level in Level::ALL.iter().filter(|level| level.is_available()) {
        simd::set_cap(Some(level));
        let id = BenchmarkId::new("gaussian_shot", level);
        packed(group, id, &gaussian().shots(&aim()), keyed(), COUNT);
    }
    simd::set_cap(None);
}

fn layouts(group: &mut Group<'_>) {
    let (spread, aim, cone, mut rng) = (gaussian(), aim(), cone(), keyed());
    let shots = spread.shots(&aim);

    let mut planes = [(); 3].map(|()| vec![0.0; COUNT]);
    group.bench_function("gaussian_shot/planar", |bencher| {
        bencher.iter(|| {
            let planes = black_box(planes.each_mut().map(Vec::as_mut_slice));
            shots.fill_planar(&mut rng, planes).expect("the planes have one length");
        });
    });

    let mut bullets: Vec<(Point3, Direction3)> = vec![Default::default(); COUNT];
    group.bench_function("gaussian_shot/in_structs", |bencher| {
        bencher.iter(|| {
            let headings = black_box(&mut bullets).iter_mut().map(|(_, heading)| heading);
            shots.fill_each(&mut rng, headings);
        });
    });

    let normals: Vec<Vector3> = (0..COUNT).map(|_| UnitSphere.sample(&mut rng).into()).collect();
    let mut sparks = vec![Direction3::X; COUNT];
    group.bench_function("cone/axis_for_each", |bencher| {
        bencher.iter(|| {
            let sparks = black_box(&mut sparks);
            cone.fill_about(&mut rng, &normals, sparks).expect("there is an axis for each spark");
        });
    });
}
