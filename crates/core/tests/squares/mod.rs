//! Square spreads and the triangular fan, against their formulas in `f64`.

mod certain;
mod distributions;
mod files;
mod predictions;
mod weapons;

use scattershot::{Aim, Direction3, Keyed, Spread, Vector2};

use crate::support::statistics::{Fit, kolmogorov_smirnov, uniform_cells};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Law {
    Uniform,
    Triangular,
}

const LAWS: [Law; 2] = [Law::Uniform, Law::Triangular];

impl Law {
    fn build(self, [width, height]: [f32; 2]) -> Spread {
        match self {
            Self::Uniform => Spread::uniform_box(width, height),
            Self::Triangular => Spread::triangular(width, height),
        }
        .unwrap()
    }

    /// The share below a place, for a half size of 1.
    fn cdf(self, place: f64) -> f64 {
        let place = place.clamp(-1.0, 1.0);
        match self {
            Self::Uniform => (place + 1.0) / 2.0,
            Self::Triangular if place < 0.0 => (1.0 + place).powi(2) / 2.0,
            Self::Triangular => 1.0 - (1.0 - place).powi(2) / 2.0,
        }
    }

    /// Whether each axis follows the law, and the two are independent.
    fn fit(self, scale: [f32; 2], points: impl IntoIterator<Item = [f64; 2]>) -> Fit {
        let shares =
            |point: [f64; 2]| [0, 1].map(|axis| self.cdf(point[axis] / f64::from(scale[axis])));
        let points: Vec<_> = points.into_iter().map(shares).collect();
        let alone = |axis: usize| kolmogorov_smirnov(points.iter().map(|it| it[axis]), |u| u);
        uniform_cells(&points, 8).and(alone(0)).and(alone(1))
    }
}

fn rng() -> Keyed {
    Keyed::new(1, 2, 3)
}

fn wide(offset: Vector2) -> [f64; 2] {
    offset.to_array().map(f64::from)
}

/// Where a shot along the default aim crosses the plane one unit ahead.
fn hole(shot: Direction3) -> [f64; 2] {
    wide(Aim::default().offset_of(shot.into()).unwrap())
}
