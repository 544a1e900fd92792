//! The textbook methods, each beside the sampler that does its job.

use criterion::Criterion;
use scattershot::classic::{self, Polar};
use scattershot::{Sampler, Seeded, UnitCircle};

use crate::scene::{Group, gaussian, seeded};

pub fn bench(criterion: &mut Criterion) {
    directions(&mut criterion.benchmark_group("classic_direction"));
    normals(&mut criterion.benchmark_group("classic_two_normals"));
}

fn directions(group: &mut Group<'_>) {
    time(group, "angle", classic::direction_by_angle);
    time(group, "discard", classic::direction_by_discard);
    time(group, "von_neumann", classic::direction_by_von_neumann);
    time(group, "sampler", |rng| UnitCircle.sample(rng));
}

fn normals(group: &mut Group<'_>) {
    let (mut polar, spread) = (Polar::default(), gaussian());
    time(group, "box_muller", classic::box_muller);
    time(group, "polar", classic::polar);
    time(group, "polar_with_spare", |rng| [polar.next(rng), polar.next(rng)]);
    time(group, "sampler", |rng| spread.sample(rng));
}

fn time<T>(group: &mut Group<'_>, name: &str, mut method: impl FnMut(&mut Seeded) -> T) {
    let mut rng = seeded();
    group.bench_function(name, |bencher| bencher.iter(|| method(&mut rng)));
}
