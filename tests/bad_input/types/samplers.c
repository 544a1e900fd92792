// The samplers' structs. One is sound if the words at the ends of its range give sound samples.

#include "../types.h"
#include <math.h>

static float usual(step *s, const type *t) {
    return (float)within(s->source, t->usual);
}

static void built(sct_status status) {
    require(status == SCT_OK, "usual arguments are accepted");
}

static void make_radii(step *s, void *value) {
    const float rise = usual(s, &scale_type), bend = usual(s, &exponent_type);
    for (size_t i = 0; i < SCT_MAX_CURVE_RADII; ++i) {
        ((float *)value)[i] = rise * (float)i * (1 + bend * (float)i) / 8;
    }
}

static void make_cone(step *s, void *value) {
    const sct_dir3 along = sct_dir3_unpack((uint32_t)take(s->source, 4));
    const sct_vec3 v = sct_vec3_along(along, 2);
    const float outer = usual(s, &half_angle_type);
    const size_t kind = choose(s->source, 3);
    built(kind == 0   ? sct_cone_init(value, v, outer)
          : kind == 1 ? sct_cone_hollow(value, v, outer / 2, outer)
                      : sct_cone_cosine_hemisphere(value, v));
}

static void make_disc(step *s, void *value) {
    const float outer = usual(s, &scale_type);
    built(choose(s->source, 2) ? sct_disc_sector(value, (sct_dir2){0, 1}, 1, outer / 2, outer)
                               : sct_disc_init(value, outer));
}

static void make_ball(step *s, void *value) {
    const float outer = usual(s, &scale_type);
    built(sct_ball_shell(value, choose(s->source, 2) ? outer / 2 : 0, outer));
}

static void make_spread(step *s, void *value) {
    const float x = usual(s, &scale_type), y = choose(s->source, 2) ? usual(s, &scale_type) : x;
    radii curve;
    switch (choose(s->source, 4)) {
    case 0:
        built(sct_spread_gaussian(value, x, y));
        break;
    case 1:
        built(sct_spread_capped(value, x, y, usual(s, &max_sigmas_type)));
        break;
    case 2:
        built(sct_spread_power(value, x, y, usual(s, &exponent_type)));
        break;
    default:
        make_radii(s, curve);
        built(sct_spread_curve(value, x, y, curve, 3));
    }
}

static void make_fan(step *s, void *value) {
    const float angle = usual(s, &half_angle_type);
    const size_t kind = choose(s->source, 3);
    built(kind == 0   ? sct_fan_uniform(value, angle)
          : kind == 1 ? sct_fan_gaussian(value, angle)
                      : sct_fan_capped(value, angle, usual(s, &max_sigmas_type)));
}

static const sct_aim AIM = {{0.6f, 0, -0.8f}, {0.8f, 0, 0.6f}, {0, 1, 0}};

// `draw` may use `value` and `rng`.
#define SOUND_DRAWS(function, output, draw)                                                        \
    static int function(const void *value) {                                                       \
        int holds = 1;                                                                             \
        for (size_t i = 0; i < COUNT_OF(EDGE_WORDS); ++i) {                                        \
            sct_rng rng = rigged_rng(EDGE_WORDS[i]);                                               \
            const output sample = draw;                                                            \
            holds &= is_sound(&output##_type, &sample);                                            \
        }                                                                                          \
        return holds;                                                                              \
    }

SOUND_DRAWS(cone_is_sound, sct_dir3, sct_cone_sample(value, &rng))
SOUND_DRAWS(disc_is_sound, sct_vec2, sct_disc_sample(value, &rng))
SOUND_DRAWS(ball_is_sound, sct_vec3, sct_ball_sample(value, &rng))
SOUND_DRAWS(spread_is_sound, sct_dir3, sct_spread_shot(value, &AIM, &rng))
SOUND_DRAWS(fan_is_sound, sct_dir2, sct_fan_shot(value, (sct_dir2){0.6f, 0.8f}, &rng))

static int polar_is_sound(const void *value) {
    return isfinite(((const sct_polar *)value)->spare);
}

#define SAMPLER(name, more_traits)                                                                 \
    TYPE(sct_##name, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | (more_traits),                   \
         .make = make_##name, .is_sound = name##_is_sound)

SAMPLER(cone, NOT_ALL_ZERO);
SAMPLER(disc, 0);
SAMPLER(ball, 0);
SAMPLER(spread, 0);
SAMPLER(fan, 0);

TYPE(radii, float, REALS, .element_size = sizeof(float), .limits = {1e-12f, 1e12f},
     .traits = OR_ZERO | RISING, .make = make_radii);
TYPE(sct_polar, uint32_t, PRIVATE_WORDS, .usual = {0, 2}, .is_sound = polar_is_sound);
