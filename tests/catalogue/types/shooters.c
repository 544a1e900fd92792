// The columns of many shooters. One shooter may fail by itself, so any bits will do in them.

#include "../types.h"

enum { ROWS = 5 };

#define COLUMN_TYPE(name, element, field, kind, low, high)                                         \
    typedef element name[ROWS];                                                                    \
    static TYPE(name, field, kind, .element_size = sizeof(element), .usual = {low, high})

COLUMN_TYPE(keys, uint64_t, uint64_t, INTEGERS, 0, 0);
COLUMN_TYPE(factors, float, float, REALS, 0, 2.1f);
COLUMN_TYPE(floats2, sct_vec2, float, REALS, -8.7f, 9);
COLUMN_TYPE(floats3, sct_vec3, float, REALS, -8.7f, 9);
COLUMN_TYPE(doubles2, sct_point2d, double, REALS, -1e9f, 1e9f);
COLUMN_TYPE(doubles3, sct_point3d, double, REALS, -1e9f, 1e9f);

typedef size_t column_stride, shared_stride;

static void make_shared_stride(void *value) {
    *(size_t *)value = SCT_SHARED;
}

static void make_column_stride(void *value) {
    (one_in(4) ? make_shared_stride : required_stride_type.make)(value);
}

static TYPE(shared_stride, size_t, INTEGERS, .traits = MAY_BE_SHARED | REQUIRED,
            .make = make_shared_stride);
static TYPE(column_stride, size_t, INTEGERS, .traits = MAY_BE_SHARED | REQUIRED,
            .make = make_column_stride);

#define COLUMN(s, field, t, apart)                                                                 \
    PART(s, field, ARRAY_IN, t), PART(s, field##_stride, STRIDE, apart)
#define OPTIONAL_COLUMN(s, field, t)                                                               \
    PART_OR_NULL(s, field, ARRAY_IN, t), PART(s, field##_stride, STRIDE, column_stride)
#define KEYS_AND_FACTOR(s)                                                                         \
    COLUMN(s, match_seed, keys, shared_stride), COLUMN(s, shooter, keys, column_stride),           \
        COLUMN(s, shot_number, keys, shared_stride), OPTIONAL_COLUMN(s, factor, factors)
#define SHOOTERS(s, floats, doubles, ...)                                                          \
    LAYOUT(s##_along, __VA_ARGS__, COLUMN(s, forward, floats, column_stride));                     \
    LAYOUT(s##_at, __VA_ARGS__, COLUMN(s, from, floats, column_stride),                            \
           COLUMN(s, to, floats, column_stride));                                                  \
    LAYOUT(s##_far, __VA_ARGS__, COLUMN(s, from_f64, doubles, column_stride),                      \
           COLUMN(s, to_f64, doubles, column_stride));                                             \
    static const parameter *const s##_layouts[] = {s##_along, s##_at, s##_far, NULL};              \
    STRUCT_TYPE(s, .layouts = s##_layouts)

MEMBERS(sct_shooters, MEMBER(sct_shooters, handedness, sct_handedness));
SHOOTERS(sct_shooters, floats3, doubles3, KEYS_AND_FACTOR(sct_shooters),
         OPTIONAL_COLUMN(sct_shooters, up, floats3));
static const member sct_shooters2_members[] = {{NULL, 0, NULL}};
SHOOTERS(sct_shooters2, floats2, doubles2, KEYS_AND_FACTOR(sct_shooters2));

TYPE(sct_shot_key, uint64_t, INTEGERS, .traits = 0);

static int is_one_shooters(sct_status status) {
    const sct_shooters *all = argument_of(&sct_shooters_type);
    return status < SCT_ERROR_NULL_POINTER && (!all || all->handedness <= SCT_LEFT_HANDED);
}

TYPE(shot_or_zeros, float, REALS, .is_written_despite = is_one_shooters);
TYPE(shot2_or_zeros, float, REALS, .is_written_despite = is_one_shooters);
