// Every way in which an argument is made bad. The sweep takes them all in turn, and a sequence of
// bytes picks among them.

#include "driver.h"
#include <float.h>
#include <math.h>
#include <string.h>

// Those that a float cannot hold become its zero or its infinity.
static const double REAL_EDGES[] = {
    NAN,    -NAN,    INFINITY, -INFINITY, 0.0,     -0.0,   1,     -1,      0.5,     2,    1e-45,
    -1e-45, 1e-39,   FLT_MIN,  -FLT_MIN,  1e-30,   1e-19,  1e-12, 1e-6,    1e6,     1e12, 2e19,
    -2e19,  FLT_MAX, -FLT_MAX, 5e-324,    DBL_MIN, 1e-160, 1e160, DBL_MAX, -DBL_MAX};

// clang-format off
static const uint64_t INTEGER_EDGES[] = {
    // Either side of each limit, each element's size and each register's width.
    0, 1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13, 15, 16, 17, 18, 23, 24, 30, 31, 47, 48, 64, 80,
    127, 128, 129, 255, 256, 257, 16383, 16384, 65536, 65537,
    // Counts whose sizes in bytes wrap round to a few.
    SIZE_MAX / 16 + 2, SIZE_MAX / 12 + 2, SIZE_MAX / 8 + 2, SIZE_MAX / 4 + 2,
    // The ends of each type, and negative numbers.
    INT32_MAX, INT32_MAX + 1u, UINT32_MAX, INT64_MAX, INT64_MAX + 1ull, UINT64_MAX - 11, UINT64_MAX};
// clang-format on

// A private word may be an integer or a float, and each of these is an edge of one or both.
static const uint64_t WORD_EDGES[] = {
    0, 1, 2, 3, 17, 257, 0x7f7fffff, 0x7f800000, 0x7fffffff, 0x80000000, 0xbf800000, 0xffffffff};

// The type's own two limits, and their neighbours.
enum { LIMIT_EDGES = 6 };

// The last edge of a real. It is made from bits, since a conversion would make it quiet.
enum { SIGNALLING_NAN_EDGE = LIMIT_EDGES + COUNT_OF(REAL_EDGES) };

// Where a fill's output starts, in bytes from the argument that it aliases: on it, inside it, just
// past a vector or a generator, and before it, so that the argument may lie between two elements.
static const ptrdiff_t ALIAS_SHIFTS[] = {0, 4, 12, 44, 48, -8, -16};

static const type *type_of(const step *s, size_t index) {
    return s->call->parameters[index].type;
}

static role role_of(const step *s, size_t index) {
    return s->call->parameters[index].role;
}

// How many fields can be given a flaw. An output has none.
static size_t field_count(const step *s, size_t index) {
    const role r = role_of(s, index);
    const type *t = type_of(s, index);
    return is_output(r) && r != ROLE_IN_OUT ? 0 : t->size / t->field_size;
}

static size_t edge_count(const type *t) {
    return t->fields == REALS      ? SIGNALLING_NAN_EDGE + 1
           : t->fields == INTEGERS ? COUNT_OF(INTEGER_EDGES)
                                   : COUNT_OF(WORD_EDGES);
}

static void nudge_field(const type *t, void *value, size_t field, uint64_t steps) {
    set_field_bits(t, value, field, field_bits(t, value, field) + steps);
}

static void set_edge(const type *t, void *value, size_t field, size_t edge) {
    if (t->fields != REALS) {
        set_field_bits(t, value, field, (t->fields == INTEGERS ? INTEGER_EDGES : WORD_EDGES)[edge]);
    } else if (edge >= SIGNALLING_NAN_EDGE) {
        set_field_number(t, value, field, INFINITY);
        nudge_field(t, value, field, 1);
    } else if (edge >= LIMIT_EDGES) {
        set_field_number(t, value, field, REAL_EDGES[edge - LIMIT_EDGES]);
    } else {
        set_field_number(t, value, field, edge % 2 ? t->limits.high : t->limits.low);
        nudge_field(t, value, field, (uint64_t)edge / 2 - 1);
    }
}

static void fix_checksum(step *s, size_t index) {
    if (type_of(s, index)->fix_checksum) {
        type_of(s, index)->fix_checksum(&s->arguments[index].value);
    }
}

static size_t count_one_edge(const step *s, size_t index) {
    return field_count(s, index) * edge_count(type_of(s, index));
}

static void one_edge(step *s, size_t index, size_t which) {
    const size_t edges = edge_count(type_of(s, index));
    set_edge(type_of(s, index), &s->arguments[index].value, which / edges, which % edges);
    fix_checksum(s, index);
}

// A member is one number, or has members itself.
static size_t edges_of(const type *t) {
    size_t count = t->members ? 0 : edge_count(t);
    for (const member *m = t->members; m && m->type; ++m) {
        count += edges_of(m->type);
    }
    return count;
}

static size_t count_member_edges(const step *s, size_t index) {
    const type *t = type_of(s, index);
    return field_count(s, index) > 0 && t->members ? edges_of(t) : 0;
}

