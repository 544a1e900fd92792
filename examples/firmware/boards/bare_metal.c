#include "bare_metal.h"
#include "../board.h"

// From Arm's semihosting specification, which RISC-V shares.
enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, RUN_TIME_ERROR = 0x20023, APPLICATION_EXIT = 0x20026 };

// From the linker scripts.
extern uint32_t data_start[], data_end[], bss_end[];
extern const uint32_t data_in_flash[];
extern const volatile uint32_t entropy_register;

void run_program(void) {
    const uint32_t *from = data_in_flash;
    uint32_t *to = data_start;
    while ((uintptr_t)to < (uintptr_t)data_end) {
        *to++ = *from++;
    }
    while ((uintptr_t)to < (uintptr_t)bss_end) {
        *to++ = 0;
    }
    semihost(SYS_EXIT, main() == 0 ? APPLICATION_EXIT : RUN_TIME_ERROR);
}

void fault(void) {
    board_print("fault\n");
    semihost(SYS_EXIT, RUN_TIME_ERROR);
}

void board_print(const char *text) {
    semihost(SYS_WRITE0, (uintptr_t)text);
}

uint32_t board_entropy(void) {
    return entropy_register;
}
