// differential machine
//     Lists the vector levels and the flush-to-zero modes that this machine has.
// differential hash|trace LEVEL MODE SEED ROUNDS [FUNCTION...]
//     For those functions or for all, prints the name, the rounds, how many of them were refused
//     and the hash; or prints every value, with an empty line after each round.

#include "../targets/float_modes.h"
#include "differential.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    uintptr_t bits;
} MODES[] = {
    {"IEEE", 0},
#ifdef FLUSH_TO_ZERO
#if FLUSH_TO_ZERO != DENORMALS_ARE_ZERO
    {"FTZ", FLUSH_TO_ZERO},
    {"DAZ", DENORMALS_ARE_ZERO},
    {"FTZ+DAZ", FLUSH_TO_ZERO | DENORMALS_ARE_ZERO},
#else
    {"FTZ+DAZ", FLUSH_TO_ZERO},
#endif
#endif
};

sct_simd chosen_level;
int is_tracing;

static uintptr_t mode_bits;
static int is_result, was_refused;
static uint64_t hash;

static void toggle_mode(void) {
#ifdef FLUSH_TO_ZERO
    if (mode_bits != 0) {
        uintptr_t modes = 0;
        READ_MODES(modes);
        modes ^= mode_bits;
        WRITE_MODES(modes);
    }
#endif
}

void before_call(void) {
    toggle_mode();
}

void after_call(void) {
    toggle_mode();
    is_result = 1;
}

typedef enum { INTEGER, FLOAT, DOUBLE } number_kind;

// A NaN's sign and payload differ between processors, and nothing promises them.
static uint64_t canonical(uint64_t bits, number_kind kind) {
    if (kind == FLOAT && (bits & 0x7fffffff) > 0x7f800000) {
        return 0x7fc00000;
    }
    if (kind == DOUBLE && (bits & 0x7fffffffffffffff) > 0x7ff0000000000000) {
        return 0x7ff8000000000000;
    }
    return bits;
}

static void print_number(uint64_t bits, number_kind kind) {
    if (kind == INTEGER) {
        printf(" %" PRIu64, bits);
        return;
    }
    const uint32_t low = (uint32_t)bits;
    float narrow;
    double wide;
    memcpy(&narrow, &low, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    printf(" %.*g (%" PRIx64 ")", kind == FLOAT ? 9 : 17, kind == FLOAT ? narrow : wide, bits);
}

static uint64_t bits_at(const uint8_t *place, size_t size) {
    uint32_t narrow;
    uint64_t wide;
    switch (size) {
    case sizeof narrow:
        memcpy(&narrow, place, sizeof narrow);
        return narrow;
    case sizeof wide:
        memcpy(&wide, place, sizeof wide);
        return wide;
    default:
        return *place;
    }
}

static inline void see(const char *name, const void *values, size_t count, size_t size,
                       number_kind kind) {
    enum { PER_LINE = 4 };
    for (size_t i = 0; i < count && (is_result || is_tracing); ++i) {
        const uint64_t bits = canonical(bits_at((const uint8_t *)values + i * size, size), kind);
        if (!is_tracing) {
            hash = mixed(hash, bits);
            continue;
        }
        if (i % PER_LINE == 0) {
            printf("%s %s", is_result ? "gives" : "given", name);
            printf(count > PER_LINE ? "[%zu..] =" : " =", i);
        }
        print_number(bits, kind);
        if (i % PER_LINE == PER_LINE - 1 || i == count - 1) {
            putchar('\n');
        }
    }
}

void see_floats(const char *name, const void *values, size_t count) {
    see(name, values, count, sizeof(float), FLOAT);
}

void see_doubles(const char *name, const void *values, size_t count) {
    see(name, values, count, sizeof(double), DOUBLE);
}

void see_bytes(const char *name, const void *values, size_t count) {
    see(name, values, count, 1, INTEGER);
}

void see_integer(const char *name, uint64_t value) {
    see(name, &value, 1, sizeof value, INTEGER);
}

void see_status(const char *name, sct_status status) {
    was_refused |= is_result && status != SCT_OK;
    see_integer(name, (uint32_t)status);
}

// Each round has a seed of its own, so one difference does not shift the rounds after it.
static void run(const call *function, uint64_t seed, uint64_t asked) {
    for (const char *letter = function->name; *letter; ++letter) {
        seed = mixed(seed, (uint8_t)*letter);
    }
    const uint64_t rounds = 1 + asked * function->weight / 1000;
    uint64_t refusals = 0;
    hash = 0;
    for (uint64_t round = 0; round < rounds; ++round) {
        seed_inputs(mixed(seed, round));
        is_result = was_refused = 0;
        function->run();
        refusals += (uint64_t)was_refused;
        if (is_tracing) {
            putchar('\n');
        }
    }
    if (!is_tracing) {
        printf("%s %" PRIu64 " %" PRIu64 " %016" PRIx64 "\n", function->name, rounds, refusals,
               hash);
    }
}

static int has_level(sct_simd level) {
    return sct_simd_set_cap(level) == SCT_OK && sct_simd_level() == level;
}

static void describe_machine(void) {
    for (sct_simd level = 0; level < SCT_SIMD_UNCAPPED; ++level) {
        for (size_t mode = 0; mode < COUNT_OF(MODES) && has_level(level); ++mode) {
            printf("%s\t%s\n", sct_simd_name(level), MODES[mode].name);
        }
    }
}

static int choose(const char *level_name, const char *mode_name) {
    for (sct_simd level = 0; level < SCT_SIMD_UNCAPPED; ++level) {
        for (size_t mode = 0; mode < COUNT_OF(MODES); ++mode) {
            if (strcmp(sct_simd_name(level), level_name) == 0 &&
                strcmp(MODES[mode].name, mode_name) == 0) {
                chosen_level = level;
                mode_bits = MODES[mode].bits;
                return has_level(level);
            }
        }
    }
    return 0;
}

int main(int count, char **arguments) {
    enum { ACTION = 1, LEVEL, MODE, SEED, ROUNDS, FUNCTIONS };
    if (count == 2 && strcmp(arguments[ACTION], "machine") == 0) {
        describe_machine();
        return 0;
    }
    if (count < FUNCTIONS || !choose(arguments[LEVEL], arguments[MODE])) {
        fputs("usage: differential hash|trace LEVEL MODE SEED ROUNDS [FUNCTION...]\n"
              "`differential machine` lists the levels and modes.\n",
              stderr);
        return 2;
    }
    is_tracing = strcmp(arguments[ACTION], "trace") == 0;
    for (size_t i = 0; i < CALL_COUNT; ++i) {
        int is_wanted = count == FUNCTIONS;
        for (int named = FUNCTIONS; named < count; ++named) {
            is_wanted |= strcmp(arguments[named], CALLS[i].name) == 0;
        }
        if (is_wanted) {
            run(&CALLS[i], strtoull(arguments[SEED], NULL, 10),
                strtoull(arguments[ROUNDS], NULL, 10));
        }
    }
    return 0;
}
