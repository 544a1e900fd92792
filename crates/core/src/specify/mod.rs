//! Sizing a spread in a designer's terms.
//!
//! What builds a spread feeds its stream, so every result in this module is frozen, down to the
//! quadrature's nodes and the searches' steps. `predict` uses this module and never the reverse:
//! to improve a prediction, give it code of its own. All is worked out in `f64` and rounded once.

pub(crate) mod bands;
pub(crate) mod calculus;
mod chi;
mod fan;
pub(crate) mod fan_law;
mod fit;
mod group;
mod group_sizes;
mod order;
pub(crate) mod radius;
mod spread;
mod square;

pub use fit::Fit;

use crate::math::elementary::at_most;
use crate::{Cause, Error, MAX_SCALE, MIN_SCALE, error::check};

/// A share to size something by: above zero, since any size holds nothing.
fn positive_share(share: f32) -> Result<f64, Error> {
    check::within("share", share, MIN_SCALE, 1.0).map(f64::from)
}

/// The one rounding. `argument` takes the blame for a scale outside its range.
fn rounded_scale(argument: &'static str, scale: f64) -> Result<f32, Error> {
    match at_most(scale, f32::MAX.into()) as f32 {
        _ if scale == 0.0 => Ok(0.0),
        ..MIN_SCALE => Err(Error::new(argument, Cause::TooSmall)),
        scale @ ..=MAX_SCALE => Ok(scale),
        _ => Err(Error::new(argument, Cause::TooLarge)),
    }
}

/// The end of a distribution that may have none.
pub(crate) fn reach(cap: Option<f64>) -> Result<f64, Error> {
    cap.ok_or(Error::new("share", Cause::TooLarge))
}
