// The route through geometry, samplers, whole shots and sizing.

#include "../tour.h"

static void tour_from(sct_rng rng) {
    tour_samplers(&rng, PACKED);
    tour_samplers(&rng, STRIDED);

    uint8_t bytes[SCT_MAX_SAVED_BYTES];
    size_t size = 0;
    CALL(sct_rng_skip(&rng, 0x123456789abcdefULL));
    CALL(sct_rng_save(&rng, bytes, sizeof bytes, &size));
    hash_bytes(bytes, size);
    CALL(sct_rng_load(&rng, bytes, size));
    CALL(sct_rng_fork(&rng, &rng, 0xfedcba987654321ULL));
    hash_integer(sct_rng_next(&rng));
}

void follow_route(void) {
    tour_geometry();
    tour_from(sct_rng_keyed(0x0102030405060708ULL, 0x1112131415161718ULL, 0x2122232425262728ULL));
    tour_from(sct_rng_seeded(0x3132333435363738ULL));
    tour_shooters(PACKED);
    tour_shooters(STRIDED);
    tour_sizing();
}
