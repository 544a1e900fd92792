//! The vector instruction sets that fills can use. Every level gives the same bits.

use core::ffi::CStr;
use core::fmt;

/// A vector instruction set. The numbers are the C library's `SCT_SIMD_*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// One sample at a time, on any target.
    Scalar = 0,
    /// x86, 4 lanes.
    Sse2 = 1,
    /// x86 from Haswell and Zen on, 8 lanes.
    Avx2 = 2,
    /// x86 from Ice Lake and Zen 4 on, 16 lanes.
    Avx512 = 3,
    /// AArch64, 4 lanes.
    Neon = 4,
    /// WebAssembly built with `simd128`, 4 lanes.
    Wasm128 = 5,
}

impl Level {
    /// Every level of every target.
    pub const ALL: &[Self] =
        &[Self::Scalar, Self::Sse2, Self::Avx2, Self::Avx512, Self::Neon, Self::Wasm128];

    /// Samples in one register.
    pub const fn lanes(self) -> usize {
        match self {
            Self::Scalar => 1,
            Self::Sse2 | Self::Neon | Self::Wasm128 => 4,
            Self::Avx2 => 8,
            Self::Avx512 => 16,
        }
    }

    /// Its usual name, as a C string so that both languages print the same one.
    pub const fn name(self) -> &'static CStr {
        match self {
            Self::Scalar => c"scalar",
            Self::Sse2 => c"SSE2",
            Self::Avx2 => c"AVX2",
            Self::Avx512 => c"AVX-512",
            Self::Neon => c"NEON",
            Self::Wasm128 => c"SIMD128",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name().to_str().map_err(|_| fmt::Error)?)
    }
}
