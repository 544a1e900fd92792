// 32-bit RISC-V, in machine mode.

#include "../../board.h"
#include "../bare_metal.h"

// Since 2019 the control registers have been an extension, which `-march=rv32imac` leaves out. So
// their instructions are spelled by number.
#define WRITE_MTVEC(from) ".insn i 0x73, 1, x0, " from ", 0x305\n"
#define READ_MCYCLE(to) ".insn i 0x73, 2, " to ", x0, 0xB00 - 0x1000\n"

// clang-format off
__asm__(".pushsection .start, \"ax\"\n"
        ".global reset\n"
        "reset:\n"
        "    la sp, stack_top\n"
        "    la t0, trap\n"
             WRITE_MTVEC("t0")
        "    j run_program\n"
        ".balign 4\n"
        "trap:\n"
        "    j fault\n"
        ".popsection");
// clang-format on

// The debugger knows the trap by its two neighbours, which must be uncompressed and on one page.
void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t a0 __asm__("a0") = operation;
    register uintptr_t a1 __asm__("a1") = argument;
    __asm__ volatile(".balign 16\n .option push\n .option norvc\n"
                     "slli x0, x0, 0x1f\n ebreak\n srai x0, x0, 7\n"
                     ".option pop"
                     : "+r"(a0)
                     : "r"(a1)
                     : "memory");
}

// The emulator's cycle is a nanosecond.
uint32_t board_clock(void) {
    uint32_t cycles;
    __asm__ volatile(READ_MCYCLE("%0") : "=r"(cycles));
    return cycles;
}
