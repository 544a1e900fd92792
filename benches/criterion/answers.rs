//! A whole weapon's crosshair and hit chance.

use std::hint::black_box;

use criterion::Criterion;
use scattershot::weapon::{Conditions, Pattern, Settings, State, Weapon};
use scattershot::{Spread, Vector2};

pub fn bench(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("answers");
    let power = |radius, exponent| Spread::power(radius, radius, exponent);
    let capped = || Spread::capped(0.01, 0.01, 3.0);
    let radii: [f32; 17] = std::array::from_fn(|index| (index as f32).sqrt());
    let table: [Vector2; 8] = std::array::from_fn(|index| {
        Vector2::new((index as f32).cos(), (index as f32).sin()) * 0.03
    });
    let none = || Ok(Spread::default());
    for (name, shared, own, table) in [
        ("capped", capped(), none(), &[][..]),
        ("power", power(0.03, 0.7), none(), &[]),
        ("curve", Spread::curve(0.01, 0.01, &radii), none(), &[]),
        ("square", Spread::triangular(0.03, 0.03), none(), &[]),
        ("shotgun", capped(), power(0.06, 0.5), &[]),
        ("table", capped(), power(0.005, 0.5), &table),
        ("two_rings", power(0.02, 0.0), power(0.03, 0.0), &[]),
    ] {
        let mut settings = Settings::default();
        settings.spread = shared.expect("the sizes are valid");
        settings.pellet_spread = own.expect("the sizes are valid");
        settings.pellets.count = 8;
        if !table.is_empty() {
            (settings.pellets.pattern, settings.pellet_table) = (Pattern::Table, table);
        }
        let weapon = Weapon::new(&settings).expect("the settings are valid");
        let (state, usual, centre) =
            (State::default(), Conditions::default(), Vector2::new(0.01, 0.01));
        group.bench_function(format!("hit_disc/{name}"), |bencher| {
            bencher.iter(|| weapon.hit_disc(&state, 0, &usual, black_box(centre), 0.02));
        });
        group.bench_function(format!("radius/{name}"), |bencher| {
            bencher.iter(|| weapon.radius(&state, 0, &usual, black_box(0.95)));
        });
    }
}
