// Samplers that the library builds from seeded arguments. One that it refuses stays zero-filled.

#include "differential.h"

// Names the function that builds an argument, in a trace.
#define BUILD(function, ...) see_status(#function, function(__VA_ARGS__))

curve any_curve(void) {
    curve table = {{0}, 0};
    table.count = one_in(16) ? below(COUNT_OF(table.radii) + 1) : 2 + below(16);
    float radius = 0;
    for (size_t i = 0; i < table.count; ++i) {
        radius += one_in(4) ? 0 : good_size(0.2F, 4);
        table.radii[i] = one_in(128) ? any_float() : radius;
    }
    see_floats("radii", table.radii, table.count);
    return table;
}

sct_cone any_cone(void) {
    sct_cone cone = {{0}};
    const sct_vec3 axis = any_vec3();
    see_floats("axis", &axis, 3);
    GIVEN_FLOAT(outer, good_size(one_in(2) ? 0.2F : PI, PI));
    GIVEN_FLOAT(inner, outer * good_size(1, 1));
    switch (below(8)) {
    case 0:
        BUILD(sct_cone_hemisphere, &cone, axis);
        break;
    case 1:
        BUILD(sct_cone_cosine_hemisphere, &cone, axis);
        break;
    case 2:
    case 3:
        BUILD(sct_cone_hollow, &cone, axis, inner, outer);
        break;
    default:
        BUILD(sct_cone_init, &cone, axis, outer);
    }
    if (one_in(8)) {
        const sct_vec3 new_axis = any_vec3();
        see_floats("new_axis", &new_axis, 3);
        BUILD(sct_cone_with_axis, &cone, &cone, new_axis);
    }
    return cone;
}

sct_disc any_disc(void) {
    sct_disc disc = {{0}};
    GIVEN_FLOAT(outer, good_size(10, MAX_SCALE));
    GIVEN_FLOAT(inner, outer * good_size(1, 1));
    if (one_in(3)) {
        BUILD(sct_disc_init, &disc, outer);
    } else if (one_in(2)) {
        BUILD(sct_disc_annulus, &disc, inner, outer);
    } else {
        const sct_dir2 facing = any_dir2();
        see_floats("facing", &facing, 2);
        GIVEN_FLOAT(half_angle, good_size(PI, PI));
        BUILD(sct_disc_sector, &disc, facing, half_angle, inner, outer);
    }
    return disc;
}

sct_ball any_ball(void) {
    sct_ball ball = {{0}};
    GIVEN_FLOAT(outer, good_size(10, MAX_SCALE));
    GIVEN_FLOAT(inner, outer * good_size(1, 1));
    if (one_in(2)) {
        BUILD(sct_ball_init, &ball, outer);
    } else {
        BUILD(sct_ball_shell, &ball, inner, outer);
    }
    return ball;
}

static float good_cap(void) {
    return one_in(8) ? good_size(4, MAX_SCALE) : 0.25F * (float)(1 + below(28));
}

sct_spread any_spread(void) {
    sct_spread spread = {{0}};
    GIVEN_FLOAT(scale_x, good_size(0.1F, MAX_SCALE));
    GIVEN_FLOAT(scale_y, one_in(2) ? scale_x : good_size(0.1F, MAX_SCALE));
    const uint32_t kind = below(16);
    if (kind >= 11) {
        BUILD(sct_spread_gaussian, &spread, scale_x, scale_y);
    } else if (kind >= 8) {
        GIVEN_FLOAT(max_sigmas, good_cap());
        BUILD(sct_spread_capped, &spread, scale_x, scale_y, max_sigmas);
    } else if (kind >= 4) {
        GIVEN_FLOAT(exponent, one_in(2) ? 0.5F * (float)below(3) : good_size(3, 1000));
        BUILD(sct_spread_power, &spread, scale_x, scale_y, exponent);
    } else if (kind >= 1) {
        const curve table = any_curve();
        BUILD(sct_spread_curve, &spread, scale_x, scale_y, table.radii, table.count);
    }
    if (one_in(4)) {
        GIVEN_FLOAT(factor, good_size(3, MAX_SCALE));
        BUILD(sct_spread_scaled, &spread, &spread, factor);
    }
    return spread;
}

sct_fan any_fan(void) {
    sct_fan fan = {{0}};
    GIVEN_FLOAT(scale, good_size(one_in(4) ? PI : 0.2F, PI));
    const uint32_t kind = below(16);
    if (kind >= 11) {
        BUILD(sct_fan_uniform, &fan, scale);
    } else if (kind >= 6) {
        BUILD(sct_fan_gaussian, &fan, scale);
    } else if (kind >= 1) {
        GIVEN_FLOAT(max_sigmas, good_cap());
        BUILD(sct_fan_capped, &fan, scale, max_sigmas);
    }
    if (one_in(4)) {
        GIVEN_FLOAT(factor, good_size(3, MAX_SCALE));
        BUILD(sct_fan_scaled, &fan, &fan, factor);
    }
    return fan;
}

// The same few words every time, because a trace sees more than a hash does, and must not use up
// any of the inputs' words.
#define SEE_DRAWS(type, draw, sampler)                                                             \
    sct_rng rng = sct_rng_keyed(1, 2, 3);                                                          \
    for (int i = 0; i < 4; ++i) {                                                                  \
        const type value = draw(sampler, &rng);                                                    \
        see_floats(name, &value, sizeof(type) / sizeof(uint32_t));                                 \
    }

void see_sct_cone(const char *name, const sct_cone *cone) {
    SEE_DRAWS(sct_dir3, sct_cone_sample, cone)
}

void see_sct_disc(const char *name, const sct_disc *disc) {
    SEE_DRAWS(sct_vec2, sct_disc_sample, disc)
}

void see_sct_ball(const char *name, const sct_ball *ball) {
    SEE_DRAWS(sct_vec3, sct_ball_sample, ball)
}

void see_sct_spread(const char *name, const sct_spread *spread) {
    sct_vec2 scale = {0, 0};
    sct_spread_scale(spread, &scale);
    see_floats("scale", &scale, 2);
    SEE_DRAWS(sct_vec2, sct_spread_offset, spread)
}

void see_sct_fan(const char *name, const sct_fan *fan) {
    float scale = 0;
    sct_fan_scale(fan, &scale);
    see_floats("scale", &scale, 1);
    SEE_DRAWS(float, sct_fan_angle_rad, fan)
}
