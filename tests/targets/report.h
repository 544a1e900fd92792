// Lines for `cargo xtask targets` to read: a number in hexadecimal, then what it is.

#ifndef REPORT_H
#define REPORT_H

#include <board.h>

static inline void report(const char *what, const char *detail, uint32_t value) {
    board_print_hex(value);
    board_print(" ");
    board_print(what);
    board_print(detail);
    board_print("\n");
}

#endif // REPORT_H
