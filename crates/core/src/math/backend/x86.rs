//! x86 and x86-64: SSE2 always, and in 64-bit mode AVX2 and AVX-512 when the processor has them.

pub use super::vector::cap;

use super::level::Level;
use super::vector::{self, backend};
use super::{Task, scalar};
use fearless_simd::x86::{Avx2, Avx512, Sse2};

backend!(Sse2, 4, f32x4, u32x4, i32x4, mask32x4, u64x2);
backend!(
    Avx2,
    8,
    f32x8,
    u32x8,
    i32x8,
    mask32x8,
    u64x4,
    /// AVX2 builds a 64-bit product from three of 32 bits. Two of those need only their low halves,
    /// so they take eight words at a time.
    #[inline(always)]
    fn scrambled_halves(words: [Wide; 2], factor: u64, shift: u32) -> Word<Floats> {
        const LOW: u64 = u32::MAX as u64;
        let given = Self::halves(words);
        let Word { low, high } = Self::halves([words[0] & LOW, words[1] & LOW].times(factor & LOW));
        let high = high + given.low * (factor >> 32) as u32 + given.high * factor as u32;
        Word { low: low ^ (low >> shift | high << (32 - shift)), high: high ^ high >> shift }
    },
    /// In this order, two fields interleave with no shuffle across 128 bits.
    #[inline(always)]
    fn sample_to_pack<const N: usize>(lane: usize) -> usize {
        if N == 2 { sample_in::<Avx2>(lane) } else { lane }
    },
    #[inline(always)]
    fn pack<const N: usize>(mut fields: [Floats; N]) -> [Floats; N] {
        if let [x, y] = fields.as_mut_slice() {
            *x = in_order::<Avx2>(x.bitcast()).bitcast();
            *y = in_order::<Avx2>(y.bitcast()).bitcast();
        }
        Self::interleave(fields)
    }
);
backend!(Avx512, 16, f32x16, u32x16, i32x16, mask32x16, u64x8);

// Everything that fearless_simd lets the compiler use at each level.
#[rustfmt::skip]
cpufeatures::new!(
    avx2,
    "avx2", "bmi1", "bmi2", "cmpxchg16b", "f16c", "fma", "fxsr", "lzcnt", "movbe", "popcnt", "xsave"
);
#[rustfmt::skip]
cpufeatures::new!(
    avx512,
    "adx", "aes", "avx512bitalg", "avx512bw", "avx512cd", "avx512dq", "avx512f", "avx512ifma",
    "avx512vbmi", "avx512vbmi2", "avx512vl", "avx512vnni", "avx512vpopcntdq", "bmi1", "bmi2",
    "cmpxchg16b", "fma", "fxsr", "gfni", "lzcnt", "movbe", "pclmulqdq", "popcnt", "rdrand",
    "rdseed", "sha", "vaes", "vpclmulqdq", "xsave", "xsavec", "xsaveopt", "xsaves"
);

#[inline]
pub fn widest(max_lanes: usize) -> Level {
    match max_lanes {
        16.. if avx512::get() => Level::Avx512,
        8.. if avx2::get() => Level::Avx2,
        4.. => Level::Sse2,
        _ => Level::Scalar,
    }
}

#[inline(always)]
pub fn dispatch(max_lanes: usize, task: impl Task) {
    match widest(max_lanes) {
        // SAFETY: `widest` saw every feature of the level.
        Level::Avx512 => vector::run(task, unsafe { Avx512::assume_supported() }),
        // SAFETY: likewise.
        Level::Avx2 => vector::run(task, unsafe { Avx2::assume_supported() }),
        // SAFETY: this module is compiled only for targets that have SSE2.
        Level::Sse2 => vector::run(task, unsafe { Sse2::assume_supported() }),
        _ => scalar::run(task),
    }
}
