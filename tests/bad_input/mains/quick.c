// The seeded run: a sweep of every flaw in every argument of every call, then random sequences.
//
//   quick          all of it
//   quick N        one step in N, for slow tools such as Valgrind
//   quick --list   the functions that it drives

#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): it asks for `alarm`.

#include "../driver.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <signal.h>
#include <unistd.h>
#endif

enum {
    // Good calls to start from, so that flaws meet each profile, pattern and kind of generator.
    STARTS = 8,
    // A family with up to this many flaws is tried whole on every start. A larger one is split.
    FEW = 8,
    MAX_SEEDS = 1000,
    SEQUENCES = 2000,
    // Thousands of times the slowest call, so that this is no test of speed.
    HANG_SECONDS = 300
};

static unsigned long one_step_in = 1, tally[ACCEPTED + 1];
static uint8_t bytes[512];
static step the_step;

#ifdef _WIN32
static void watch_for_signals(void) {}
#else
static void report_signal(int signal_number) {
    // NOLINTNEXTLINE(bugprone-signal-handler): it only reports and aborts.
    require(0, signal_number == SIGALRM ? "every call ends" : NO_EXCEPTION);
}

static void watch_for_signals(void) {
    signal(SIGALRM, report_signal);
    signal(SIGFPE, report_signal);
    alarm(HANG_SECONDS);
}
#endif

static void seed_bytes(uint64_t topic, uint64_t seed) {
    sct_rng rng = sct_rng_keyed(topic, seed, 0);
    for (size_t i = 0; i < sizeof bytes; ++i) {
        bytes[i] = (uint8_t)sct_rng_next(&rng);
    }
}

static int is_chosen(void) {
    static sct_rng rng;
    return sct_rng_next(&rng) % one_step_in == 0;
}

// The same arguments each time, with other bytes for the choices that follow them.
static void begin_again(const call *c, size_t variation) {
    static source from;
    from = (source){bytes, sizeof bytes};
    forget_kept_values();
    begin_step(&the_step, c, &from);
    from = (source){bytes + variation % 401, sizeof bytes - variation % 401};
}

static void sweep_from(const call *c, size_t start) {
    for (size_t index = 0; c->parameters[index].type; ++index) {
        for (const flaw_family *family = FLAWS; family < FLAWS + FLAW_COUNT; ++family) {
            const size_t count = family->count(&the_step, index), is_few = count <= FEW;
            for (size_t which = is_few ? 0 : start; which < count; which += is_few ? 1 : STARTS) {
                if (is_chosen()) {
                    begin_again(c, 7 * which + start);
                    the_step.has_one_flaw = 1;
                    family->apply(&the_step, index, which);
                    ++tally[judge(&the_step)];
                }
            }
        }
    }
}

static void sweep(const call *c) {
    watch_for_signals();
    for (size_t start = 0, seed = 0; start < STARTS; ++seed) {
        require(seed < MAX_SEEDS, "usual arguments are often accepted");
        seed_bytes(0, seed);
        // The first choice is often a struct's builder. Counting up takes each of them in turn.
        bytes[0] = (uint8_t)seed;
        begin_again(c, 0);
        if (judge(&the_step) == ACCEPTED) {
            sweep_from(c, start++);
        }
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--list") == 0) {
        for (size_t i = 0; i < CALL_COUNT; ++i) {
            puts(CALLS[i].name);
        }
        return 0;
    }
    if (argc > 1 && (one_step_in = strtoul(argv[1], NULL, 10)) == 0) {
        fprintf(stderr, "Usage: %s [N | --list]\n", argv[0]);
        return 2;
    }
    for (size_t i = 0; i < CALL_COUNT; ++i) {
        sweep(&CALLS[i]);
    }
    for (uint64_t seed = 0; seed < SEQUENCES / one_step_in; ++seed) {
        watch_for_signals();
        seed_bytes(1, seed);
        run_sequence(bytes, sizeof bytes);
    }
    printf("%zu functions: %lu flawed calls refused, %lu accepted and %lu too large to try; "
           "%lu sequences\n",
           CALL_COUNT, tally[REFUSED], tally[ACCEPTED], tally[SKIPPED], SEQUENCES / one_step_in);
    return 0;
}
