//! Single draws and fills on the caller's generator.
//!
//! Every function here needs `rng` to be NULL or to point to an `sct_rng`.

use crate::plumbing::buffer::Buffer;
use crate::plumbing::opaque::{Opaque, view};
use crate::plumbing::pointer::write_with;
use crate::random::rng::{CallersRng, sct_rng, with_generator};
use crate::status::{Failure, sct_status, status_of};
use scattershot::rand_core::Rng;
use scattershot::{Error, Sampler};

/// One sample, or zeros for a NULL generator.
#[inline(always)]
pub unsafe fn single<S: Sampler, C: From<S::Output> + Default>(sampler: S, rng: *mut sct_rng) -> C {
    // SAFETY: the caller vouches for `rng`.
    let Ok(mut rng) = (unsafe { CallersRng::new(rng) }) else { return C::default() };
    sampler.sample(&mut rng).into()
}

/// One sample from a built struct, which is read in place. Any failure gives zeros.
///
/// # Safety
///
/// `opaque` is NULL or points to an `O`.
#[inline(always)]
pub unsafe fn single_of<O: Opaque, T, C: From<T> + Default, const WORDS: usize>(
    opaque: *const O,
    rng: *mut sct_rng,
    map: impl FnOnce(&O::Core, [u64; WORDS]) -> T,
) -> C {
    // SAFETY: the caller vouches for both pointers, and the reference ends before the draw.
    let Ok(mut rng) = (unsafe { view(opaque).and_then(|_| CallersRng::new(rng)) }) else {
        return C::default();
    };
    let words = core::array::from_fn(|_| rng.next_u64());
    // SAFETY: nothing is written from here on.
    let Ok(core) = (unsafe { view(opaque) }) else { return C::default() };
    in_one_piece(map(core, words).into())
}

/// The same value. Left alone, the compiler returns x and y by storing each and loading both at
/// once, which stalls the processor for a fifth of a shot's time.
#[inline(always)]
fn in_one_piece<C>(mut value: C) -> C {
    if const { cfg!(target_arch = "x86_64") && size_of::<C>() >= size_of::<u64>() } {
        let first = core::ptr::from_mut(&mut value).cast::<u32>();
        // SAFETY: samples are floats without padding, and the same bytes go back.
        unsafe {
            let both = u64::from(first.read()) | u64::from(first.add(1).read()) << 32;
            first.cast::<u64>().write_unaligned(both);
        }
    }
    value
}

/// One sample from a sampler that is built on the spot, and so can fail.
///
/// # Safety
///
/// `out` is NULL or has room for a `C`.
#[inline(always)]
pub unsafe fn single_into<S: Sampler, C: From<S::Output>>(
    sampler: Result<S, Error>,
    rng: *mut sct_rng,
    out: *mut C,
) -> sct_status {
    // SAFETY: the caller vouches for both pointers.
    unsafe { write_with(out, || Ok(sampler?.sample(&mut CallersRng::new(rng)?).into())) }
}

/// A fill. The generator's kind is matched once, outside the loop.
#[inline(always)]
pub unsafe fn fill<S: Sampler, const N: usize>(
    sampler: Result<S, impl Into<Failure>>,
    rng: *mut sct_rng,
    out: Result<Buffer<'_, S::Output, N>, Failure>,
) -> sct_status {
    status_of(
        #[inline(always)]
        || {
            let (sampler, out) = (sampler.map_err(Into::into)?, out?.clear_of(rng)?.output);
            with_generator!(rng, |generator| sampler.fill_output(generator, &out));
            Ok(())
        },
    )
}
