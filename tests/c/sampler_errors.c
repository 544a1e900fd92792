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

static void check_null_pointers(const sampler *s) {
    check_refused(s, &all, NULL, SCT_ERROR_NULL_POINTER);
    if (s->reads != READS_none) {
        check_refused(s, NULL, &rng, SCT_ERROR_NULL_POINTER);
    }
    if (s->writes_its_value) {
        CHECK_NOTHING_HAPPENS(s->single(&all, &rng, NULL), SCT_ERROR_NULL_POINTER);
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

static void check_one_null_struct_of_two(void) {
    CHECK_NOTHING_HAPPENS(sct_fill_shots(&all.spread, NULL, &rng, (void *)&out, 1, 0),
                          SCT_ERROR_NULL_POINTER);
    CHECK_NOTHING_HAPPENS(sct_fill_shots(NULL, &all.aim, &rng, (void *)&out, 1, 0),
                          SCT_ERROR_NULL_POINTER);
    const sct_dir3 shots[] = {sct_spread_shot(&all.spread, NULL, &rng),
                              sct_spread_shot(NULL, &all.aim, &rng)};
    CHECK(all_bytes_are(0, shots, sizeof shots));
    CHECK_SAME(rng, start);
}

// A struct of no size draws as usual. It gives zeros, unless the samples are directions.
static void check_no_size(const sampler *s, const structs *in) {
    reset();
    CHECK_OK(s->single(in, &rng, &out));
    CHECK_OK(s->fill(in, &rng, (char *)&out + s->size, COUNT - 1, 0));
    if (!strstr(s->output, "sct_dir")) {
        for (size_t field = 0; field < COUNT * s->size / sizeof(float); ++field) {
            CHECK(out.floats[field] == 0);
        }
    }
    sct_rng skipped = start;
    CHECK_OK(sct_rng_skip(&skipped, COUNT * s->words));
    CHECK_SAME(rng, skipped);
}

static void check_zero_filled(struct_id id, zero_meaning meaning, const structs *in) {
    for (size_t i = 0; i < COUNT_OF(SAMPLERS); ++i) {
        if (SAMPLERS[i]->reads == id && meaning == NO_SIZE) {
            check_no_size(SAMPLERS[i], in);
        } else if (SAMPLERS[i]->reads == id) {
            check_refused(SAMPLERS[i], in, &rng, SCT_ERROR_NOT_BUILT);
        }
    }
}

static void check_zero_filled_structs(void) {
    structs in;
#define STRUCT(name, zero_filled)                                                                  \
    in = all;                                                                                      \
    in.name = zeroed.name;                                                                         \
    check_zero_filled(READS_##name, zero_filled, &in);
#include "../catalogue/samplers/expand.h"

    const sct_dir3 straight = sct_spread_shot(&zeroed.spread, &all.aim, &rng);
    const sct_dir2 level = sct_fan_shot(&zeroed.fan, all.facing, &rng);
    CHECK_SAME(straight, all.aim.forward);
    CHECK_SAME(level, all.facing);
}

static void check_zero_filled_aims(void) {
    check_refused(&sct_spread_shot_row, &zeroed, &rng, SCT_ERROR_NOT_BUILT);
    check_refused(&sct_fan_shot_row, &zeroed, &rng, SCT_ERROR_ZERO);

    // A fill also checks an aim that was filled in by hand.
    sct_aim broken = all.aim;
    broken.up.y = NAN;
    CHECK_NOTHING_HAPPENS(sct_fill_shots(&all.spread, &broken, &rng, (sct_dir3 *)out.floats, 4, 0),
                          SCT_ERROR_NOT_A_NUMBER);
}

static void check_builders(void) {
    const structs *in = &all;
#define BUILDER(name, function, cpp, ...)                                                          \
    CHECK_STATUS(function(NULL, __VA_ARGS__), SCT_ERROR_NULL_POINTER);
#define REFUSED(name, status, function, ...)                                                       \
    CHECK_NOTHING_HAPPENS(function(&out.structs.name, __VA_ARGS__), SCT_ERROR_##status);           \
    CHECK(function(NULL, __VA_ARGS__) != SCT_OK);
#include "../catalogue/samplers/expand.h"

    CHECK_STATUS(sct_spread_scale(&all.spread, NULL), SCT_ERROR_NULL_POINTER);
    CHECK_NOTHING_HAPPENS(sct_fan_scale(NULL, out.floats), SCT_ERROR_NULL_POINTER);
}

// `sct_random_<name>` and `sct_fill_<name>` refuse these arguments.
#define CHECK_NUMBER(status, name, ...)                                                            \
    CHECK_NOTHING_HAPPENS(sct_random_##name(__VA_ARGS__, &rng, (void *)&out), SCT_ERROR_##status); \
    CHECK_NOTHING_HAPPENS(sct_fill_##name(__VA_ARGS__, &rng, (void *)&out, COUNT, 0),              \
                          SCT_ERROR_##status)

static void check_numbers(void) {
    CHECK_NUMBER(OUT_OF_ORDER, range, 2, 1);
    CHECK_NUMBER(ZERO, below, 0);
    CHECK_NUMBER(TOO_LARGE, chance, 25);
    CHECK_NUMBER(NEGATIVE, normal, 0, -1);
    CHECK_NUMBER(INFINITE, normal_pair, INFINITY, 1);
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
            check_null_pointers(SAMPLERS[i]);
            check_buffers(SAMPLERS[i]);
        }
        check_one_null_struct_of_two();
        check_zero_filled_structs();
        check_zero_filled_aims();
        check_builders();
        check_numbers();
    }
    at_every_level(check_garbage);
    return check_result();
}
