// Points, vectors, directions and aims.

#include "../types.h"
#include <float.h>

#define COMPONENTS(name, field, most, more_traits, ...)                                            \
    TYPE(name, field, REALS, .limits = {0, most}, .traits = SIGNED | (more_traits), __VA_ARGS__)

static void make_dir2(void *value) {
    *(sct_dir2 *)value = sct_dir2_unpack((uint16_t)any_integer());
}

static void make_dir3(void *value) {
    *(sct_dir3 *)value = sct_dir3_unpack((uint32_t)any_integer());
}

static void make_rotation(void *value) {
    sct_rng rng = sct_rng_keyed(take(4), 0, 0);
    *(sct_quat *)value = sct_random_rotation(&rng);
}

static void make_aim(void *value) {
    *(sct_aim *)value = sct_aim_unpack(any_integer());
}

static void make_checked_aim(void *value) {
    make_value(&sct_aim_type, value);
}

COMPONENTS(sct_point2, float, FLT_MAX, 0, .usual = {-100, 100});
COMPONENTS(sct_point3, float, FLT_MAX, 0, .usual = {-100, 100});
COMPONENTS(sct_point2d, double, DBL_MAX, 0, .usual = {-1e9f, 1e9f});
COMPONENTS(sct_point3d, double, DBL_MAX, 0, .usual = {-1e9f, 1e9f});
COMPONENTS(sct_vec2, float, FLT_MAX, 0, .usual = {-0.9f, 1});
COMPONENTS(sct_vec3, float, FLT_MAX, 0, .usual = {-0.9f, 1});
COMPONENTS(sct_pair, float, FLT_MAX, 0, .usual = {-0.9f, 1});
COMPONENTS(axis, float, FLT_MAX, NOT_ALL_ZERO, .usual = {-0.9f, 1});
COMPONENTS(sct_dir2, float, FLT_MAX, NOT_ALL_ZERO, .make = make_dir2);
COMPONENTS(sct_dir3, float, FLT_MAX, NOT_ALL_ZERO, .make = make_dir3);
COMPONENTS(sct_quat, float, FLT_MAX, 0, .make = make_rotation);

// A fill falls back to its cone's own axis, so any bits will do.
TYPE(axes, float, REALS, .element_size = sizeof(sct_vec3), .traits = IN_PLACE, .usual = {-0.9f, 1});

// A single shot takes its aim as it is. The other calls check each axis.
TYPE(sct_aim, float, REALS, .traits = TRUSTED | NOT_ALL_ZERO, .make = make_aim);
TYPE(checked_aim, float, REALS, .traits = TRUSTED | NOT_ALL_ZERO, .make = make_checked_aim);
