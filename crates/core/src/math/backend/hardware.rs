//! One-lane operations for which the compiler or libm would not pick the best instruction.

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

/// `above / below`, where another division may stand beside it.
#[inline(always)]
pub fn over(above: f32, below: f32) -> f32 {
    // The compiler would do the two in one register, and divide zero by zero in its spare lanes.
    #[cfg(target_feature = "sse2")]
    {
        let mut quotient = above;
        // SAFETY: the target has SSE2, and only the first register is written.
        unsafe {
            #[cfg(not(target_feature = "avx"))]
            core::arch::asm!(
                "divss {0}, {1}",
                inout(xmm_reg) quotient, in(xmm_reg) below, options(pure, nomem, nostack)
            );
            #[cfg(target_feature = "avx")]
            core::arch::asm!(
                "vdivss {0}, {0}, {1}",
                inout(xmm_reg) quotient, in(xmm_reg) below, options(pure, nomem, nostack)
            );
        }
        quotient
    }
    #[cfg(not(target_feature = "sse2"))]
    {
        above / below
    }
}

/// Both numbers over one divisor.
#[inline(always)]
pub fn both_over([x, y]: [f32; 2], divisor: f32) -> [f32; 2] {
    // With SSE3, as on Windows and macOS, the compiler would copy the divisor to only two lanes of
    // four, and divide the spare ones by zero.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse3"))]
    // SAFETY: the target has SSE, only the first register is written, and it holds four floats.
    unsafe {
        use core::arch::x86_64::{__m128, _mm_set1_ps, _mm_setr_ps};
        let (mut both, divisor) = (_mm_setr_ps(x, y, x, y), _mm_set1_ps(divisor));
        #[cfg(not(target_feature = "avx"))]
        core::arch::asm!(
            "divps {0}, {1}",
            inout(xmm_reg) both, in(xmm_reg) divisor, options(pure, nomem, nostack)
        );
        #[cfg(target_feature = "avx")]
        core::arch::asm!(
            "vdivps {0}, {0}, {1}",
            inout(xmm_reg) both, in(xmm_reg) divisor, options(pure, nomem, nostack)
        );
        let [x, y, _, _] = core::mem::transmute::<__m128, [f32; 4]>(both);
        [x, y]
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse3")))]
    [x / divisor, y / divisor]
}

/// The nearest float to `int`.
#[inline(always)]
pub fn from_int(int: i32) -> f32 {
    // The compiler's cvtsi2ss keeps the rest of its register, so it waits for whatever was last
    // written there. That is often the previous call's result, and tripled a 2D direction's time.
    #[cfg(target_feature = "sse2")]
    {
        let float;
        // SAFETY: the target has SSE2, and only the output register is written.
        unsafe {
            #[cfg(not(target_feature = "avx"))]
            core::arch::asm!(
                "movd {0}, {1:e}", "cvtdq2ps {0}, {0}",
                out(xmm_reg) float, in(reg) int, options(pure, nomem, nostack, preserves_flags)
            );
            #[cfg(target_feature = "avx")]
            core::arch::asm!(
                "vmovd {0}, {1:e}", "vcvtdq2ps {0}, {0}",
                out(xmm_reg) float, in(reg) int, options(pure, nomem, nostack, preserves_flags)
            );
        }
        float
    }
    #[cfg(not(target_feature = "sse2"))]
    {
        int as f32
    }
}

/// The nearest float to a count or a duration.
#[inline(always)]
pub fn from_count(count: i64) -> f32 {
    // What cvtsi2ss keeps of its register may be a NaN. The compiler may go on to compare the whole
    // register, and that raises an exception.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    {
        let float;
        // SAFETY: the target has SSE2, and only the output register is written.
        unsafe {
            #[cfg(not(target_feature = "avx"))]
            core::arch::asm!(
                "xorps {0}, {0}", "cvtsi2ss {0}, {1}",
                out(xmm_reg) float, in(reg) count, options(pure, nomem, nostack, preserves_flags)
            );
            #[cfg(target_feature = "avx")]
            core::arch::asm!(
                "vxorps {0}, {0}, {0}", "vcvtsi2ss {0}, {0}, {1}",
                out(xmm_reg) float, in(reg) count, options(pure, nomem, nostack, preserves_flags)
            );
        }
        float
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    {
        count as f32
    }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub type Pair = crate::math::Two<f32>;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use shared_register::Pair;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod shared_register {
    use core::arch::x86_64::{__m128, _mm_add_ps, _mm_mul_ps, _mm_setr_ps};

    /// Both values, in the low lanes of one register.
    #[derive(Clone, Copy)]
    pub struct Pair(__m128);

    impl crate::math::Pair<f32> for Pair {
        #[inline(always)]
        fn new(first: f32, second: f32) -> Self {
            // SAFETY: the target has SSE.
            Self(unsafe { _mm_setr_ps(first, second, first, second) })
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            // SAFETY: the target has SSE.
            Self(unsafe { _mm_add_ps(self.0, other.0) })
        }

        #[inline(always)]
        fn times(self, other: Self) -> Self {
            // SAFETY: the target has SSE.
            Self(unsafe { _mm_mul_ps(self.0, other.0) })
        }

        #[inline(always)]
        fn split(self) -> [f32; 2] {
            // SAFETY: the register is four floats.
            let [first, second, _, _] = unsafe { core::mem::transmute::<__m128, [f32; 4]>(self.0) };
            [first, second]
        }
    }
}
