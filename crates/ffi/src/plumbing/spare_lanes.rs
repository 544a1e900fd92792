//! On x86-64 outside Windows, a struct's x and y arrive in the low half of one register.
//!
//! The other half holds whatever the caller left there. The compiler does arithmetic on the whole
//! register, so that half could raise a floating-point exception.

/// The same components, with zeros in the rest of the register that holds x and y.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(windows)))]
#[inline(always)]
pub fn cleared<const N: usize>(mut components: [f32; N]) -> [f32; N] {
    use core::mem::transmute;
    // SAFETY: two floats and a double have one size and take any bits. The target has SSE2, and
    // only the one register is written.
    [components[0], components[1]] = unsafe {
        let mut pair = transmute::<[f32; 2], f64>([components[0], components[1]]);
        #[cfg(not(target_feature = "avx"))]
        core::arch::asm!(
            "movq {0}, {0}", inout(xmm_reg) pair, options(pure, nomem, nostack, preserves_flags)
        );
        #[cfg(target_feature = "avx")]
        core::arch::asm!(
            "vmovq {0}, {0}", inout(xmm_reg) pair, options(pure, nomem, nostack, preserves_flags)
        );
        transmute::<f64, [f32; 2]>(pair)
    };
    components
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", not(windows))))]
pub use core::convert::identity as cleared;
