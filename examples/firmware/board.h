// What a program needs from the machine under it. Each folder in boards/ supplies it for one family
// of processors, calls `main`, and stops the emulator with the result.

#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

int main(void);

// Writes to the debugger's console.
void board_print(const char *text);

// 32 bits from the chip's random number generator.
uint32_t board_entropy(void);

// Nanoseconds, wrapping round. Under `qemu -icount shift=0` each is one instruction.
uint32_t board_clock(void);

static inline void board_print_hex(uint32_t value) {
    char text[10];
    text[0] = ' ';
    for (int digit = 8; digit > 0; --digit, value >>= 4) {
        text[digit] = "0123456789abcdef"[value % 16];
    }
    text[9] = '\0';
    board_print(text);
}

#endif // BOARD_H
