#include "tour.h"

static const sct_vec3 axis = {-0.4f, 1.3f, 0.9f};

static void numbers(sct_rng *rng, size_t stride) {
    DRAW_INTO(sct_random_range(-2.5f, 7.25f, rng, &out.number));
    FILL(sct_fill_range(-2.5f, 7.25f, rng, INTO(number)));
    DRAW_INTO(sct_random_below(1000003, rng, &out.integer));
    FILL(sct_fill_below(1000003, rng, INTO(integer)));
    DRAW_INTO(sct_random_normal(1.5f, 0.3f, rng, &out.number));
    FILL(sct_fill_normal(1.5f, 0.3f, rng, INTO(number)));
    DRAW_INTO(sct_random_normal_pair(1.5f, 0.3f, rng, &out.pair));
    FILL(sct_fill_normal_pair(1.5f, 0.3f, rng, INTO(pair)));
    FILL(sct_fill_normal_pair_planar(1.5f, 0.3f, rng, INTO_XY));

    uint8_t hits[1 + COUNT];
    DRAW_INTO(sct_random_chance(0.4f, rng, hits));
    FILL(sct_fill_chance(0.4f, rng, hits + 1, COUNT, 0));
    hash_bytes(hits, sizeof hits);
}

static void directions(sct_rng *rng, size_t stride) {
    DRAW(dir2, sct_random_dir2(rng));
    FILL(sct_fill_dir2(rng, INTO(dir2)));
    FILL(sct_fill_dir2_planar(rng, INTO_XY));
    DRAW(dir3, sct_random_dir3(rng));
    FILL(sct_fill_dir3(rng, INTO(dir3)));
    FILL(sct_fill_dir3_planar(rng, INTO_XYZ));
}

static void cones(sct_rng *rng, size_t stride) {
    static sct_vec3 axes[COUNT];
    for (int i = 0; i < COUNT; ++i) {
        axes[i] = (sct_vec3){(float)(i - 9), 2.0f, (float)(20 - i)};
    }
    sct_cone cones[5];
    CALL(sct_cone_init(&cones[0], axis, 0.3f));
    CALL(sct_cone_hollow(&cones[1], axis, 0.2f, 2.6f));
    CALL(sct_cone_hemisphere(&cones[2], axis));
    CALL(sct_cone_cosine_hemisphere(&cones[3], axis));
    CALL(sct_cone_with_axis(&cones[4], &cones[0], axes[0]));
    for (const sct_cone *cone = cones; cone < cones + 5; ++cone) {
        DRAW(dir3, sct_cone_sample(cone, rng));
        FILL(sct_fill_cone(cone, rng, INTO(dir3)));
        FILL(sct_fill_cone_planar(cone, rng, INTO_XYZ));
        FILL(sct_fill_cone_axes(cone, rng, axes, 0, INTO(dir3)));
        FILL(sct_fill_cone_axes_planar(cone, rng, axes, 0, INTO_XYZ));
    }
}

static void shapes(sct_rng *rng, size_t stride) {
    sct_disc discs[3];
    CALL(sct_disc_init(&discs[0], 2.5f));
    CALL(sct_disc_annulus(&discs[1], 1.25f, 2.5f));
    CALL(sct_disc_sector(&discs[2], sct_dir2_unpack(34567), 0.6f, 1.25f, 2.5f));
    for (const sct_disc *disc = discs; disc < discs + 3; ++disc) {
        DRAW(vec2, sct_disc_sample(disc, rng));
        FILL(sct_fill_disc(disc, rng, INTO(vec2)));
        FILL(sct_fill_disc_planar(disc, rng, INTO_XY));
    }

    sct_ball balls[2];
    CALL(sct_ball_init(&balls[0], 2.5f));
    CALL(sct_ball_shell(&balls[1], 1.25f, 2.5f));
    for (const sct_ball *ball = balls; ball < balls + 2; ++ball) {
        DRAW(vec3, sct_ball_sample(ball, rng));
        FILL(sct_fill_ball(ball, rng, INTO(vec3)));
        FILL(sct_fill_ball_planar(ball, rng, INTO_XYZ));
    }

    DRAW(quat, sct_random_rotation(rng));
    FILL(sct_fill_rotations(rng, INTO(quat)));
    FILL(sct_fill_rotations_planar(rng, out.planes.w, INTO_XYZ));
}

static void spreads(sct_rng *rng, size_t stride) {
    static const float radii[] = {0.0f, 0.2f, 0.5f, 1.4f};
    const sct_aim aim = sct_aim_unpack(0x0123456789abcdefULL);
    sct_spread spreads[5];
    CALL(sct_spread_gaussian(&spreads[0], 0.02f, 0.03f));
    CALL(sct_spread_capped(&spreads[1], 0.02f, 0.03f, 2.5f));
    CALL(sct_spread_power(&spreads[2], 0.02f, 0.03f, 0.7f));
    CALL(sct_spread_curve(&spreads[3], 0.02f, 0.03f, radii, 4));
    CALL(sct_spread_scaled(&spreads[4], &spreads[1], 1.7f));
    for (const sct_spread *spread = spreads; spread < spreads + 5; ++spread) {
        CALL(sct_spread_scale(spread, &out.vec2));
        DRAW(vec2, sct_spread_offset(spread, rng));
        FILL(sct_fill_offsets(spread, rng, INTO(vec2)));
        FILL(sct_fill_offsets_planar(spread, rng, INTO_XY));
        DRAW(dir3, sct_spread_shot(spread, &aim, rng));
        FILL(sct_fill_shots(spread, &aim, rng, INTO(dir3)));
        FILL(sct_fill_shots_planar(spread, &aim, rng, INTO_XYZ));
    }
}

static void fans(sct_rng *rng, size_t stride) {
    const sct_dir2 aim = sct_dir2_unpack(23456);
    sct_fan fans[4];
    CALL(sct_fan_uniform(&fans[0], 0.4f));
    CALL(sct_fan_gaussian(&fans[1], 0.05f));
    CALL(sct_fan_capped(&fans[2], 0.05f, 2.5f));
    CALL(sct_fan_scaled(&fans[3], &fans[2], 1.7f));
    for (const sct_fan *fan = fans; fan < fans + 4; ++fan) {
        CALL(sct_fan_scale(fan, &out.number));
        DRAW(number, sct_fan_angle_rad(fan, rng));
        FILL(sct_fill_fan_angles_rad(fan, rng, INTO(number)));
        DRAW(dir2, sct_fan_shot(fan, aim, rng));
        FILL(sct_fill_fan_shots(fan, aim, rng, INTO(dir2)));
        FILL(sct_fill_fan_shots_planar(fan, aim, rng, INTO_XY));
    }
}

// Their bits follow libm's version, which every target here shares. They have no stack budget.
static void classic(sct_rng *rng) {
    sct_polar polar = {0.0f, 0};
    VALUE(dir2, sct_classic_dir2_angle(rng));
    VALUE(dir2, sct_classic_dir2_discard(rng));
    VALUE(dir2, sct_classic_dir2_von_neumann(rng));
    VALUE(vec2, sct_classic_box_muller(rng));
    VALUE(vec2, sct_classic_polar(rng));
    VALUE(number, sct_classic_polar_next(&polar, rng));
    VALUE(number, sct_classic_polar_next(&polar, rng));
}

void tour_samplers(sct_rng *rng, size_t stride) {
    numbers(rng, stride);
    directions(rng, stride);
    cones(rng, stride);
    shapes(rng, stride);
    spreads(rng, stride);
    fans(rng, stride);
    classic(rng);
}
