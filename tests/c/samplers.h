// Every sampler behind one set of signatures, so that a rule is checked once for all of them.

#ifndef SAMPLERS_H
#define SAMPLERS_H

#include "../support/check.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
// What memory holds before a call, and must still hold wherever the call may not write.
#define CANARY 0xa5

// The structs that samplers read.
typedef struct {
    sct_cone cone;
    sct_disc disc;
    sct_ball ball;
    sct_spread spread;
    sct_aim aim;
    sct_fan fan;
    sct_dir2 facing;
} structs;

static inline structs built_structs(void) {
    const sct_vec3 axis = {2, -3, 6};
    structs all;
    all.facing = (sct_dir2){-0.6f, 0.8f};
    CHECK_OK(sct_cone_hollow(&all.cone, axis, 0.1f, 0.7f));
    CHECK_OK(sct_disc_sector(&all.disc, all.facing, 2, 1, 3));
    CHECK_OK(sct_ball_shell(&all.ball, 1, 3));
    CHECK_OK(sct_spread_capped(&all.spread, 0.1f, 3, 2));
    CHECK_OK(sct_aim_init(&all.aim, axis, (sct_vec3){0, 1, 0}));
    CHECK_OK(sct_fan_capped(&all.fan, 0.3f, 2));
    return all;
}

// `single` gives a draw's status if it has one, and otherwise SCT_OK. With `in` NULL, each struct
// is passed as NULL.
typedef struct {
    const char *name;
    size_t size, alignment, words, planes;
    sct_status (*single)(const structs *in, sct_rng *rng, void *out);
    sct_status (*fill)(const structs *in, sct_rng *rng, void *out, size_t count, size_t stride);
    sct_status (*planar)(const structs *in, sct_rng *rng, float *const *planes, size_t count);
} sampler;

#define PART(field) (in ? &in->field : NULL)
#define FACING (in ? in->facing : (sct_dir2){1, 0})

// The arguments at the end are those that all of a sampler's functions start with.
#define RETURNS(type, function, ...)                                                               \
    const type value = function(__VA_ARGS__);                                                      \
    memcpy(out, &value, sizeof value);                                                             \
    return SCT_OK
#define WRITES(type, function, ...) return function(__VA_ARGS__, (type *)out)

#define PLANES_0(function, ...) ((void)rng, (void)planes, (void)count, SCT_ERROR_BAD_BUFFER)
#define PLANES_2(function, ...) function(__VA_ARGS__, planes[0], planes[1], count)
#define PLANES_3(function, ...) function(__VA_ARGS__, planes[0], planes[1], planes[2], count)
#define PLANES_4(function, ...)                                                                    \
    function(__VA_ARGS__, planes[0], planes[1], planes[2], planes[3], count)

#define SAMPLER(name, type, words, plane_count, gives, single, fill, ...)                          \
    static sct_status name##_single(const structs *in, sct_rng *rng, void *out) {                  \
        (void)in;                                                                                  \
        gives(type, single, __VA_ARGS__);                                                          \
    }                                                                                              \
    static sct_status name##_fill(const structs *in, sct_rng *rng, void *out, size_t count,        \
                                  size_t stride) {                                                 \
        (void)in;                                                                                  \
        return fill(__VA_ARGS__, (type *)out, count, stride);                                      \
    }                                                                                              \
    static sct_status name##_planar(const structs *in, sct_rng *rng, float *const *planes,         \
                                    size_t count) {                                                \
        (void)in;                                                                                  \
        return PLANES_##plane_count(fill##_planar, __VA_ARGS__);                                   \
    }                                                                                              \
    static const sampler name = {#name,       sizeof(type), sizeof(type) < 4 ? 1 : 4,              \
                                 words,       plane_count,  name##_single,                         \
                                 name##_fill, name##_planar}

SAMPLER(circle, sct_dir2, 1, 2, RETURNS, sct_random_dir2, sct_fill_dir2, rng);
SAMPLER(sphere, sct_dir3, 1, 3, RETURNS, sct_random_dir3, sct_fill_dir3, rng);
SAMPLER(rotation, sct_quat, 2, 4, RETURNS, sct_random_rotation, sct_fill_rotations, rng);
SAMPLER(cone, sct_dir3, 1, 3, RETURNS, sct_cone_sample, sct_fill_cone, PART(cone), rng);
SAMPLER(disc, sct_vec2, 1, 2, RETURNS, sct_disc_sample, sct_fill_disc, PART(disc), rng);
SAMPLER(ball, sct_vec3, 2, 3, RETURNS, sct_ball_sample, sct_fill_ball, PART(ball), rng);
SAMPLER(offset, sct_vec2, 1, 2, RETURNS, sct_spread_offset, sct_fill_offsets, PART(spread), rng);
SAMPLER(shot, sct_dir3, 1, 3, RETURNS, sct_spread_shot, sct_fill_shots, PART(spread), PART(aim),
        rng);
SAMPLER(fan_angle, float, 1, 0, RETURNS, sct_fan_angle_rad, sct_fill_fan_angles_rad, PART(fan),
        rng);
SAMPLER(fan_shot, sct_dir2, 1, 2, RETURNS, sct_fan_shot, sct_fill_fan_shots, PART(fan), FACING,
        rng);
SAMPLER(range, float, 1, 0, WRITES, sct_random_range, sct_fill_range, -2, 5, rng);
SAMPLER(below, uint32_t, 1, 0, WRITES, sct_random_below, sct_fill_below, 1000, rng);
SAMPLER(chance, uint8_t, 1, 0, WRITES, sct_random_chance, sct_fill_chance, 0.25f, rng);
SAMPLER(normal, float, 1, 0, WRITES, sct_random_normal, sct_fill_normal, 2, 3, rng);
SAMPLER(pair, sct_pair, 1, 2, WRITES, sct_random_normal_pair, sct_fill_normal_pair, 2, 3, rng);

static const sampler *const SAMPLERS[] = {&circle, &sphere, &rotation, &cone,      &disc,
                                          &ball,   &offset, &shot,     &fan_angle, &fan_shot,
                                          &range,  &below,  &chance,   &normal,    &pair};

static inline int all_bytes_are(int byte, const void *memory, size_t size) {
    size_t matching = 0;
    while (matching < size && ((const unsigned char *)memory)[matching] == byte) {
        ++matching;
    }
    return matching == size;
}

// Runs `test` on each kind of generator, at each level that this machine has.
static inline void at_every_level(void (*test)(sct_rng start)) {
    for (sct_simd level = SCT_SIMD_SCALAR; sct_simd_lanes(level) != 0; ++level) {
        CHECK_OK(sct_simd_set_cap(level));
        if (sct_simd_level() == level) {
            printf("%s\n", sct_simd_name(level));
            test(sct_rng_keyed(1, 2, 3));
            test(sct_rng_seeded(1));
        }
    }
    CHECK_OK(sct_simd_set_cap(SCT_SIMD_UNCAPPED));
}

#endif // SAMPLERS_H
