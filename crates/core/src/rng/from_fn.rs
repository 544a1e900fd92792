//! Any source of words as a generator.

/// A generator that calls `next_word`, for sources that do not implement this `rand_core`'s `Rng`.
///
/// All 64 bits must be random. From a 32-bit source, key a [`Keyed`](crate::Keyed) stream instead.
pub fn from_fn<F: FnMut() -> u64>(next_word: F) -> FromFn<F> {
    FromFn(next_word)
}

/// The generator that [`from_fn`] returns.
#[derive(Clone)]
pub struct FromFn<F>(F);

super::rng_from_words!(impl<F: FnMut() -> u64> for FromFn<F>, |rng| (rng.0)());

impl<F> core::fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}
