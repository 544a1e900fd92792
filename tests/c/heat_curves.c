// Heat curves, and the settings that exclude or need each other, in 3D and 2D.

#include "../support/check.h"

static const sct_heat_curve falling = {2, {{0.25f, 1}, {0.75f, 0.5f}}};

// A 2D weapon's settings, with the same bloom.
static sct_weapon2_settings in_2d(const sct_weapon_settings *settings) {
    sct_weapon2_settings flat = sct_weapon2_settings_default();
    flat.bloom = settings->bloom;
    return flat;
}

// Both spaces refuse them in these words, and leave the weapon unbuilt.
static int says(const sct_weapon_settings *settings, sct_status status, const char *expected) {
    static sct_weapon weapon;
    static sct_weapon2 weapon2;
    const sct_weapon2_settings flat = in_2d(settings);
    char message[SCT_MAX_MESSAGE_BYTES] = "";
    char message2[SCT_MAX_MESSAGE_BYTES] = "";
    CHECK_STATUS(sct_weapon_settings_check(settings, message, sizeof message), status);
    CHECK_STATUS(sct_weapon2_settings_check(&flat, message2, sizeof message2), status);
    CHECK_STATUS(sct_weapon_init(&weapon, settings), status);
    CHECK_STATUS(sct_weapon2_init(&weapon2, &flat), status);
    CHECK(sct_weapon_hash(&weapon) == 0 && sct_weapon2_hash(&weapon2) == 0);
    const int holds = strstr(message, expected) == message && strcmp(message, message2) == 0;
    if (!holds) {
        fprintf(stderr, "It said: %s\nAnd in 2D: %s\n", message, message2);
    }
    return holds;
}

static void each_curve_does_its_own_job(void) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.bloom.scale_curve = falling;
    settings.bloom.heat_per_shot_curve = (sct_heat_curve){2, {{0, 0.5f}, {1, 0.25f}}};
    settings.bloom.cooling_curve = (sct_heat_curve){1, {{0.5f, 0.125f}}};
    const sct_weapon2_settings flat = in_2d(&settings);
    sct_weapon weapon;
    sct_weapon2 weapon2;
    CHECK_OK(sct_weapon_init(&weapon, &settings));
    CHECK_OK(sct_weapon2_init(&weapon2, &flat));

    // Two shots at once, and a third after a second of cooling.
    const int64_t times_us[] = {0, 0, 1150000, 1150000};
    const double heats[] = {0, 0.5, 0.875 - 0.125, 1};
    const double scales[] = {1, 0.75, 0.5, 0.5};
    const sct_aim aim = {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}};
    const sct_shot_key key = {1, 2, 3};
    sct_weapon_state state = {{0}};
    sct_weapon_state state2 = {{0}};
    for (size_t i = 0; i < 4; ++i) {
        sct_weapon_reading reading;
        sct_weapon2_reading reading2;
        CHECK_OK(sct_weapon_read(&weapon, &state, times_us[i], 1, &reading));
        CHECK_OK(sct_weapon2_read(&weapon2, &state2, times_us[i], 1, &reading2));
        CHECK_NEAR(reading.heat, heats[i], 1e-6);
        CHECK_NEAR(reading.pellet_scale, scales[i], 1e-6);
        CHECK(reading2.heat == reading.heat && reading2.pellet_scale == reading.pellet_scale);
        sct_shot shot;
        sct_shot2 shot2;
        CHECK_OK(sct_weapon_fire(&weapon, &state, &aim, times_us[i], 1, key, &shot));
        CHECK_OK(
            sct_weapon2_fire(&weapon2, &state2, (sct_dir2){1, 0}, times_us[i], 1, key, &shot2));
    }
}

static uint64_t hash_with(sct_heat_curve curve) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.bloom.scale_curve = curve;
    sct_weapon weapon = {{0}};
    CHECK_OK(sct_weapon_init(&weapon, &settings));
    return sct_weapon_hash(&weapon);
}

