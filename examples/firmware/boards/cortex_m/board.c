// Cortex-M. Define BOARD_MHZ as the processor's clock rate.

#include "../../board.h"
#include "../bare_metal.h"

// From the linker scripts.
extern uint32_t stack_top[];
extern volatile uint32_t coprocessor_access;
extern volatile struct { uint32_t control, reload, current; } systick;

void reset(void) {
#ifdef __ARM_FP
    coprocessor_access |= 0xFU << 20; // The floating-point unit starts switched off.
    __asm__ volatile("dsb\n isb" ::: "memory");
#endif
    run_program();
}

__attribute__((section(".start"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};

void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

// SysTick counts down and has 24 bits, so this must be read at least once a lap.
uint32_t board_clock(void) {
    enum { LAP = 0xFFFFFF, RUN_ON_PROCESSOR_CLOCK = 5 };
    static uint32_t last;
    static uint64_t ticks;

    systick.reload = LAP;
    systick.control = RUN_ON_PROCESSOR_CLOCK;
    const uint32_t now = systick.current;
    ticks += (last - now) & LAP;
    last = now;
    return (uint32_t)(ticks * (16000 / BOARD_MHZ) / 16);
}
