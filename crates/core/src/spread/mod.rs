//! Where shots go: a radial profile, times a point on the circle, times a scale for each axis. A
//! square spread draws each axis by itself instead.

mod fan;
mod gaussian;
mod offsets;
mod profile;
mod shots;
mod square;

pub(crate) use fan::FanShape;
pub use fan::{Fan, FanShots};
pub use offsets::Spread;
pub(crate) use profile::{Cap, MAX_EXPONENT, MAX_RADII, MIN_CAP, Profile, Shape};
pub use shots::Shots;
pub(crate) use square::AxisLaw;

pub(crate) use shots::{through, through_axes};
