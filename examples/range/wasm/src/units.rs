//! From a designer's units to the library's. Stored links depend on each rounding here.

use scattershot::{Angle, Error, Spread};

use crate::page;

pub const CM_PER_METRE: f64 = 100.0;

/// A setting in centimetres, as metres.
pub fn metres(name: &str) -> f32 {
    (page::number(name) / CM_PER_METRE) as f32
}

/// A setting in percent, as a share.
pub fn share(name: &str) -> f32 {
    (page::number(name) / 100.0) as f32
}

/// A setting in milliseconds, as microseconds.
pub fn microseconds(name: &str) -> u32 {
    page::number(name) as u32 * 1000
}

/// A setting in shots a minute, as the microseconds between two.
pub fn interval_us(name: &str) -> u32 {
    60_000_000 / page::number(name) as u32
}

/// A setting in degrees, as an offset on the plane one unit ahead.
pub fn offset(name: &str) -> Result<f32, Error> {
    let degrees = page::float(name);
    tangent(Angle::from_degrees(degrees.abs())).map(|size| size.copysign(degrees))
}

/// The tangent that the library itself would take.
pub fn tangent(angle: Angle) -> Result<f32, Error> {
    Ok(Spread::default().with_half_angle(angle)?.scale().x)
}
