// Weapons whose settings, conditions, disturbances and times are drawn from the ends of their
// ranges, where a quotient is likeliest to overflow or to have no value.

#include "tour_weapons.h"

#ifndef WEAPONS
#define WEAPONS 96
#endif

enum { EVENTS = 12, KICKS = 3 };

#define PI 3.14159274f
#define BELOW_1 0.99999994f
// The least that a setting may be, and the float after it.
#define LEAST 1e-12f
#define NEXT_TO_LEAST 1.0000001e-12f

static const float SCALES[] = {0, LEAST, 1, 1000};
static const float SHARES[] = {0, LEAST, 0.3f, BELOW_1, 1};
static const float COOLING_RATES[] = {0, 1e-6f, 1.0000001e-6f, 1, 1000};
static const float LENGTHS[] = {LEAST, 0.02f, PI};
static const float OFFSETS[] = {0, 1e-45f, LEAST, -LEAST, 0.01f, PI, -PI};
static const float FACTORS[] = {0, -0.0f, 1e-45f, 1.2e-38f, LEAST, 1, 1, 1000};
static const float TERMS[] = {0, 0, 0, LEAST, 1000, -1000};
static const float HEATS[] = {0, LEAST, -LEAST, 0.3f, 1, -1};
static const uint32_t DURATIONS_US[] = {0, 1, 100000, UINT32_MAX};
static const int64_t GAPS_US[] = {0, 1, 2, 70000, 5000000, UINT32_MAX, 1LL << 32, 1LL << 59};

static sct_rng rng;

