// Each function is the sampler that it names, with its arguments in their places: every sample is
// compared with its formula, in doubles, on the same words.

#include "../support/check.h"

#define TAU 6.283185307179586
#define CLOSE 1e-5

// A word's halves, from 0 to 1.
typedef struct {
    double u, turn;
} shares;

static sct_rng rng, twin;

static shares next_shares(void) {
    const uint64_t word = sct_rng_next(&twin);
    return (shares){((uint32_t)word + 0.5) / 4294967296.0, (double)(word >> 32) / 4294967296.0};
}

static double length(double x, double y, double z) {
    return sqrt(x * x + y * y + z * z);
}

static void check_polar(double x, double y, double radius, double turn) {
    CHECK_NEAR(hypot(x - radius * cos(TAU * turn), y - radius * sin(TAU * turn)), 0, CLOSE);
}

static void check_directions(void) {
    const sct_dir2 flat = sct_random_dir2(&rng);
    check_polar(flat.x, flat.y, 1, next_shares().turn);

    const sct_dir3 round = sct_random_dir3(&rng);
    shares s = next_shares();
    check_polar(round.x, round.y, 2 * sqrt(s.u * (1 - s.u)), s.turn);
    CHECK_NEAR(round.z, 1 - 2 * s.u, CLOSE);

    const sct_quat q = sct_random_rotation(&rng);
    s = next_shares();
    check_polar(q.x, q.y, sqrt(s.u), s.turn);
    check_polar(q.z, q.w, sqrt(1 - s.u), next_shares().turn);
}

static void check_cones(void) {
    const sct_vec3 x = {3, 0, 0}, minus_y = {0, -2, 0};
    sct_cone cone;
    CHECK_OK(sct_cone_init(&cone, x, 1));
    CHECK_NEAR(sct_cone_sample(&cone, &rng).x, 1 - next_shares().u * (1 - cos(1)), CLOSE);
    CHECK_OK(sct_cone_hollow(&cone, x, 1, 2));
    CHECK_NEAR(sct_cone_sample(&cone, &rng).x, cos(1) - next_shares().u * (cos(1) - cos(2)), CLOSE);
    CHECK_OK(sct_cone_hemisphere(&cone, x));
    CHECK_NEAR(sct_cone_sample(&cone, &rng).x, 1 - next_shares().u, CLOSE);
    CHECK_OK(sct_cone_cosine_hemisphere(&cone, x));
    CHECK_OK(sct_cone_with_axis(&cone, &cone, minus_y));
    CHECK_NEAR(sct_cone_sample(&cone, &rng).y, -sqrt(1 - next_shares().u), CLOSE);
}

static void check_discs(void) {
    sct_disc disc;
    CHECK_OK(sct_disc_init(&disc, 3));
    sct_vec2 v = sct_disc_sample(&disc, &rng);
    shares s = next_shares();
    check_polar(v.x, v.y, 3 * sqrt(s.u), s.turn);

    CHECK_OK(sct_disc_annulus(&disc, 2, 3));
    v = sct_disc_sample(&disc, &rng);
    s = next_shares();
    check_polar(v.x, v.y, sqrt(4 + 5 * s.u), s.turn);

    CHECK_OK(sct_disc_sector(&disc, (sct_dir2){0, 5}, 0.5f, 2, 3));
    v = sct_disc_sample(&disc, &rng);
    s = next_shares();
    check_polar(v.x, v.y, sqrt(4 + 5 * s.u), 0.25 + (s.turn - round(s.turn)) / TAU);
}

static void check_balls(void) {
    for (int inner = 0; inner <= 2; inner += 2) {
        sct_ball ball;
        CHECK_OK(inner ? sct_ball_shell(&ball, 2, 3) : sct_ball_init(&ball, 3));
        const sct_vec3 v = sct_ball_sample(&ball, &rng);
        const sct_dir3 d = sct_random_dir3(&twin);
        const double hole = pow(inner, 3), r = cbrt(hole + (27 - hole) * next_shares().u);
        CHECK_NEAR(length(v.x - r * d.x, v.y - r * d.y, v.z - r * d.z), 0, CLOSE);
    }
}

static double gaussian(double u) {
    return sqrt(-2 * log1p(-u));
}
static double capped_at_2(double u) {
    return gaussian(u * (1 - exp(-2)));
}
static double cubed(double u) {
    return u * u * u;
}
static double bent(double u) {
    return u < 0.5 ? 0.5 * u : 1.5 * u - 0.5;
}