static void keys_past_the_count_are_ignored(void) {
    sct_heat_curve littered = falling;
    littered.keys[2] = (sct_heat_key){NAN, -1};
    CHECK(hash_with(littered) == hash_with(falling));
    littered.count = 1;
    CHECK(hash_with(littered) == hash_with((sct_heat_curve){1, {falling.keys[0]}}));
    CHECK(hash_with(littered) != hash_with(falling));
}

static void a_bad_curve_is_named_with_its_key(void) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.bloom.cooling_curve = (sct_heat_curve){2, {{0, 1}, {1, -2}}};
    CHECK(says(&settings, SCT_ERROR_NEGATIVE, "`bloom.cooling_curve[1]` has a value of -2, which"));
    settings.bloom.heat_per_shot_curve = (sct_heat_curve){2, {{0, 0.5f}, {10, 1}}};
    CHECK(says(
        &settings, SCT_ERROR_TOO_LARGE,
        "`bloom.heat_per_shot_curve[1]` has a heat of 10, which must be 0, or from 1e-12 to 1"));
    settings.bloom.scale_curve = (sct_heat_curve){1, {{0, NAN}}};
    CHECK(says(&settings, SCT_ERROR_NOT_A_NUMBER, "`bloom.scale_curve[0]` has a value of NaN"));
    settings.bloom.scale_curve = (sct_heat_curve){3, {{0, 1}, {0.5f, 2}, {0.5f, 3}}};
    CHECK(says(&settings, SCT_ERROR_OUT_OF_ORDER,
               "`bloom.scale_curve[2]` has a heat of 0.5, which must be above that of the key "
               "before, 0.5"));
    settings.bloom.scale_curve.count = SCT_MAX_CURVE_KEYS + 1;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE,
               "`bloom.scale_curve` has a length of 17, but may have at most 16 entries"));
    settings.bloom.scale_curve.count = UINT32_MAX;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE, "`bloom.scale_curve` has a length of 4294967295,"));
}

static int conflicts(const sct_weapon_settings *settings, const char *setting, const char *other) {
    char expected[SCT_MAX_MESSAGE_BYTES];
    snprintf(expected, sizeof expected,
             "`bloom.%s` takes the place of `bloom.%s`, so set only one of them", setting, other);
    return says(settings, SCT_ERROR_CONFLICT, expected);
}

// Each step adds a conflict that is checked before those so far.
static void a_conflict_names_both_settings(void) {
    CHECK(strcmp(sct_status_message(SCT_ERROR_CONFLICT), sct_status_message(-1)) != 0);
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.bloom.cooling_curve = falling;
    settings.bloom.cool_half_life_us = 1000;
    CHECK(conflicts(&settings, "cooling_curve", "cool_half_life_us"));
    settings.bloom.cool_us = 1000;
    CHECK(conflicts(&settings, "cool_half_life_us", "cool_us"));
    settings.bloom.cool_half_life_us = 0;
    CHECK(conflicts(&settings, "cooling_curve", "cool_us"));
    settings.bloom.heat_per_shot_curve = falling;
    settings.bloom.heat_per_shot = 0.5f;
    CHECK(conflicts(&settings, "heat_per_shot_curve", "heat_per_shot"));
    settings.bloom.scale_curve = falling;
    settings.bloom.max_scale = 2;
    CHECK(conflicts(&settings, "scale_curve", "max_scale"));
    settings.bloom.min_scale = 0.5f;
    CHECK(conflicts(&settings, "scale_curve", "min_scale"));
}

static void a_shots_term_needs_a_half_life(void) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.bloom.shot_term = 4;
    CHECK(says(&settings, SCT_ERROR_ZERO,
               "`bloom.term_half_life_us` is 0, but must be above 0 for `bloom.shot_term` to have "
               "any effect"));
}

int main(void) {
    each_curve_does_its_own_job();
    keys_past_the_count_are_ignored();
    a_bad_curve_is_named_with_its_key();
    a_conflict_names_both_settings();
    a_shots_term_needs_a_half_life();
    return check_result();
}
