//! A pellet's chance of a hit, with its shot's own bloom and recoil.
//!
//! The library gives the chance for one spread. With two, this averages the wider one's chance
//! over points that cover the narrower one, and over the entries of a table.

use scattershot::weapon::{Reading, Weapon};
use scattershot::{Error, Vector2};

use crate::cloud::{self, Layout};
use crate::target::Target;

/// The points for a lone shot. The shots of a group share them out, and each takes other ones.
const POINTS: usize = 64;
const LEAST_POINTS: usize = 2;

/// Predicts shot after shot, and does not work out the same one twice running.
pub struct Forecast<'a> {
    target: Target,
    layout: Layout<'a>,
    points: usize,
    last: Option<(Reading, f32)>,
}

impl<'a> Forecast<'a> {
    pub fn new(target: Target, weapon: &'a Weapon, shots: u32) -> Self {
        let points = (POINTS / shots as usize).max(LEAST_POINTS);
        Self { target, layout: Layout::of(weapon), points, last: None }
    }

    pub fn chance(&mut self, shot: &Reading, number: u64) -> Result<f32, Error> {
        let Some(spread) = self.layout.only_spread(shot) else {
            return self.estimate(shot, number);
        };
        let chance = match self.last {
            Some((last, chance)) if scatter(&last) == scatter(shot) => chance,
            _ => self.target.chance(&spread, shot.recoil)?,
        };
        self.last = Some((*shot, chance));
        Ok(chance)
    }

    fn estimate(&self, shot: &Reading, number: u64) -> Result<f32, Error> {
        let Layout { count, centred, table } = self.layout;
        let [mut wide, mut narrow] = [&shot.spread, &shot.pellet_spread];
        if cloud::size(wide) < cloud::size(narrow) {
            (wide, narrow) = (narrow, wide);
        }
        let entries = table.len().max(1);
        let wanted =
            if cloud::size(narrow) == 0.0 { self.points.min(entries) } else { self.points };
        // A lone shot takes each entry equally often. In a group, they take turns.
        let taken = if self.points == POINTS { wanted.next_multiple_of(entries) } else { wanted };
        let points = &mut [Vector2::ZERO; POINTS][..taken.min(POINTS)];
        cloud::fill_evenly(narrow, number, points)?;

        let mut total = 0.0;
        for index in 0..taken {
            let entry = table.get((number as usize * taken + index) % entries);
            let entry = entry.copied().unwrap_or_default() * shot.pellet_scale;
            total +=
                self.target.chance(wide, shot.recoil + entry + points[index % points.len()])?;
        }
        let placed = total / taken as f32 * (count - centred) as f32;
        let centre =
            if centred == 0 { 0.0 } else { self.target.chance(&shot.spread, shot.recoil)? };
        Ok((placed + centre) / count as f32)
    }
}

/// All of a reading but its heat, which rises even where there is no bloom.
fn scatter(shot: &Reading) -> impl PartialEq + use<> {
    (shot.spread, shot.pellet_spread, shot.recoil)
}
