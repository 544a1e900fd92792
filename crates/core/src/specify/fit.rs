//! A spread from the holes that one made.

use super::chi::{mean_chi, sigma_interval};
use super::group::Group;
use super::order::RANKS;
use crate::error::check;
use crate::math::elementary::{at_least, at_most, sqrt};
use crate::math::flush;
use crate::math::memory::Column;
use crate::{Cause, Error, MAX_SCALE, MIN_SCALE, Vector2};

const RADII: usize = 17;
/// The share whose radius aims the curve's last piece: three quarters of the way along it. The
/// farthest hole would stretch that piece over a long tail.
const TAIL_SHARE: f64 = 63.0 / 64.0;

/// What a group of holes says of the spread that made it.
///
/// Every length is over the distance to the target, as a [`Spread`](crate::Spread)'s scales are.
/// A size below 1e-12 becomes 0.
///
/// ```
/// use scattershot::{Fit, Spread, Vector2};
///
/// // Centimetres, on a target at 100 m.
/// let holes = [[1.2, 0.4], [-0.8, 2.1], [0.3, -1.0], [2.2, 1.7], [-0.4, 0.6]];
/// let fit = Fit::to_holes(&holes.map(Vector2::from), 10_000.0)?;
/// assert!(fit.sigma_low < fit.sigma && fit.sigma < fit.sigma_high);
/// let rifle = Spread::gaussian(fit.sigma, fit.sigma)?;
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The mean of the holes. The sigmas are measured from here.
    pub centre: Vector2,
    /// A round Gaussian's sigma, without bias for any number of holes.
    pub sigma: f32,
    /// The low end of the exact 95% confidence interval for that sigma.
    pub sigma_low: f32,
    /// Its high end.
    pub sigma_high: f32,
    /// Each axis's own sigma, without bias. Where they differ, the pattern is not round.
    pub axis_sigmas: Vector2,
    /// For [`Spread::curve`](crate::Spread::curve) with scales of 1. It follows any round pattern.
    ///
    /// From 8 holes up it leaves out strays, which are over four times as far out as the rest reach.
    /// It finds one among 8 holes, two among 16, and one more for each 64.
    pub radii: [f32; RADII],
}

impl Fit {
    /// The most holes.
    pub const MAX_HOLES: usize = 1 << 30;

    /// Fits two holes or more, in linear time. They are measured on a target at `distance`, in its
    /// unit. For offsets on an aim's plane, the distance is 1.
    ///
    /// # Errors
    ///
    /// There are too few holes or too many. A coordinate is NaN or above 1e12 in size, the distance
    /// is not from 1e-12 to 1e12, or a result would be above 1e12.
    pub fn to_holes(holes: &[Vector2], distance: f32) -> Result<Self, Error> {
        Self::to_column(Column::packed(holes), holes.len(), distance)
    }

    #[doc(hidden)]
    pub fn to_column(
        holes: Column<'_, Vector2>,
        count: usize,
        distance: f32,
    ) -> Result<Self, Error> {
        let distance = f64::from(check::within("distance", distance, MIN_SCALE, MAX_SCALE)?);
        let count = match count {
            ..2 => return Err(Error::new("holes", Cause::TooSmall)),
            2..=Self::MAX_HOLES => count as u32,
            _ => return Err(Error::new("holes", Cause::TooLarge)),
        };
        let given = |index: u32| holes.get(index as usize).unwrap_or_default().to_array();
        for coordinate in (0..count).flat_map(given) {
            check::up_to("holes", coordinate.abs(), MAX_SCALE)?;
        }

        let hole = |index| Vector2::from(given(index).map(|it| f64::from(flush(it))));
        let all = Group::of(count, &hole);
        let centre = all.centre;
        let squares = |index| {
            let Vector2 { x, y } = hole(index) - centre;
            Vector2::new(x * x, y * y)
        };
        let sum = (0..count).fold(Vector2::ZERO, |sum, index| sum + squares(index));
        let radii = curve(&all.without_strays());

        let size = |length: f64| result(length / distance);
        let place = |at: f64| size(at.abs()).map(|size| if at < 0.0 { 0.0 - size } else { size });
        // The centre takes one degree of freedom from each axis.
        let (root, on_an_axis) = (sqrt(sum.x + sum.y), mean_chi(count - 1));
        let [low, high] = sigma_interval(count - 1);
        let mut fit = Self {
            centre: Vector2::new(place(centre.x)?, place(centre.y)?),
            sigma: size(root / mean_chi(2 * (count - 1)))?,
            sigma_low: size(root * low)?,
            sigma_high: size(root * high)?,
            axis_sigmas: Vector2::new(
                size(sqrt(sum.x) / on_an_axis)?,
                size(sqrt(sum.y) / on_an_axis)?,
            ),
            radii: [0.0; RADII],
        };
        for (rounded, radius) in fit.radii.iter_mut().zip(radii) {
            *rounded = size(radius)?;
        }
        Ok(fit)
    }
}

#[inline(never)]
fn result(size: f64) -> Result<f32, Error> {
    super::rounded_scale("holes", if size < MIN_SCALE.into() { 0.0 } else { size })
}

/// The radii that hold equal steps of the holes.
#[inline(never)]
fn curve(group: &Group<'_>) -> [f64; RADII] {
    const { assert!(RANKS == 2 * (RADII + 1)) };
    let (count, holes) = (group.count, f64::from(group.count));
    // Hazen's rule: each hole stands in the middle of its own share.
    let rank = |index: usize| {
        let share = if index < RADII { index as f64 / (RADII - 1) as f64 } else { TAIL_SHARE };
        at_most(at_least(share * holes - 0.5, 0.0), holes - 1.0)
    };
    let either_side = |at: usize| (rank(at / 2) as i32 as u32 + at as u32 % 2).min(count - 1);
    let squares = group.squares_at(core::array::from_fn(either_side));

    // Holes lie nearer to their own mean than to the true centre.
    let widening = holes / (holes - 1.0);
    let mut radii = [0.0; RADII + 1];
    for (index, (radius, pair)) in radii.iter_mut().zip(squares.as_chunks::<2>().0).enumerate() {
        let [inner, outer] = pair.map(|square| sqrt(square * widening));
        let along = rank(index) - f64::from(rank(index) as i32);
        *radius = at_most(inner + (outer - inner) * along, outer);
    }
    let [mut curve @ .., tail] = radii;
    let [.., before, last] = &mut curve;
    *last = at_most(*before + (tail - *before) * (4.0 / 3.0), *last);
    curve
}
