//! The one-lane back end, which is also every single call.

use super::{Backend, Task};
use crate::math::{Bits, Lanes, Select, Word, Words};
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

#[derive(Clone, Copy)]
pub struct Scalar;

/// Out of line, so that a dispatcher's frame is not added to the vector paths' stack.
#[inline(never)]
pub fn run(task: impl Task) {
    task.run(Scalar);
}

impl Backend for Scalar {
    type Floats = f32;
    type Words = u64;
    const LANES: usize = 1;

    #[inline(always)]
    fn floats(self, lane: impl Fn(usize) -> f32) -> f32 {
        lane(0)
    }

    #[inline(always)]
    fn words(self, lane: impl Fn(usize) -> u64) -> u64 {
        lane(0)
    }

    #[inline(always)]
    fn halves(word: u64) -> Word<f32> {
        word.into()
    }

    #[inline(always)]
    fn lane(floats: &f32, _index: usize) -> u32 {
        f32::to_bits(*floats)
    }

    #[inline(always)]
    fn interleave<const N: usize>(fields: [f32; N]) -> [f32; N] {
        fields
    }
}

impl From<u64> for Word<f32> {
    #[inline(always)]
    fn from(word: u64) -> Self {
        Self { low: Wrapping(word as u32), high: Wrapping((word >> 32) as u32) }
    }
}

/// The correctly rounded square root, from the hardware where stable Rust can reach it.
#[inline(always)]
pub fn sqrt(x: f32) -> f32 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    {
        use core::arch::x86_64::{_mm_cvtss_f32, _mm_set_ss, _mm_sqrt_ss};
        // SAFETY: the target has SSE.
        unsafe { _mm_cvtss_f32(_mm_sqrt_ss(_mm_set_ss(x))) }
    }
    #[cfg(all(target_arch = "arm", target_abi = "eabihf"))]
    {
        let mut bits = x.to_bits();
        // SAFETY: a hard-float target has these instructions, and s0 is declared as overwritten.
        // The value goes through a core register, as rustc refuses `sreg` operands on Cortex-M.
        unsafe {
            core::arch::asm!(
                "vmov s0, {0}", "vsqrt.f32 s0, s0", "vmov {0}, s0",
                inout(reg) bits, out("s0") _, options(pure, nomem, nostack)
            );
        }
        f32::from_bits(bits)
    }
    #[cfg(target_feature = "simd128")]
    {
        use core::arch::wasm32::{f32x4_extract_lane, f32x4_splat, f32x4_sqrt};
        f32x4_extract_lane::<0>(f32x4_sqrt(f32x4_splat(x)))
    }
    #[cfg(not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "arm", target_abi = "eabihf"),
        target_feature = "simd128"
    )))]
    crate::math::elementary::sqrt_f32(x)
}

impl Lanes for f32 {
    type Bits = Wrapping;
    type Mask = bool;

    #[inline(always)]
    fn splat(self, value: f32) -> f32 {
        value
    }

    #[inline(always)]
    fn to_bits(self) -> Wrapping {
        Wrapping(f32::to_bits(self))
    }

    #[inline(always)]
    fn from_bits(bits: Wrapping) -> f32 {
        f32::from_bits(bits.0)
    }

    #[inline(always)]
    fn from_int(int: Wrapping) -> f32 {
        int.0 as i32 as f32
    }

    #[inline(always)]
    fn sqrt(self) -> f32 {
        sqrt(self)
    }

    #[inline(always)]
    fn less_than(self, other: f32) -> bool {
        self < other
    }

    #[inline(always)]
    fn look_up(table: &[f32; 16], index: Wrapping) -> f32 {
        table[index.0 as usize % 16]
    }
}

/// A `u32` that wraps as a vector's lanes do.
#[derive(Clone, Copy)]
pub struct Wrapping(pub u32);

macro_rules! operators {
    ($($name:ident::$method:ident = $on_u32:ident),+) => {$(
        impl $name<u32> for Wrapping {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: u32) -> Self {
                Self(self.0.$on_u32(other))
            }
        }

        impl $name for Wrapping {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$method(other.0)
            }
        }
    )+};
}

operators!(Add::add = wrapping_add, Sub::sub = wrapping_sub, Mul::mul = wrapping_mul);
operators!(Shl::shl = wrapping_shl, Shr::shr = wrapping_shr);
operators!(BitAnd::bitand = bitand, BitOr::bitor = bitor, BitXor::bitxor = bitxor);

impl Not for Wrapping {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Bits for Wrapping {
    type Mask = bool;

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> bool {
        (self.0 as i32) < other.0 as i32
    }

    #[inline(always)]
    fn mul_high(self, factor: u32) -> Self {
        Self(((u64::from(self.0) * u64::from(factor)) >> 32) as u32)
    }
}

impl<T> Select<T> for bool {
    #[inline(always)]
    fn select(self, yes: T, no: T) -> T {
        core::hint::select_unpredictable(self, yes, no)
    }
}

impl Words for u64 {
    #[inline(always)]
    fn plus(self, addend: u64) -> u64 {
        self.wrapping_add(addend)
    }

    #[inline(always)]
    fn times(self, factor: u64) -> u64 {
        self.wrapping_mul(factor)
    }

    #[inline(always)]
    fn xor_shift(self, shift: u32) -> u64 {
        self ^ (self >> shift)
    }
}
