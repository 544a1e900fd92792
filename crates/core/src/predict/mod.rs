//! What a spread will do, worked out rather than sampled.
//!
//! Nothing here feeds a stream, so any of it may improve within its stated bound. For that reason
//! nothing that builds a spread may call it.

mod disc;
mod fan;
mod group;
mod rect;
mod round_gaussian;
mod search;
mod sphere;
mod spread;
mod square;
mod target;

pub(crate) use group::{Group, View};
pub(crate) use spread::in_pixels;

use crate::math::elementary::{at_least, at_most};
use crate::target::{coordinate, coordinates};

/// A result from 0 to `max`, and never subnormal.
fn narrowed(value: f64, max: f32) -> f32 {
    let value = at_most(at_least(value, 0.0), max.into());
    if value < f32::MIN_POSITIVE.into() { 0.0 } else { value as f32 }
}
