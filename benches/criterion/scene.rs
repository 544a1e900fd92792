//! The settings that the benchmarks share. The compiler sees none of them, as in a game.

use std::hint::black_box;

use criterion::BenchmarkGroup;
use criterion::measurement::WallTime;
use scattershot::{
    Aim, Angle, Cone, Direction2, Error, Fan, FanShots, Frustum, Keyed, Normal, Ricochet, Seeded,
    Spread, Vector3,
};

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

const FORWARD: Vector3 = Vector3::new(0.48, 0.64, 0.6);

fn hidden<T>(built: Result<T, Error>) -> T {
    black_box(built.expect("the settings are valid"))
}

pub fn keyed() -> Keyed {
    black_box(Keyed::new(1, 2, 3))
}

pub fn seeded() -> Seeded {
    black_box(Seeded::new(1))
}

pub fn aim() -> Aim {
    hidden(Aim::new(FORWARD, Vector3::new(0.0, 0.0, 1.0)))
}

pub fn cone() -> Cone {
    hidden(Cone::new(FORWARD, Angle::from_radians(0.3)))
}

pub fn ricochet() -> Ricochet {
    hidden(Ricochet::new(FORWARD, Vector3::new(0.0, 0.0, 1.0), Angle::from_radians(1.2)))
}

pub fn frustum() -> Frustum {
    hidden(Frustum::new(1.0, 2.0, 3.0))
}

pub fn gaussian() -> Spread {
    hidden(Spread::gaussian(0.02, 0.03))
}

pub fn capped() -> Spread {
    hidden(Spread::capped(0.02, 0.03, 2.0))
}

pub fn fan() -> FanShots {
    hidden(Fan::gaussian(Angle::from_radians(0.02))).shots(black_box(Direction2::Y))
}

pub fn normal() -> Normal {
    hidden(Normal::new(10.0, 2.0))
}

/// Calls `$bench($context, name, &sampler)` for each sampler that is timed.
macro_rules! for_each_sampler {
    ($bench:ident, $context:expr) => {{
        use $crate::scene::{aim, capped, cone, fan, frustum, gaussian, normal, ricochet};
        $bench($context, "direction_2d", &scattershot::UnitCircle);
        $bench($context, "direction_3d", &scattershot::UnitSphere);
        $bench($context, "cone", &cone());
        $bench($context, "ricochet", &ricochet());
        $bench($context, "frustum", &frustum());
        $bench($context, "gaussian_offset", &gaussian());
        $bench($context, "capped_offset", &capped());
        $bench($context, "gaussian_shot", &gaussian().shots(&aim()));
        $bench($context, "gaussian_fan", &fan());
        $bench($context, "normal", &normal());
    }};
}
pub(crate) use for_each_sampler;
