// Every sampler in the list behind one set of signatures, so that a rule is checked once for all.

#ifndef SAMPLERS_H
#define SAMPLERS_H

#include "../catalogue/samplers/structs.h"
#include "../support/check.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
// What memory holds before a call, and must still hold wherever the call may not write.
#define CANARY 0xa5

static inline structs built_structs(void) {
    structs all;
    CHECK(build_structs(&all));
    return all;
}

// `single` gives a draw's status if it has one, and otherwise SCT_OK. With `in` NULL, each struct
// is passed as NULL.
typedef struct {
    const char *name, *output;
    struct_id reads;
    int writes_its_value;
    size_t size, alignment, words, planes;
    sct_status (*single)(const structs *in, sct_rng *rng, void *out);
    sct_status (*fill)(const structs *in, sct_rng *rng, void *out, size_t count, size_t stride);
    sct_status (*planar)(const structs *in, sct_rng *rng, float *const *planes, size_t count);
} sampler;

enum { RETURNS, WRITES };

#define PLANAR_CALL(function, plane_count, ...)                                                    \
    static sct_status call_##function(const structs *in, sct_rng *rng, float *const *planes,       \
                                      size_t count) {                                              \
        (void)in;                                                                                  \
        return function(__VA_ARGS__, FIRST_##plane_count(planes), count);                          \
    }

// The row whose single draw is `sct_name` becomes `sct_name_row`.
#define ARG_STRUCT(name) (in ? &in->name : NULL)
#define ARG_AIM ARG_STRUCT(aim)
#define ARG_FACING (in ? in->facing : FACING)
#define SAMPLER(read, type, word_count, cpp, gives, one, many, plane_count, many_planar, ...)      \
    static sct_status call_##one(const structs *in, sct_rng *rng, void *out) {                     \
        (void)in;                                                                                  \
        return SINGLE_##gives((type *)out, one, __VA_ARGS__);                                      \
    }                                                                                              \
    static sct_status call_##many(const structs *in, sct_rng *rng, void *out, size_t count,        \
                                  size_t stride) {                                                 \
        (void)in;                                                                                  \
        return many(__VA_ARGS__, out, count, stride);                                              \
    }                                                                                              \
    IF_PLANAR_##plane_count(                                                                       \
        PLANAR_CALL(many_planar, plane_count, __VA_ARGS__)) static const sampler one##_row = {     \
        .name = #one,                                                                              \
        .output = #type,                                                                           \
        .reads = READS_##read,                                                                     \
        .writes_its_value = (gives) == WRITES,                                                     \
        .size = sizeof(type),                                                                      \
        .alignment = sizeof(type) < 4 ? 1 : 4,                                                     \
        .words = (word_count),                                                                     \
        .planes = (plane_count),                                                                   \
        .single = call_##one,                                                                      \
        .fill = call_##many,                                                                       \
        IF_PLANAR_##plane_count(.planar = call_##many_planar)};
#include "../catalogue/samplers/expand.h"

static const sampler *const SAMPLERS[] = {
#define SAMPLER(reads, output, words, cpp, gives, single, ...) &single##_row,
#include "../catalogue/samplers/expand.h"
};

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
