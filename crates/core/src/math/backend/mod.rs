//! The registers that a fill runs on, and the choice among them.

#![allow(unsafe_code)]

pub mod choice;
pub mod hardware;
pub mod level;
pub mod scalar;
pub mod xyz;

#[cfg(any(
    target_feature = "sse2",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
mod vector;

#[cfg_attr(target_feature = "sse2", path = "x86.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), path = "neon.rs")]
#[cfg_attr(target_feature = "simd128", path = "wasm.rs")]
mod target;

use super::{Lanes, Word, Words};

pub use target::{cap, dispatch, widest};

/// One instruction set. Holding a value proves that the processor has it.
pub trait Backend: Copy {
    /// `LANES` floats and nothing else.
    type Floats: Lanes;
    type Words: Words;
    const LANES: usize;

    fn floats(self, lane: impl Fn(usize) -> f32) -> Self::Floats;
    fn words(self, lane: impl Fn(usize) -> u64) -> Self::Words;
    fn halves(words: Self::Words) -> Word<Self::Floats>;
    /// The halves of `words.times(factor).xor_shift(shift)`, for a shift from 1 to 31.
    #[inline(always)]
    fn scrambled_halves(words: Self::Words, factor: u64, shift: u32) -> Word<Self::Floats> {
        Self::halves(words.times(factor).xor_shift(shift))
    }

    /// From `xxxx yyyy zzzz` to `xyzx yzxy zxyz`.
    fn interleave<const N: usize>(fields: [Self::Floats; N]) -> [Self::Floats; N];

    /// Which of a register's samples a lane must hold for [`pack`](Self::pack).
    #[inline(always)]
    fn sample_to_pack<const N: usize>(lane: usize) -> usize {
        lane
    }

    /// [`interleave`](Self::interleave), from whichever order of lanes makes it cheapest.
    #[inline(always)]
    fn pack<const N: usize>(fields: [Self::Floats; N]) -> [Self::Floats; N] {
        Self::interleave(fields)
    }
}

/// Work that can run on any back end. `run` and all that it calls must be `#[inline(always)]`:
/// only inlined code is compiled for the wider instruction set.
pub trait Task {
    fn run<B: Backend>(self, backend: B);
}

/// Each of a sample's words.
#[inline(always)]
pub fn each_word<B: Backend, const WORDS: usize>(
    word: impl Fn(usize) -> Word<B::Floats>,
) -> [Word<B::Floats>; WORDS] {
    let mut words = [word(0); WORDS];
    let mut index = 1;
    while index < WORDS {
        words[index] = word(index);
        index += 1;
    }
    words
}
