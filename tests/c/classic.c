// Each classic function is the method that it names, on both generators, and refuses NULL.

#include "../support/check.h"

#define PI 3.14159265358979323846

typedef struct {
    double u, v, s;
} point;

static point in_square(sct_rng *rng) {
    const uint64_t word = sct_rng_next(rng);
    const double u = (int32_t)(word >> 32) / 2147483648.0;
    const double v = (int32_t)word / 2147483648.0;
    return (point){u, v, u * u + v * v};
}

static point in_disc(sct_rng *rng) {
    point p = in_square(rng);
    while (p.s >= 1) {
        p = in_square(rng);
    }
    return p;
}

static void check_direction(sct_dir2 direction, double x, double y) {
    CHECK_NEAR(hypot(direction.x - x, direction.y - y), 0, 1e-6);
}

// Rounding to a float moves a radius most where it is small, so compare its square.
static void check_normals(sct_vec2 pair, double u, double angle) {
    const double radius = hypot((double)pair.x, (double)pair.y);
    CHECK_NEAR(radius * radius, -2 * log(u), 1e-5);
    CHECK_NEAR(hypot(pair.x / radius - cos(angle), pair.y / radius - sin(angle)), 0, 1e-6);
}

static void check_formulas(sct_rng rng) {
    sct_rng twin = rng;
    for (int i = 0; i < 100; ++i) {
        point p = in_square(&twin);
        check_direction(sct_classic_dir2_angle(&rng), cos(PI - PI * p.u), sin(PI - PI * p.u));
        p = in_disc(&twin);
        check_direction(sct_classic_dir2_discard(&rng), p.u / sqrt(p.s), p.v / sqrt(p.s));
        p = in_disc(&twin);
        const double doubled = 2 * atan2(p.v, p.u);
        check_direction(sct_classic_dir2_von_neumann(&rng), cos(doubled), sin(doubled));
        p = in_disc(&twin);
        check_normals(sct_classic_polar(&rng), p.s, atan2(p.v, p.u));
        p = in_square(&twin);
        check_normals(sct_classic_box_muller(&rng), (p.u >= 0) - p.u / 2, PI - PI * p.v);
        CHECK_SAME(rng, twin);
    }
}

static void check_the_spare(sct_rng rng) {
    sct_rng twin = rng;
    sct_polar polar = {0, 0};
    for (int i = 0; i < 100; ++i) {
        const sct_vec2 pair = sct_classic_polar(&twin);
        CHECK(sct_classic_polar_next(&polar, &rng) == pair.x && polar.has_spare);
        CHECK(sct_classic_polar_next(&polar, &rng) == pair.y && !polar.has_spare);
        CHECK_SAME(rng, twin);
    }
    // These bytes are a spare of NaN.
    memset(&polar, 0xff, sizeof polar);
    CHECK(sct_classic_polar_next(&polar, &rng) == sct_classic_polar(&twin).x);
}

static void check_null(void) {
    const sct_dir2 directions[] = {sct_classic_dir2_angle(NULL), sct_classic_dir2_discard(NULL),
                                   sct_classic_dir2_von_neumann(NULL)};
    const sct_vec2 pairs[] = {sct_classic_box_muller(NULL), sct_classic_polar(NULL)};
    const float zeros[6] = {0};
    CHECK(check_same_bytes(directions, zeros, sizeof directions));
    CHECK(check_same_bytes(pairs, zeros, sizeof pairs));

    const sct_rng before = sct_rng_seeded(3);
    sct_rng rng = before;
    sct_polar polar = {1.5F, 1};
    CHECK(sct_classic_polar_next(NULL, &rng) == 0);
    CHECK(sct_classic_polar_next(&polar, NULL) == 0);
    CHECK(sct_classic_polar_next(&polar, &rng) == 1.5F);
    CHECK_SAME(rng, before);
}

int main(void) {
    const sct_rng generators[] = {sct_rng_keyed(1, 2, 3), sct_rng_seeded(4)};
    for (int i = 0; i < 2; ++i) {
        check_formulas(generators[i]);
        check_the_spare(generators[i]);
    }
    check_null();
    return check_result();
}
