//! Even sets.
//!
//! An even set covers its distribution with no clumps and no gaps. Taken over many sets, the value
//! at each index follows the distribution exactly. A set draws one word, whatever its `count`. An
//! area gets a sunflower. A circle, a fan or a thin ring gets equal steps. Only the whole set is
//! even: a part of it lies in a band, and two fills do not join into one set.

use crate::geometry::aim::sct_aim;
use crate::geometry::points::{sct_dir2, sct_dir3, sct_vec2};
use crate::plumbing::buffer::{Buffer, planar, strided};
use crate::plumbing::opaque::unwrap;
use crate::random::cone::sct_cone;
use crate::random::disc::sct_disc;
use crate::random::rng::{CallersRng, sct_rng};
use crate::spread::fan::{self, Radians, sct_fan};
use crate::spread::profiles::{aimed, sct_spread, shots};
use crate::status::{Failure, sct_status, status_of};
use scattershot::rand_core::Rng;
use scattershot::{EvenSampler, UnitCircle, UnitSphere};

/// An even set in place of `sct_fill_dir2`: equal steps round the circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir2_even(
    rng: *mut sct_rng,
    out: *mut sct_dir2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(Ok::<_, Failure>(UnitCircle), rng, strided(out, count, stride)) }
}

/// `sct_fill_dir2_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir2_even_planar(
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(Ok::<_, Failure>(UnitCircle), rng, planar([x, y], count)) }
}

/// An even set in place of `sct_fill_dir3`: fragments with no safe gaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir3_even(
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(Ok::<_, Failure>(UnitSphere), rng, strided(out, count, stride)) }
}

/// `sct_fill_dir3_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir3_even_planar(
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(Ok::<_, Failure>(UnitSphere), rng, planar([x, y, z], count)) }
}

/// An even set in place of `sct_fill_cone`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cone_even(
    cone: *const sct_cone,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(cone), rng, strided(out, count, stride)) }
}

/// `sct_fill_cone_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cone_even_planar(
    cone: *const sct_cone,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(cone), rng, planar([x, y, z], count)) }
}

/// An even set in place of `sct_fill_disc`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_disc_even(
    disc: *const sct_disc,
    rng: *mut sct_rng,
    out: *mut sct_vec2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(disc), rng, strided(out, count, stride)) }
}

/// `sct_fill_disc_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_disc_even_planar(
    disc: *const sct_disc,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(disc), rng, planar([x, y], count)) }
}

/// An even set in place of `sct_fill_offsets`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_offsets_even(
    spread: *const sct_spread,
    rng: *mut sct_rng,
    out: *mut sct_vec2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(spread), rng, strided(out, count, stride)) }
}

/// `sct_fill_offsets_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_offsets_even_planar(
    spread: *const sct_spread,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(spread), rng, planar([x, y], count)) }
}

/// An even set in place of `sct_fill_shots`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_shots_even(
    spread: *const sct_spread,
    aim: *const sct_aim,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(shots(&aimed(spread, aim)), rng, strided(out, count, stride)) }
}

/// `sct_fill_shots_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_shots_even_planar(
    spread: *const sct_spread,
    aim: *const sct_aim,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(shots(&aimed(spread, aim)), rng, planar([x, y, z], count)) }
}

/// An even set in place of `sct_fill_fan_angles_rad`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_fan_angles_even_rad(
    fan: *const sct_fan,
    rng: *mut sct_rng,
    out: *mut f32,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(unwrap(fan), rng, strided(out.cast::<Radians>(), count, stride)) }
}

/// An even set in place of `sct_fill_fan_shots`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_fan_shots_even(
    fan: *const sct_fan,
    aim: sct_dir2,
    rng: *mut sct_rng,
    out: *mut sct_dir2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(fan::shots(unwrap(fan), aim), rng, strided(out, count, stride)) }
}

/// `sct_fill_fan_shots_even`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_fan_shots_even_planar(
    fan: *const sct_fan,
    aim: sct_dir2,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill_even(fan::shots(unwrap(fan), aim), rng, planar([x, y], count)) }
}

#[inline(always)]
unsafe fn fill_even<S: EvenSampler, const N: usize>(
    sampler: Result<S, Failure>,
    rng: *mut sct_rng,
    out: Result<Buffer<'_, S::Output, N>, Failure>,
) -> sct_status {
    status_of(
        #[inline(always)]
        || {
            let (sampler, out) = (sampler?, out?.clear_of(rng)?.output);
            // SAFETY: the pointer is that of an exported function.
            sampler.fill_even_from(unsafe { CallersRng::new(rng) }?.next_u64(), &out);
            Ok(())
        },
    )
}
