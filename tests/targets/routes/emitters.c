// The route through weighted choices, meshes and fits.

#include "../tour.h"

static void tour_from(sct_rng rng) {
    tour_emitters(&rng, PACKED);
    tour_emitters(&rng, STRIDED);
}

void follow_route(void) {
    tour_from(sct_rng_keyed(0x0102030405060708ULL, 0x1112131415161718ULL, 0x2122232425262728ULL));
    tour_from(sct_rng_seeded(0x3132333435363738ULL));
}
