// Statuses, levels and versions.

#include "../types.h"

// Those that the release knows, and some that no release will.
static uint32_t known_or_never(uint32_t first, uint32_t last) {
    return one_in(16) ? UINT32_MAX - below(1000) : first + below(last - first + 1);
}

static void make_status(void *value) {
    static const uint32_t RANGES[][2] = {{SCT_OK, SCT_ERROR_UNKNOWN_NAME},
                                         {SCT_ERROR_NULL_POINTER, SCT_ERROR_VERSION_MISMATCH},
                                         {SCT_SELF_TEST_GENERATORS, SCT_SELF_TEST_VECTOR_FILLS}};
    const uint32_t *range = ONE_OF(RANGES);
    *(uint32_t *)value = known_or_never(range[0], range[1]);
}

static void make_level(void *value) {
    *(sct_simd *)value =
        one_in(8) ? SCT_SIMD_UNCAPPED : known_or_never(SCT_SIMD_SCALAR, SCT_SIMD_WASM128);
}

static void make_version(void *value) {
    *(uint32_t *)value = known_or_never(SCT_VERSION, SCT_VERSION);
}

static void see_static_text(const void *value, size_t size) {
    (void)size;
    see_text(*(const static_text *)value);
}

// The level is the machine's, and the version rises, so only this much of each must stay.
static void see_level(const void *value, size_t size) {
    see_integer(memcmp(value, &chosen_level, size) == 0);
}

static void see_version(const void *value, size_t size) {
    const uint32_t version = SCT_VERSION;
    see_integer(memcmp(value, &version, size) == 0);
}

TYPE(sct_status, sct_status, INTEGERS, .traits = 0);
TYPE(static_text, static_text, PRIVATE_WORDS, .see = see_static_text);
TYPE(known_status, sct_status, INTEGERS, .traits = OPEN_ENDED, .make = make_status);
TYPE(known_level, sct_simd, INTEGERS, .traits = OPEN_ENDED, .make = make_level);
TYPE(level_in_use, sct_simd, INTEGERS, .see = see_level);
TYPE(own_version, uint32_t, INTEGERS, .traits = OPEN_ENDED, .make = make_version,
     .see = see_version);
