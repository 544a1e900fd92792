// Curves, smooth recoil, conditions and disturbances, with values that a game might use.

#include "tour_weapons.h"

enum { TUNINGS = 3, EVENTS = 10 };

static const sct_heat_curve SCALES = {3, {{0.1f, 1.2f}, {0.5f, 0.9f}, {0.9f, 3.7f}}};
static const sct_heat_curve HEATS = {2, {{0, 0.35f}, {1, 0.2f}}};
static const sct_heat_curve RATES = {3, {{0.2f, 0.7f}, {0.5f, 2.9f}, {0.8f, 1.1f}}};

// Curves with a recoil that returns; half-lives with one that fades; and a plain weapon.
#define TUNE(s, tuning)                                                                            \
    if ((tuning) == 0) {                                                                           \
        (s).bloom_scale_curve = SCALES;                                                            \
        (s).bloom_heat_per_shot_curve = HEATS;                                                     \
        (s).bloom_cooling_curve = RATES;                                                           \
        (s).recoil_rise_half_life_us = 154000;                                                     \
        (s).recoil_recover_half_life_us = 87000;                                                   \
        (s).recoil_recover_speed = 0.02f;                                                          \
        (s).recoil_rewind_delay_us = 110000;                                                       \
        (s).recoil_rewind_half_life_us = 150000;                                                   \
        (s).recoil_rewind_speed = 1.5f;                                                            \
    } else {                                                                                       \
        (s).bloom.max_scale = 2.5f;                                                                \
        (s).bloom.heat_per_shot = 0.3f;                                                            \
    }                                                                                              \
    if ((tuning) == 1) {                                                                           \
        (s).bloom_cool_half_life_us = 111000;                                                      \
        (s).bloom_shot_term = 4.1f;                                                                \
        (s).bloom_term_half_life_us = 310000;                                                      \
        (s).recoil_rise_half_life_us = 40000;                                                      \
        (s).recoil_length_limit = 0.05f;                                                           \
    }

static void build_3d(int tuning) {
    static const sct_vec2 kicks[] = {{0.01f, 0.03f}, {-0.02f, 0.04f}, {0.03f, 0.01f}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    CALL(sct_spread_gaussian(&settings.spread, 0.004f, 0.005f));
    CALL(sct_spread_capped(&settings.kick_noise, 0.001f, 0.002f, 2.0f));
    settings.kicks = kicks;
    settings.kick_count = 3;
    TUNE(settings, tuning)
    CALL(sct_weapon_init(&weapon.in_3d, &settings));
}

static void build_2d(int tuning) {
    static const float kicks[] = {0.03f, 0.04f, -0.02f};
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CALL(sct_fan_gaussian(&settings.spread, 0.004f));
    CALL(sct_fan_capped(&settings.kick_noise, 0.001f, 2.0f));
    settings.kicks_rad = kicks;
    settings.kick_count = 3;
    TUNE(settings, tuning)
    CALL(sct_weapon2_init(&weapon.in_2d, &settings));
}

// A burst that slows to taps, on the move for part of it, with a landing now and then.
static void live(void (*undergo)(sct_weapon_state *, const event *)) {
    static const sct_conditions moving = {1.3f, -0.002f, 0.8f, 1.2f, 0.7f, {0.5f, -1, 2, 0.1f},
                                          {0}};
    static const sct_disturbance landing = {0.14f, 0.6f, {0.004f, -0.02f}, {0}};
    sct_weapon_state state = {{0}};
    for (int number = 0; number < EVENTS; ++number) {
        const event e = {0x100000000LL + 27000LL * number * number,
                         number % 3 == 1 ? moving : sct_conditions_default(), landing,
                         number % 4 != 3, number % 4 == 3};
        undergo(&state, &e);
    }
}

void tour_recovery(void) {
    for (int tuning = 0; tuning < TUNINGS; ++tuning) {
        build_3d(tuning);
        live(undergo_3d);
        build_2d(tuning);
        live(undergo_2d);
    }
}
