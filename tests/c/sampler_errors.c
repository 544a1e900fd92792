// The error rules, for every sampler: NULL, zero-filled structs, bad buffers and bad numbers.
// A failure writes nothing and draws nothing.

#include "samplers.h"

enum { COUNT = 20 };

static structs all, zeroed;
static sct_rng rng, start;
static union {
    float floats[4 * COUNT];
    structs structs;
} out;
static float *const PLANES[4] = {&out.floats[0], &out.floats[COUNT], &out.floats[COUNT + COUNT],
                                 &out.floats[COUNT + COUNT + COUNT]};

static void reset(void) {
    rng = start;
    memset(&out, CANARY, sizeof out);
}

#define CHECK_NOTHING_HAPPENS(call, status)                                                        \
    do {                                                                                           \
        reset();                                                                                   \
        CHECK_STATUS(call, status);                                                                \
        CHECK(all_bytes_are(CANARY, &out, sizeof out));                                            \
        CHECK_SAME(rng, start);                                                                    \
    } while (0)

// A draw that returns its value gives zeros. One that has a status gives that.
static void check_refused(const sampler *s, const structs *in, sct_rng *from, sct_status status) {
    reset();
    const sct_status given = s->single(in, from, &out);
    CHECK(given == SCT_OK || given == status);
    CHECK(all_bytes_are(given == SCT_OK ? 0 : CANARY, &out, s->size));
    CHECK_SAME(rng, start);

    CHECK_NOTHING_HAPPENS(s->fill(in, from, &out, COUNT, 0), status);
    if (s->planes > 0) {
        CHECK_NOTHING_HAPPENS(s->planar(in, from, PLANES, COUNT), status);
    }
}

static void check_buffers(const sampler *s) {
    float *const none[4] = {NULL};
    CHECK_NOTHING_HAPPENS(s->fill(&all, &rng, NULL, 0, 0), SCT_OK);
    CHECK_NOTHING_HAPPENS(s->fill(&all, &rng, NULL, 1, 0), SCT_ERROR_NULL_POINTER);
    CHECK_NOTHING_HAPPENS(s->fill(&all, &rng, &out, SIZE_MAX, 0), SCT_ERROR_BAD_BUFFER);
    CHECK_NOTHING_HAPPENS(s->fill(&all, &rng, &out, SIZE_MAX / 16 + 2, 16), SCT_ERROR_BAD_BUFFER);
    // A negative stride.
    CHECK_NOTHING_HAPPENS(s->fill(&all, &rng, &out, 2, SIZE_MAX - 15), SCT_ERROR_BAD_BUFFER);
    for (size_t stride = 1; stride < 20; ++stride) {
        if (stride < s->size || stride % s->alignment != 0) {
            CHECK_NOTHING_HAPPENS(s->fill(&all, &rng, &out, 2, stride), SCT_ERROR_BAD_BUFFER);
        }
    }

    for (size_t plane = 0; plane < s->planes; ++plane) {
        float *planes[4] = {PLANES[0], PLANES[1], PLANES[2], PLANES[3]};
        CHECK_NOTHING_HAPPENS(s->planar(&all, &rng, none, 0), SCT_OK);
        CHECK_NOTHING_HAPPENS(s->planar(&all, &rng, planes, SIZE_MAX), SCT_ERROR_BAD_BUFFER);
        planes[plane] = NULL;
        CHECK_NOTHING_HAPPENS(s->planar(&all, &rng, planes, COUNT), SCT_ERROR_NULL_POINTER);
        planes[plane] = PLANES[(plane + 1) % s->planes] + 3;
        CHECK_NOTHING_HAPPENS(s->planar(&all, &rng, planes, 4), SCT_ERROR_BAD_BUFFER);
    }
}

static void check_null_structs(void) {
    const sampler *const readers[] = {&cone, &disc, &ball, &offset, &shot, &fan_angle, &fan_shot};
    for (size_t i = 0; i < COUNT_OF(readers); ++i) {
        check_refused(readers[i], NULL, &rng, SCT_ERROR_NULL_POINTER);
    }
    CHECK_NOTHING_HAPPENS(sct_fill_shots(&all.spread, NULL, &rng, (void *)&out, 1, 0),
                          SCT_ERROR_NULL_POINTER);
    CHECK_NOTHING_HAPPENS(sct_fill_shots(NULL, &all.aim, &rng, (void *)&out, 1, 0),
                          SCT_ERROR_NULL_POINTER);
    const sct_dir3 shots[] = {sct_spread_shot(&all.spread, NULL, &rng),
                              sct_spread_shot(NULL, &all.aim, &rng)};
    CHECK(all_bytes_are(0, shots, sizeof shots));
    CHECK_SAME(rng, start);
}

