//! One sample at a time, inlined in the caller, on both generators.

use criterion::{BenchmarkId, Criterion};
use scattershot::Sampler;

use crate::scene::{Group, for_each_sampler, keyed, seeded};

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("single");
    for_each_sampler!(on_both_generators, &mut group);
}

fn on_both_generators(group: &mut Group<'_>, name: &str, sampler: &impl Sampler) {
    let (mut keyed, mut seeded) = (keyed(), seeded());
    group.bench_function(BenchmarkId::new(name, "keyed"), |bencher| {
        bencher.iter(|| sampler.sample(&mut keyed));
    });
    group.bench_function(BenchmarkId::new(name, "seeded"), |bencher| {
        bencher.iter(|| sampler.sample(&mut seeded));
    });
}
