// Making a call's arguments, as a game might pass them.

#include "catalogue.h"
#include <float.h>

step current;
sct_simd chosen_level;
int (*recall_value)(const type *t, void *value);
void (*note_value)(const type *t, const void *value);

int uses_level(sct_simd level) {
    chosen_level = level;
    return sct_simd_set_cap(level) == SCT_OK && sct_simd_level() == level;
}

void *reserve(size_t size) {
    void *start = &current.memory[current.used];
    current.used += (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    require(current.used <= COUNT_OF(current.memory), "a step fits in its memory");
    return start;
}

void *argument_of(const type *t) {
    for (size_t i = current.count; i-- > 0;) {
        const argument *a = &current.arguments[i];
        if (a->is->type == t && a->value && !a->is_null) {
            return a->value;
        }
    }
    return NULL;
}

// A quarter are at an end of their range or beside one, where a quotient is likeliest to overflow.
float usual_float(const type *t) {
    const float low = (float)t->limits.low, high = (float)t->limits.high;
    if (high > 0 && high < FLT_MAX && one_in(4)) {
        const uint32_t least = bits_of_float(low), most = bits_of_float(high);
        const uint32_t ends[] = {0, least, least + 1, most - 1, most, most};
        const float marks[] = {0, FLT_MIN, 1e-12f, 1e-6f, 0.5f, 1, 2};
        const float size = one_in(2) ? float_from_bits(ONE_OF(ends)) : ONE_OF(marks);
        if ((size >= low && size <= high) || (size == 0 && t->traits & OR_ZERO)) {
            return (t->traits & SIGNED || size == 0) && one_in(2) ? -size : size;
        }
    }
    return (float)within(t->usual.low, t->usual.high);
}

static void make_fields(const type *t, char *value) {
    for (const member *m = t->members; m && m->type; ++m) {
        make_new_value(m->type, value + m->offset);
    }
    for (char *field = value; !t->members && field < value + t->size; field += t->field_size) {
        if (t->usual.high == 0) {
            set_bits(t, field, any_integer());
        } else if (t->fields == REALS && t->field_size == sizeof(float)) {
            set_bits(t, field, bits_of_float(usual_float(t)));
        } else {
            set_number(t, field, within(t->usual.low, t->usual.high));
        }
    }
}

void make_new_value(const type *t, void *value) {
    memset(value, 0, t->size);
    if (t->make) {
        t->make(value);
    } else {
        make_fields(t, value);
    }
    if (note_value) {
        note_value(t, value);
    }
}

void make_value(const type *t, void *value) {
    if (!recall_value || !recall_value(t, value)) {
        make_new_value(t, value);
    }
}

// Two alike are often the ends of a range, or the corners of a rectangle.
static void put_in_order(const type *t, float *first, float *second) {
    for (size_t i = 0; i < t->size / sizeof(float); ++i) {
        if (first[i] > second[i]) {
            const float larger = first[i];
            first[i] = second[i];
            second[i] = larger;
        }
    }
}

int is_empty_list(const parameter *list, const void *owner) {
    return is_filled_with(0, (const char *)owner + list[1].offset, sizeof(size_t));
}

static void add_arguments(const parameter *p, const argument *owner) {
    for (; p->type; ++p) {
        require(current.count < MAX_ARGUMENTS, "a step has room for its arguments");
        argument made = {.is = p, .owner = owner};
        // A number in a layout is a field of its struct, which has already made a list's length.
        const int is_field = owner && !is_pointer(&made);
        if (is_input(&made)) {
            made.value = is_field ? (char *)owner->value + p->offset : reserve(p->type->size);
        }
        if (made.value && !(is_field && p->role == ROLE_VALUE)) {
            make_value(p->type, made.value);
        }
        const argument *last = current.count > 0 ? &current.arguments[current.count - 1] : NULL;
        if (made.value && last && last->is->type == p->type && p->role == ROLE_VALUE &&
            last->is->role == ROLE_VALUE && p->type->fields == REALS &&
            p->type->size <= sizeof(sct_vec2) && one_in(2)) {
            put_in_order(p->type, last->value, made.value);
        }
        made.is_null = p->may_be_null && one_in(4);
        if (owner && p->role == ROLE_LIST) {
            made.is_null = is_empty_list(p, owner->value);
        }
        current.arguments[current.count++] = made;
    }
}

void begin_step(const call *c) {
    current.call = c;
    current.count = current.used = current.alias_output = current.alias_target = 0;
    current.is_tainted = current.has_one_flaw = 0;
    add_arguments(c->parameters, NULL);
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        const parameter *const *layouts = a->value ? a->is->type->layouts : NULL;
        size_t count = 0;
        while (layouts && layouts[count]) {
            ++count;
        }
        if (count > 0) {
            add_arguments(layouts[below(count)], a);
        }
    }
}
