// Watching for the three floating-point exceptions that the library promises not to raise: invalid,
// divide-by-zero and overflow. Where nothing can be watched, none is ever seen.

#ifndef FLOAT_EXCEPTIONS_H
#define FLOAT_EXCEPTIONS_H

// A sanitizer's build of the library is other code than the one that ships.
#if defined(__has_feature) && !defined(WATCH_IN_ANY_BUILD)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define IS_SANITIZED
#endif
#endif

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(IS_SANITIZED)

enum { EXCEPTION_FLAGS = 0x1 | 0x4 | 0x8, EXCEPTION_MASKS = EXCEPTION_FLAGS << 7 };

#if defined(__GNUC__) || defined(__clang__)
#include "float_modes.h"
#else
#include <stdint.h>
#include <xmmintrin.h>
#define READ_MODES(to) ((to) = _mm_getcsr())
#define WRITE_MODES(from) _mm_setcsr(from)
#endif

// Clears these bits of MXCSR, sets those, and returns what it held.
static inline uint32_t change_modes(uint32_t cleared, uint32_t set) {
    uint32_t before = 0;
    READ_MODES(before);
    const uint32_t after = (before & ~cleared) | set;
    WRITE_MODES(after);
    return before;
}

// With `traps`, an exception ends the process, as in an engine's debug build.
static inline void watch_exceptions(int traps) {
    change_modes(EXCEPTION_FLAGS | (traps ? EXCEPTION_MASKS : 0), 0);
}

// Whether one was raised.
static inline int stop_watching_exceptions(void) {
    return (change_modes(0, EXCEPTION_MASKS) & EXCEPTION_FLAGS) != 0;
}

#else

static inline void watch_exceptions(int traps) {
    (void)traps;
}

static inline int stop_watching_exceptions(void) {
    return 0;
}

#endif

#endif // FLOAT_EXCEPTIONS_H
