//! The panic handler that a `no_std` library must name. No call panics, so an optimised build
//! drops it; only a failed overflow check can get here.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(any(unix, windows))]
    {
        // SAFETY: this is the C library's signature, and `abort` has no preconditions.
        unsafe extern "C" {
            safe fn abort() -> !;
        }
        abort()
    }
    #[cfg(not(any(unix, windows)))]
    loop {
        core::hint::spin_loop();
    }
}
