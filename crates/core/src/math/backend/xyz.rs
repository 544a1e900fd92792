//! One 3D vector, as a single call holds it: in one register on x86-64, and as three floats elsewhere.

pub use held::{Held, pack, splat, unpack};

/// A 2D vector. A z of zero changes no sum.
#[inline(always)]
pub fn pack_flat([x, y]: [f32; 2]) -> Held {
    pack([x, y, 0.0])
}

#[inline(always)]
pub fn unpack_flat(vector: Held) -> [f32; 2] {
    let [x, y, _] = unpack(vector);
    [x, y]
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod held {
    pub type Held = [f32; 3];

    #[inline(always)]
    pub fn pack(vector: [f32; 3]) -> [f32; 3] {
        vector
    }

    #[inline(always)]
    pub fn unpack(vector: [f32; 3]) -> [f32; 3] {
        vector
    }

    /// A number that the components can be multiplied by.
    #[inline(always)]
    pub fn splat(number: f32) -> f32 {
        number
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod held {
    use crate::math::{Components, Cross};
    use core::arch::x86_64::{__m128, _mm_shuffle_ps};
    use fearless_simd::prelude::{SimdBase, SimdFrom};
    use fearless_simd::x86::Sse2;

    /// x, y, z and z again. A spare lane that held anything else could raise an exception.
    type Register = fearless_simd::f32x4<Sse2>;
    pub type Held = [Register; 1];

    #[inline(always)]
    fn sse2() -> Sse2 {
        // SAFETY: the target has SSE2.
        unsafe { Sse2::assume_supported() }
    }

    #[inline(always)]
    pub fn pack([x, y, z]: [f32; 3]) -> [Register; 1] {
        [Register::simd_from(sse2(), [x, y, z, z])]
    }

    #[inline(always)]
    pub fn unpack([register]: [Register; 1]) -> [f32; 3] {
        [register[0], register[1], register[2]]
    }

    /// A number that the components can be multiplied by.
    #[inline(always)]
    pub fn splat(number: f32) -> Register {
        Register::splat(sse2(), number)
    }

    const fn order(x: i32, y: i32, z: i32) -> i32 {
        x | y << 2 | z << 4 | z << 6
    }

    #[inline(always)]
    fn shuffled<const ORDER: i32>(register: Register) -> Register {
        let raw = __m128::from(register);
        // SAFETY: the target has SSE.
        Register::simd_from(sse2(), unsafe { _mm_shuffle_ps::<ORDER>(raw, raw) })
    }

    impl Components<Register> for [Register; 1] {
        #[inline(always)]
        fn square(self) -> Register {
            let squares = self[0] * self[0];
            shuffled::<{ order(0, 0, 0) }>(squares)
                + shuffled::<{ order(1, 1, 1) }>(squares)
                + shuffled::<{ order(2, 2, 2) }>(squares)
        }
    }

    impl Cross<Register> for [Register; 1] {
        /// Component i is found in lane i + 1, which takes three shuffles in place of four.
        #[inline(always)]
        fn cross(self, [b]: Self) -> Self {
            let ([a], next) = (self, shuffled::<{ order(1, 2, 0) }>);
            [next(a * next(b) - next(a) * b)]
        }

        #[inline(always)]
        fn like(self, vector: [f32; 3]) -> Self {
            pack(vector)
        }
    }
}
