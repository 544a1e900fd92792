//! Generators.
//!
//! A generator only makes 64-bit words, and each sampler says how many it draws. Neither kind is
//! cryptographic: a client that knows the seed can cancel its spread.

use crate::plumbing::pointer::{read, write_with};
use crate::status::{Failure, sct_status, status_of};
use core::convert::Infallible;
use scattershot::rand_core::{Rng, TryRng, utils};
use scattershot::{Keyed, Seeded, ShotKey, internal};

/// A generator of either kind. Copy it to save its place. Zero-filled, it is a good keyed one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_rng {
    /// The kind, and up to four words of state.
    private_: [u64; 5],
}

/// Names a shot's random numbers. Any values will do. A whole shot takes the first word of
/// `sct_rng_keyed` with these three keys. A weapon forks a stream of its own, whose words are
/// unrelated to that one's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_shot_key {
    /// One for the whole match.
    pub match_seed: u64,
    /// Who fires.
    pub shooter: u64,
    /// Counts that shooter's shots, over all their weapons.
    pub shot_number: u64,
}

impl From<sct_shot_key> for ShotKey {
    #[inline]
    fn from(sct_shot_key { match_seed, shooter, shot_number }: sct_shot_key) -> Self {
        Self { match_seed, shooter, shot_number }
    }
}

/// cbindgen:ignore
const SEEDED: u64 = 1;
/// What a failed result in C++ leaves as the kind.
const FAILED: u64 = u64::MAX;

/// An `sct_rng` as the core's type.
pub enum Generator {
    /// Any bytes that are not a seeded generator.
    Keyed(Keyed),
    /// xoshiro256++.
    Seeded(Seeded),
}

impl From<sct_rng> for Generator {
    #[inline(always)]
    fn from(rng: sct_rng) -> Self {
        let [kind, state @ ..] = rng.private_;
        if kind == SEEDED
            && let Some(seeded) = internal::seeded(state)
        {
            return Self::Seeded(seeded);
        }
        Self::Keyed(internal::keyed(state[0]))
    }
}

/// A copy of the caller's generator, unless it is NULL or from a failed result.
///
/// # Safety
///
/// `rng` is NULL or points to an `sct_rng`.
#[inline(always)]
pub unsafe fn read_rng(rng: *const sct_rng) -> Result<sct_rng, Failure> {
    // SAFETY: the two contracts are the same.
    let copy = unsafe { read(rng) }?;
    if copy.private_[0] == FAILED { Err(Failure::NOT_BUILT) } else { Ok(copy) }
}

impl From<Keyed> for sct_rng {
    #[inline]
    fn from(keyed: Keyed) -> Self {
        Self { private_: [0, internal::keyed_state(&keyed), 0, 0, 0] }
    }
}

impl From<Seeded> for sct_rng {
    #[inline]
    fn from(seeded: Seeded) -> Self {
        let [a, b, c, d] = internal::seeded_state(&seeded);
        Self { private_: [SEEDED, a, b, c, d] }
    }
}

/// Writes back only the words that a draw changes.
///
/// # Safety
///
/// `rng` points to an `sct_rng`.
#[inline(always)]
pub unsafe fn store_state<const N: usize>(rng: *mut sct_rng, state: [u64; N]) {
    const { assert!(N <= 4) };
    // SAFETY: the state follows the kind, and the caller vouches for the pointer.
    unsafe { rng.cast::<u64>().add(1).cast::<[u64; N]>().write(state) }
}

/// Runs `$body` on a copy of the caller's generator, as its own type, then writes the copy back.
/// One that cannot be read leaves the enclosing function through `?`.
macro_rules! with_generator {
    ($rng:expr, |$generator:ident| $body:expr) => {
        with_generator!($crate::random::rng::read_rng => $rng, |$generator| $body)
    };
    ($read:path => $rng:expr, |$generator:ident| $body:expr) => {{
        use scattershot::internal::{keyed_state, seeded_state};
        use $crate::random::rng::{Generator, store_state};
        let rng: *mut $crate::random::rng::sct_rng = $rng;
        // SAFETY: `rng` is NULL or valid, by the rules under Pointers.
        match Generator::from(unsafe { $read(rng) }?) {
            Generator::Keyed(ref mut $generator) => {
                let result = $body;
                // SAFETY: it was just read.
                unsafe { store_state(rng, [keyed_state($generator)]) };
                result
            }
            Generator::Seeded(ref mut $generator) => {
                let result = $body;
                // SAFETY: it was just read.
                unsafe { store_state(rng, seeded_state($generator)) };
                result
            }
        }
    }};
}
pub(crate) use with_generator;

/// The caller's generator, stepped in place. It tests the kind at each word, so that a single
/// draw's code exists once; fills use `with_generator`.
pub struct CallersRng(*mut sct_rng);

impl CallersRng {
    /// # Safety
    ///
    /// `rng` is NULL, or points to an `sct_rng` for as long as the result is used.
    #[inline(always)]
    pub unsafe fn new(rng: *mut sct_rng) -> Result<Self, Failure> {
        // SAFETY: the caller vouches for the pointer.
        unsafe { read_rng(rng) }.map(|_| Self(rng))
    }

    #[inline(always)]
    fn step(&mut self) -> Result<u64, Failure> {
        Ok(with_generator!(read => self.0, |generator| generator.next_u64()))
    }
}

impl TryRng for CallersRng {
    type Error = Infallible;

    #[inline(always)]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.step().unwrap_or(0))
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|word| (word >> 32) as u32)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

/// SplitMix64, started from a hash of three keys: for netcode, rollback, threads and the fastest
/// fills. Any values will do. To use your own generator, pass one of its draws as the seed.
#[unsafe(no_mangle)]
pub extern "C" fn sct_rng_keyed(seed: u64, entity: u64, event: u64) -> sct_rng {
    Keyed::new(seed, entity, event).into()
}

/// xoshiro256++: one long sequence. Any seed will do.
#[unsafe(no_mangle)]
pub extern "C" fn sct_rng_seeded(seed: u64) -> sct_rng {
    Seeded::new(seed).into()
}

/// The next word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_rng_next(rng: *mut sct_rng) -> u64 {
    // SAFETY: `rng` is NULL or valid, by the rules under Pointers.
    unsafe { CallersRng::new(rng) }.map_or(0, |mut rng| rng.next_u64())
}

/// Moves on by `words`: at once when keyed, and in tens of microseconds at most when seeded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_rng_skip(rng: *mut sct_rng, words: u64) -> sct_status {
    status_of(|| {
        with_generator!(rng, |generator| generator.skip(words));
        Ok(())
    })
}

/// An unrelated keyed stream, named by the present position of `rng` and by `label`.
/// Draws nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_rng_fork(
    out: *mut sct_rng,
    rng: *const sct_rng,
    label: u64,
) -> sct_status {
    // SAFETY: both pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(match read_rng(rng)?.into() {
                Generator::Keyed(keyed) => keyed.fork(label).into(),
                Generator::Seeded(seeded) => seeded.fork(label).into(),
            })
        })
    }
}
