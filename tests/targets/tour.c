// Takes the tour at each vector level, and reports what it saw.

#include "tour.h"
#include "float_exceptions.h"
#include "report.h"

enum { PACKED = 0, STRIDED = 20 };

outputs out;

static uint32_t hash;
static int failures;
static struct {
    uint32_t bytes;
    const char *call;
} deepest[CALL_KINDS];

// FNV-1a.
static void hash_byte(uint8_t byte) {
    hash = (hash ^ byte) * 16777619U;
}

void hash_bytes(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        hash_byte(bytes[i]);
    }
}

void hash_integer(uint64_t value) {
    for (int byte = 0; byte < 8; ++byte, value >>= 8) {
        hash_byte((uint8_t)value);
    }
}

void record(call_kind kind, const char *call, sct_status status, uint32_t depth) {
    for (size_t i = 0; i < sizeof out.words / sizeof out.words[0]; ++i) {
        hash_integer(out.words[i]);
        out.words[i] = 0;
    }
    if (status != SCT_OK) {
        report("failed: ", call, (uint32_t)status);
        ++failures;
    }
    if (depth > deepest[kind].bytes) {
        deepest[kind].bytes = depth;
        deepest[kind].call = call;
    }
}

static void tour_from(sct_rng rng) {
    tour_samplers(&rng, PACKED);
    tour_samplers(&rng, STRIDED);
    tour_emitters(&rng, PACKED);
    tour_emitters(&rng, STRIDED);

    uint8_t bytes[SCT_MAX_SAVED_BYTES];
    size_t size = 0;
    CALL(sct_rng_skip(&rng, 0x123456789abcdefULL));
    CALL(sct_rng_save(&rng, bytes, sizeof bytes, &size));
    hash_bytes(bytes, size);
    CALL(sct_rng_load(&rng, bytes, size));
    CALL(sct_rng_fork(&rng, &rng, 0xfedcba987654321ULL));
    hash_integer(sct_rng_next(&rng));
}

static void tour(const char *level) {
    hash = 2166136261U;
    watch_exceptions(1);
    tour_geometry();
    tour_from(sct_rng_keyed(0x0102030405060708ULL, 0x1112131415161718ULL, 0x2122232425262728ULL));
    tour_from(sct_rng_seeded(0x3132333435363738ULL));
    tour_shooters(PACKED);
    tour_shooters(STRIDED);
    tour_sizing();
    tour_weapons(PACKED);
    tour_weapons(STRIDED);
    if (stop_watching_exceptions()) {
        report("raised a floating-point exception: ", level, 0);
        ++failures;
    }
    report("hash ", level, hash);
}

int main(void) {
    static const char *const labels[CALL_KINDS] = {"stack for any other call ", "stack for firing ",
                                                   "stack for a draw ", "stack for a fill "};

    for (sct_simd level = 0; sct_simd_set_cap(level) == SCT_OK; ++level) {
        if (sct_simd_level() == level) {
            tour(sct_simd_name(level));
        }
    }
    for (int kind = 0; kind < CALL_KINDS; ++kind) {
        if (deepest[kind].bytes > 0) {
            report(labels[kind], deepest[kind].call, deepest[kind].bytes);
        }
    }
    return failures != 0;
}
