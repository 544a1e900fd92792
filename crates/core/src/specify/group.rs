//! The holes on a target, with or without their strays.

use super::order::{RANKS, order_statistics};
use crate::Vector2;

/// A stray is this many times as far out as the rest reach. Few Gaussian groups have one by chance.
const STRAY_REACH: f64 = 4.0;

/// Those of some holes that lie in a disc.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    hole: &'a dyn Fn(u32) -> Vector2<f64>,
    /// How many holes there are, in the disc or not.
    all: u32,
    /// The disc's middle, and the square of its radius.
    disc: (Vector2<f64>, f64),
    pub count: u32,
    /// Their mean.
    pub centre: Vector2<f64>,
}

impl<'a> Group<'a> {
    /// All of them.
    pub fn of(count: u32, hole: &'a dyn Fn(u32) -> Vector2<f64>) -> Self {
        let disc = (Vector2::ZERO, f64::MAX);
        Self { hole, all: count, disc, count, centre: Vector2::ZERO }.within(disc)
    }

    /// Strays drag the mean toward them, so they are judged from the mean of the holes that cannot
    /// be strays. More of them than are looked for are a part of the pattern.
    pub fn without_strays(self) -> Self {
        let most_strays = (self.count / 8).min(2 + self.count / 64);
        let reach = |group: &Self| {
            let [square, ..] = group.squares_at([self.count - 1 - most_strays; RANKS]);
            // It was rounded down, and must take in the hole that gave it.
            square * (1.0 + 1e-5)
        };
        let centre = self.within((self.centre, reach(&self))).centre;
        self.within((centre, STRAY_REACH * STRAY_REACH * reach(&Self { centre, ..self })))
    }

    /// The squares of the distances from the centre that have these ranks.
    pub fn squares_at(&self, ranks: [u32; RANKS]) -> [f64; RANKS] {
        let square = |index| self.get(index).map_or(f64::MAX, |hole| square(hole - self.centre));
        order_statistics(self.all, &square, ranks)
    }

    #[inline(never)]
    fn within(self, disc: (Vector2<f64>, f64)) -> Self {
        let group = Self { disc, ..self };
        let holes = (0..self.all).filter_map(|index| group.get(index));
        let (sum, count) = holes.fold((Vector2::ZERO, 0), |(sum, count), it| (sum + it, count + 1));
        Self { count, centre: sum / f64::from(count), ..group }
    }

    #[inline(never)]
    fn get(&self, index: u32) -> Option<Vector2<f64>> {
        let (hole, (middle, most)) = ((self.hole)(index), self.disc);
        (square(hole - middle) <= most).then_some(hole)
    }
}

fn square(Vector2 { x, y }: Vector2<f64>) -> f64 {
    x * x + y * y
}
