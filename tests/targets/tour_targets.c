// Targets in the world, and trial shots.

#include "tour.h"

enum { PELLETS = 3, TRIALS = COUNT / PELLETS };

static const sct_shot_key KEY = {0x4142434445464748ULL, 0x5152535455565758ULL, 0x600000007ULL};
static const sct_aim AIM = {{0, 0.6f, 0.8f}, {1, 0, 0}, {0, 0.8f, -0.6f}};

static void targets(const sct_spread *spread) {
    const sct_vec3 centre = {0.1f, 6.2f, 7.9f}, beside = {1.0f, 0.3f, 0.4f};
    const sct_vec2 low = {-0.01f, -0.02f}, high = {0.04f, 0.03f}, near = {0.0401f, 0.0302f};
    CALL(sct_aim_offset_of(&AIM, centre, &out.vec2));
    CALL(sct_spread_hit_sphere(spread, &AIM, centre, 0.25f, &out.number));
    CALL(sct_spread_hit_sphere(spread, &AIM, beside, 0.99f, &out.number));
    CALL(sct_spread_certain_shot_for_sphere(spread, KEY, &AIM, centre, 0.25f, 1, &out.dir3));
    CALL(sct_spread_certain_shot_for_rect(spread, KEY, &AIM, low, high, 0, &out.dir3));
    // These are too unlikely for the first tries.
    CALL(sct_spread_certain_shot_for_sphere(spread, KEY, &AIM, centre, 1.5f, 0, &out.dir3));
    CALL(sct_spread_certain_shot_for_rect(spread, KEY, &AIM, high, near, 1, &out.dir3));
}

static void trials_3d(const sct_spread *spread, sct_weapon *gun, sct_rng *rng) {
    const sct_weapon_state state = {{0}};
    const sct_conditions conditions = sct_conditions_default();
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.spread = settings.pellet_spread = *spread;
    settings.pellets.count = PELLETS;
    CALL(sct_weapon_init(gun, &settings));
    FILL(sct_weapon_fill_trials(gun, &state, &AIM, 0x100000000LL, &conditions, spread, rng,
                                &out.dir3, (size_t)TRIALS * PELLETS, 20));
}

static void trials_2d(sct_weapon2 *gun, sct_rng *rng) {
    const sct_weapon_state state = {{0}};
    const sct_conditions conditions = sct_conditions_default();
    const sct_dir2 aim = {-0.6f, 0.8f};
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CALL(sct_fan_gaussian(&settings.spread, 0.004f));
    CALL(sct_fan_uniform(&settings.pellet_spread, 0.06f));
    settings.pellets = (sct_pellets){PELLETS, SCT_PATTERN_EVEN, 0, 0};
    CALL(sct_weapon2_init(gun, &settings));
    FILL(sct_weapon2_fill_trials(gun, &state, aim, 0x100000000LL, &conditions, NULL, rng, &out.dir2,
                                 (size_t)TRIALS * PELLETS, 0));
}

void tour_targets(void) {
    // They are large, and a microcontroller's stack is small.
    static union {
        sct_weapon in_3d;
        sct_weapon2 in_2d;
    } weapon;
    sct_rng rng = sct_rng_keyed(1, 2, 3);
    sct_spread spread;
    CALL(sct_spread_gaussian(&spread, 0.02f, 0.03f));
    targets(&spread);
    trials_3d(&spread, &weapon.in_3d, &rng);
    trials_2d(&weapon.in_2d, &rng);
}
