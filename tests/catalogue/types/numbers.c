// Numbers, with the limits that the header documents.

#include "../types.h"
#include <float.h>

#define BELOW_PI 3.14159250f

#define FLOAT(name, low, high, allowed, usual_low, usual_high)                                     \
    TYPE(name, float, REALS, .limits = {low, high}, .traits = (allowed),                           \
         .usual = {(float)(usual_low), (float)(usual_high)})

FLOAT(real, 0, FLT_MAX, SIGNED, -2, 2);
FLOAT(length, 0, FLT_MAX, 0, 0.1, 2);
FLOAT(scale, 1e-12f, 1e12f, OR_ZERO, 0.1, 1);
FLOAT(distance, 1e-12f, 1e12f, 0, 1, 100);
FLOAT(max_sigmas, 1e-6f, 1e12f, 0, 0.5, 4);
FLOAT(exponent, 0, 1000, 0, 0.2, 2);
FLOAT(multiplier, 0, 1000, 0, 0.5, 2);
FLOAT(chance, 0, 1, 0, 0.1, 0.9);
FLOAT(wanted_chance, 1e-6f, 1, 0, 0.01, 0.5);
FLOAT(share, 1e-12f, 1, 0, 0.1, 0.9);
FLOAT(half_angle, 1e-12f, PI, OR_ZERO, 0.01, 3);
FLOAT(half_height, 1e-12f, PI / 2, OR_ZERO, 0.01, 1.5);
FLOAT(acute_angle, 1e-12f, BELOW_PI / 2, OR_ZERO, 0.01, 1);
FLOAT(full_angle, 2e-12f, BELOW_PI, OR_ZERO, 0.01, 2);
FLOAT(field_of_view, 1e-12f, BELOW_PI, 0, 0.5, 2);
FLOAT(angle_between, 0, PI, 0, 0, 3);
FLOAT(heading, 0, PI, SIGNED, -3, 3);
FLOAT(turn, 0, 2 * PI, SIGNED, -1, 1);
FLOAT(offset, 0, PI, SIGNED, -0.05, 0.05);
FLOAT(heat, 1e-12f, 1, OR_ZERO, 0.01, 0.5);
FLOAT(heat_change, 0, 1, SIGNED, -0.3, 0.6);

// On and about the sizes of registers and blocks.
static void make_fill_count(void *value) {
    const size_t block = (size_t)16 << below(5), kind = below(16);
    const size_t count = kind < 10   ? 1 + below(20)
                         : kind < 13 ? below(80)
                         : kind < 15 ? block - 1 + below(3)
                                     : below(MAX_COUNT + 1);
    *(size_t *)value = count < MAX_COUNT ? count : MAX_COUNT;
}

// For the latest array: packed or padded, or with room for a generator between two elements.
static size_t any_stride(int is_required) {
    const argument *array = &current.arguments[current.count - 1];
    while (!is_array(array)) {
        --array;
    }
    const type *t = array->is->type;
    const size_t size = t->element_size ? t->element_size : t->size;
    if (one_in(2)) {
        return size + t->field_size * below(MAX_PADDING + 1);
    }
    return MAX_PADDING > 1 && one_in(3) ? 64 : is_required ? size : 0;
}

static void make_stride(void *value) {
    *(size_t *)value = any_stride(0);
}

static void make_required_stride(void *value) {
    *(size_t *)value = any_stride(1);
}

TYPE(any_float, float, REALS, .usual = {0, 2});
TYPE(any_double, double, REALS, .usual = {0.1f, 2});
TYPE(flag, flag, INTEGERS, .limits = {0, 1});
TYPE(off_or_on, off_or_on, INTEGERS, .usual = {0, 2.2f});
TYPE(bound, bound, INTEGERS, .limits = {1, UINT32_MAX});
TYPE(group_shots, group_shots, INTEGERS, .limits = {2, SCT_MAX_GROUP_SHOTS}, .usual = {2, 31});
TYPE(fill_count, size_t, INTEGERS, .make = make_fill_count);
TYPE(stride, size_t, INTEGERS, .make = make_stride);
TYPE(required_stride, size_t, INTEGERS, .traits = REQUIRED, .make = make_required_stride);
TYPE(used_size, size_t, INTEGERS, .limits = {0, SCT_MAX_FILE_BYTES});
TYPE(sct_handedness, sct_handedness, INTEGERS, .limits = {0, 1}, .usual = {0, 2});
TYPE(uint16_t, uint16_t, INTEGERS, .traits = 0);
TYPE(uint32_t, uint32_t, INTEGERS, .traits = 0);
TYPE(uint64_t, uint64_t, INTEGERS, .traits = 0);