static void check_zero_filled(void) {
    check_refused(&cone, &zeroed, &rng, SCT_ERROR_NOT_BUILT);
    check_refused(&shot, &zeroed, &rng, SCT_ERROR_NOT_BUILT);
    check_refused(&fan_shot, &zeroed, &rng, SCT_ERROR_ZERO);

    // A fill also checks an aim that was filled in by hand.
    sct_aim broken = all.aim;
    broken.up.y = NAN;
    CHECK_NOTHING_HAPPENS(sct_fill_shots(&all.spread, &broken, &rng, (sct_dir3 *)out.floats, 4, 0),
                          SCT_ERROR_NOT_A_NUMBER);

    // These have no size, and draw as usual.
    const sampler *const sizeless[] = {&disc, &ball, &offset, &fan_angle};
    for (size_t i = 0; i < COUNT_OF(sizeless); ++i) {
        const size_t floats = sizeless[i]->size / sizeof(float);
        reset();
        CHECK_OK(sizeless[i]->single(&zeroed, &rng, &out));
        CHECK_OK(sizeless[i]->fill(&zeroed, &rng, &out.floats[floats], COUNT - 1, 0));
        for (size_t field = 0; field < COUNT * floats; ++field) {
            CHECK(out.floats[field] == 0);
        }
        sct_rng skipped = start;
        CHECK_OK(sct_rng_skip(&skipped, COUNT * sizeless[i]->words));
        CHECK_SAME(rng, skipped);
    }
    const sct_dir3 straight = sct_spread_shot(&zeroed.spread, &all.aim, &rng);
    const sct_dir2 level = sct_fan_shot(&zeroed.fan, all.facing, &rng);
    CHECK_SAME(straight, all.aim.forward);
    CHECK_SAME(level, all.facing);
}