static void member_edge(step *s, size_t index, size_t which) {
    unsigned char *part = s->arguments[index].value.bytes;
    const type *t = type_of(s, index);
    while (t->members) {
        const member *m = t->members;
        for (; which >= edges_of(m->type); ++m) {
            which -= edges_of(m->type);
        }
        part += m->offset;
        t = m->type;
    }
    set_edge(t, part, 0, which);
    fix_checksum(s, index);
}

static size_t count_all_edges(const step *s, size_t index) {
    return field_count(s, index) > 1 ? edge_count(type_of(s, index)) : 0;
}

// Zero-filled structs are among these.
static void all_edges(step *s, size_t index, size_t edge) {
    for (size_t field = 0; field < field_count(s, index); ++field) {
        set_edge(type_of(s, index), &s->arguments[index].value, field, edge);
    }
    fix_checksum(s, index);
}

static size_t count_random_fills(const step *s, size_t index) {
    return field_count(s, index) > 0 ? 8 : 0;
}

static void random_fill(step *s, size_t index, size_t which) {
    s->has_one_flaw = 0;
    sct_rng noise = sct_rng_keyed(take(s->source, 4), which, 0);
    for (size_t field = 0; field < field_count(s, index); ++field) {
        set_field_bits(type_of(s, index), &s->arguments[index].value, field, sct_rng_next(&noise));
    }
    fix_checksum(s, index);
}

static void any_bits(step *s, size_t index, size_t field) {
    const type *t = type_of(s, index);
    set_field_bits(t, &s->arguments[index].value, field, take(s->source, t->field_size));
    fix_checksum(s, index);
}

static void nudge(step *s, size_t index, size_t field) {
    nudge_field(type_of(s, index), &s->arguments[index].value, field, take(s->source, 1) % 32 - 16);
    fix_checksum(s, index);
}

// The one flaw that leaves a checksum as it was.
static void flip_a_bit(step *s, size_t index, size_t field) {
    const type *t = type_of(s, index);
    storage *value = &s->arguments[index].value;
    const uint64_t bit = (uint64_t)1 << choose(s->source, 8 * t->field_size);
    set_field_bits(t, value, field, field_bits(t, value, field) ^ bit);
}

static size_t count_copies(const step *s, size_t index) {
    const int is_alike = index > 0 && field_count(s, index) > 0 && field_count(s, index - 1) > 0 &&
                         type_of(s, index - 1)->size == type_of(s, index)->size &&
                         type_of(s, index)->fields == REALS;
    return is_alike ? 2 : 0;
}

// The argument before, or its opposite: points that coincide, parallel axes and empty ranges.
static void copy_previous(step *s, size_t index, size_t is_opposite) {
    const type *t = type_of(s, index);
    for (size_t field = 0; field < field_count(s, index); ++field) {
        const double number = field_number(t, &s->arguments[index - 1].value, field);
        set_field_number(t, &s->arguments[index].value, field, is_opposite ? -number : number);
    }
}

static size_t count_nulls(const step *s, size_t index) {
    return is_pointer(role_of(s, index)) ? 1 : 0;
}

static void make_null(step *s, size_t index, size_t which) {
    (void)which;
    s->arguments[index].is_null = 1;
}

// Only a fill promises to check alignment.
static size_t count_misalignments(const step *s, size_t index) {
    const role r = role_of(s, index);
    return is_fill_output(r) || r == ROLE_ARRAY_IN ? type_of(s, index)->field_size - 1 : 0;
}

static void misalign(step *s, size_t index, size_t which) {
    s->arguments[index].misalignment = which + 1;
}

static int can_alias(const step *s, size_t output, size_t target) {
    const role r = role_of(s, target);
    const int is_buffer = r == ROLE_ARRAY_IN || r == ROLE_PLANE;
    return target != output && (r == ROLE_IN || r == ROLE_IN_OUT || r == ROLE_LIST ||
                                (is_buffer && is_fill_output(role_of(s, output))));
}

static size_t shift_count(role output) {
    return is_fill_output(output) ? COUNT_OF(ALIAS_SHIFTS)
                                  : output == ROLE_OUT || output == ROLE_SAVE_BUFFER;
}

static size_t count_aliases(const step *s, size_t index) {
    size_t targets = 0;
    for (size_t target = 0; target < s->count; ++target) {
        targets += (size_t)can_alias(s, index, target);
    }
    return targets * shift_count(role_of(s, index));
}

static void alias(step *s, size_t index, size_t which) {
    const size_t shifts = shift_count(role_of(s, index));
    for (size_t target = 0; target < s->count; ++target) {
        if (!can_alias(s, index, target)) {
            continue;
        }
        if (which < shifts) {
            s->alias_output = index;
            s->alias_target = target;
            s->shift = ALIAS_SHIFTS[which];
            return;
        }
        which -= shifts;
    }
}

const flaw_family FLAWS[] = {
    {count_one_edge, one_edge},
    {count_all_edges, all_edges},
    {count_random_fills, random_fill},
    {field_count, any_bits},
    {field_count, nudge},
    {field_count, flip_a_bit},
    {count_copies, copy_previous},
    {count_nulls, make_null},
    {count_misalignments, misalign},
    {count_aliases, alias},
    {count_member_edges, member_edge},
};
const size_t FLAW_COUNT = COUNT_OF(FLAWS);
