// Every way in which an argument is made bad.

#include "flaws.h"
#include <float.h>
#include <math.h>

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

// Each limit that a setting may have. A number with no limits of its own is tried beside these.
static const float COMMON_LIMITS[] = {1e-12f, 1e-6f, 1, PI, 1000};

// Where a fill's output starts, in bytes from the argument that it aliases: on it, inside it, just
// past a vector or a generator, and before it, so that the argument may lie between two elements.
static const ptrdiff_t ALIAS_SHIFTS[] = {0, 4, 12, 44, 48, -8, -16};

static step usual;

static void copy_step(step *to, const step *from) {
    memcpy(to, from, offsetof(step, memory) + from->used * sizeof from->memory[0]);
}

void remember_usual_step(void) {
    copy_step(&usual, &current);
}

void restore_usual_step(void) {
    copy_step(&current, &usual);
}

const void *usual_copy_of(const void *part) {
    return (const char *)&usual + ((const char *)part - (const char *)&current);
}

// How many fields can be given a flaw: those of an input that the call is told of.
static size_t fields_in(const argument *a) {
    const type *t = a->is->type;
    if (!a->value) {
        return 0;
    }
    const size_t all = field_count(t);
    if (t->members || !is_pointer(a)) {
        return all;
    }
    const extent e = extent_of(a);
    const size_t given = (e.count < all ? e.count : all) * e.size / t->field_size;
    return a->is->role == ROLE_STRING ? given - 1 : given < all ? given : all;
}

// A weapon ends in room that is mostly unused, where one flaw is like another.
static size_t fields_used_in(const argument *a) {
    enum { LARGE = 1024 };
    const type *t = a->is->type;
    size_t count = fields_in(a);
    while (t->fields == PRIVATE_WORDS && count * t->field_size > LARGE &&
           bits_at(t, (const char *)a->value + (count - 1) * t->field_size) == 0) {
        --count;
    }
    return count;
}

typedef struct {
    const type *type;
    char *at;
} field;

static field field_in(const argument *a, size_t index) {
    const member m = field_of(a->is->type, index);
    return (field){m.type, (char *)a->value + m.offset};
}

static void nudge_field(field f, uint64_t steps) {
    set_bits(f.type, f.at, bits_at(f.type, f.at) + steps);
}

static size_t limit_count(const type *t) {
    return t->limits.high > 0 ? 2 : COUNT_OF(COMMON_LIMITS);
}

static size_t edge_count(const type *t) {
    return t->fields == REALS ? COUNT_OF(REAL_EDGES) + 1 + 3 * limit_count(t)
           : t->fields == INTEGERS && !(t->traits & PROSE) ? COUNT_OF(INTEGER_EDGES)
                                                           : COUNT_OF(WORD_EDGES);
}

// After a real's list come a signalling NaN, and then each limit and its two neighbours.
static void set_edge(field f, size_t edge) {
    const type *t = f.type;
    if (t->fields != REALS) {
        set_bits(t, f.at,
                 (edge_count(t) == COUNT_OF(WORD_EDGES) ? WORD_EDGES : INTEGER_EDGES)[edge]);
    } else if (edge < COUNT_OF(REAL_EDGES)) {
        set_number(t, f.at, REAL_EDGES[edge]);
    } else if (edge == COUNT_OF(REAL_EDGES)) {
        set_number(t, f.at, INFINITY);
        nudge_field(f, 1);
    } else {
        const size_t place = edge - COUNT_OF(REAL_EDGES) - 1, limit = place / 3;
        const double own = limit == 0 ? t->limits.low : t->limits.high;
        set_number(t, f.at, t->limits.high > 0 ? own : COMMON_LIMITS[limit]);
        nudge_field(f, (uint64_t)place % 3 - 1);
    }
}

static void fix_checksum(const argument *a) {
    if (a->is->type->fix_checksum) {
        a->is->type->fix_checksum(a->value);
    }
}

static size_t edges_of(const type *t) {
    size_t count = t->members ? 0 : field_count(t) * edge_count(t);
    for (const member *m = t->members; m && m->type; ++m) {
        count += edges_of(m->type);
    }
    return count;
}

static size_t count_one_edge(const argument *a) {
    const type *t = a->is->type;
    return a->value && t->members ? edges_of(t) : fields_used_in(a) * edge_count(t);
}

static void set_nth_edge(const type *t, char *value, size_t which) {
    for (const member *m = t->members; m && m->type; which -= edges_of(m++->type)) {
        if (which < edges_of(m->type)) {
            set_nth_edge(m->type, value + m->offset, which);
            return;
        }
    }
    set_edge((field){t, value + which / edge_count(t) * t->field_size}, which % edge_count(t));
}

static void one_edge(argument *a, size_t which) {
    set_nth_edge(a->is->type, a->value, which);
    fix_checksum(a);
}

static size_t count_all_edges(const argument *a) {
    return fields_in(a) > 1 ? edge_count(field_in(a, 0).type) : 0;
}

static void all_edges(argument *a, size_t edge) {
    current.has_one_flaw &= !a->is->type->members;
    for (size_t i = fields_in(a); i-- > 0;) {
        const field f = field_in(a, i);
        set_edge(f, edge % edge_count(f.type));
    }
    fix_checksum(a);
}

