//! The space between two radii, in the plane or in space.

use crate::error::check;
use crate::math::{Lanes, Uniform, flush};
use crate::{Cause, Error};

/// Shares of the area or volume within the outer radius. Unlike powers of the radii themselves,
/// they cannot overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Radii {
    pub outer_radius: f32,
    hole: f32,
    pub solid: f32,
}

impl Radii {
    #[inline]
    pub fn without_hole(radius: f32) -> Result<Self, Error> {
        Ok(Self { outer_radius: check::scale("radius", radius)?, hole: 0.0, solid: 1.0 })
    }

    #[inline]
    pub fn between(inner_radius: f32, outer_radius: f32, dimensions: u32) -> Result<Self, Error> {
        let inner_radius = check::scale("inner_radius", inner_radius)?;
        let outer_radius = check::scale("outer_radius", outer_radius)?;
        if inner_radius > outer_radius {
            return Err(Error::new("inner_radius", Cause::OutOfOrder));
        }
        let ratio = if inner_radius > 0.0 { flush(inner_radius / outer_radius) } else { 0.0 };
        // A hole that is flushed lies far inside the innermost sample anyway.
        let hole = (1..dimensions).fold(ratio, |power, _| flush(power * ratio));
        Ok(Self { outer_radius, hole, solid: 1.0 - hole })
    }

    /// The shares inside and outside the radius that holds a share `u` of the samples.
    #[inline(always)]
    pub fn split<F: Lanes>(&self, u: Uniform<F>) -> [F; 2] {
        [u.value() * self.solid + self.hole, u.complement().value() * self.solid]
    }
}
