// The samplers' structs. Each is made by any of its builders, and seen by what it draws.

#include "../types.h"

enum { MAX_TRIES = 8, MAX_DEPTH = 16, DRAWS = 4 };

static const call *any_builder(const type *t) {
    size_t count = 0;
    for (const call *const *c = BUILDERS; *c; ++c) {
        count += (*c)->parameters[0].type == t;
    }
    const call *const *c = BUILDERS;
    for (size_t skipped = below(count); (*c)->parameters[0].type != t || skipped-- > 0;) {
        ++c;
    }
    return *c;
}

// A builder may refuse usual arguments, such as for their order.
static int try_to_build(const call *builder, void *value) {
    const size_t used = current.used;
    const parameter *parameters = builder->parameters;
    void *arguments[MAX_PARAMETERS] = {value};
    for (size_t i = 1; parameters[i].type; ++i) {
        // Equal neighbours take paths of their own: a round spread, or a ring of no width.
        if (i > 1 && parameters[i].type == parameters[i - 1].type && one_in(2)) {
            arguments[i] = arguments[i - 1];
        } else {
            arguments[i] = reserve(parameters[i].type->size);
            make_new_value(parameters[i].type, arguments[i]);
        }
    }
    sct_status status = SCT_OK;
    builder->invoke(&status, arguments);
    current.used = used;
    return status == SCT_OK;
}

// If every try is refused, it stays zero-filled. So it does past MAX_DEPTH: a builder may take a
// built struct, and a fuzzer can choose that builder for ever.
static void build(const type *t, void *value) {
    static int depth;
    if (depth == MAX_DEPTH) {
        return;
    }
    ++depth;
    const call *builder = any_builder(t);
    for (int tries = 0; tries < MAX_TRIES && !try_to_build(builder, value); ++tries) {
    }
    --depth;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define SEEN_BY(name, output, draw)                                                                \
    static void see_##name(const void *value, size_t size) {                                       \
        sct_rng rng = sct_rng_keyed(1, 2, 3);                                                      \
        for (int i = 0; i < DRAWS; ++i) {                                                          \
            const output sample = draw(value, &rng);                                               \
            see(&output##_type, &sample, sizeof sample);                                           \
        }                                                                                          \
        (void)size;                                                                                \
    }
// NOLINTEND(bugprone-macro-parentheses)

SEEN_BY(cone, sct_dir3, sct_cone_sample)
SEEN_BY(window, sct_dir3, sct_window_sample)
SEEN_BY(ricochet, sct_dir3, sct_ricochet_sample)
SEEN_BY(disc, sct_vec2, sct_disc_sample)
SEEN_BY(ball, sct_vec3, sct_ball_sample)
SEEN_BY(cuboid, sct_vec3, sct_cuboid_sample)
SEEN_BY(frustum, sct_vec3, sct_frustum_sample)
SEEN_BY(offsets, sct_vec2, sct_spread_offset)
SEEN_BY(angles, real, sct_fan_angle_rad)

static void see_spread(const void *value, size_t size) {
    sct_vec2 sizes = {0, 0};
    sct_spread_scale(value, &sizes);
    see(&sct_vec2_type, &sizes, sizeof sizes);
    see_offsets(value, size);
}

static void see_fan(const void *value, size_t size) {
    float width = 0;
    sct_fan_scale(value, &width);
    see(&real_type, &width, sizeof width);
    see_angles(value, size);
}

#define STRUCT(name, zero_filled)                                                                  \
    static void make_##name(void *value) {                                                         \
        build(&sct_##name##_type, value);                                                          \
    }                                                                                              \
    TYPE(sct_##name, uint32_t, PRIVATE_WORDS,                                                      \
         .traits = TRUSTED | ((zero_filled) == NOT_BUILT ? NOT_ALL_ZERO : 0), .make = make_##name, \
         .see = see_##name);
#include "../samplers/expand.h"

// They may start at zero, and have flat stretches.
static void make_radii(void *value) {
    float radius = 0;
    for (size_t i = 0; i < SCT_MAX_CURVE_RADII; ++i) {
        radius += one_in(4) ? 0 : (float)within(0, 0.25f);
        ((float *)value)[i] = radius;
    }
}

TYPE(radii, float, REALS, .element_size = sizeof(float), .limits = {1e-12f, 1e12f},
     .traits = OR_ZERO | RISING, .make = make_radii);
TYPE(radius_count, size_t, INTEGERS, .limits = {0, SCT_MAX_CURVE_RADII},
     .usual = {2, SCT_MAX_CURVE_RADII + 1});

MEMBERS(sct_polar, MEMBER(sct_polar, spare, any_float), MEMBER(sct_polar, has_spare, off_or_on));
STRUCT_TYPE(sct_polar, .traits = 0);