static uint32_t below(uint32_t count) {
    return (uint32_t)(sct_rng_next(&rng) >> 32) % count;
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ONE_OF(values) ((values)[below(COUNT_OF(values))])
#define CURVE_OF(values) curve_of(values, COUNT_OF(values))

// Its keys may be as close together as floats can be.
static sct_heat_curve curve_of(const float *values, uint32_t count) {
    static const float heats[SCT_MAX_CURVE_KEYS] = {0,    LEAST,       NEXT_TO_LEAST, 0.3f,
                                                    0.5f, 0.50000006f, BELOW_1,       1};
    const uint32_t used = below(4) ? 1 + below(255) : 255;
    sct_heat_curve curve = {0};
    for (int key = 0; key < SCT_MAX_CURVE_KEYS; ++key) {
        if (used >> key & 1) {
            curve.keys[curve.count++] = (sct_heat_key){heats[key], values[below(count)]};
        }
    }
    return curve;
}

// One draw to a statement, since C leaves the order within one open.
#define TUNE_BLOOM(s)                                                                              \
    if (below(2)) {                                                                                \
        (s).bloom_scale_curve = CURVE_OF(SCALES);                                                  \
    } else {                                                                                       \
        (s).bloom.min_scale = ONE_OF(SCALES);                                                      \
        (s).bloom.max_scale = 1000;                                                                \
    }                                                                                              \
    if (below(2)) {                                                                                \
        (s).bloom_heat_per_shot_curve = CURVE_OF(SHARES);                                          \
    } else {                                                                                       \
        (s).bloom.heat_per_shot = ONE_OF(SHARES);                                                  \
    }                                                                                              \
    if (below(2)) {                                                                                \
        (s).bloom_cooling_curve = CURVE_OF(COOLING_RATES);                                         \
    } else if (below(2)) {                                                                         \
        (s).bloom_cool_half_life_us = ONE_OF(DURATIONS_US);                                        \
    } else {                                                                                       \
        (s).bloom.cool_us = ONE_OF(DURATIONS_US);                                                  \
    }                                                                                              \
    (s).bloom.cool_delay_us = ONE_OF(DURATIONS_US);                                                \
    (s).bloom.exact_after_us = ONE_OF(DURATIONS_US);                                               \
    (s).bloom_term_half_life_us = ONE_OF(DURATIONS_US);                                            \
    (s).bloom_shot_term = (s).bloom_term_half_life_us ? ONE_OF(SCALES) : 0

#define TUNE_RECOIL(s)                                                                             \
    (s).kick_count = below(KICKS + 1);                                                             \
    (s).recoil.repeat_last = below(KICKS + 2);                                                     \
    (s).recoil.limit = ONE_OF(LENGTHS);                                                            \
    (s).recoil.recover_delay_us = ONE_OF(DURATIONS_US);                                            \
    (s).recoil.recover_us = ONE_OF(DURATIONS_US);                                                  \
    (s).recoil_rise_half_life_us = ONE_OF(DURATIONS_US);                                           \
    (s).recoil_length_limit = below(2) ? ONE_OF(LENGTHS) : 0;                                      \
    if (below(3)) {                                                                                \
        (s).recoil_recover_half_life_us = ONE_OF(DURATIONS_US);                                    \
        (s).recoil_recover_speed = ONE_OF(SCALES);                                                 \
    }                                                                                              \
    if (below(3)) {                                                                                \
        (s).recoil_rewind_delay_us = ONE_OF(DURATIONS_US);                                         \
        (s).recoil_rewind_half_life_us = ONE_OF(DURATIONS_US);                                     \
        (s).recoil_rewind_speed = ONE_OF(SCALES);                                                  \
    }

static void build_3d(void) {
    static const float sizes[] = {0, LEAST, 0.01f, 1e12f};
    sct_vec2 kicks[KICKS];
    for (int kick = 0; kick < KICKS; ++kick) {
        kicks[kick].x = ONE_OF(OFFSETS);
        kicks[kick].y = ONE_OF(OFFSETS);
    }
    sct_weapon_settings settings = sct_weapon_settings_default();
    const float width = ONE_OF(sizes), height = ONE_OF(sizes), noise = ONE_OF(sizes);
    CALL(sct_spread_gaussian(&settings.spread, width, height));
    CALL(sct_spread_gaussian(&settings.kick_noise, noise, noise));
    settings.pellet_spread = settings.spread;
    settings.kicks = kicks;
    TUNE_BLOOM(settings);
    TUNE_RECOIL(settings)
    CALL(sct_weapon_init(&weapon.in_3d, &settings));
}

static void build_2d(void) {
    static const float sizes[] = {0, LEAST, 0.01f, PI};
    float kicks[KICKS];
    for (int kick = 0; kick < KICKS; ++kick) {
        kicks[kick] = ONE_OF(OFFSETS);
    }
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CALL(sct_fan_gaussian(&settings.spread, ONE_OF(sizes)));
    CALL(sct_fan_uniform(&settings.kick_noise, ONE_OF(sizes)));
    settings.pellet_spread = settings.spread;
    settings.kicks_rad = kicks;
    TUNE_BLOOM(settings);
    TUNE_RECOIL(settings)
    CALL(sct_weapon2_init(&weapon.in_2d, &settings));
}

static event event_at(int64_t time_us) {
    event e = {.time_us = time_us, .conditions = sct_conditions_default()};
    if (below(4)) {
        e.conditions.multiplier = ONE_OF(FACTORS);
        e.conditions.flat = ONE_OF(OFFSETS);
        e.conditions.recoil = ONE_OF(FACTORS);
        e.conditions.recovery = ONE_OF(FACTORS);
        e.conditions.recoil_recovery = ONE_OF(FACTORS);
        for (int term = 0; term < SCT_MAX_TERMS; ++term) {
            e.conditions.terms[term] = ONE_OF(TERMS);
        }
    }
    if (below(2)) {
        e.disturbance.heat = ONE_OF(HEATS);
        e.disturbance.min_heat = ONE_OF(SHARES);
        e.disturbance.kick.x = ONE_OF(OFFSETS);
        e.disturbance.kick.y = ONE_OF(OFFSETS);
    }
    e.fires = below(2) != 0;
    e.disturbs = below(2) != 0;
    return e;
}

// Half of the states come from the weapon before, as after a change of tuning.
static void live(void (*undergo)(sct_weapon_state *, const event *), sct_weapon_state *state) {
    int64_t time_us = 0;
    CALL(sct_weapon_state_last_change(state, &time_us));
    if (below(2) || time_us > 0) {
        *state = (sct_weapon_state){{0}};
        time_us = INT64_MIN;
    }
    for (int count = 0; count < EVENTS; ++count) {
        time_us = count == EVENTS - 1 && below(4) == 0 ? INT64_MAX : time_us + ONE_OF(GAPS_US);
        const event e = event_at(time_us);
        undergo(state, &e);
    }
}

void tour_weapon_ends(void) {
    sct_weapon_state state = {{0}};
    rng = sct_rng_keyed(0x7172737475767778ULL, 0, 0);
    for (long count = 0; count < WEAPONS; ++count) {
        build_3d();
        live(undergo_3d, &state);
        build_2d();
        live(undergo_2d, &state);
    }
}
