//! From a designer's units to the library's. Stored links depend on each rounding here.

use crate::page;

const CM_PER_METRE: f64 = 100.0;

/// A setting in centimetres, as metres.
pub fn metres(name: &str) -> f32 {
    (page::number(name) / CM_PER_METRE) as f32
}

/// A setting in milliseconds, as microseconds.
pub fn microseconds(name: &str) -> u32 {
    page::number(name) as u32 * 1000
}

/// A setting in shots a minute, as the microseconds between two.
pub fn interval_us(name: &str) -> u32 {
    60_000_000 / page::number(name) as u32
}

/// An offset on the plane one unit ahead, as degrees off the aim.
pub fn degrees(offset: f32) -> f64 {
    libm::atan(offset.into()).to_degrees()
}
