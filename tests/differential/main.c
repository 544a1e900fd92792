// Makes every released call of the catalogue on seeded arguments, many of them awkward or bad, and
// hashes all that a caller can see. Built against two libraries, it must print the same.
//
// differential machine
//     Lists the vector levels and the flush-to-zero modes that this machine has.
// differential hash|trace LEVEL MODE SEED ROUNDS [FUNCTION...]
//     For those functions or for all, and then for each correction, prints the name, the calls, how
//     many were refused and the hash; or prints every value, with an empty line after each call.

#include "../catalogue/flaws/flaws.h"
#include "../targets/float_modes.h"
#include "corrections.h"
#include <inttypes.h>
#include <stdlib.h>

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

// The calls of a function, in thousandths of the rounds. The cheaper it is, and the more branches
// it has, the more it gets.
static const uint64_t WEIGHTS[CALL_KINDS] = {
    [QUICK] = 1000, [DRAW] = 200, [FIRE] = 200, [OTHER] = 60,
    [FILL] = 60,    [TEXT] = 20,  [SEARCH] = 10};

typedef struct {
    uint64_t calls, refusals, hash;
} tally;

static surroundings under = {.is_aliased = 1, .margin = 16, .canary = 0x5a};
static int is_tracing;
static tally corrected[MAX_CORRECTIONS];
// A bit for each correction that names the function, for each of those with no condition, and for
// each that the step has matched.
static uint32_t candidates, always, matches;

static void print_seen(const type *t, uint64_t bits) {
    print_field(stdout, t, bits);
}

static void see_on_a_line(const char *verb, const type *t, const void *value, size_t size) {
    if (is_tracing) {
        printf("%s %s ", verb, t->name);
    }
    see(t, value, size);
    if (is_tracing) {
        putchar('\n');
    }
}

static int fits(const char *name, const char *pattern) {
    if (*pattern == '*') {
        return fits(name, pattern + 1) || (*name && fits(name + 1, pattern));
    }
    return *name == *pattern && (!*name || fits(name + 1, pattern + 1));
}

static void match(const type *t, const void *value) {
    for (size_t i = 0; CORRECTIONS[i].name; ++i) {
        const correction *c = &CORRECTIONS[i];
        if (candidates >> i & 1 && c->applies && c->applies(t, value)) {
            matches |= (uint32_t)1 << i;
        }
    }
}

// A weapon that serves again brings the corrections that its settings matched.
static int recall_weapon(const type *t, void *value) {
    enum { USES = 8 };
    static uint32_t its_matches;
    const int is_new = weapons_used % USES == 0;
    if (!reuse_weapon(t, value, USES)) {
        return 0;
    }
    its_matches = is_new ? matches : its_matches;
    matches |= its_matches;
    return 1;
}

// An output goes into the hash of the first correction that covers it, or else into the function's.
static void hash_output(const type *t, const output *written, tally *own) {
    size_t i = 0;
    while (CORRECTIONS[i].name &&
           !(matches >> i & 1 && (!CORRECTIONS[i].output || CORRECTIONS[i].output == t))) {
        ++i;
    }
    tally *into = CORRECTIONS[i].name ? &corrected[i] : own;
    if (written->size > 0 && (into == own || !is_tracing)) {
        digest = into->hash;
        see_on_a_line("gives", t, written->bytes, written->size);
        into->hash = digest;
    }
}

static void add_flaws(void) {
    for (argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (can_be_awkward(a) && !a->owner && one_in(field_count(a->is->type) > 1 ? 2 : 6)) {
            make_awkward(a);
        }
    }
    while (current.count > 0 && one_in(3)) {
        add_any_flaw();
    }
}

static void count_call(tally *own, sct_status status) {
    int is_compared = 1, is_its_status_compared = 1;
    for (size_t i = 0; CORRECTIONS[i].name; ++i) {
        corrected[i].calls += matches >> i & 1;
        is_compared &= !(matches >> i & 1) || CORRECTIONS[i].output;
        is_its_status_compared &= !(matches >> i & 1) || CORRECTIONS[i].output != &sct_status_type;
    }
    own->calls += (uint64_t)is_compared;
    own->refusals += is_compared && is_its_status_compared && status != SCT_OK;
}

