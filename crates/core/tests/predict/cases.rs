//! Seeded spreads and targets, and an oracle that shares no method with the library.

use crate::support::profile::Profile;
use scattershot::{Error, FloatRange, Keyed, Sampler, Spread, Vector2};
use std::f64::consts::TAU;
use std::sync::LazyLock;

pub const AIM: Vector2 = Vector2::new(0.0, 0.0);

#[track_caller]
pub fn assert_near(value: f32, expected: f64, tolerance: f64) {
    let error = (f64::from(value) - expected).abs();
    assert!(error <= tolerance, "{value} is {error:e} from {expected}");
}

/// A third on the aim, a ring half way out, and a ring at the rim.
pub const POINT_AND_RINGS: &[f32] = &[0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 1.0];
/// Two thin bands, so that a small target's chance has two peaks.
const TWO_BANDS: &[f32] = &[0.1, 0.11, 0.12, 0.13, 0.9, 1.0];

pub const PROFILES: [Profile; 12] = [
    Profile::Gaussian,
    Profile::Capped(2.0),
    Profile::Capped(0.7),
    Profile::Capped(1e6),
    Profile::Power(0.0),
    Profile::Power(0.01),
    Profile::Power(0.5),
    Profile::Power(1.0),
    Profile::Power(30.0),
    Profile::Curve(POINT_AND_RINGS),
    Profile::Curve(TWO_BANDS),
    Profile::Curve(&[
        0.0, 0.03, 0.1, 0.12, 0.2, 0.22, 0.3, 0.33, 0.4, 0.41, 0.5, 0.6, 0.62, 0.7, 0.8, 0.85, 1.0,
    ]),
];

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Disc(Vector2, f32),
    Rect(Vector2, Vector2),
}

impl Target {
    pub fn disc(x: f32, y: f32, radius: f32) -> Self {
        Self::Disc(Vector2::new(x, y), radius)
    }

    pub fn rect([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Self {
        Self::Rect(Vector2::new(left, bottom), Vector2::new(right, top))
    }

    pub fn chance(self, spread: &Spread) -> f32 {
        match self {
            Self::Disc(centre, radius) => spread.hit_disc(centre, radius),
            Self::Rect(min, max) => spread.hit_rect(min, max),
        }
        .unwrap()
    }

    pub fn max_factor(self, spread: &Spread, chance: f32) -> Result<f32, Error> {
        match self {
            Self::Disc(centre, radius) => spread.max_factor_for_disc(centre, radius, chance),
            Self::Rect(min, max) => spread.max_factor_for_rect(min, max, chance),
        }
    }

    pub fn holds(self, shot: Vector2) -> bool {
        match self {
            Self::Disc(centre, radius) => (shot - centre).length() <= radius,
            Self::Rect(min, max) => {
                (min.x..=max.x).contains(&shot.x) && (min.y..=max.y).contains(&shot.y)
            }
        }
    }

    /// The multiples of a step that are inside, by the textbook's formulas. Empty if out of order.
    fn span(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Disc(centre, radius) => {
                let [cx, cy, radius] = [centre.x, centre.y, radius].map(f64::from);
                let (a, b, c) =
                    (x * x + y * y, x * cx + y * cy, cx * cx + cy * cy - radius.powi(2));
                let root = (b * b - a * c).sqrt();
                if root.is_nan() { [0.0, -1.0] } else { [(b - root) / a, (b + root) / a] }
            }
            Self::Rect(min, max) => {
                let [a, b] = [min.x, max.x].map(|side| f64::from(side) / x);
                let [c, d] = [min.y, max.y].map(|side| f64::from(side) / y);
                [a.min(b).max(c.min(d)), a.max(b).min(c.max(d))]
            }
        }
    }
}

/// The chance as a plain mean over a million directions. Each jump costs at most 5e-7.
pub fn oracle(profile: Profile, scale: Vector2, target: Target) -> f64 {
    const COUNT: u32 = 1 << 20;
    static CIRCLE: LazyLock<Vec<(f64, f64)>> = LazyLock::new(|| {
        (0..COUNT).map(|i| (TAU * (f64::from(i) + 0.5) / f64::from(COUNT)).sin_cos()).collect()
    });
    let shares = CIRCLE.iter().map(|(sin, cos)| {
        let [near, far] = target.span([f64::from(scale.x) * cos, f64::from(scale.y) * sin]);
        if near < far { profile.cdf(far) - profile.cdf(near) } else { 0.0 }
    });
    shares.sum::<f64>() / f64::from(COUNT)
}

pub struct Cases(pub Keyed);

impl Cases {
    pub fn new(test: u64) -> Self {
        Self(Keyed::new(test, 0, 0))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        FloatRange::new(low, high).unwrap().sample(&mut self.0)
    }

    /// From 10^`low` to 10^`high`.
    pub fn size(&mut self, low: f32, high: f32) -> f32 {
        10_f32.powf(self.between(low, high))
    }

    /// Round, oval, needle-thin or flat, by turns.
    pub fn spread(&mut self, profile: Profile, turn: usize) -> Spread {
        let minor = [1.0, self.size(-1.0, 0.0), self.size(-9.0, -1.0), 0.0][turn % 4];
        if self.between(0.0, 1.0) < 0.5 {
            profile.build([1.0, minor])
        } else {
            profile.build([minor, 1.0])
        }
    }

    /// A disc or a rectangle that a spread may hit: middling, small, or huge and near the aim.
    pub fn target(&mut self, spread: &Spread, turn: usize) -> Target {
        let size = [self.size(-0.7, 0.0), self.size(-2.0, -1.0), self.size(1.0, 4.0)][turn % 3];
        let (sin, cos) = self.between(0.0, 7.0).sin_cos();
        let shot = spread.sample(&mut self.0);
        let off =
            if size > 1.0 { size - self.between(0.0, 0.5) } else { size * self.between(0.0, 1.2) };
        let (x, y) = (shot.x + off * cos, shot.y + off * sin);
        if self.between(0.0, 1.0) < 0.5 {
            Target::disc(x, y, size)
        } else {
            let [width, height] = [cos, sin].map(|part| size * part.abs());
            Target::rect([x - width, x + width], [y - height, y + height])
        }
    }
}
