// The seeded run: a sweep of every flaw in every argument of every call, then random sequences.
//
//   quick          all of it
//   quick N        one step in N, for slow tools such as Valgrind
//   quick --list   the functions that the catalogue has

#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): it asks for `alarm`.

#include "../judge.h"
#include <stdlib.h>

#ifndef _WIN32
#include <signal.h>
#include <unistd.h>
#endif

enum {
    // Good calls to start from, so that flaws meet each profile, pattern and kind of generator.
    STARTS = 8,
    // A family with up to this many flaws is tried whole on every start. A larger one is split.
    FEW = 8,
    MAX_ROUNDS = 1000,
    SEQUENCES = 2000,
    // Thousands of times the slowest call, so that this is no test of speed.
    HANG_SECONDS = 300
};

static unsigned long one_step_in = 1, tally[ACCEPTED + 1];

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

static void sweep_from(size_t start) {
    for (argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        for (const flaw_family *family = FLAWS; family < FLAWS + FLAW_COUNT; ++family) {
            const size_t count = family->count(a), is_few = count <= FEW;
            for (size_t which = is_few ? 0 : start; which < count; which += is_few ? 1 : STARTS) {
                if (one_in(one_step_in)) {
                    current.has_one_flaw = 1;
                    family->apply(a, which);
                    ++tally[judge()];
                    restore_usual_step();
                }
            }
        }
    }
}

static void sweep(const call *c) {
    watch_for_signals();
    for (size_t start = 0, round = 0; start < STARTS; ++round) {
        require(round < MAX_ROUNDS, "usual arguments are often accepted");
        choose_for_round(c, 0, round);
        begin_step(c);
        remember_usual_step();
        if (judge() == ACCEPTED) {
            sweep_from(start);
            start += current.count > 0 ? 1 : STARTS;
        }
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--list") == 0) {
        for (size_t i = 0; i < CALL_COUNT; ++i) {
            puts(CALLS[i]->name);
        }
        return 0;
    }
    if (argc > 1 && (one_step_in = strtoul(argv[1], NULL, 10)) == 0) {
        fprintf(stderr, "Usage: %s [N | --list]\n", argv[0]);
        return 2;
    }
    for (size_t i = 0; i < CALL_COUNT; ++i) {
        sweep(CALLS[i]);
    }
    for (uint64_t seed = 0; seed < SEQUENCES / one_step_in; ++seed) {
        watch_for_signals();
        choose_from_seed(seed);
        run_sequence();
    }
    printf("%zu functions: %lu flawed calls refused, %lu accepted and %lu too large to try; "
           "%lu sequences\n",
           CALL_COUNT, tally[REFUSED], tally[ACCEPTED], tally[SKIPPED], SEQUENCES / one_step_in);
    return 0;
}
