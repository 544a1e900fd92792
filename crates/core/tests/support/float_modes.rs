//! Running code under flush-to-zero and denormals-are-zero, on x86-64.

use std::arch::asm;
use std::fmt::Debug;
use std::hint::black_box;

pub const FLUSH_TO_ZERO: u32 = 1 << 15;
pub const DENORMALS_ARE_ZERO: u32 = 1 << 6;
/// Each alone, and both.
pub const MODES: [u32; 3] = [FLUSH_TO_ZERO, DENORMALS_ARE_ZERO, FLUSH_TO_ZERO | DENORMALS_ARE_ZERO];

pub fn in_mode<I, O>(mode: u32, input: I, work: impl Fn(I) -> O) -> O {
    let mut saved = 0_u32;
    // SAFETY: these touch only this thread's MXCSR, and two live words.
    unsafe {
        asm!("stmxcsr [{}]", in(reg) &raw mut saved);
        asm!("ldmxcsr [{}]", in(reg) &(saved | mode));
    }
    // The black boxes keep the work between the two changes of mode.
    let output = black_box(work(black_box(input)));
    // SAFETY: it puts back what was there.
    unsafe { asm!("ldmxcsr [{}]", in(reg) &saved) };
    output
}

/// Compares the printed results, which tell every float from every other, the two zeros too.
#[track_caller]
pub fn assert_same_in_every_mode<I: Copy + Debug, O: Debug>(input: I, work: impl Fn(I) -> O) {
    let plain = format!("{:?}", work(input));
    for mode in MODES {
        assert_eq!(format!("{:?}", in_mode(mode, input, &work)), plain, "{input:?}");
    }
}
