//! Fitting a spread to holes.

use crate::geometry::points::sct_vec2;
use crate::plumbing::buffer::input;
use crate::plumbing::pointer::write_with;
use crate::spread::profiles::SCT_MAX_CURVE_RADII;
use crate::status::sct_status;
use scattershot::Fit;

/// What a group of holes says of the spread that made it. Every length is over the distance to the
/// target, as a spread's scales are. A size below 1e-12 becomes 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_fit {
    /// The mean of the holes. The sigmas are measured from here.
    pub centre: sct_vec2,
    /// A round Gaussian's sigma, without bias for any number of holes.
    pub sigma: f32,
    /// The low end of the exact 95% confidence interval for that sigma.
    pub sigma_low: f32,
    /// Its high end.
    pub sigma_high: f32,
    /// Each axis's own sigma, without bias. Where they differ, the pattern is not round.
    pub axis_sigmas: sct_vec2,
    /// For `sct_spread_curve`, with scales of 1. It follows any round pattern. From 8 holes up it
    /// leaves out strays, which are over four times as far out as the rest reach. It finds one among
    /// 8 holes, two among 16, and one more for each 64.
    pub radii: [f32; SCT_MAX_CURVE_RADII],
}

/// Fits from 2 to 2^30 holes, in linear time. They are measured on a target at `distance`, in its
/// unit; for offsets on an aim's plane, that is 1. The distance is from 1e-12 to 1e12, and no
/// coordinate or result is above 1e12 in size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fit_to_holes(
    out: *mut sct_fit,
    holes: *const sct_vec2,
    count: usize,
    stride: usize,
    distance: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            let fit = Fit::to_column(input(holes, count, stride)?.0, count, distance)?;
            Ok(sct_fit {
                centre: fit.centre.into(),
                sigma: fit.sigma,
                sigma_low: fit.sigma_low,
                sigma_high: fit.sigma_high,
                axis_sigmas: fit.axis_sigmas.into(),
                radii: fit.radii,
            })
        })
    }
}
