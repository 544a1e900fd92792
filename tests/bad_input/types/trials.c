// What trial shots and certain shots take.

#include "../types.h"

// The pellets of one or two trials.
static void make_trial_count(step *s, void *value) {
    pellet_count_type.make(s, value);
    *(size_t *)value *= 1 + choose(s->source, 2);
}

TYPE(trial_count, size_t, INTEGERS, .make = make_trial_count);
TYPE(outcome_wanted, uint32_t, INTEGERS, .usual = {0, 2});
