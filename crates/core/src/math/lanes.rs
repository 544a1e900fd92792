//! What a kernel may do to a register of samples. `f32` is the one-lane case.
//!
//! Fused multiply-add, reciprocal estimates, min and max are missing on purpose: they differ
//! between targets.

use super::{Pair, Word};
use core::f32::consts::SQRT_2;
use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

/// The sign bit of an `f32`.
pub const SIGN: u32 = 1 << 31;
/// Where an `f32`'s exponent starts.
pub const EXPONENT_SHIFT: u32 = 23;
/// The exponent field of 1.0.
pub const EXPONENT_BIAS: u32 = 127;

/// 2 to the power `exponent`.
pub const fn two_to(exponent: i32) -> f32 {
    f32::from_bits(EXPONENT_BIAS.wrapping_add_signed(exponent) << EXPONENT_SHIFT)
}

/// 0 to 31 times `step`.
pub const fn multiples(step: f32) -> [f32; 32] {
    let mut table = [0.0; 32];
    let mut count = 0;
    while count < table.len() {
        table[count] = count as f32 * step;
        count += 1;
    }
    table
}

/// One `f32` for each sample.
pub trait Lanes:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f32, Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
{
    type Bits: Bits<Mask = Self::Mask>;
    type Mask: Mask
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Select<Self>
        + Select<Self::Bits>;
    type Pair: Pair<Self>;

    /// `value` in every lane. `self` is only the proof that the processor has such lanes.
    fn splat(self, value: f32) -> Self;
    fn to_bits(self) -> Self::Bits;
    fn from_bits(bits: Self::Bits) -> Self;
    /// The nearest float to a signed integer.
    fn from_int(int: Self::Bits) -> Self;
    fn sqrt(self) -> Self;
    fn less_than(self, other: Self) -> Self::Mask;
    /// The entry at each index, modulo 16.
    fn look_up(table: &[f32; 16], index: Self::Bits) -> Self;
    /// A register for each float that `item` finds for each lane's word, one lane at a time.
    fn gather<const N: usize>(word: Word<Self>, item: impl Fn(u64) -> [f32; N]) -> [Self; N];

    /// The value, if there is only one lane.
    #[inline(always)]
    fn only_lane(self) -> Option<f32> {
        None
    }

    #[inline(always)]
    fn splat_each<const N: usize>(self, values: [f32; N]) -> [Self; N] {
        let mut registers = [self; N];
        for (register, value) in registers.iter_mut().zip(values) {
            *register = self.splat(value);
        }
        registers
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self::from_bits(self.to_bits() & !SIGN)
    }

    /// Negated where the top bit of `signs` is set.
    #[inline(always)]
    fn flip(self, signs: Self::Bits) -> Self {
        Self::from_bits(self.to_bits() ^ (signs & SIGN))
    }

    #[inline(always)]
    fn at_most(self, limit: f32) -> Self {
        let limit = self.splat(limit);
        self.less_than(limit).select(self, limit)
    }

    /// How often a positive normal number can double without passing `limit`.
    #[inline(always)]
    fn doublings(self, limit: f32) -> Self::Bits {
        (self.splat(limit).to_bits() - self.to_bits()) >> EXPONENT_SHIFT
    }

    /// The [`doublings`](Self::doublings) up to sqrt 2 of `fraction / 2^32`, for an even fraction
    /// above zero.
    #[inline(always)]
    fn doublings_to_root_two(fraction: Self::Bits) -> Self::Bits {
        // The mask changes nothing, but spares the shift that follows a guard of its own.
        Self::from_int(fraction >> 1).doublings(SQRT_2 * two_to(31)) & 31
    }

    /// `step` times a count below 32. `table` holds its [`multiples`], which is quicker for one lane.
    #[inline(always)]
    fn multiple(_table: &[f32; 32], step: f32, count: Self::Bits) -> Self {
        Self::from_int(count) * step
    }

    /// The nearest whole number, as a float and as a signed integer. For sizes below 2^22.
    #[inline(always)]
    fn round_whole(self) -> (Self, Self::Bits) {
        // Floats this large have no fraction, so the addition does the rounding.
        const SHIFTER: f32 = 1.5 * two_to(23);
        let shifted = self + SHIFTER;
        (shifted - SHIFTER, shifted.to_bits() - SHIFTER.to_bits())
    }

    /// Horner's rule, on at least two coefficients, lowest power first.
    #[inline(always)]
    fn polynomial<const N: usize>(self, coefficients: [f32; N]) -> Self {
        let mut sum = self * coefficients[N - 1] + coefficients[N - 2];
        for power in (0..N - 2).rev() {
            sum = sum * self + coefficients[power];
        }
        sum
    }
}

/// One `u32` for each sample. Arithmetic wraps, and shifts are by less than 32.
pub trait Bits:
    Copy
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<u32, Output = Self>
    + Sub<u32, Output = Self>
    + Mul<u32, Output = Self>
    + BitAnd<u32, Output = Self>
    + BitOr<u32, Output = Self>
    + BitXor<u32, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Mask: Select<Self>;

    /// `value` in every lane.
    fn splat(self, value: u32) -> Self;
    /// Compares as signed integers, which every vector unit can.
    fn less_than(self, other: Self) -> Self::Mask;
    /// The size of a signed integer.
    fn unsigned_abs(self) -> Self;
    /// The top 32 bits of the 64-bit product.
    fn mul_high(self, factor: u32) -> Self;
    /// Each lane shifted left by its own count.
    fn shifted_left(self, counts: Self) -> Self;

    /// The larger, as signed integers.
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.less_than(other).select(other, self)
    }

    /// Compares as unsigned integers.
    #[inline(always)]
    fn below(self, other: Self) -> Self::Mask {
        (self ^ SIGN).less_than(other ^ SIGN)
    }
}

/// A yes or no for each sample.
pub trait Mask: Copy {
    fn all(self) -> bool;
    fn any(self) -> bool;
    /// A bit for each yes, from the lowest.
    fn lanes(self) -> usize;
}

/// A choice for each sample, made without a branch.
pub trait Select<T>: Sized {
    fn select(self, yes: T, no: T) -> T;

    /// The same, when the answer is hardly ever yes. One lane does better with a branch.
    #[inline(always)]
    fn select_rarely(self, yes: T, no: T) -> T {
        self.select(yes, no)
    }
}

/// One `u64` for each sample, with what the keyed generator needs. Arithmetic wraps.
pub trait Words: Copy {
    fn plus(self, addend: u64) -> Self;
    fn plus_each(self, addends: Self) -> Self;
    fn times(self, factor: u64) -> Self;
    /// `self ^ (self >> shift)`.
    fn xor_shift(self, shift: u32) -> Self;
}
