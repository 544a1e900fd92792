// A machine with a POSIX or MinGW C library. Define BOARD_ENTROPY as the word to give.

// NOLINTNEXTLINE(bugprone-reserved-identifier): it is ours to define.
#define _POSIX_C_SOURCE 199309L

#include <board.h>
#include <stdio.h>
#include <time.h>

void board_print(const char *text) {
    fputs(text, stdout);
}

uint32_t board_entropy(void) {
    return BOARD_ENTROPY;
}

#ifndef _WIN32
uint32_t board_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)now.tv_sec * 1000000000U + (uint32_t)now.tv_nsec;
}
#endif
