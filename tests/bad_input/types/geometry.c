// Points, vectors, directions and aims.

#include "../types.h"
#include <float.h>
#include <math.h>

#define COMPONENTS(name, field, most, more_traits, ...)                                            \
    TYPE(name, field, REALS, .limits = {0, most}, .traits = SIGNED | (more_traits), __VA_ARGS__)

static double dot(const float *a, const float *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; ++i) {
        sum += (double)a[i] * b[i];
    }
    return sum;
}

static int is_unit(const float *components, size_t count) {
    return fabs(sqrt(dot(components, components, count)) - 1) <= 5e-7;
}

static int is_unit2(const void *value) {
    return is_unit(value, 2);
}

static int is_unit3(const void *value) {
    return is_unit(value, 3);
}

static int is_unit2_or_zeros(const void *value) {
    return is_unit2(value) || is_filled_with(0, value, sizeof(sct_dir2));
}

static int is_unit3_or_zeros(const void *value) {
    return is_unit3(value) || is_filled_with(0, value, sizeof(sct_dir3));
}

static int is_unit4(const void *value) {
    return is_unit(value, 4);
}

static int is_orthonormal(const void *value) {
    const float *all = value;
    int holds = 1;
    for (size_t i = 0; i < 9; i += 3) {
        holds &= is_unit(all + i, 3) && fabs(dot(all + i, all + (i + 3) % 9, 3)) <= 1e-6;
    }
    return holds;
}

static void make_dir2(step *s, void *value) {
    *(sct_dir2 *)value = sct_dir2_unpack((uint16_t)take(s->source, 2));
}

static void make_dir3(step *s, void *value) {
    *(sct_dir3 *)value = sct_dir3_unpack((uint32_t)take(s->source, 4));
}

static void make_aim(step *s, void *value) {
    *(sct_aim *)value = sct_aim_unpack(take(s->source, 7));
}

static void make_checked_aim(step *s, void *value) {
    make_value(s, &sct_aim_type, value);
}

static sct_status bad_axis(const void *value) {
    for (const sct_dir3 *each = value; each < (const sct_dir3 *)value + 3; ++each) {
        if (refusal_of(&sct_dir3_type, each, sizeof *each) != SCT_OK) {
            return ANY_FAILURE;
        }
    }
    return SCT_OK;
}

COMPONENTS(sct_point2, float, FLT_MAX, 0, .usual = {-100, 100});
COMPONENTS(sct_point3, float, FLT_MAX, 0, .usual = {-100, 100});
COMPONENTS(sct_point2d, double, DBL_MAX, 0, .usual = {-1e9, 1e9});
COMPONENTS(sct_point3d, double, DBL_MAX, 0, .usual = {-1e9, 1e9});
COMPONENTS(sct_vec2, float, FLT_MAX, 0, .usual = {-1, 1});
COMPONENTS(sct_vec3, float, FLT_MAX, 0, .usual = {-1, 1});
COMPONENTS(sct_pair, float, FLT_MAX, 0, .usual = {-1, 1});
COMPONENTS(axis, float, FLT_MAX, NOT_ALL_ZERO, .usual = {-1, 1});
COMPONENTS(sct_dir2, float, FLT_MAX, NOT_ALL_ZERO, .make = make_dir2, .is_sound = is_unit2);
COMPONENTS(sct_dir3, float, FLT_MAX, NOT_ALL_ZERO, .make = make_dir3, .is_sound = is_unit3);
COMPONENTS(sct_quat, float, FLT_MAX, 0, .is_sound = is_unit4);

// A fill falls back to its cone's own axis, so any bits will do.
TYPE(axes, float, REALS, .element_size = sizeof(sct_vec3), .usual = {-1, 1});

// One of many shooters may fail by itself, so any bits will do here too.
TYPE(forwards, float, REALS, .element_size = sizeof(sct_vec3), .traits = NOT_COPIED,
     .usual = {-1, 1});
TYPE(forwards2, float, REALS, .element_size = sizeof(sct_vec2), .traits = NOT_COPIED,
     .usual = {-1, 1});
TYPE(any_factor, float, REALS, .usual = {0, 2});
TYPE(shot_or_zeros, float, REALS, .is_sound = is_unit3_or_zeros);
TYPE(shot2_or_zeros, float, REALS, .is_sound = is_unit2_or_zeros);

// A single shot takes its aim as it is. The other calls check each axis.
TYPE(sct_aim, float, REALS, .traits = TRUSTED | NOT_ALL_ZERO, .make = make_aim,
     .is_sound = is_orthonormal);
TYPE(checked_aim, float, REALS, .traits = TRUSTED | NOT_ALL_ZERO, .make = make_checked_aim,
     .refusal = bad_axis);
