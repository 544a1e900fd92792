// Both generators against their algorithms, written out here. Skips, forks and NULL.

#include "../support/check.h"

#define GAMMA UINT64_C(0x9e3779b97f4a7c15)

static uint64_t mix(uint64_t z) {
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

static uint64_t rotated(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static void check_split_mix(sct_rng rng, uint64_t start) {
    for (uint64_t i = 1; i <= 20; ++i) {
        CHECK(sct_rng_next(&rng) == mix(start + i * GAMMA));
    }
    // Skipping 2^64 - 1 words steps back by one.
    CHECK_OK(sct_rng_skip(&rng, UINT64_MAX));
    CHECK(sct_rng_next(&rng) == mix(start + 20 * GAMMA));
}

static void check_keyed(uint64_t seed, uint64_t entity, uint64_t event) {
    const uint64_t start = mix(mix(mix(seed + GAMMA) + entity + GAMMA) + event + GAMMA);
    check_split_mix(sct_rng_keyed(seed, entity, event), start);
}

// xoshiro256++, whose state is SplitMix64's first four words.
static void check_seeded(uint64_t seed) {
    uint64_t a = mix(seed + GAMMA), b = mix(seed + 2 * GAMMA);
    uint64_t c = mix(seed + 3 * GAMMA), d = mix(seed + 4 * GAMMA);
    sct_rng rng = sct_rng_seeded(seed);
    for (uint64_t drawn = 0; drawn <= 1 << 16; ++drawn) {
        if ((drawn & (drawn - 1)) == 0) {
            sct_rng skipped = sct_rng_seeded(seed);
            CHECK_OK(sct_rng_skip(&skipped, drawn));
            CHECK_SAME(skipped, rng);
        }
        CHECK(sct_rng_next(&rng) == rotated(a + d, 23) + a);
        const uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = rotated(d, 45);
    }
}

static void check_forks(sct_rng parent) {
    const sct_rng before = parent;
    sct_rng first, other, later, in_place = parent;
    CHECK_OK(sct_rng_fork(&first, &parent, 1));
    CHECK_OK(sct_rng_fork(&other, &parent, 2));
    CHECK_OK(sct_rng_fork(&in_place, &in_place, 1));
    CHECK_SAME(parent, before);
    CHECK_SAME(in_place, first);

    CHECK_STATUS(sct_rng_fork(&in_place, NULL, 1), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_rng_fork(NULL, &parent, 1), SCT_ERROR_NULL_POINTER);
    CHECK_SAME(in_place, first);

    const uint64_t word = sct_rng_next(&first);
    CHECK(word != sct_rng_next(&other) && word != sct_rng_next(&parent));
    CHECK_OK(sct_rng_fork(&later, &parent, 1));
    CHECK(word != sct_rng_next(&later));
}

int main(void) {
    sct_rng zero_filled;
    memset(&zero_filled, 0, sizeof zero_filled);
    check_split_mix(zero_filled, 0);
    check_keyed(0, 0, 0);
    check_keyed(1, 2, 3);
    check_keyed(UINT64_MAX, UINT64_C(1) << 40, UINT64_C(1) << 63);
    check_seeded(0);
    check_seeded(UINT64_MAX);
    check_forks(zero_filled);
    check_forks(sct_rng_seeded(0));
    CHECK(sct_rng_next(NULL) == 0);
    CHECK_STATUS(sct_rng_skip(NULL, 1), SCT_ERROR_NULL_POINTER);
    return check_result();
}
