// Counts the instructions in the self-test and in a Gaussian offset, under `qemu -icount shift=0`.
// An offset's is the mean over many draws, and includes the call and its loop.

#include "report.h"
#include <scattershot.h>

enum { DRAWS = 2000, LAPS = 100000 };

// Two instructions a lap.
static void spin(uint32_t laps) {
#if defined(__riscv)
    __asm__ volatile("1: addi %0, %0, -1\n bnez %0, 1b" : "+r"(laps));
#else
    __asm__ volatile(".syntax unified\n 1: subs %0, #1\n bne 1b" : "+l"(laps) : : "cc");
#endif
}

// Without `-icount` the clock would give times, and no two runs would agree.
static int clock_counts_instructions(void) {
    const uint32_t start = board_clock();
    spin(LAPS);
    const uint32_t counted = board_clock() - start;
    return counted > 2 * LAPS - LAPS / 100 && counted < 2 * LAPS + LAPS / 100;
}

static uint32_t each_since(uint32_t start) {
    return (board_clock() - start + DRAWS - 1) / DRAWS;
}

static void count(const char *generator, const sct_spread *spread, sct_rng rng) {
    uint32_t start = board_clock();
    for (int i = 0; i < DRAWS; ++i) {
        sct_spread_offset(spread, &rng);
    }
    report("offset ", generator, each_since(start));

    start = board_clock();
    for (int i = 0; i < DRAWS; ++i) {
        sct_classic_box_muller(&rng);
    }
    report("libm ", generator, each_since(start));
}

int main(void) {
    sct_spread spread;
    if (!clock_counts_instructions() || sct_spread_gaussian(&spread, 0.02f, 0.01f) != SCT_OK) {
        board_print("the clock does not count instructions, or the spread was refused\n");
        return 1;
    }
    const uint32_t start = board_clock();
    const sct_status status = sct_self_test();
    report("self-test", "", board_clock() - start);

    count("keyed", &spread, sct_rng_keyed(1, 2, 3));
    count("seeded", &spread, sct_rng_seeded(1));
    return status;
}
