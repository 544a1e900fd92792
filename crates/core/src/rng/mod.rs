//! Generators. They only make 64-bit words; samplers give the words meaning.

mod from_fn;
mod keyed;
#[cfg(feature = "seedable")]
mod seedable;
mod seeded;
mod shot_key;

pub use from_fn::{FromFn, from_fn};
pub use keyed::Keyed;
pub(crate) use keyed::{KeyedLanes, absorb, absorb_each, first_words, hashed_seeds};
pub use seeded::Seeded;
pub use shot_key::ShotKey;

/// Implements `rand_core::Rng` from an expression for the next word. Every call uses whole words.
macro_rules! rng_from_words {
    (impl$(<$generic:ident: $bound:path>)? for $rng:ty, |$this:ident| $next_word:expr) => {
        impl$(<$generic: $bound>)? rand_core::TryRng for $rng {
            type Error = core::convert::Infallible;

            #[inline]
            fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
                let $this = self;
                Ok($next_word)
            }

            #[inline]
            fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
                self.try_next_u64().map(|word| (word >> 32) as u32)
            }

            fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
                rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
            }
        }
    };
}
use rng_from_words;
