//! The one-lane back end, which is also every single call.

use super::{Backend, Task, hardware};
use crate::math::{Bits, Lanes, Mask, Select, Word, Words, unlikely};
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

impl From<Word<f32>> for u64 {
    #[inline(always)]
    fn from(word: Word<f32>) -> Self {
        Self::from(word.high.0) << 32 | Self::from(word.low.0)
    }
}

impl Lanes for f32 {
    type Bits = Wrapping;
    type Mask = bool;
    type Pair = hardware::Pair;

    #[inline(always)]
    fn splat(self, value: f32) -> f32 {
        value
    }

    #[inline(always)]
    fn only_lane(self) -> Option<f32> {
        Some(self)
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
        hardware::from_int(int.0 as i32)
    }

    /// The same count, without the slow trip to a float register and back.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn doublings_to_root_two(fraction: Wrapping) -> Wrapping {
        // From here up, a fraction rounds to more than sqrt 2, and its product overflows.
        const TOO_LARGE: u64 = (core::f32::consts::SQRT_2 * crate::math::two_to(32)) as u64 + 256;
        Wrapping((u64::from(fraction.0) * (u64::MAX / TOO_LARGE + 1)).leading_zeros())
    }

    #[inline(always)]
    fn sqrt(self) -> f32 {
        hardware::sqrt(self)
    }

    #[inline(always)]
    fn less_than(self, other: f32) -> bool {
        self < other
    }

    /// A Cortex-M4F multiplies as quickly as it loads, and saves the table's flash.
    #[cfg(not(all(target_os = "none", target_abi = "eabihf")))]
    #[inline(always)]
    fn multiple(table: &[f32; 32], _step: f32, count: Wrapping) -> f32 {
        table[count.0 as usize % 32]
    }

    #[inline(always)]
    fn look_up(table: &[f32; 16], index: Wrapping) -> f32 {
        table[index.0 as usize % 16]
    }

    #[inline(always)]
    fn gather<const N: usize>(word: Word<f32>, item: impl Fn(u64) -> [f32; N]) -> [f32; N] {
        item(word.into())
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
    fn unsigned_abs(self) -> Self {
        Self((self.0 as i32).unsigned_abs())
    }

    #[inline(always)]
    fn mul_high(self, factor: u32) -> Self {
        Self(((u64::from(self.0) * u64::from(factor)) >> 32) as u32)
    }

    #[inline(always)]
    fn shifted_left(self, counts: Self) -> Self {
        self << counts
    }
}

impl Mask for bool {
    #[inline(always)]
    fn all(self) -> bool {
        self
    }

    #[inline(always)]
    fn any(self) -> bool {
        self
    }

    #[inline(always)]
    fn lanes(self) -> usize {
        self.into()
    }
}

impl<T> Select<T> for bool {
    #[inline(always)]
    fn select(self, yes: T, no: T) -> T {
        core::hint::select_unpredictable(self, yes, no)
    }

    #[inline(always)]
    fn select_rarely(self, yes: T, no: T) -> T {
        if self {
            unlikely();
            return yes;
        }
        no
    }
}

impl Words for u64 {
    #[inline(always)]
    fn plus(self, addend: u64) -> u64 {
        self.wrapping_add(addend)
    }

    #[inline(always)]
    fn plus_each(self, addend: u64) -> u64 {
        self.plus(addend)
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
