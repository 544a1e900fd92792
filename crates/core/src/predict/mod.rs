//! What a spread will do, worked out rather than sampled.
//!
//! Nothing here feeds a stream, so any of it may improve within its stated bound. For that reason
//! nothing that builds a spread may call it.

mod disc;
mod fan;
mod rect;
mod round_gaussian;
mod search;
mod spread;
mod target;

use crate::error::check;
use crate::math::elementary::{at_least, at_most};
use crate::{Error, Vector2};

/// A finite number of either sign. A subnormal is zero, as it is under denormals-are-zero.
fn coordinate(argument: &'static str, value: f32) -> Result<f64, Error> {
    let value = check::finite(argument, value)?;
    Ok(if value.abs() < f32::MIN_POSITIVE { 0.0 } else { value.into() })
}

fn coordinates(argument: &'static str, place: Vector2) -> Result<[f64; 2], Error> {
    Ok([coordinate(argument, place.x)?, coordinate(argument, place.y)?])
}

/// A result from 0 to `max`, and never subnormal.
fn narrowed(value: f64, max: f32) -> f32 {
    let value = at_most(at_least(value, 0.0), max.into());
    if value < f32::MIN_POSITIVE.into() { 0.0 } else { value as f32 }
}