static void trace_argument(const argument *a) {
    static written_text file;
    const type *t = a->is->type;
    size_t size;
    fputs("given ", stdout);
    print_argument(stdout, a);
    if ((t == &sct_weapon_type &&
         sct_weapon_to_json(a->value, file, sizeof file, &size) == SCT_OK) ||
        (t == &sct_weapon2_type &&
         sct_weapon2_to_json(a->value, file, sizeof file, &size) == SCT_OK)) {
        see_on_a_line("given as a file:", &written_text_type, file, size);
    }
}

static void make_call(const call *c, tally *own) {
    static outcome out;
    matches = always;
    begin_step(c);
    add_flaws();
    if (!fits_in_memory()) {
        return;
    }
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (a->value) {
            match(a->is->type, a->value);
        }
        if (is_tracing) {
            trace_argument(a);
        }
    }
    run(&under, &out);
    count_call(own, out.status);
    hash_output(c->result, &out.result, own);
    for (size_t i = 0; i < current.count; ++i) {
        hash_output(current.arguments[i].is->type, &out.outputs[i], own);
    }
}

static void print_tally(const char *prefix, const char *name, tally t) {
    if (!is_tracing) {
        printf("%s%s %" PRIu64 " %" PRIu64 " %016" PRIx64 "\n", prefix, name, t.calls, t.refusals,
               t.hash);
    }
}

// Each round has a seed of its own, so one difference does not shift the rounds after it.
static void make_calls(const call *c, uint64_t seed, uint64_t rounds) {
    const uint64_t count = c->parameters[0].type ? 1 + rounds * WEIGHTS[c->kind] / 1000 : 1;
    tally own = {0, 0, 0};
    weapons_used = candidates = always = 0;
    for (size_t i = 0; CORRECTIONS[i].name; ++i) {
        require(i < MAX_CORRECTIONS, "there are few corrections");
        candidates |= (uint32_t)fits(c->name, CORRECTIONS[i].functions) << i;
        always |= CORRECTIONS[i].applies ? 0 : candidates & (uint32_t)1 << i;
    }
    for (uint64_t round = 0; round < count; ++round) {
        choose_for_round(c, seed, round);
        make_call(c, &own);
        if (is_tracing) {
            putchar('\n');
        }
    }
    print_tally("", c->name, own);
}

static void describe_machine(void) {
    for (sct_simd level = 0; level < SCT_SIMD_UNCAPPED; ++level) {
        for (size_t mode = 0; mode < COUNT_OF(MODES) && uses_level(level); ++mode) {
            printf("%s\t%s\n", sct_simd_name(level), MODES[mode].name);
        }
    }
}

static int choose(const char *level_name, const char *mode_name) {
    for (sct_simd level = 0; level < SCT_SIMD_UNCAPPED; ++level) {
        for (size_t mode = 0; mode < COUNT_OF(MODES); ++mode) {
            if (strcmp(sct_simd_name(level), level_name) == 0 &&
                strcmp(MODES[mode].name, mode_name) == 0) {
                under.level = level;
                under.modes = MODES[mode].bits;
                return uses_level(level);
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
    show_field = is_tracing ? print_seen : NULL;
    note_value = match;
    recall_value = recall_weapon;
    only_stable_fields = 1;
    for (size_t i = 0; i < CALL_COUNT; ++i) {
        int is_wanted = count == FUNCTIONS;
        for (int named = FUNCTIONS; named < count; ++named) {
            is_wanted |= strcmp(arguments[named], CALLS[i]->name) == 0;
        }
        if (is_wanted) {
            make_calls(CALLS[i], strtoull(arguments[SEED], NULL, 10),
                       strtoull(arguments[ROUNDS], NULL, 10));
        }
    }
    for (size_t i = 0; CORRECTIONS[i].name; ++i) {
        print_tally("corrected:", CORRECTIONS[i].name, corrected[i]);
    }
    return 0;
}
