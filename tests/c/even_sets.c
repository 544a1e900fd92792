// Even sets: each is what its documentation says, in every layout.

#include "../support/check.h"

enum { COUNT = 100 };

static const sct_aim AIM = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
static const sct_dir2 FACING = {1, 0};

// The arguments end in the generator. `below` is true for a quarter of the distribution.
#define CHECK_SET(type, fill, below, ...)                                                          \
    do {                                                                                           \
        struct {                                                                                   \
            type value;                                                                            \
            float other;                                                                           \
        } spaced[COUNT];                                                                           \
        sct_rng rng = start, stepped = start;                                                      \
        int found = 0;                                                                             \
        sct_rng_next(&stepped);                                                                    \
        CHECK_OK(fill(__VA_ARGS__, &spaced[0].value, COUNT, sizeof spaced[0]));                    \
        CHECK_SAME(rng, stepped);                                                                  \
        for (int i = 0; i < COUNT; ++i) {                                                          \
            const type it = spaced[i].value;                                                       \
            found += (below);                                                                      \
            memcpy(strided[i], &it, sizeof it);                                                    \
        }                                                                                          \
        CHECK(found == COUNT / 4);                                                                 \
    } while (0)

// It follows the `CHECK_SET` of the same sampler.
#define CHECK_PLANES(dimensions, call)                                                             \
    do {                                                                                           \
        sct_rng rng = start;                                                                       \
        CHECK_OK(call);                                                                            \
        for (int i = 0; i < COUNT * (dimensions); ++i) {                                           \
            CHECK_SAME(planes[i / COUNT][i % COUNT], strided[i % COUNT][i / COUNT]);               \
        }                                                                                          \
    } while (0)

static float strided[COUNT][3], planes[3][COUNT];

static void shapes(sct_rng start) {
    float *x = planes[0], *y = planes[1], *z = planes[2];
    sct_cone cone;
    sct_disc disc;
    CHECK_OK(sct_cone_hemisphere(&cone, (sct_vec3){0, 1, 0}));
    CHECK_OK(sct_disc_init(&disc, 2));

    CHECK_SET(sct_dir2, sct_fill_dir2_even, it.x > 0 && it.y > 0, &rng);
    CHECK_PLANES(2, sct_fill_dir2_even_planar(&rng, x, y, COUNT));
    CHECK_SET(sct_dir3, sct_fill_dir3_even, it.z > 0.5f, &rng);
    CHECK_PLANES(3, sct_fill_dir3_even_planar(&rng, x, y, z, COUNT));
    CHECK_SET(sct_dir3, sct_fill_cone_even, it.y > 0.75f, &cone, &rng);
    CHECK_PLANES(3, sct_fill_cone_even_planar(&cone, &rng, x, y, z, COUNT));
    CHECK_SET(sct_vec2, sct_fill_disc_even, hypotf(it.x, it.y) < 1, &disc, &rng);
    CHECK_PLANES(2, sct_fill_disc_even_planar(&disc, &rng, x, y, COUNT));
}

static void spreads(sct_rng start) {
    float *x = planes[0], *y = planes[1], *z = planes[2];
    sct_spread spread;
    sct_fan fan;
    CHECK_OK(sct_spread_power(&spread, 0.4f, 0.4f, 1));
    CHECK_OK(sct_fan_uniform(&fan, 0.4f));

    CHECK_SET(sct_vec2, sct_fill_offsets_even, hypotf(it.x, it.y) < 0.1f, &spread, &rng);
    CHECK_PLANES(2, sct_fill_offsets_even_planar(&spread, &rng, x, y, COUNT));
    CHECK_SET(sct_dir3, sct_fill_shots_even, hypotf(it.x, it.y) < 0.1f * it.z, &spread, &AIM, &rng);
    CHECK_PLANES(3, sct_fill_shots_even_planar(&spread, &AIM, &rng, x, y, z, COUNT));
    CHECK_SET(float, sct_fill_fan_angles_even_rad, it > 0.2f, &fan, &rng);
    CHECK_SET(sct_dir2, sct_fill_fan_shots_even, it.y > sinf(0.2f), &fan, FACING, &rng);
    CHECK_PLANES(2, sct_fill_fan_shots_even_planar(&fan, FACING, &rng, x, y, COUNT));
}

static void an_empty_set_draws_its_word_and_a_refused_one_does_not(sct_rng start) {
    sct_rng rng = start;
    CHECK_STATUS(sct_fill_dir3_even(&rng, NULL, 1, 0), SCT_ERROR_NULL_POINTER);
    CHECK_SAME(rng, start);
    CHECK_OK(sct_fill_dir3_even(&rng, NULL, 0, 0));
    sct_rng_next(&start);
    CHECK_SAME(rng, start);
}

int main(void) {
    const sct_rng generators[] = {sct_rng_keyed(1, 2, 3), sct_rng_seeded(4)};
    for (int i = 0; i < 2; ++i) {
        shapes(generators[i]);
        spreads(generators[i]);
        an_empty_set_draws_its_word_and_a_refused_one_does_not(generators[i]);
    }
    return check_result();
}
