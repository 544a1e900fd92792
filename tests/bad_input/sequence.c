// Sequences of calls, in which each may take what earlier ones gave.

#include "judge.h"

enum { MAX_STEPS = 24, MAX_FLAWS = 3 };

static struct {
    const type *type;
    int is_tainted;
    sct_weapon room;
} kept[16];
static size_t kept_count;

void keep_for_later(const type *t, const void *value, int is_tainted) {
    if (t->traits & MARKED) {
        return; // An outcome holds only the members.
    }
    const size_t slot = kept_count++ % COUNT_OF(kept);
    kept[slot].type = t;
    kept[slot].is_tainted = is_tainted;
    require(t->size <= sizeof kept[slot].room, "a weapon is the largest output");
    memcpy(&kept[slot].room, value, t->size);
}

// Mostly the latest value of the type, and sometimes an older one or none.
static int recall(const type *t, void *value) {
    for (size_t age = 1; age <= kept_count && age <= COUNT_OF(kept); ++age) {
        const size_t slot = (kept_count - age) % COUNT_OF(kept);
        if (kept[slot].type == t && !one_in(4)) {
            memcpy(value, &kept[slot].room, t->size);
            current.is_tainted |= kept[slot].is_tainted;
            return 1;
        }
    }
    return 0;
}

void run_sequence(void) {
    recall_value = recall;
    kept_count = 0;
    for (int steps = 0; steps < MAX_STEPS && has_bytes_left(); ++steps) {
        begin_step(CALLS[below(CALL_COUNT)]);
        remember_usual_step();
        // With no arguments there is nothing to vary, and the self-test is slow.
        if (current.count == 0) {
            continue;
        }
        for (size_t flaws = below(MAX_FLAWS + 1); flaws > 0; --flaws) {
            add_any_flaw();
        }
        judge();
    }
}
