// Making steps: usual arguments, values from earlier calls, and whole sequences from bytes.

#include "driver.h"
#include <string.h>

enum { MAX_STEPS = 24, MAX_FLAWS = 3 };

// The latest outputs, for later steps to use.
static struct {
    const type *type;
    int is_tainted;
    storage value;
} kept[16];
static size_t kept_count;

void keep_for_later(const type *t, const void *value, int is_tainted) {
    const size_t slot = kept_count++ % COUNT_OF(kept);
    kept[slot].type = t;
    kept[slot].is_tainted = is_tainted;
    memcpy(&kept[slot].value, value, t->size);
}

void forget_kept_values(void) {
    kept_count = 0;
}

// Mostly the latest value of the type, and sometimes an older one or none.
static int recall(step *s, const type *t, void *value) {
    for (size_t age = 1; age <= kept_count && age <= COUNT_OF(kept); ++age) {
        const size_t slot = (kept_count - age) % COUNT_OF(kept);
        if (kept[slot].type == t && choose(s->source, 4) < 3) {
            memcpy(value, &kept[slot].value, t->size);
            s->is_tainted |= kept[slot].is_tainted;
            return 1;
        }
    }
    return 0;
}

void make_usual_value(step *s, const type *t, void *value) {
    memset(value, 0, t->size);
    if (t->make) {
        t->make(s, value);
        return;
    }
    for (size_t field = 0; field < t->size / t->field_size; ++field) {
        if (t->usual.high > 0) {
            set_field_number(t, value, field, within(s->source, t->usual));
        } else {
            set_field_bits(t, value, field, take(s->source, t->field_size));
        }
    }
}

void make_value(step *s, const type *t, void *value) {
    if (!recall(s, t, value)) {
        make_usual_value(s, t, value);
    }
}

// A float that its type allows. Half are zero, or at a limit.
float usual_or_end(step *s, const type *t) {
    const size_t choice = choose(s->source, 16);
    const double sign = t->traits & SIGNED && choice >= 8 ? -1 : 1;
    switch (choice % 8) {
    case 4:
        return t->traits & OR_ZERO ? 0 : (float)t->limits.low;
    case 5:
        return (float)(sign * (t->limits.low > 0 ? t->limits.low : 1e-12f));
    case 6:
    case 7:
        return (float)(sign * t->limits.high);
    default:
        return (float)within(s->source, t->usual);
    }
}

// For a value that must match another, such as a shot its weapon.
const void *earlier_argument(const step *s, const type *t) {
    for (size_t i = 0; i < s->count; ++i) {
        if (s->call->parameters[i].type == t) {
            return &s->arguments[i].usual;
        }
    }
    return NULL;
}

void begin_step(step *s, const call *c, source *from) {
    s->call = c;
    s->source = from;
    s->alias_output = s->alias_target = 0;
    s->is_tainted = s->has_one_flaw = 0;
    for (s->count = 0; c->parameters[s->count].type; ++s->count) {
        const parameter p = c->parameters[s->count];
        argument *a = &s->arguments[s->count];
        a->is_null = 0;
        a->misalignment = 0;
        if (p.role == ROLE_IN_OUT || !is_output(p.role)) {
            make_value(s, p.type, &a->usual);
            memcpy(&a->value, &a->usual, p.type->size);
        }
    }
}

static void add_any_flaw(step *s) {
    const size_t index = choose(s->source, s->count), first = choose(s->source, FLAW_COUNT);
    for (size_t i = 0; i < FLAW_COUNT; ++i) {
        const flaw_family *family = &FLAWS[(first + i) % FLAW_COUNT];
        const size_t count = family->count(s, index);
        if (count > 0) {
            family->apply(s, index, choose(s->source, count));
            return;
        }
    }
}

void run_sequence(const uint8_t *bytes, size_t size) {
    static step s;
    static source from;
    from = (source){bytes, size};
    forget_kept_values();
    for (int steps = 0; steps < MAX_STEPS && from.left > 0; ++steps) {
        begin_step(&s, &CALLS[choose(&from, CALL_COUNT)], &from);
        // With no arguments there is nothing to vary, and the self-test is slow.
        if (s.count == 0) {
            continue;
        }
        for (size_t flaws = choose(&from, MAX_FLAWS + 1); flaws > 0; --flaws) {
            add_any_flaw(&s);
        }
        judge(&s);
    }
}
