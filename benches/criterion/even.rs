//! Even sets beside plain fills, and the calls that give an AI its hit chance.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use scattershot::weapon::{Conditions, Settings, State, Weapon};
use scattershot::{
    Direction3, Disc, EvenSampler, ShotKey, Spread, UnitCircle, UnitSphere, Vector2,
};

use crate::scene::{Group, aim, capped, cone, fan, gaussian, keyed};

pub fn bench(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("even");
    beside_plain(group, "direction_2d", &UnitCircle);
    beside_plain(group, "direction_3d", &UnitSphere);
    beside_plain(group, "cone", &cone());
    beside_plain(group, "disc", &black_box(Disc::new(2.0).expect("the radius is valid")));
    beside_plain(group, "gaussian_offset", &gaussian());
    beside_plain(group, "gaussian_shot", &gaussian().shots(&aim()));
    beside_plain(group, "gaussian_fan", &fan());
    trials(group);
    targets(group);
}

fn beside_plain<S: EvenSampler>(group: &mut Group<'_>, name: &str, sampler: &S) {
    for count in [16, 2048] {
        let (mut out, mut rng) = (vec![S::Output::default(); count], keyed());
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(BenchmarkId::new(format!("{name}/plain"), count), |bencher| {
            bencher.iter(|| sampler.fill(&mut rng, black_box(&mut out)));
        });
        group.bench_function(BenchmarkId::new(format!("{name}/even"), count), |bencher| {
            bencher.iter(|| sampler.fill_even(&mut rng, black_box(&mut out)));
        });
    }
}

fn trials(group: &mut Group<'_>) {
    let (state, conditions, none) = (State::default(), Conditions::default(), Spread::default());
    for (name, pellets, pellet_spread) in [("rifle", 1, none), ("shotgun", 8, capped())] {
        let mut settings = Settings::default();
        (settings.spread, settings.pellet_spread) = (gaussian(), pellet_spread);
        settings.pellets.count = pellets;
        let (weapon, aim) = (Weapon::new(&settings).expect("the settings are valid"), aim());
        let (mut out, mut rng) = (vec![Direction3::X; 256 * weapon.pellet_count()], keyed());
        group.throughput(Throughput::Elements(out.len() as u64));
        group.bench_function(format!("256_trials/{name}"), |bencher| {
            bencher.iter(|| {
                weapon.fill_trials(
                    &state,
                    &aim,
                    0,
                    &conditions,
                    &none,
                    &mut rng,
                    black_box(&mut out),
                )
            });
        });
    }
}

fn targets(group: &mut Group<'_>) {
    group.throughput(Throughput::Elements(1));
    let (aim, round) =
        (aim(), black_box(Spread::gaussian(0.02, 0.02).expect("the sigmas are valid")));
    let centre = aim.forward() * 30.0 + aim.right() * 0.2;
    for (name, spread) in [("round", round), ("gaussian", gaussian()), ("capped", capped())] {
        group.bench_function(format!("hit_sphere/{name}"), |bencher| {
            bencher.iter(|| spread.hit_sphere(&aim, black_box(centre), 0.5));
        });
    }
    for (name, half_width) in [("likely", 0.04), ("searched", 0.1)] {
        let (corner, mut key) = (Vector2::new(half_width, 3.0 * half_width), ShotKey::default());
        group.bench_function(format!("certain_miss/{name}"), |bencher| {
            bencher.iter(|| {
                key.shot_number += 1;
                round.certain_shot_for_rect(key, &aim, -corner, black_box(corner), false)
            });
        });
    }
}
