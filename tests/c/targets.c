// Targets in the world, and trial shots.

#include "../support/check.h"

static const sct_aim AIM = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};

static void places(const sct_spread *spread) {
    sct_vec2 offset = {0, 0};
    CHECK_OK(sct_aim_offset_of(&AIM, (sct_vec3){1, -2, 8}, &offset));
    CHECK_STATUS(sct_aim_offset_of(&AIM, (sct_vec3){1, -2, -8}, &offset), SCT_ERROR_UNREACHABLE);
    CHECK(offset.x == 0.125f && offset.y == -0.25f);

    float chance = -1;
    CHECK_OK(sct_spread_hit_sphere(spread, &AIM, (sct_vec3){0, 0, 30}, 0.3f, &chance));
    CHECK_NEAR(chance, 1 - exp(-0.5), 1e-3);
    CHECK_OK(sct_spread_hit_sphere(spread, &AIM, (sct_vec3){0, 0, -30}, 0.3f, &chance));
    CHECK(chance == 0);
    CHECK_OK(sct_spread_hit_sphere(spread, &AIM, (sct_vec3){0, 0, -0.2f}, 0.3f, &chance));
    CHECK(chance == 1);
}

static void certain_shots(const sct_spread *spread) {
    const sct_vec3 centre = {0.3f, 0, 30};
    const sct_vec2 low = {-0.01f, -1}, high = {1, 1};
    sct_dir3 shot;
    for (uint32_t number = 0; number < 60; ++number) {
        const sct_shot_key key = {1, 2, number};
        const uint32_t hits = number % 3;
        CHECK_OK(sct_spread_certain_shot_for_sphere(spread, key, &AIM, centre, 0.3f, hits, &shot));
        CHECK((hypotf(30 * shot.x - 0.3f * shot.z, 30 * shot.y) < 0.3f) == (hits != 0));
        CHECK_OK(sct_spread_certain_shot_for_rect(spread, key, &AIM, low, high, hits, &shot));
        CHECK((shot.x > low.x * shot.z) == (hits != 0));
    }
    CHECK_STATUS(
        sct_spread_certain_shot_for_sphere(spread, (sct_shot_key){0}, &AIM, centre, 29, 0, &shot),
        SCT_ERROR_UNREACHABLE);
}

static void trials(const sct_spread *spread) {
    static sct_weapon weapon;
    const sct_weapon_state state = {{0}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.pellets.count = 2;
    CHECK_OK(sct_weapon_init(&weapon, &settings));

    sct_conditions conditions = sct_conditions_default();
    sct_rng rng = sct_rng_seeded(1);
    sct_dir3 out[200];
    CHECK_OK(
        sct_weapon_fill_trials(&weapon, &state, &AIM, 0, &conditions, NULL, &rng, out, 200, 0));
    CHECK_SAME(out[199], AIM.forward);

    CHECK_OK(
        sct_weapon_fill_trials(&weapon, &state, &AIM, 0, &conditions, spread, &rng, out, 200, 0));
    int within_sigma = 0;
    for (int i = 0; i < 200; i += 2) {
        CHECK_SAME(out[i], out[i + 1]);
        within_sigma += hypotf(out[i].x, out[i].y) < 0.01f * out[i].z;
    }
    CHECK(within_sigma == 39 || within_sigma == 40);

    const sct_rng before = rng;
    CHECK_STATUS(
        sct_weapon_fill_trials(&weapon, &state, &AIM, 0, &conditions, NULL, &rng, out, 3, 0),
        SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(sct_weapon_fill_trials(&weapon, &state, &AIM, 0, NULL, NULL, &rng, out, 2, 0),
                 SCT_ERROR_NULL_POINTER);
    CHECK_SAME(rng, before);
}

int main(void) {
    sct_spread spread;
    CHECK_OK(sct_spread_gaussian(&spread, 0.01f, 0.01f));
    places(&spread);
    certain_shots(&spread);
    trials(&spread);
    return check_result();
}
