//! Seeding through `rand_core`, for generic code. These streams are frozen too.

use super::{Keyed, Seeded};
use rand_core::SeedableRng;
use rand_core::utils::read_words;

/// With this trait in scope, `rng.fork(label)` on a `&mut Keyed` finds the trait's own `fork`,
/// which takes no label. Write `Keyed::fork(rng, label)` there.
impl SeedableRng for Keyed {
    /// The three keys of [`Keyed::new`], each little-endian.
    type Seed = [u8; 24];

    #[inline]
    fn from_seed(keys: Self::Seed) -> Self {
        let [seed, entity, event] = read_words(&keys);
        Self::new(seed, entity, event)
    }

    /// The same as `Keyed::new(seed, 0, 0)`.
    #[inline]
    fn seed_from_u64(seed: u64) -> Self {
        Self::new(seed, 0, 0)
    }
}

/// With this trait in scope, `rng.fork(label)` on a `&mut Seeded` finds the trait's own `fork`,
/// which takes no label. Write `Seeded::fork(rng, label)` there.
impl SeedableRng for Seeded {
    /// The four words of xoshiro256++'s state, each little-endian. All zeros, which xoshiro cannot
    /// use, gives `Seeded::new(0)`.
    type Seed = [u8; 32];

    #[inline]
    fn from_seed(state: Self::Seed) -> Self {
        Self::from_state(read_words(&state)).unwrap_or_else(|| Self::new(0))
    }

    /// The same as [`Seeded::new`].
    #[inline]
    fn seed_from_u64(seed: u64) -> Self {
        Self::new(seed)
    }
}
