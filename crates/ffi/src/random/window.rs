//! Windows of directions.
//!
//! A direction is uniform over the window's solid angle, and passes an edge by at most 1e-6 rad.
//! Each angle is 0, or from 1e-12 to pi.

use crate::geometry::aim::{checked, sct_aim};
use crate::geometry::points::sct_dir3;
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{holds, unwrap};
use crate::plumbing::pointer::write_with;
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Angle, Sampler, Window};

/// So wide and so tall, or part of the way round a cone. Zero-filled, it is not built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_window {
    private_: [u32; 14],
}

holds!(sct_window, Window, Window::is_built);

/// Within `half_width_rad` of forward in yaw, about the aim's up, and `half_height_rad` in pitch.
/// The height stops at pi / 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_window_init(
    out: *mut sct_window,
    aim: *const sct_aim,
    half_width_rad: f32,
    half_height_rad: f32,
) -> sct_status {
    let [half_width, half_height] = [half_width_rad, half_height_rad].map(Angle::from_radians);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(Window::new(checked(sct_aim::view(aim)?, &mut None)?, half_width, half_height)?
                .into())
        })
    }
}

/// The part of a hollow cone about forward that is within `half_sweep_rad` either side of the aim's
/// up. An inner angle of 0 gives a whole slice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_window_sector(
    out: *mut sct_window,
    aim: *const sct_aim,
    half_sweep_rad: f32,
    inner_half_angle_rad: f32,
    outer_half_angle_rad: f32,
) -> sct_status {
    let [half_sweep, inner_half_angle, outer_half_angle] =
        [half_sweep_rad, inner_half_angle_rad, outer_half_angle_rad].map(Angle::from_radians);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(Window::sector(
                checked(sct_aim::view(aim)?, &mut None)?,
                half_sweep,
                inner_half_angle,
                outer_half_angle,
            )?
            .into())
        })
    }
}

/// One direction. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_window_sample(
    window: *const sct_window,
    rng: *mut sct_rng,
) -> sct_dir3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(window, rng, Window::map) }
}

/// `sct_window_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_window(
    window: *const sct_window,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(window), rng, strided(out, count, stride)) }
}

/// `sct_fill_window`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_window_planar(
    window: *const sct_window,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(window), rng, planar([x, y, z], count)) }
}
