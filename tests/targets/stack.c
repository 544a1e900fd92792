#include "stack.h"

// More than any budget, so that an overrun shows. A microcontroller has little to spare.
#ifndef FIRMWARE_WORDS
#define FIRMWARE_WORDS 2560
#endif
enum {
    PAINTED_WORDS = __STDC_HOSTED__ || sizeof(void *) == 8 ? 8192 : FIRMWARE_WORDS,
    PAINT = 0x5ca77e25
};

#ifdef _MSC_VER
void *_AddressOfReturnAddress(void);
#define CALLERS_STACK ((uintptr_t)_AddressOfReturnAddress() + sizeof(void *))
#else
#define CALLERS_STACK ((uintptr_t)__builtin_dwarf_cfa())
#endif

static uintptr_t top;
static uintptr_t bottom;

void stack_paint(void) {
#ifdef MEASURE_STACK
    volatile uint32_t words[PAINTED_WORDS];
    for (int i = 0; i < PAINTED_WORDS; ++i) {
        words[i] = PAINT;
    }
    top = CALLERS_STACK;
    bottom = (uintptr_t)words; // NOLINT(clang-analyzer-core.StackAddressEscape): to look at later.
#endif
}

uint32_t stack_depth(void) {
    uintptr_t lowest = bottom;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): no object lives there any more.
    while (lowest < top && *(const volatile uint32_t *)lowest == PAINT) {
        lowest += sizeof(uint32_t);
    }
    return (uint32_t)(top - lowest);
}
