//! Targets as a shooter sees them, and shots that are certain to hit or miss one.
//!
//! This feeds a stream, so it is frozen. It uses the kernels and IEEE arithmetic, and nothing else.

mod certain;
mod rect;
mod sight;
mod sphere;
mod spoke;

pub use rect::Rect;
pub use sphere::Sphere;
pub use spoke::Spoke;

use crate::error::check;
use crate::math::backend::scalar::Wrapping;
use crate::math::circle;
use crate::{Error, Spread, Vector2};

const HALF_TURN: u32 = 1 << 31;

/// A finite number of either sign. A subnormal is zero, as it is under denormals-are-zero.
pub fn coordinate(argument: &'static str, value: f32) -> Result<f64, Error> {
    let value = check::finite(argument, value)?;
    Ok(if value.abs() < f32::MIN_POSITIVE { 0.0 } else { value.into() })
}

pub fn coordinates(argument: &'static str, place: Vector2) -> Result<[f64; 2], Error> {
    Ok([coordinate(argument, place.x)?, coordinate(argument, place.y)?])
}

/// The closed, convex set of offsets whose shots hit something.
pub trait Outline {
    /// The first and last multiples of `step` in it, if any but negative ones are.
    fn chord(&self, step: [f64; 2]) -> Option<[f64; 2]>;

    /// An offset, a multiple of which is in it if anything is.
    fn heading(&self) -> [f64; 2];

    /// About how far inside it a direction is, in radians; negative outside. The direction is a
    /// unit vector's parts along an aim's right, up and forward.
    fn depth(&self, direction: [f64; 3]) -> f64;
}

/// Some of the angles that a word's high half names, or of a square's [`Spoke`]s.
#[derive(Clone, Copy)]
pub struct Arc {
    pub first: u32,
    /// Up to 2^32.
    pub length: u64,
}

impl Arc {
    pub const WHOLE: Self = Self { first: 0, length: 1 << 32 };

    /// The angles at which a spread heads for a target, and the one that heads for its middle.
    pub fn toward(spread: &Spread, target: &dyn Outline) -> (Self, u32) {
        let [x, y] = target.heading();
        let half = if y < 0.0 { HALF_TURN } else { 0 };
        let middle = half.wrapping_add(leading(HALF_TURN, &|turn| {
            let [step_x, step_y] = step(spread, half + turn);
            turn == 0 || step_x * y > step_y * x
        }));
        let meets = |turn| target.chord(step(spread, turn)).is_some();
        // The aim is inside, or a scale of zero has left no way to the middle.
        if !meets(middle) || meets(middle ^ HALF_TURN) {
            return (Self::WHOLE, middle);
        }
        let before = leading(HALF_TURN, &|turn| meets(middle.wrapping_sub(turn)));
        let after = leading(HALF_TURN, &|turn| meets(middle.wrapping_add(turn)));
        let length = u64::from(before) + u64::from(after);
        (Self { first: middle.wrapping_sub(before), length }, middle)
    }
}

/// The offset at an angle, for a radius of 1 or on a square's rim.
pub fn step(spread: &Spread, turn: u32) -> [f64; 2] {
    let [x, y] = match spread.profile.square() {
        Some(law) => Spoke::new(law, turn).end,
        None => circle::unit_at_turn::<f32>(Wrapping(turn)).map(f64::from),
    };
    [x * f64::from(spread.scale[0]), y * f64::from(spread.scale[1])]
}

/// How many numbers from 0 up pass a test that, once it fails, goes on failing. At most `limit`.
fn leading(limit: u32, passes: &dyn Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, limit);
    while low < high {
        let middle = low.midpoint(high);
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    low
}
