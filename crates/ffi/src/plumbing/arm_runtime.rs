//! On Arm, LLVM copies and clears memory through `__aeabi_mem*`. Those live in the C library and
//! not in libgcc, so firmware without one would not link.
//!
//! These forward to the standard functions, which even freestanding C must have. They are local
//! to our one object, so they neither clash with a C library's nor replace them.

// SAFETY: each follows the run-time ABI for the Arm architecture, and keeps the stack aligned.
core::arch::global_asm!(
    r#"
    .syntax unified

    @ Starts a function and its aliases for aligned memory, in a section that can be dropped.
    .macro aeabi_function name
        .pushsection .text.__aeabi_\name, "ax", %progbits
        .p2align 2
        .irp alias, __aeabi_\name, __aeabi_\name\()4, __aeabi_\name\()8
            .type \alias, %function
            \alias:
        .endr
    .endm

    @ Ends it with a call, since a plain branch reaches only 2 KB on Cortex-M0.
    .macro forward_to function
        push {{r4, lr}}
        bl \function
        pop {{r4, pc}}
        .popsection
    .endm

    aeabi_function memcpy
    forward_to memcpy

    aeabi_function memmove
    forward_to memmove

    aeabi_function memclr   @ (to, size)
    movs r2, r1
    movs r1, #0
    forward_to memset

    aeabi_function memset   @ (to, size, value)
    movs r3, r1
    movs r1, r2
    movs r2, r3
    forward_to memset
    "#
);