// `function` refuses these arguments, and a NULL output too.
#define CHECK_BUILDER(status, function, field, ...)                                                \
    CHECK_NOTHING_HAPPENS(function(&out.structs.field, __VA_ARGS__), SCT_ERROR_##status);          \
    CHECK(function(NULL, __VA_ARGS__) != SCT_OK)

static void check_builders(void) {
    const sct_vec3 z = {0, 0, 1}, nothing = {0, 0, 0}, broken = {0, NAN, 1};
    const float falling[] = {0, 2, 1};
    CHECK_BUILDER(TOO_LARGE, sct_cone_init, cone, z, 20);
    CHECK_BUILDER(ZERO, sct_cone_init, cone, nothing, 1);
    CHECK_BUILDER(OUT_OF_ORDER, sct_cone_hollow, cone, z, 2, 1);
    CHECK_BUILDER(NOT_A_NUMBER, sct_cone_hemisphere, cone, broken);
    CHECK_BUILDER(ZERO, sct_cone_cosine_hemisphere, cone, nothing);
    CHECK_BUILDER(ZERO, sct_cone_with_axis, cone, &all.cone, nothing);
    CHECK_BUILDER(NOT_BUILT, sct_cone_with_axis, cone, &zeroed.cone, z);
    CHECK_BUILDER(NULL_POINTER, sct_cone_with_axis, cone, NULL, z);
    CHECK_BUILDER(NEGATIVE, sct_disc_init, disc, -1);
    CHECK_BUILDER(OUT_OF_ORDER, sct_disc_annulus, disc, 2, 1);
    CHECK_BUILDER(ZERO, sct_disc_sector, disc, zeroed.facing, 1, 0, 1);
    CHECK_BUILDER(TOO_LARGE, sct_disc_sector, disc, all.facing, 45, 0, 1);
    CHECK_BUILDER(INFINITE, sct_ball_init, ball, INFINITY);
    CHECK_BUILDER(TOO_SMALL, sct_ball_shell, ball, 1e-13f, 1);
    CHECK_BUILDER(NEGATIVE, sct_spread_gaussian, spread, 1, -1);
    CHECK_BUILDER(ZERO, sct_spread_capped, spread, 1, 1, 0);
    CHECK_BUILDER(NOT_A_NUMBER, sct_spread_power, spread, 1, 1, NAN);
    CHECK_BUILDER(OUT_OF_ORDER, sct_spread_curve, spread, 1, 1, falling, 3);
    CHECK_BUILDER(TOO_SMALL, sct_spread_curve, spread, 1, 1, falling, 1);
    CHECK_BUILDER(TOO_LARGE, sct_spread_curve, spread, 1, 1, falling, SIZE_MAX);
    CHECK_BUILDER(NULL_POINTER, sct_spread_curve, spread, 1, 1, NULL, 2);
    CHECK_BUILDER(TOO_LARGE, sct_spread_scaled, spread, &all.spread, 1e12f);
    CHECK_BUILDER(NULL_POINTER, sct_spread_scaled, spread, NULL, 1);
    CHECK_BUILDER(TOO_LARGE, sct_fan_uniform, fan, 20);
    CHECK_BUILDER(NEGATIVE, sct_fan_gaussian, fan, -1);
    CHECK_BUILDER(TOO_SMALL, sct_fan_capped, fan, 1, 1e-7f);
    CHECK_BUILDER(NULL_POINTER, sct_fan_scaled, fan, NULL, 1);
    CHECK_STATUS(sct_cone_init(NULL, z, 1), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_spread_scale(&all.spread, NULL), SCT_ERROR_NULL_POINTER);
    CHECK_NOTHING_HAPPENS(sct_fan_scale(NULL, out.floats), SCT_ERROR_NULL_POINTER);
}

// `sct_random_<name>` and `sct_fill_<name>` refuse these arguments.
#define CHECK_NUMBER(status, name, ...)                                                            \
    CHECK_NOTHING_HAPPENS(sct_random_##name(__VA_ARGS__, &rng, (void *)&out), SCT_ERROR_##status); \
    CHECK_NOTHING_HAPPENS(sct_fill_##name(__VA_ARGS__, &rng, (void *)&out, COUNT, 0),              \
                          SCT_ERROR_##status)

static void check_numbers(void) {
    CHECK_NUMBER(OUT_OF_ORDER, range, 1, 1);
    CHECK_NUMBER(ZERO, below, 0);
    CHECK_NUMBER(TOO_LARGE, chance, 25);
    CHECK_NUMBER(NEGATIVE, normal, 0, -1);
    CHECK_NUMBER(INFINITE, normal_pair, INFINITY, 1);

    const sampler *const numbers[] = {&range, &below, &chance, &normal, &pair};
    for (size_t i = 0; i < COUNT_OF(numbers); ++i) {
        CHECK_NOTHING_HAPPENS(numbers[i]->single(&all, &rng, NULL), SCT_ERROR_NULL_POINTER);
    }
}

// Any bytes at all in a struct: the call ends, and keeps to its buffer.
static void check_garbage(sct_rng source) {
    for (int round = 0; round < 200; ++round) {
        uint32_t words[(sizeof(structs) + sizeof(sct_rng)) / sizeof(uint32_t)];
        for (size_t i = 0; i < COUNT_OF(words); ++i) {
            // Small numbers too, since tags and lengths are small.
            const uint64_t word = sct_rng_next(&source);
            words[i] = (uint32_t)(word >> 32) & (word % 2 ? UINT32_MAX : 3);
        }
        structs garbage;
        memcpy(&garbage, words, sizeof garbage);
        for (size_t i = 0; i < COUNT_OF(SAMPLERS); ++i) {
            const size_t used = COUNT * SAMPLERS[i]->size;
            reset();
            memcpy(&rng, &words[sizeof garbage / sizeof(uint32_t)], sizeof rng);
            CHECK_OK(SAMPLERS[i]->single(&garbage, &rng, &out));
            const size_t written = SAMPLERS[i]->fill(&garbage, &rng, &out, COUNT, 0) == SCT_OK
                                       ? used
                                       : SAMPLERS[i]->size;
            CHECK(all_bytes_are(CANARY, (char *)&out + written, sizeof out - written));
        }
    }
}

int main(void) {
    all = built_structs();
    for (int seeded = 0; seeded <= 1; ++seeded) {
        start = seeded ? sct_rng_seeded(1) : sct_rng_keyed(1, 2, 3);
        for (size_t i = 0; i < COUNT_OF(SAMPLERS); ++i) {
            check_refused(SAMPLERS[i], &all, NULL, SCT_ERROR_NULL_POINTER);
            check_buffers(SAMPLERS[i]);
        }
        check_null_structs();
        check_zero_filled();
        check_builders();
        check_numbers();
    }
    at_every_level(check_garbage);
    return check_result();
}
