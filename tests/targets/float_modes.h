// The floating-point unit's control register, where the tests know how to reach it. Then
// FLUSH_TO_ZERO, DENORMALS_ARE_ZERO and ROUNDING_SHIFT are defined.

#ifndef FLOAT_MODES_H
#define FLOAT_MODES_H

#include <stdint.h>

#if defined(__x86_64__) || defined(__i386__)
#define FLUSH_TO_ZERO 0x8000U
#define DENORMALS_ARE_ZERO 0x40U
#define ROUNDING_SHIFT 13
#define READ_MODES(to) __asm__ volatile("stmxcsr %0" : "+m"(to))
#define WRITE_MODES(from) __asm__ volatile("ldmxcsr %0" : : "m"(from) : "memory")
#elif defined(__aarch64__) || defined(__ARM_FP)
// One bit does both.
#define FLUSH_TO_ZERO 0x1000000U
#define DENORMALS_ARE_ZERO FLUSH_TO_ZERO
#define ROUNDING_SHIFT 22
#ifdef __aarch64__
#define READ_MODES(to) __asm__ volatile("mrs %0, fpcr" : "=r"(to))
#define WRITE_MODES(from) __asm__ volatile("msr fpcr, %0" : : "r"(from) : "memory")
#else
#define READ_MODES(to) __asm__ volatile("vmrs %0, fpscr" : "=r"(to))
#define WRITE_MODES(from) __asm__ volatile("vmsr fpscr, %0" : : "r"(from) : "memory")
#endif
#endif

#ifdef FLUSH_TO_ZERO
#include <scattershot.h>

// The self-test's status with these bits of the register set.
static inline sct_status self_test_with(uintptr_t bits) {
    uintptr_t usual = 0;
    READ_MODES(usual);
    const uintptr_t changed = usual | bits;
    WRITE_MODES(changed);
    const sct_status status = sct_self_test();
    WRITE_MODES(usual);
    return status;
}
#endif

#endif // FLOAT_MODES_H
