//! Adapts fearless_simd's registers to [`Lanes`](crate::math::Lanes).

mod interleave;

pub use interleave::{in_order, interleave, sample_in};

use super::{Backend, Task};
use fearless_simd::Simd;

/// The most lanes that a fill may use.
pub mod cap {
    use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    /// No cap can allow more.
    pub const MAX_LANES: usize = 16;

    static LANES: AtomicUsize = AtomicUsize::new(usize::MAX);

    #[inline]
    pub fn lanes() -> usize {
        LANES.load(Relaxed)
    }

    pub fn set_lanes(lanes: usize) {
        LANES.store(lanes, Relaxed);
    }
}

/// Compiles the task for one instruction set.
#[inline(never)]
pub fn run<S: Simd + Backend>(task: impl Task, simd: S) {
    simd.vectorize(
        #[inline(always)]
        || task.run(simd),
    );
}

/// Makes a back end of one of fearless_simd's tokens and its native registers, and any methods that
/// it has its own way to do.
macro_rules! backend {
    ($token:ty, $lanes:literal, $f32s:ident, $u32s:ident, $i32s:ident, $mask:ident, $u64s:ident $(, $own:item)*) => {
        const _: () = {
            use fearless_simd::prelude::{Bytes, SimdBase, SimdFloat, SimdInt, SimdMask};
            use $crate::math::backend::vector::{in_order, sample_in};
            use $crate::math::backend::{Backend, scalar::Wrapping};
            use $crate::math::{Bits, Lanes, Select, Two, Word, Words};

            type Floats = fearless_simd::$f32s<$token>;
            type Unsigned = fearless_simd::$u32s<$token>;
            type Signed = fearless_simd::$i32s<$token>;
            type Mask = fearless_simd::$mask<$token>;
            type Wide = fearless_simd::$u64s<$token>;

            impl Backend for $token {
                type Floats = Floats;
                type Words = [Wide; 2];
                const LANES: usize = $lanes;

                #[inline(always)]
                fn floats(self, lane: impl Fn(usize) -> f32) -> Floats {
                    Floats::from_fn(self, lane)
                }

                #[inline(always)]
                fn words(self, lane: impl Fn(usize) -> u64) -> [Wide; 2] {
                    [
                        Wide::from_fn(self, |slot| lane(sample_in::<$token>(slot))),
                        Wide::from_fn(self, |slot| lane(sample_in::<$token>($lanes / 2 + slot))),
                    ]
                }

                #[inline(always)]
                fn halves([first, second]: [Wide; 2]) -> Word<Floats> {
                    let (even, odd) =
                        first.bitcast::<Unsigned>().deinterleave(second.bitcast::<Unsigned>());
                    let (even, odd) = (in_order::<$token>(even), in_order::<$token>(odd));
                    match cfg!(target_endian = "little") {
                        true => Word { low: even, high: odd },
                        false => Word { low: odd, high: even },
                    }
                }

                $($own)*

                #[inline(always)]
                fn interleave<const N: usize>(fields: [Floats; N]) -> [Floats; N] {
                    $crate::math::backend::vector::interleave::<$token, N>(fields)
                }
            }

            impl Lanes for Floats {
                type Bits = Unsigned;
                type Mask = Mask;
                type Pair = Two<Self>;

                #[inline(always)]
                fn splat(self, value: f32) -> Self {
                    SimdBase::splat(self.simd, value)
                }

                #[inline(always)]
                fn to_bits(self) -> Unsigned {
                    self.bitcast()
                }

                #[inline(always)]
                fn from_bits(bits: Unsigned) -> Self {
                    bits.bitcast()
                }

                #[inline(always)]
                fn from_int(int: Unsigned) -> Self {
                    int.bitcast::<Signed>().to_float()
                }

                #[inline(always)]
                fn sqrt(self) -> Self {
                    SimdFloat::sqrt(self)
                }

                #[inline(always)]
                fn less_than(self, other: Self) -> Mask {
                    self.simd_lt(other)
                }

                #[inline(always)]
                fn look_up(table: &[f32; 16], index: Unsigned) -> Self {
                    Self::from_fn(index.simd, |lane| f32::look_up(table, Wrapping(index[lane])))
                }

                #[inline(always)]
                fn gather<const N: usize>(
                    Word { low, high }: Word<Self>,
                    item: impl Fn(u64) -> [f32; N],
                ) -> [Self; N] {
                    let mut fields = [[0.0; $lanes]; N];
                    for lane in 0..$lanes {
                        let found = item(u64::from(high[lane]) << 32 | u64::from(low[lane]));
                        for (field, float) in fields.iter_mut().zip(found) {
                            field[lane] = float;
                        }
                    }
                    let mut registers = [<Self as Lanes>::from_bits(low); N];
                    for (register, field) in registers.iter_mut().zip(&fields) {
                        *register = Self::from_slice(low.simd, field);
                    }
                    registers
                }
            }

            impl Bits for Unsigned {
                type Mask = Mask;

                #[inline(always)]
                fn splat(self, value: u32) -> Self {
                    SimdBase::splat(self.simd, value)
                }

                #[inline(always)]
                fn less_than(self, other: Self) -> Mask {
                    self.bitcast::<Signed>().simd_lt(other.bitcast::<Signed>())
                }

                #[inline(always)]
                fn larger(self, other: Self) -> Self {
                    self.bitcast::<Signed>().max(other.bitcast::<Signed>()).bitcast()
                }

                #[inline(always)]
                fn unsigned_abs(self) -> Self {
                    SimdInt::unsigned_abs(self.bitcast::<Signed>())
                }

                #[inline(always)]
                fn mul_high(self, factor: u32) -> Self {
                    Self::from_fn(self.simd, |lane| Wrapping(self[lane]).mul_high(factor).0)
                }

                #[inline(always)]
                fn shifted_left(self, counts: Self) -> Self {
                    if !cfg!(target_feature = "sse2") || $lanes > 4 {
                        return self << counts;
                    }
                    // SSE2 has no such shift. The compiler would multiply by a converted 2^count,
                    // and converting 2^31 raises the invalid exception. -2^31 does not.
                    let power: Floats = ((counts << 23) + (-1.0_f32).to_bits()).bitcast();
                    (Bits::splat(self, 0) - self) * power.to_int::<Signed>().bitcast::<Self>()
                }
            }

            impl $crate::math::Mask for Mask {
                #[inline(always)]
                fn all(self) -> bool {
                    self.all_true()
                }

                #[inline(always)]
                fn any(self) -> bool {
                    self.any_true()
                }

                #[inline(always)]
                fn lanes(self) -> usize {
                    self.to_bitmask() as usize
                }
            }

            impl Select<Floats> for Mask {
                #[inline(always)]
                fn select(self, yes: Floats, no: Floats) -> Floats {
                    fearless_simd::Select::select(self, yes, no)
                }
            }

            impl Select<Unsigned> for Mask {
                #[inline(always)]
                fn select(self, yes: Unsigned, no: Unsigned) -> Unsigned {
                    fearless_simd::Select::select(self, yes, no)
                }
            }

            impl Words for [Wide; 2] {
                #[inline(always)]
                fn plus(self, addend: u64) -> Self {
                    [self[0] + addend, self[1] + addend]
                }

                #[inline(always)]
                fn plus_each(self, addends: Self) -> Self {
                    [self[0] + addends[0], self[1] + addends[1]]
                }

                #[inline(always)]
                fn times(self, factor: u64) -> Self {
                    [self[0] * factor, self[1] * factor]
                }

                #[inline(always)]
                fn xor_shift(self, shift: u32) -> Self {
                    [self[0] ^ (self[0] >> shift), self[1] ^ (self[1] >> shift)]
                }
            }
        };
    };
}
pub(super) use backend;

/// The whole of a target that always has one 4-lane instruction set.
#[cfg(not(target_feature = "sse2"))]
macro_rules! fixed_backend {
    ($token:ty, $level:ident) => {
        use $crate::math::backend::level::Level;
        use $crate::math::backend::{Task, scalar, vector};

        vector::backend!($token, 4, f32x4, u32x4, i32x4, mask32x4, u64x2);

        #[inline]
        pub fn widest(max_lanes: usize) -> Level {
            if max_lanes >= 4 { Level::$level } else { Level::Scalar }
        }

        #[inline(always)]
        pub fn dispatch(max_lanes: usize, task: impl Task) {
            match widest(max_lanes) {
                // SAFETY: the module is compiled only for targets that have the instructions.
                Level::$level => vector::run(task, unsafe { <$token>::assume_supported() }),
                _ => scalar::run(task),
            }
        }
    };
}
#[cfg(not(target_feature = "sse2"))]
pub(super) use fixed_backend;