static size_t count_zero_fills(const argument *a) {
    return a->value && !(a->is->type->traits & OPEN_ENDED);
}

static void zero_fill(argument *a, size_t which) {
    (void)which;
    memset(a->value, 0, a->is->type->size);
    a->was_zero_filled = 1;
}

static size_t count_random_fills(const argument *a) {
    return fields_in(a) > 0 ? 8 : 0;
}

static void random_fill(argument *a, size_t which) {
    current.has_one_flaw = 0;
    uint64_t noise = take(4);
    for (size_t i = fields_in(a); i-- > 0;) {
        const field f = field_in(a, i);
        set_bits(f.type, f.at, noise = mixed(noise, which));
    }
    fix_checksum(a);
}

static void any_bits(argument *a, size_t index) {
    const field f = field_in(a, index);
    set_bits(f.type, f.at, take(f.type->field_size));
    fix_checksum(a);
}

static void nudge(argument *a, size_t index) {
    nudge_field(field_in(a, index), (uint64_t)below(32) - 16);
    fix_checksum(a);
}

// This leaves a checksum as it was.
static void flip_a_bit(argument *a, size_t index) {
    const field f = field_in(a, index);
    set_bits(f.type, f.at, bits_at(f.type, f.at) ^ (uint64_t)1 << below(8 * f.type->field_size));
}

static size_t count_copies(const argument *a) {
    const type *t = a->is->type;
    const int is_alike = a > current.arguments && a->value && a[-1].value && t->fields == REALS &&
                         a[-1].is->type->fields == REALS && a[-1].is->type->size == t->size;
    return is_alike ? 2 : 0;
}

// The argument before, or its opposite: points that coincide, parallel axes and empty ranges.
static void copy_previous(argument *a, size_t is_opposite) {
    memcpy(a->value, a[-1].value, a->is->type->size);
    for (size_t i = is_opposite ? fields_in(a) : 0; i-- > 0;) {
        const field f = field_in(a, i);
        nudge_field(f, (uint64_t)1 << (8 * f.type->field_size - 1));
    }
}

static size_t count_awkward(const argument *a) {
    return can_be_awkward(a) ? 24 : 0;
}

static void awkward(argument *a, size_t which) {
    (void)which;
    current.has_one_flaw = 0;
    make_awkward(a);
}

static size_t count_nulls(const argument *a) {
    return (size_t)is_pointer(a);
}

static void make_null(argument *a, size_t which) {
    (void)which;
    a->is_null = 1;
}

// Only an array's alignment is checked.
static size_t count_misalignments(const argument *a) {
    return is_array(a) ? a->is->type->field_size - 1 : 0;
}

static void misalign(argument *a, size_t which) {
    a->misalignment = (uint8_t)(which + 1);
}

static int can_alias(const argument *written, const argument *target) {
    return target != written && is_pointer(target) &&
           (is_input(target) || (is_array(target) && is_array(written)));
}

static size_t shift_count(const argument *a) {
    const role r = a->is->role;
    return r == ROLE_OUT || r == ROLE_BUFFER ? 1
           : is_output(a) && is_array(a)     ? COUNT_OF(ALIAS_SHIFTS)
                                             : 0;
}

static size_t count_aliases(const argument *a) {
    size_t targets = 0;
    for (size_t i = 0; i < current.count; ++i) {
        targets += (size_t)can_alias(a, &current.arguments[i]);
    }
    return targets * shift_count(a);
}

static void alias(argument *a, size_t which) {
    const size_t shifts = is_array(a) ? COUNT_OF(ALIAS_SHIFTS) : 1;
    const argument *target = current.arguments;
    for (size_t skipped = which / shifts; !can_alias(a, target) || skipped-- > 0;) {
        ++target;
    }
    // What else overlaps a private struct depends on its size.
    const int is_unstable = only_stable_fields && target->is->type->fields == PRIVATE_WORDS;
    const ptrdiff_t shift = is_unstable ? 0 : ALIAS_SHIFTS[which % shifts];
    current.alias_output = (size_t)(a - current.arguments);
    current.alias_target = (size_t)(target - current.arguments);
    current.shift = shift - shift % (ptrdiff_t)a->is->type->field_size;
}

const flaw_family FLAWS[] = {
    {count_one_edge, one_edge},      {count_all_edges, all_edges},
    {count_zero_fills, zero_fill},   {count_random_fills, random_fill},
    {fields_used_in, any_bits},      {fields_used_in, nudge},
    {fields_used_in, flip_a_bit},    {count_copies, copy_previous},
    {count_awkward, awkward},        {count_nulls, make_null},
    {count_misalignments, misalign}, {count_aliases, alias},
};
const size_t FLAW_COUNT = COUNT_OF(FLAWS);

void add_any_flaw(void) {
    argument *a = &current.arguments[below(current.count)];
    // One edge has by far the most cases.
    const size_t first = one_in(4) ? 0 : below(FLAW_COUNT);
    for (size_t i = 0; i < FLAW_COUNT; ++i) {
        const flaw_family *family = &FLAWS[(first + i) % FLAW_COUNT];
        const size_t count = family->count(a);
        if (count > 0) {
            family->apply(a, below(count));
            return;
        }
    }
}