// For scales of 0.5 and 2.
static void check_spread(const sct_spread *spread, double (*quantile)(double)) {
    const sct_vec2 offset = sct_spread_offset(spread, &rng);
    shares s = next_shares();
    check_polar(offset.x / 0.5, offset.y / 2.0, quantile(s.u), s.turn);

    sct_aim aim;
    CHECK_OK(sct_aim_init(&aim, (sct_vec3){0, 0, -1}, (sct_vec3){0, 1, 0}));
    const sct_dir3 shot = sct_spread_shot(spread, &aim, &rng);
    s = next_shares();
    check_polar(shot.x / (-0.5 * shot.z), shot.y / (-2.0 * shot.z), quantile(s.u), s.turn);

    sct_vec2 scale = {0, 0};
    CHECK_OK(sct_spread_scale(spread, &scale));
    CHECK(scale.x == 0.5f && scale.y == 2);
}

static void check_spreads(void) {
    const float radii[] = {0, 0.25f, 1};
    sct_spread spread;
    CHECK_OK(sct_spread_gaussian(&spread, 0.5f, 2));
    check_spread(&spread, gaussian);
    CHECK_OK(sct_spread_capped(&spread, 0.5f, 2, 2));
    check_spread(&spread, capped_at_2);
    CHECK_OK(sct_spread_curve(&spread, 0.5f, 2, radii, 3));
    check_spread(&spread, bent);
    CHECK_OK(sct_spread_power(&spread, 1, 4, 3));
    CHECK_OK(sct_spread_scaled(&spread, &spread, 0.5f));
    check_spread(&spread, cubed);
}

// The share of a triangular distribution from -1 to 1 that is below a place.
static double triangular_share(double place) {
    return 0.5 + place - 0.5 * place * fabs(place);
}

static void check_squares(void) {
    sct_spread spread;
    CHECK_OK(sct_spread_uniform_box(&spread, 0.5f, 2));
    sct_vec2 offset = sct_spread_offset(&spread, &rng);
    shares s = next_shares();
    CHECK_NEAR(offset.x / 0.5, 2 * s.turn - 1, CLOSE);
    CHECK_NEAR(offset.y / 2.0, 2 * s.u - 1, CLOSE);

    CHECK_OK(sct_spread_triangular(&spread, 0.5f, 2));
    offset = sct_spread_offset(&spread, &rng);
    s = next_shares();
    CHECK_NEAR(triangular_share(offset.x / 0.5), s.turn, CLOSE);
    CHECK_NEAR(triangular_share(offset.y / 2.0), s.u, CLOSE);
}

static void check_fans(void) {
    sct_fan fan;
    CHECK_OK(sct_fan_triangular(&fan, 0.5f));
    CHECK_NEAR(triangular_share(sct_fan_angle_rad(&fan, &rng) / 0.5), next_shares().turn, CLOSE);
    CHECK_OK(sct_fan_gaussian(&fan, 0.5f));
    CHECK_NEAR(erf(sct_fan_angle_rad(&fan, &rng) * sqrt(2)), 2 * next_shares().turn - 1, CLOSE);
    CHECK_OK(sct_fan_capped(&fan, 0.5f, 1));
    CHECK_NEAR(erf(sct_fan_angle_rad(&fan, &rng) * sqrt(2)) / erf(sqrt(0.5)),
               2 * next_shares().turn - 1, CLOSE);

    float scale = 0;
    CHECK_OK(sct_fan_uniform(&fan, 1));
    CHECK_OK(sct_fan_scaled(&fan, &fan, 0.5f));
    CHECK_OK(sct_fan_scale(&fan, &scale));
    CHECK(scale == 0.5f);
    const sct_dir2 shot = sct_fan_shot(&fan, (sct_dir2){0, 5}, &rng);
    check_polar(shot.x, shot.y, 1, 0.25 + (next_shares().turn - 0.5) / TAU);
}

static void check_numbers(void) {
    float number = 0;
    uint32_t integer = 0;
    uint8_t heads = 2;
    sct_pair pair = {0, 0};
    CHECK_OK(sct_random_range(-2, 5, &rng, &number));
    CHECK_NEAR(number, 7 * next_shares().turn - 2, CLOSE);
    CHECK_OK(sct_random_below(8, &rng, &integer));
    CHECK(integer == sct_rng_next(&twin) >> 61);
    CHECK_OK(sct_random_chance(0.25f, &rng, &heads));
    CHECK(heads == (next_shares().turn < 0.25));

    sct_rng copy = rng;
    CHECK_OK(sct_random_normal(2, 3, &copy, &number));
    CHECK_OK(sct_random_normal_pair(2, 3, &rng, &pair));
    const shares s = next_shares();
    check_polar((pair.first - 2.0) / 3, (pair.second - 2.0) / 3, gaussian(s.u), s.turn);
    CHECK_SAME(number, pair.first);
}

int main(void) {
    rng = twin = sct_rng_keyed(1, 2, 3);
    for (int i = 0; i < 100; ++i) {
        check_directions();
        check_cones();
        check_discs();
        check_balls();
        check_spreads();
        check_squares();
        check_fans();
        check_numbers();
    }
    CHECK_SAME(rng, twin);
    return check_result();
}
