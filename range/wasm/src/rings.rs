//! The circles about a shot's recoil that hold a share of its pellets.

use scattershot::weapon::{MAX_PELLETS, Reading};
use scattershot::{Error, Spread, Vector2};

use crate::cloud::{Layout, fill_evenly, size};

/// How many points estimate a ring: some rounds of the largest even set.
const POINTS: usize = 4 * MAX_PELLETS;

/// Measures one weapon's readings.
pub struct Rings<'a> {
    layout: Layout<'a>,
    shared: Cover,
    own: Cover,
}

impl<'a> Rings<'a> {
    pub fn new(layout: Layout<'a>) -> Self {
        Self { layout, shared: Cover::new(0), own: Cover::new(1) }
    }

    /// The radii that hold these shares. Without an only spread, they are estimates.
    pub fn radii<const N: usize>(
        &mut self,
        shot: &Reading,
        shares: [f32; N],
    ) -> Result<[f32; N], Error> {
        if let Some(spread) = self.layout.only_spread(shot) {
            let mut radii = [0.0; N];
            for (radius, share) in radii.iter_mut().zip(shares) {
                *radius = spread.radius(share)?;
            }
            return Ok(radii);
        }
        let Layout { count, centred, table } = self.layout;
        let (shared, own) = (self.shared.fit(&shot.spread)?, self.own.fit(&shot.pellet_spread)?);
        let mut squares: [f32; POINTS] = core::array::from_fn(|index| {
            let mut offset = shared(partner(index));
            if let Some(placed) = (index % count).checked_sub(centred) {
                let entry = table.get(placed).copied().unwrap_or_default();
                offset = offset + own(index) + entry * shot.pellet_scale;
            }
            offset.dot(offset)
        });
        Ok(shares.map(|share| {
            let rank = (share * POINTS as f32) as usize;
            libm::sqrtf(*squares.select_nth_unstable_by(rank, f32::total_cmp).1)
        }))
    }
}

/// Points that cover a spread. Bloom and conditions only stretch one, so they are drawn once.
struct Cover {
    turn: usize,
    scale: Vector2,
    points: [Vector2; POINTS],
}

impl Cover {
    fn new(turn: usize) -> Self {
        Self { turn, scale: Vector2::ZERO, points: [Vector2::ZERO; POINTS] }
    }

    /// Gives each point, for the spread as it is now.
    fn fit(&mut self, spread: &Spread) -> Result<impl Fn(usize) -> Vector2, Error> {
        let now = spread.scale();
        if (self.scale.x == 0.0 && now.x > 0.0) || (self.scale.y == 0.0 && now.y > 0.0) {
            self.scale = now;
            for (round, points) in self.points.chunks_mut(MAX_PELLETS).enumerate() {
                fill_evenly(spread, (round * MAX_PELLETS + self.turn) as u64, points)?;
            }
        }
        let ratio = |now: f32, then: f32| if then == 0.0 { 0.0 } else { now / then };
        let (x, y, points) = (ratio(now.x, self.scale.x), ratio(now.y, self.scale.y), &self.points);
        Ok(move |index: usize| Vector2::new(points[index].x * x, points[index].y * y))
    }
}

/// Pairs the points of two even sets, in another way each round. A plain stride would fall in step
/// with their spirals. This is one to one, as its x^2 has an even factor and its x an odd one.
fn partner(index: usize) -> usize {
    let round = index / MAX_PELLETS;
    round * MAX_PELLETS + index * (2 * index + 159 + 62 * round) % MAX_PELLETS
}

/// Roughly the radius that holds a share of the pellets, quickly enough for every shot of a group.
pub struct Reach {
    share: f32,
    table: f32,
    /// For each of the two spreads, that radius at a size of 1.
    ratios: [Option<f32>; 2],
}

impl Reach {
    pub fn new(layout: Layout<'_>, share: f32) -> Self {
        let table = layout.table.iter().map(|entry| entry.length()).fold(0.0, f32::max);
        Self { share, table, ratios: [None; 2] }
    }

    pub fn of(&mut self, shot: &Reading) -> Result<f32, Error> {
        let mut reach = self.table * shot.pellet_scale;
        for (spread, ratio) in [shot.spread, shot.pellet_spread].iter().zip(&mut self.ratios) {
            if ratio.is_none() && size(spread) > 0.0 {
                *ratio = Some(spread.radius(self.share)? / size(spread));
            }
            reach += ratio.unwrap_or_default() * size(spread);
        }
        Ok(reach)
    }
}
