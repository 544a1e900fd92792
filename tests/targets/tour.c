// A tour of the catalogue, at each vector level. It makes every call on good arguments,
// and hashes all that comes back. So the hash differs if C and Rust disagree on a calling
// convention, or if two targets disagree on a bit.
//
// Build it with SMALL_VALUES. For a microcontroller, define ROWS as one file of calls/ at a time.
// The parts' hashes add up to that of the whole.

#include "../catalogue/types.h"
#include "float_exceptions.h"
#include "report.h"

static const struct {
    const char *budget;
    uint32_t rounds;
} KINDS[CALL_KINDS] = {
    [QUICK] = {"stack for any other call ", 16}, [DRAW] = {"stack for a draw ", 24},
    [FILL] = {"stack for a fill ", 24},          [FIRE] = {"stack for firing ", 96},
    [TEXT] = {"stack for a weapon's text ", 72}, [OTHER] = {"stack for any other call ", 32},
    [SEARCH] = {"stack for any other call ", 4}};

enum { MAX_ROUNDS = 500 };

static int failures;
static struct {
    uint32_t bytes;
    const char *call;
} deepest[CALL_KINDS];

void require(int holds, const char *rule) {
    if (!holds) {
        report("broken in ", current.call->name, 0);
        report("the rule that ", rule, 0);
        ++failures;
    }
}

static int recall_weapon(const type *t, void *value) {
    return reuse_weapon(t, value, 4);
}

static sct_status make_call(const call *c, uint32_t round) {
    void *pointers[MAX_ARGUMENTS];
    choose_for_round(c, 0, round);
    begin_step(c);
    lay_out_in_place(pointers);
    void *result = reserve(c->result->size);
    uint32_t depth = 0;
    stack_depth_wanted = &depth;
    c->invoke(result, pointers);
    stack_depth_wanted = NULL;
    // Trial shots read the gun under its modifiers, so they go as deep as firing does.
    const call_kind kind = c->kind == FILL && argument_of(&sct_weapon_state_type) ? FIRE : c->kind;
    if (depth > deepest[kind].bytes) {
        deepest[kind].bytes = depth;
        deepest[kind].call = c->name;
    }
    return see_outputs(result, pointers);
}

// Some arguments are refused, such as for their order, but a quarter of the rounds must not be.
static uint32_t hash_of(const call *c, sct_simd level) {
    digest = weapons_used = 0;
    const uint32_t rounds = KINDS[c->kind].rounds;
    for (uint32_t round = 0, accepted = 0; !failures && (round < rounds || 4 * accepted < rounds);
         ++round) {
        require(round < MAX_ROUNDS, "usual arguments are often accepted");
        uses_level(level);
        accepted += make_call(c, round) == SCT_OK;
    }
    return (uint32_t)digest;
}

static void tour(sct_simd level) {
    uint32_t sum = 0;
    watch_exceptions(1);
    for (size_t i = 0; i < CALL_COUNT; ++i) {
        const uint32_t hash = hash_of(CALLS[i], level);
        report("for ", CALLS[i]->name, hash);
        sum += hash;
    }
    require(!stop_watching_exceptions(), "no call raises a floating-point exception");
    report("hash ", sct_simd_name(level), sum);
}

int main(void) {
    recall_value = recall_weapon;
    for (sct_simd level = 0; sct_simd_lanes(level) > 0; ++level) {
        if (uses_level(level)) {
            tour(level);
        }
    }
    for (int kind = 0; kind < CALL_KINDS; ++kind) {
        if (deepest[kind].bytes > 0) {
            report(KINDS[kind].budget, deepest[kind].call, deepest[kind].bytes);
        }
    }
    // The calls that load a file take each in turn.
    require(WEAPON_FILE_COUNT <= KINDS[TEXT].rounds, "there is a round for each weapon file");
    report("weapon files loaded", "", (uint32_t)WEAPON_FILE_COUNT);
    return failures != 0;
}
