// Every fill, in every layout, at every float alignment and level, writes the bits of the single
// calls and no other byte, and leaves the generator where they would.

#include "samplers.h"

// Either side of each register's width, and of a block of words.
static const size_t COUNTS[] = {0, 1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 64, 65, 127, 128, 129};
enum { MAX_COUNT = 129, MAX_SIZE = 16, MAX_STRIDE = 44, MARGIN = 64, ALIGNMENTS = 16 };

typedef union {
    float aligned;
    unsigned char bytes[MAX_COUNT * MAX_STRIDE + 4 * ALIGNMENTS + 2 * MARGIN];
} buffer;

static structs all;
static buffer filled, expected;
static unsigned char singles[MAX_COUNT][MAX_SIZE];
static sct_rng after[MAX_COUNT + 1];

static void draw_singles(const sampler *s, sct_rng rng) {
    after[0] = rng;
    for (size_t i = 0; i < MAX_COUNT; ++i) {
        float value[MAX_SIZE / sizeof(float)];
        CHECK_OK(s->single(&all, &rng, value));
        memcpy(singles[i], value, s->size);
        after[i + 1] = rng;
    }
    sct_rng skipped = after[0];
    CHECK_OK(sct_rng_skip(&skipped, MAX_COUNT * s->words));
    CHECK_SAME(skipped, rng);
}

static void clear(void) {
    memset(&filled, CANARY, sizeof filled);
    memset(&expected, CANARY, sizeof expected);
}

static void compare(const sampler *s, const sct_rng *rng, size_t count, size_t stride) {
    if (!CHECK_SAME(filled, expected) || !CHECK_SAME(*rng, after[count])) {
        fprintf(stderr, "  %s: %u, %u bytes apart\n", s->name, (unsigned)count, (unsigned)stride);
    }
}

static void check_strided(const sampler *s, size_t start, size_t count, size_t stride) {
    clear();
    for (size_t i = 0; i < count; ++i) {
        memcpy(&expected.bytes[start + i * (stride ? stride : s->size)], singles[i], s->size);
    }
    sct_rng rng = after[0];
    CHECK_OK(s->fill(&all, &rng, &filled.bytes[start], count, stride));
    compare(s, &rng, count, stride);
}

// The planes lie in reverse order, `gap` floats apart.
static void check_planar(const sampler *s, size_t start, size_t count, size_t gap) {
    float *planes[4] = {NULL};
    clear();
    for (size_t plane = 0; plane < s->planes; ++plane) {
        const size_t first = start + (s->planes - 1 - plane) * (count + gap) * sizeof(float);
        planes[plane] = (float *)(void *)&filled.bytes[first];
        for (size_t i = 0; i < count; ++i) {
            memcpy(&expected.bytes[first + i * sizeof(float)], &singles[i][plane * sizeof(float)],
                   sizeof(float));
        }
    }
    sct_rng rng = after[0];
    CHECK_OK(s->planar(&all, &rng, planes, count));
    compare(s, &rng, count, sizeof(float));
}

static void check_layouts(const sampler *s, size_t start, size_t count) {
    const size_t strides[] = {0, s->size, s->size + s->alignment, MAX_STRIDE};
    for (size_t i = 0; i < COUNT_OF(strides); ++i) {
        check_strided(s, start, count, strides[i]);
    }
    if (s->planes > 0) {
        check_planar(s, start, count, 0);
        check_planar(s, start, count, 3);
    }
}

static void check_every_sampler(sct_rng start) {
    for (size_t i = 0; i < COUNT_OF(SAMPLERS); ++i) {
        draw_singles(SAMPLERS[i], start);
        for (size_t shift = 0; shift < ALIGNMENTS; ++shift) {
            for (size_t n = 0; n < COUNT_OF(COUNTS); ++n) {
                check_layouts(SAMPLERS[i], MARGIN + shift * SAMPLERS[i]->alignment, COUNTS[n]);
            }
        }
    }
}

static void check_the_cap(void) {
    const sct_simd widest = sct_simd_level();
    CHECK_OK(sct_simd_set_cap(SCT_SIMD_SCALAR));
    CHECK_STATUS(sct_simd_set_cap(99), SCT_ERROR_TOO_LARGE);
    CHECK(sct_simd_level() == SCT_SIMD_SCALAR);
    CHECK_OK(sct_simd_set_cap(SCT_SIMD_UNCAPPED));
    CHECK(sct_simd_level() == widest);
    CHECK(strcmp(sct_simd_name(SCT_SIMD_AVX2), "AVX2") == 0 && sct_simd_lanes(SCT_SIMD_AVX2) == 8);
    CHECK(strcmp(sct_simd_name(99), "unknown") == 0 && sct_simd_lanes(99) == 0);
}

int main(void) {
    all = built_structs();
    check_the_cap();
    at_every_level(check_every_sampler);
    return check_result();
}
