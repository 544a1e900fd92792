//! AArch64: NEON is part of the target.

pub use super::vector::cap;

super::vector::fixed_backend!(fearless_simd::aarch64::Neon, Neon);
